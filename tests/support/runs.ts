import { loadGame } from '../../src/lib/catalogue.ts';
import type { Game } from '../../src/lib/engine/game.ts';
import { DEFAULT_SETUP, type Setup } from '../../src/lib/engine/setup.ts';
import { Run, type Cursor, type Grain } from '../../src/lib/engine/run.ts';

export const [chicago, dra, pig] = await Promise.all(['chicago', 'dra', 'pig'].map(loadGame));

export const setupWith = (changes: Partial<Setup>): Setup => ({ ...DEFAULT_SETUP, ...changes });
export const runOf = (game: Game, changes: Partial<Setup>) => Run.of(game, setupWith(changes));

/** Every place that Forward reaches from a cursor, which comes first. */
export function walk(run: Run, grain: Grain, from: Cursor = { chapter: 0, index: 0 }) {
  const cursors = [];
  for (let at: Cursor | undefined = from; at; at = run.next(at, grain)) cursors.push(at);
  return cursors;
}

export const stepsOf = (run: Run) => walk(run, 'line').map((cursor) => run.step(cursor));

export const EVERY_SCENARIO = [dra, chicago].flatMap((game) =>
  game.scenarios.map((scenario) => ({ name: `${game.id} ${scenario.id}`, game, scenario })),
);
