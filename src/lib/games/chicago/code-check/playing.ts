// Gets games out of playerVSplayer.
import { timeFor } from '../../../code-check/grading.ts';
import type { Bench, Called } from './runner.ts';
import type { Game } from './game-faults.ts';
import { facesFor, planOf, PLANS, winnerOf } from './plans.ts';
import type { Reading } from './reading.ts';

/** One game in seven ties, so the most all but always include one. */
const [FEWEST_GAMES, MOST_GAMES] = [12, 60];
const OUTCOMES = 3;

const readUnlessStuck = (bench: Bench, { fault, execution }: Called, from: number = 0): Reading =>
  bench.read(fault ? '' : execution.stdout.slice(from));

export function scriptedGames(bench: Bench): Game[] {
  const games: Game[] = [];
  for (const plan of PLANS) {
    const called = bench.call({ name: 'playerVSplayer' }, facesFor(plan));
    games.push({ plan, called, reading: readUnlessStuck(bench, called), dice: called.drawn });
    if (called.fault) break;
  }
  return games;
}

/**
 * A generator that main seeds starts alike in every run, whatever the clock says.
 * So each run plays one game more than the last, and the text that it adds is the new game.
 */
export function luckyGames(bench: Bench, most: number = MOST_GAMES): Game[] {
  const games: Game[] = [];
  const seenAll = (): boolean => new Set(games.map(({ plan }) => winnerOf(plan))).size === OUTCOMES;
  while (games.length < Math.min(most, seenAll() ? FEWEST_GAMES : most) && !games.at(-1)?.called.fault) {
    const run = bench.call({ name: 'playerVSplayer', times: games.length + 1 }, [], timeFor(0));
    const reading = readUnlessStuck(bench, run, games.at(-1)?.called.execution.stdout.length);
    games.push({
      plan: planOf(reading.turns),
      called: { ...run, values: run.values.slice(-1) },
      reading,
      dice: reading.turns.length * 2,
    });
  }
  return games;
}
