// Nobody is accused or cleared while a plausible reading says otherwise. The student is asked instead.
import type { Choice, Option } from './choices.ts';
import { isDice } from './roles.ts';
import type { Reading, Scorer } from './scorer.ts';

/** How far behind the best a reading may be, and still hold back an all-clear, or an accusation. */
const TO_CLEAR = 3;
const TO_ACCUSE = 4;
const TO_NAME = 2.5;
/** A role with no more evidence than this is a guess. */
const GUESS = -1.5;

function contests(other: Reading, best: Reading): boolean {
  const behind = best.score - other.score;
  if (other.verdict === best.verdict && other.mistake === best.mistake) return false;
  if (other.verdict === 'violation' && best.verdict === 'violation')
    return behind < TO_NAME + best.guesswork / 2;
  // The more an accusation rests on guesses, the more it must win by. Overlooking "You win" is no better guess.
  if (best.verdict === 'violation')
    return behind < TO_ACCUSE + (other.heeded >= best.heeded ? best.guesswork : 0);
  if (best.dice === 0) return other.dice > 0 && behind < 2 * TO_CLEAR && other.guesswork < TO_CLEAR;
  if (other.dice === 0) return behind < TO_CLEAR;
  // Leaving out rolls or a result can make any text look unfinished, or broken.
  if (other.verdict === 'incomplete') return other.dice > best.dice && behind < TO_CLEAR;
  // Overlooking plain words is the easiest way to find nothing wrong.
  if (other.heeded > best.heeded && other.dice >= best.dice) return behind < 2 * TO_CLEAR;
  return behind < (other.dice >= best.dice ? TO_CLEAR : Math.min(TO_CLEAR, best.guesswork));
}

/** The likeliest reading that puts the best one's verdict in doubt. `readings` are best first. */
export const rivalIn = (readings: readonly Reading[]): Reading | undefined =>
  readings.find((other) => contests(other, readings[0]));

/** The rival, without those of its differences from the best that have no bearing on its verdict. */
function essenceOf(rival: Reading, best: Reading, scorer: Scorer): readonly number[] {
  return best.picks.reduce((picks: readonly number[], pick, index) => {
    if (picks[index] === pick) return picks;
    const nearer = scorer.read(picks.with(index, pick));
    return nearer.verdict === rival.verdict && nearer.mistake === rival.mistake ? nearer.picks : picks;
  }, rival.picks);
}

/** A slot that a verdict turns on, and the roles that it may well have. */
export interface Doubt {
  readonly choice: Choice;
  readonly options: readonly Option[];
}

/** The least evident of the slots that two readings' verdicts turn on. */
function doubtBetween(best: Reading, rival: Reading, scorer: Scorer): Doubt {
  const essence = essenceOf(rival, best, scorer);
  const differences = scorer.choices.flatMap((choice, index) => {
    const options = [best.picks, essence].map((picks) => choice.options[picks[index]]);
    // Results and keys hang on the rolls, so those are settled first.
    const rank = Math.abs(options[0].evidence - options[1].evidence) - (options.some(isDice) ? 3 : 0);
    return options[0] === options[1] ? [] : { choice, options, rank };
  });
  return differences.reduce((least, other) => (other.rank < least.rank ? other : least));
}

/** The search can miss a rival, so a line is never blamed for a role that its own clues speak against. */
function doubtOfBlamed({ picks, verdict, line }: Reading, { choices, facts }: Scorer): Doubt | undefined {
  if (verdict !== 'violation') return undefined;
  const blamed = new Set(facts.filter((fact) => fact.line === line).map(({ slot }) => slot));
  const index = choices.findIndex(
    ({ slot, options }, i) => blamed.has(slot) && options[picks[i]].evidence <= GUESS,
  );
  if (index < 0) return undefined;
  const choice = choices[index];
  return { choice, options: [choice.options[picks[index]], choice.options[0]] };
}

/** What must be settled before the best reading's verdict can stand. `readings` are best first. */
export function doubtIn(readings: readonly Reading[], scorer: Scorer): Doubt | undefined {
  const rival = rivalIn(readings);
  return rival ? doubtBetween(readings[0], rival, scorer) : doubtOfBlamed(readings[0], scorer);
}
