import { withCorrections, type Text } from '../../../output-check/checker.ts';
import type { Span } from '../../../output-check/report.ts';
import { sentencesOf, type Numeral } from '../../../output-check/text/sentences.ts';
import { WINNING_SCORE } from '../machine.ts';

export interface Fact extends Span {
  /** `banked` is the turn's points as it is held; `points` may be those or a count so far. */
  readonly kind: 'turn' | 'face' | 'banked' | 'points' | 'total' | 'finished' | 'turnsTaken';
  readonly value: number;
}

const RULES = /\b(if|when|until|see how|rules?|to (get|reach|win)|first to|goal(?! reached)|each)\b/;
const FINISHED =
  /\b(finished|you (win|won|finish)|got to(?=.* turns)|reached|game over|congrat\w*|it took|made it|done in)\b/;

const WORDINGS: Readonly<Record<string, (numbers: readonly number[]) => string>> = {
  turn: ([turn]) => `TURN ${turn}`,
  die: ([face]) => `Die: ${face}`,
  banked: ([points]) => `Score for turn: ${points}`,
  total: ([score]) => `Total score: ${score}`,
  finished: () => 'You finished!',
};

function kindOf({ value, before, after, form }: Numeral): Fact['kind'] | undefined {
  if (form === 'drawn') return 'face';
  if (form === 'word') return undefined;
  // Piped input leaves the prompt on the same line as what follows it.
  const label = before.replace(/^.*(\(r\W*h\)|\[r\W*h\])\W*([rh]\b)?/, '');
  // After "Die: 1" the next word starts something new, and is not a unit.
  const unit = /[:=]\s*$/.test(label) ? undefined : /^ (turn|round|point)s?\b/.exec(after)?.[1];
  if (unit === 'turn' || unit === 'round') return 'turnsTaken';
  if (/\bturns\b/.test(label))
    return unit || /\bturns\b.*\b(score|points|with)\b/.test(label) ? 'total' : 'turnsTaken';
  // "You reached 20 points" names the goal.
  if (/\breach\w* $/.test(label) && value === WINNING_SCORE) return undefined;
  if (
    /^ (points? )?(in total|in all|total\b(?! ?[:=]| score)|overall)/.test(after) &&
    !/[:=]\s*$/.test(label)
  )
    return 'total';
  if (/[(,] ?turn ?[:=] ?$/.test(label)) return 'points';
  if (/\b(turn|round)\s*#?\s*$/.test(label) && !/\b(score|points|total|this(?! is)|for)\b/.test(label))
    return 'turn';
  if (/\bscore for (the |this )?turn|\b(you )?(banked|held|holding|saved|scored)( with| at)?\s*$/.test(label))
    return 'banked';
  if (/\b(turn|round|at risk|pot)\b/.test(label) && /\b(score|points?|total|at risk|pot)\b/.test(label))
    return 'points';
  if (/\b(total|bank\w*|overall|score)\b/.test(label)) return 'total';
  if (/^ points?\b/.test(after)) return /\b(lose|lost|gone)\b/.test(label + after) ? undefined : 'points';
  return /\b(die|dice|roll\w*|got|threw|shows?|face)\b/.test(label) ? 'face' : undefined;
}

/** "Rolling a 1 ends your turn", as against "You rolled a 1". */
function warnsOfOne({ value, before, after }: Numeral): boolean {
  const reports = /\b(rolled|threw|got|you roll)\b|[:=]\s*$/.test(before);
  return value === 1 && !reports && (/[a-z]/.test(after) || /\ban? $/.test(before));
}

/** Nothing is rolled before the first turn, so whatever stands above its heading is the banner. */
function withoutBanner(facts: Fact[]): Fact[] {
  const heading = facts.findIndex(({ kind }) => kind === 'turn');
  return heading > 0 && facts[heading].value <= 1 && facts[heading - 1].line < facts[heading].line
    ? facts.slice(heading)
    : facts;
}

/** The first turn's heading, if its number is over 1. */
export function lateFirstTurn(facts: readonly Fact[]): Fact | undefined {
  const heading = facts.find(({ kind }) => kind === 'turn');
  return heading && heading.value > 1 ? heading : undefined;
}

export function factsIn(text: Text): Fact[] {
  const facts: Fact[] = [];
  for (const { text: words, line, start, end, numerals } of sentencesOf(withCorrections(text, WORDINGS))) {
    if (RULES.test(words)) continue;
    for (const numeral of numerals) {
      const kind = kindOf(numeral);
      const previous = facts.at(-1);
      // "Die: 1" and then "You rolled a 1, turn over" is one roll; nothing else can follow a 1.
      const repeatsOne =
        kind === 'face' &&
        numeral.value === 1 &&
        previous?.kind === 'face' &&
        previous.value === 1 &&
        /[a-z]/.test(numeral.after + numeral.before.replace(/.*die\W*$/, ''));
      const inBanner = facts.length === 0 && kind !== 'turn' && (kind !== 'face' || warnsOfOne(numeral));
      if (kind && !repeatsOne && !inBanner)
        facts.push({ kind, line, start: numeral.start, end: numeral.end, value: numeral.value });
    }
    if (facts.length > 0 && FINISHED.test(words))
      facts.push({ kind: 'finished', line, start, end, value: 0 });
  }
  return withoutBanner(facts);
}
