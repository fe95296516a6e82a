import { InputError } from '../../base/input-error.ts';
import { parseId, parseWholeNumber } from '../../base/parse.ts';
import { listOf } from '../../base/words.ts';
import { addUp } from '../../dice/source.ts';
import type { Chapter } from '../../engine/step.ts';
import { LONGEST_GAME } from '../../teaching/stories/search.ts';
import type { BadDice, Plot, SeedQuery, Story, ThrowPlan } from '../../teaching/stories/story.ts';
import { MAX_FAILURES } from './program.ts';
import { SCENARIOS } from './scenarios.ts';
import { canBeKey, outcomeOf, SUMS } from './table.ts';

interface Wish {
  readonly result?: 'win' | 'lose';
  readonly key?: number;
  readonly rolls?: number;
  /** A later roll that does not end the game. */
  readonly through?: number;
}

const KEYS = SUMS.filter(canBeKey);
const chanceOf = (sum: number): number => (6 - Math.abs(sum - 7)) / 36;
const asOptions = (sums: readonly number[]): Record<string, string> =>
  Object.fromEntries(sums.map((sum) => [sum, String(sum)]));

function readWish({ result, key, rolls, through }: Story): Wish {
  return {
    result: result === undefined ? undefined : parseId('result', result, ['win', 'lose'] as const),
    key: key === undefined ? undefined : parseWholeNumber('the key', key, 2, 12),
    rolls: rolls === undefined ? undefined : parseWholeNumber('the number of rolls', rolls, 1, LONGEST_GAME),
    through: through === undefined ? undefined : parseWholeNumber('the sum to pass through', through, 2, 12),
  };
}

function objection({ result, key, rolls, through }: Wish, throws?: ThrowPlan): string | undefined {
  if (key !== undefined && !KEYS.includes(key))
    return `${key} cannot be the key, because it ends the game on the first roll. The key is ${listOf(KEYS)}.`;
  if (
    through !== undefined &&
    KEYS.every((any) => (key !== undefined && any !== key) || outcomeOf(any, through).result)
  )
    return `A game cannot pass through ${through}, because ${through === key ? 'the key' : `a later ${through}`} ends it. Use any sum but 7 and the key.`;
  const goodRolls = through !== undefined ? 3 : key !== undefined ? 2 : 1;
  const needs =
    through !== undefined ? `passes through ${through}` : key !== undefined ? 'has a key' : 'has a result';
  if (throws?.fatal && result)
    return `In this scenario a throw abandons the game, so you cannot also ${result}. Leave out the result or the throw.`;
  if (throws?.fatal && throws.roll < goodRolls)
    return `A throw on roll ${throws.roll} ends the game too soon: one that ${needs} can throw on roll ${goodRolls} or later.`;
  if (rolls === undefined) return undefined;
  if (throws?.fatal)
    return rolls === throws.roll
      ? undefined
      : `A throw on roll ${throws.roll} ends the game there, so it cannot have ${rolls} rolls.`;
  if (throws && throws.roll > rolls) return `A game of ${rolls} rolls cannot throw on roll ${throws.roll}.`;
  const finishes = (result ?? key ?? through) !== undefined || rolls < 3;
  if (throws?.roll === rolls && finishes)
    return `A roll that throws is rolled again, so roll ${rolls} cannot be the last.`;
  const fewest = goodRolls + (throws ? 1 : 0);
  return rolls < fewest
    ? `A game that ${needs}${throws ? ' and throws' : ''} takes at least ${fewest} rolls, not ${rolls}.`
    : undefined;
}

function fits(wish: Wish, nextSum: () => number): boolean {
  let outcome = outcomeOf(undefined, nextSum());
  if (wish.key !== undefined && outcome.key !== wish.key) return false;
  let rolls = 1;
  let passed = wish.through === undefined;
  for (; !outcome.result; rolls++) {
    if (rolls === wish.rolls) return false;
    if (passed && !wish.result && !wish.rolls) return true;
    const sum = nextSum();
    outcome = outcomeOf(outcome.key, sum);
    passed ||= sum === wish.through && !outcome.result;
  }
  return passed && rolls === (wish.rolls ?? rolls) && outcome.result === (wish.result ?? outcome.result);
}

/** For a game of a set length, which is the only kind that can be rare. */
function chanceOfLength({ result, key, through }: Wish, rolls: number): number {
  const chanceWhere = (wanted: (sum: number) => boolean): number =>
    SUMS.filter(wanted).reduce((total, sum) => total + chanceOf(sum), 0);
  const ends = (withKey: number | undefined): number =>
    chanceWhere((sum) =>
      (result ? [result] : ['win', 'lose']).includes(outcomeOf(withKey, sum).result ?? ''),
    );
  if (rolls === 1) return (key ?? through) === undefined ? ends(undefined) : 0;
  return KEYS.filter((any) => any === (key ?? any)).reduce((total, any) => {
    const goesOn = chanceWhere((sum) => !outcomeOf(any, sum).result);
    const missing =
      through === undefined
        ? 0
        : chanceWhere((sum) => !outcomeOf(any, sum).result && sum !== through) ** (rolls - 2);
    return total + chanceOf(any) * (goesOn ** (rolls - 2) - missing) * ends(any);
  }, 0);
}

/** Follows each way in which good and bad rolls can mix. Games that are given up are left out. */
function chanceWithBadDice(wish: Wish, { good, fatal }: BadDice, throws?: ThrowPlan): number {
  const lengths = Array.from({ length: 2 * LONGEST_GAME }, (_, i) => chanceOfLength(wish, i + 1));
  if (fatal && throws) return good ** (throws.roll - 1) * (1 - good) * addUp(lengths.slice(throws.roll - 1));
  /** By the good rolls so far, and then by the bad rolls since the last of them. */
  let ways: number[][] = [[1]];
  let chance = 0;
  for (let roll = 1; roll <= (wish.rolls ?? lengths.length); roll++) {
    const isGood = roll === throws?.roll ? 0 : good;
    if (roll >= (wish.rolls ?? throws?.roll ?? 1))
      chance += isGood * addUp(ways.map((byBad, made) => addUp(byBad) * lengths[made]));
    ways = [...ways, []].map((byBad, made) => [
      addUp(ways[made - 1] ?? []) * isGood,
      ...byBad.slice(0, fatal ? 0 : MAX_FAILURES - 1).map((way) => way * (1 - good)),
    ]);
  }
  return chance;
}

function preview({ rolls, edges }: Chapter): string {
  const sums = rolls.map(({ faces, threw }) => (threw ? 'throw' : faces[0] + faces[1]));
  const last = edges.at(-1) ?? '';
  return `${sums.join(', ')}: ${/Wins?$/.test(last) ? 'win' : /Loses?$/.test(last) ? 'lose' : 'abandoned'}`;
}

export const seedQuery: SeedQuery = {
  fields: [
    { id: 'result', label: 'Result', options: { win: 'Win', lose: 'Lose' } },
    { id: 'key', label: 'Key', options: asOptions(KEYS) },
    { id: 'rolls', label: 'Number of rolls' },
    { id: 'through', label: 'Passes through', options: asOptions(SUMS) },
  ],
  scenarios: SCENARIOS,
  plot(story, throws, dice): Plot {
    const wish = readWish(story);
    const why = objection(wish, throws);
    if (why) throw new InputError(why);
    const chance = dice
      ? chanceWithBadDice(wish, dice, throws)
      : wish.rolls && chanceOfLength(wish, wish.rolls);
    return { fits: (nextSum) => fits(wish, nextSum), chance: chance || undefined };
  },
  lengthFits: (story, { rolls }) => rolls.length === (readWish(story).rolls ?? rolls.length),
  preview,
};
