import type { Span } from '../../../output-check/report.ts';

export interface Value extends Span {
  readonly value: number;
}

/** Numbers that may be a roll, or part of one. */
export interface DiceMention {
  readonly kind: 'dice';
  readonly line: number;
  readonly faces: readonly Value[];
  readonly sum?: Value;
  /** The words before it. Rolls printed by one statement share them. */
  readonly label: string;
  /** How strongly the words say that a lone number is a roll. */
  readonly cue: 'sum' | 'roll' | 'none';
  /** A lone face that is called die 1 or die 2. */
  readonly dieNumber?: number;
  /** "Roll 3" may be the third roll, or a roll of 3. */
  readonly mayCount?: boolean;
  /** "Adding die 2" may name the second die, or give a face of 2. */
  readonly mayName?: boolean;
  /** Its words could introduce any number: "value", "next", "got". */
  readonly vague?: boolean;
  /** From a list with nothing but spaces or commas in it, and what it is likelier to list. */
  readonly list?: 'sums' | 'dice';
  readonly exclaimed?: boolean;
  readonly counter?: number;
  readonly first?: boolean;
  /** Worded as the reason for something: "because you rolled 7". */
  readonly reason?: boolean;
  readonly spelled?: boolean;
  /** The student said so. */
  readonly corrected?: boolean;
  /** Why it may have been misread. No violation is reported on the strength of it. */
  readonly shaky?: string;
}

export interface KeyMention {
  readonly kind: 'key';
  readonly line: number;
  /** Absent in "that is your key". */
  readonly key?: Value;
  /** In passing, as in "avoid 9": evidence only of a key that has changed. */
  readonly passing?: boolean;
}

export interface ResultMention extends Span {
  readonly kind: 'result';
  readonly won: boolean;
  /** `weak` may be a reminder of the rules; `faint` is only a mood, such as "too bad". */
  readonly strength: 'firm' | 'weak' | 'faint';
  /** The roll that it says decided the game. */
  readonly about?: number | 'key';
  /** It can mean nothing else, and comes with no sum of money or count. */
  readonly plain: boolean;
}

export interface CueMention {
  /** `round` starts a game only after a result, since some programs call each roll a round. */
  readonly kind: 'newGame' | 'round' | 'again' | 'rule';
  readonly line: number;
}

export type Mention = DiceMention | KeyMention | ResultMention | CueMention;

export const isDice = (mention: Mention | undefined): mention is DiceMention => mention?.kind === 'dice';

export function sumOf({ faces, printedSum }: { faces: readonly Value[]; printedSum?: Value }): number {
  return faces.length === 2 ? faces[0].value + faces[1].value : (printedSum?.value ?? faces[0].value);
}
