// Which result a stretch of output announces.
import { choicesFor } from '../../../output-check/reading/choices.ts';
import { cleanLines } from '../../../output-check/text/lines.ts';
import { statementsOf, type Slot } from '../../../output-check/text/statements.ts';
import { has } from '../../../output-check/text/tokens.ts';
import { LEXICON, ROLES } from '../output-check/roles.ts';

const MOST_READ = 4000;
/** The least evidence for each strength. */
const STRENGTHS = [
  ['firm', 4.5],
  ['weak', 2.5],
  ['faint', 0.1],
] as const;

export interface Result {
  readonly won: boolean;
  readonly strength: (typeof STRENGTHS)[number][0];
  /** It gives no number or reason, so it cannot be a reminder of the rules. */
  readonly isPlain: boolean;
}

export interface Statement {
  /** With its numbers blanked, so that one print statement always has one wording. */
  readonly wording: string;
  readonly result?: Result;
}

/** By their words alone. `whole` is all of the output, which may show that "I" or a name is the player. */
export function statementsIn(text: string, whole: string = ''): Statement[] {
  const [printed, context] = [text.slice(-MOST_READ), whole.slice(0, MOST_READ)].map((part) =>
    statementsOf(cleanLines(part, false).lines, LEXICON),
  );
  const choices = choicesFor([...printed.statements, ...context.statements], ROLES);
  const firstOfPrints = printed.facts.filter(({ print }, i) => print !== printed.facts[i - 1]?.print);
  return firstOfPrints.flatMap(({ slot }): Statement | [] => {
    if (!slot) return [];
    const { tokens, slots } = slot.statement;
    const evidenceOf = (slot: Slot | undefined, id: string): number =>
      choices.find((choice) => choice.slot === slot)?.options.find(({ role }) => role === id)?.evidence ??
      -Infinity;
    const [win, lose] = ['win', 'lose'].map((id) => evidenceOf(slots.at(-1), id));
    const [wins, losses] = ['wins', 'losses'].map(
      (id) => slots.find((one) => evidenceOf(one, id) > 0)?.values[0] ?? NaN,
    );
    const wording = tokens.map(({ text }) => (text === '_' ? '#' : text)).join(' ');
    // A tally of one game announces either result in the same words.
    if (wins + losses === 1)
      return {
        wording: `${wording} ${wins}`,
        result: { won: wins === 1, strength: 'faint', isPlain: false },
      };
    // A name may be either side's.
    const evidence = win === lose ? Math.min(win, 1) : Math.max(win, lose);
    const strength = STRENGTHS.find(([, least]) => evidence >= least)?.[0];
    const isPlain = slots.length === 1 && tokens.length < 10 && !has(tokens, 'key', 'point');
    return { wording, result: strength && { won: win >= lose, strength, isPlain } };
  });
}

/** Such as "You win!" */
export function isOutright({ result }: Statement): boolean {
  return result?.strength === 'firm' && result.isPlain;
}

/** The result that the firmest statements give, or `both` if they differ. */
export function announced(statements: readonly Statement[]): Result | 'both' | undefined {
  for (const strength of ['firm', 'weak', 'faint']) {
    const results = statements.flatMap(({ result }) => (result?.strength === strength ? result : []));
    if (results.length > 0) return results.every(({ won }) => won === results[0].won) ? results[0] : 'both';
  }
  return undefined;
}

/** Whether they firmly give a win or a loss. Undefined if they do not. */
export function firmResult(statements: readonly Statement[]): boolean | undefined {
  const result = announced(statements);
  return typeof result === 'object' && result.strength === 'firm' ? result.won : undefined;
}

/** The wordings that every game prints, whatever its result: a banner, or a farewell. */
export function boilerplateOf(endings: readonly (readonly Statement[])[]): Set<string> {
  const constant = (endings.at(0) ?? []).filter(({ wording }) =>
    endings.every((statements) => statements.some((other) => other.wording === wording)),
  );
  // One result printed every time is a missing else, not a banner.
  const isBanner = announced(constant) === 'both';
  return new Set(constant.filter((one) => isBanner || !isOutright(one)).map(({ wording }) => wording));
}

/** Takes out each boilerplate wording once, since the real result may use the banner's words. */
export function without(boilerplate: ReadonlySet<string>, statements: readonly Statement[]): Statement[] {
  const left = new Set(boilerplate);
  return statements.filter(({ wording }) => !left.delete(wording));
}
