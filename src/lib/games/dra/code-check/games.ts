// Plays scripted games, and records how far each got and what it said.
import { announced, announcesResult, boilerplateOf, statementsIn, without } from './announcements.ts';
import type { Statement } from './announcements.ts';
import { drawsFor, scriptFor, type Scripting } from './draw-positions.ts';
import { pairFor, sumOf, type Path } from './paths.ts';
import { alike, exited, wantsMoreDice, type CountedRun, type Runner } from './runner.ts';

const MOST_GAMES = 120;

export interface PlayedGame {
  readonly path: Path;
  readonly run: CountedRun;
  /** What it printed after each roll that it made. */
  readonly after: readonly (readonly Statement[])[];
  /** False if it wanted another roll. */
  readonly ended: boolean;
}

/** A run with several games and no input. Only a loop of games stops alike on wins and on changing losses. */
export function severalGames(runner: Runner, scripting: Scripting): CountedRun | undefined {
  const [wins, losses] = [
    [7, 11],
    [2, 12],
  ].map((sums) =>
    runner.run(
      scriptFor(
        scripting,
        Array.from({ length: MOST_GAMES }, (_, i) => pairFor(sums[i % 2])),
      ),
    ),
  );
  const first = drawsFor(scripting, 1);
  const repeats = (run: CountedRun): boolean =>
    exited(run) &&
    announcesResult(runner.printedAfter(run, first, first + 1)) &&
    announcesResult(runner.printedAfter(run, drawsFor(scripting, 2)));
  return wins.draws === losses.draws && repeats(wins) && repeats(losses) ? wins : undefined;
}

/** A roll after the end does no harm if it is never shown and changes nothing. */
function withSpareRoll(runner: Runner, scripting: Scripting, path: Path): CountedRun | undefined {
  const padded = (sum: number): CountedRun => runner.run(scriptFor(scripting, [...path, pairFor(sum)]));
  const first = padded(7);
  return exited(first) && [sumOf(path[0]), 4, 5].every((sum) => alike(first, padded(sum)))
    ? first
    : undefined;
}

function play(runner: Runner, scripting: Scripting, path: Path, several: boolean): PlayedGame {
  const exact = runner.run(scriptFor(scripting, path));
  const run = (wantsMoreDice(exact) && !several && withSpareRoll(runner, scripting, path)) || exact;
  const ends = path.map((_, i) => drawsFor(scripting, i + 1)).filter((draws) => draws <= run.draws);
  const after = ends.map((draw, i) =>
    statementsIn(runner.printedAfter(run, draw, ends.at(i + 1)), run.execution.terminal),
  );
  const isResult = (statements: readonly Statement[]): boolean => {
    const result = announced(statements);
    return typeof result === 'object' && result.strength === 'firm';
  };
  const last = several ? after.findIndex(isResult) : -1;
  return last < 0
    ? { path, run, after, ended: !wantsMoreDice(run) }
    : { path, run, after: after.slice(0, last + 1), ended: true };
}

/** With `several`, a game is over at its first result. */
export function playAll(
  runner: Runner,
  scripting: Scripting,
  paths: readonly Path[],
  several: boolean,
): PlayedGame[] {
  const games = paths.map((path) => play(runner, scripting, path, several));
  // The first roll may come before the banner.
  const banner = boilerplateOf(games.map(({ after }) => after.at(0) ?? []));
  const trimmed = games.map(({ after }) => after.map((said, i) => (i === 0 ? without(banner, said) : said)));
  const farewell = boilerplateOf(trimmed.filter((_, i) => games[i].ended).map((after) => after.at(-1) ?? []));
  return games.map((game, i) => ({
    ...game,
    after: trimmed[i].map((said, roll, all) =>
      game.ended && roll === all.length - 1 ? without(farewell, said) : said,
    ),
  }));
}
