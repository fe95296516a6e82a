import { InputError } from '../../base/input-error.ts';
import { parseId, parseWholeNumber } from '../../base/parse.ts';
import { srand } from '../../dice/generators.ts';
import type { Chapter } from '../../engine/step.ts';
import type { Plot, SeedQuery } from '../../teaching/stories/story.ts';
import { FIRST_ROUND, LAST_ROUND, leaderOf, PLAYERS, ROUNDS } from './machine.ts';
import { PLAYER_NAMES } from './narration.ts';
import { SCENARIOS } from './scenarios.ts';
import { turnOutcome } from './table.ts';

const WINNERS = ['one', 'two', 'tie'] as const;
const ROLLS = ROUNDS.length * 2;

interface Played {
  readonly totals: readonly [number, number];
  /** The totals going into the last round. */
  readonly before: readonly [number, number];
  /** The rounds in which anyone scored. */
  readonly hits: readonly number[];
}

function play(nextSum: () => number): Played {
  const totals: [number, number] = [0, 0];
  const hits: number[] = [];
  let before = totals;
  for (const round of ROUNDS) {
    before = [...totals];
    for (const player of PLAYERS) totals[player] += turnOutcome(player, round, nextSum()).score;
    if (totals[0] + totals[1] > before[0] + before[1]) hits.push(round);
  }
  return { totals, before, hits };
}

/** Reads no further than the hit, so that the game may be abandoned later. */
function scoresIn(round: number, nextSum: () => number): boolean {
  for (let roll = 0; roll < (round - FIRST_ROUND) * 2; roll++) nextSum();
  return PLAYERS.some((player) => turnOutcome(player, round, nextSum()).score > 0);
}

const SAMPLE = 10_000;

/** From a sample. A story that never comes up in it is counted as if it had once. */
function shareOfFairGames(fits: Plot['fits']): number {
  const rand = srand('glibc', 1);
  const nextSum = (): number => (rand.next() % 6) + (rand.next() % 6) + 2;
  return Math.max(Array.from({ length: SAMPLE }).filter(() => fits(nextSum)).length, 1) / SAMPLE;
}

function preview({ rolls }: Chapter): string {
  if (rolls.some(({ threw }) => threw)) return `throws on roll ${rolls.length}: abandoned`;
  let used = 0;
  const { totals, hits } = play(() => rolls[used].faces[0] + rolls[used++].faces[1]);
  const winner = leaderOf(totals);
  const scored = hits.length > 0 ? `hits in round ${hits.join(', ')}` : 'no hits';
  return `${scored}: ${winner === undefined ? 'a tie' : `${PLAYER_NAMES[winner]} wins`}, ${Math.max(...totals)} to ${Math.min(...totals)}`;
}

export const seedQuery: SeedQuery = {
  fields: [
    { id: 'winner', label: 'Winner', options: { one: 'Player One', two: 'Player Two', tie: 'A tie' } },
    {
      id: 'hit',
      label: 'A hit in round',
      options: Object.fromEntries(ROUNDS.map((round) => [round, String(round)])),
    },
    { id: 'comeback', label: 'Last-round comeback', options: { yes: 'Yes' } },
  ],
  scenarios: SCENARIOS,
  plot(story, throws, dice): Plot {
    const wanted = story.winner === undefined ? undefined : parseId('winner', story.winner, WINNERS);
    const hit =
      story.hit === undefined
        ? undefined
        : parseWholeNumber('the round of the hit', story.hit, FIRST_ROUND, LAST_ROUND);
    const comeback =
      story.comeback !== undefined && parseId('comeback', story.comeback, ['yes', 'no']) === 'yes';
    if (comeback && wanted === 'tie')
      throw new InputError(
        'A comeback is won by the player who was behind, so it cannot be a tie. Pick a winner, or leave it open.',
      );
    if (throws && throws.roll > ROLLS)
      throw new InputError(
        `A game has ${ROLLS} rolls, so it cannot throw on roll ${throws.roll}. Use 1 to ${ROLLS}.`,
      );
    if (throws && (wanted !== undefined || comeback))
      throw new InputError(
        'A throw abandons the game, so it has no winner. Leave out the winner and comeback, or the throw.',
      );
    if (throws && hit !== undefined && throws.roll <= (hit - FIRST_ROUND) * 2 + 1)
      throw new InputError(
        `A throw on roll ${throws.roll} ends the game before anyone can score in round ${hit}.`,
      );
    const isOnlyAHit = wanted === undefined && !comeback;
    function fits(nextSum: () => number): boolean {
      if (hit !== undefined && isOnlyAHit) return scoresIn(hit, nextSum);
      const { totals, before, hits } = play(nextSum);
      const winner = leaderOf(totals);
      if (comeback && (winner === undefined || before[winner] >= before[1 - winner])) return false;
      return (
        (hit === undefined || hits.includes(hit)) && (wanted === undefined || wanted === WINNERS[winner ?? 2])
      );
    }
    if (!dice) return { fits };
    // A bad die ends the game, so every roll that the story needs must be good.
    const needed = isOnlyAHit ? (hit === undefined ? 0 : (hit - FIRST_ROUND) * 2 + 1) : ROLLS;
    const lasts = throws ? dice.good ** (throws.roll - 1) * (1 - dice.good) : dice.good ** needed;
    return { fits, chance: lasts * shareOfFairGames(fits) };
  },
  preview,
};
