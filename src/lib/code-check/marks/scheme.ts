// How a class is marked: its games, and what their checks are worth.
import { groupBy } from '../../base/collections.ts';
import type { Checkers } from '../checker.ts';
import { RUNS_TO_END } from '../testing/examine.ts';
import type { Rule } from '../testing/rules.ts';
import { SEEDS_ONCE } from '../testing/seeding.ts';

/** What marking needs to know of a game. */
export interface MarkedGame {
  readonly name: string;
  readonly dicePerRoll: number;
  /** In the order of a report. */
  readonly checks: readonly Rule[];
}

export type MarkedGames = ReadonlyMap<string, MarkedGame>;

/** The points for each check, by game. */
export type Rubric = Readonly<Record<string, Readonly<Record<string, number>>>>;

export interface Scheme {
  readonly games: MarkedGames;
  /** Work on a game that it leaves out gets no mark. */
  readonly rubric: Rubric;
}

export function markedGames({ code, output }: Checkers): MarkedGames {
  return new Map(
    [...code].map(([id, { checks, dicePerRoll }]) => [
      id,
      { name: output.get(id)?.name ?? id, dicePerRoll, checks: [RUNS_TO_END, ...checks, SEEDS_ONCE] },
    ]),
  );
}

/** One point for each check. */
export const equalRubric = (games: MarkedGames): Rubric =>
  Object.fromEntries(
    [...games].map(([game, { checks }]) => [game, Object.fromEntries(checks.map(({ id }) => [id, 1]))]),
  );

export const limitedTo = (games: readonly string[], rubric: Rubric): Rubric =>
  Object.fromEntries(games.filter((game) => game in rubric).map((game) => [game, rubric[game]]));

/** The game of the assignment, if there is but one. */
export function onlyGame(rubric: Rubric): string | undefined {
  const games = Object.keys(rubric);
  return games.length === 1 ? games[0] : undefined;
}

/** With fewer of the class than this, a game is more likely a wrong hand-in than a second assignment. */
const LEAST_SHARE = 1 / 5;

/** The games that a class was set, the commonest first, from the game of each submission. */
export function gamesOfClass(games: readonly string[]): string[] {
  return [...groupBy(games, (game) => game)]
    .filter(([, some]) => some.length >= games.length * LEAST_SHARE)
    .sort(([, some], [, others]) => others.length - some.length)
    .map(([game]) => game);
}

/** A warning, if the game that was chosen is not what the class's work looks like. */
export function doubtAbout(chosen: string, looks: readonly string[], games: MarkedGames): string | undefined {
  const likely = gamesOfClass(looks);
  const [own, other] = [chosen, likely[0]].map((game) => games.get(game)?.name);
  return other && !likely.includes(chosen)
    ? `Most of this work looks like ${other}, and it is being marked as ${own}.`
    : undefined;
}
