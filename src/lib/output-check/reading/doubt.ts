// Nobody is accused or cleared while a plausible reading says otherwise. The student is asked instead.
import type { Question } from '../report.ts';
import { isDice, type Roles } from './roles.ts';
import type { Reading, Scorer } from './scorer.ts';

/** How far behind the best a reading may be, and still hold back an all-clear, or an accusation. */
const TO_CLEAR = 3;
const TO_ACCUSE = 4;
const TO_NAME = 2.5;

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

/** About the least evident of the slots that two readings' verdicts turn on. */
export function questionBetween(best: Reading, rival: Reading, scorer: Scorer, roles: Roles): Question {
  const { choices, facts } = scorer;
  const essence = essenceOf(rival, best, scorer);
  const differences = choices.flatMap(({ slot, options, clues }, index) => {
    const pair = [best.picks, essence].map((picks) => options[picks[index]]);
    // Results and keys hang on the rolls, so those are settled first.
    const rank = Math.abs(pair[0].evidence - pair[1].evidence) - (pair.some(isDice) ? 3 : 0);
    return pair[0] === pair[1] ? [] : { slot, clues, rank, read: pair.flatMap(({ role }) => role ?? []) };
  });
  const { slot, clues, read } = differences.reduce((least, other) =>
    other.rank < least.rank ? other : least,
  );
  const printed = facts.filter((fact) => fact.slot === slot);
  const { line, start, end, value } = printed.findLast((fact) => fact.line <= (best.line ?? 0)) ?? printed[0];

  const isWords = slot.at === undefined;
  const nothing = clues.signs.includes('typed') ? 'something that you typed' : 'something else';
  const followsRoll = scorer
    .withRoles(best.picks)
    .some((fact) => fact.line <= line && fact.slot !== slot && isDice(fact));
  const others = Object.keys(roles).filter(
    (id) => !roles[id].isRare && (roles[id].most === undefined) === isWords && (id !== 'sum' || followsRoll),
  );
  const answers = [...new Set([...read, ...others])].map((role) => ({ role, label: roles[role].meaning }));
  const [first, second = nothing] = read.map((role) => roles[role].meaning);
  return {
    line,
    start,
    end,
    text: isWords ? `Does this line mean that ${first}?` : `Is this ${value} ${first}, or ${second}?`,
    answers: [...answers, { role: '', label: nothing }].map(({ role, label }) => ({
      slot: slot.id,
      role,
      label: label[0].toUpperCase() + label.slice(1),
    })),
  };
}
