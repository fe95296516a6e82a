import type { Game } from './game.ts';
import type { RngId } from '../dice/platforms.ts';
import type { Setup } from './setup.ts';
import { playChapters } from './play.ts';
import type { Ending, ExceptionRecord } from './step.ts';

export interface RunSummary {
  readonly game: string;
  readonly seed: number;
  readonly rng: RngId;
  /** Completed rolls only. */
  readonly rolls: readonly (readonly number[])[];
  readonly stdout: string;
  readonly stderr: string;
  readonly exitCode: number;
  readonly exceptions: readonly ExceptionRecord[];
  /** Present if the choices ran out before the game did. */
  readonly inputEnded?: true;
}

/** How a shell reports a program that `abort()` ended. */
const ABORTED = 134;

export function exitStatus(ending: Ending): number {
  if (ending.kind === 'terminated') return ABORTED;
  return ending.kind === 'exited' ? ending.code : 0;
}

/** What the listing would print and do, from start to end. */
export function summarise(game: Game, setup: Setup): RunSummary {
  const chapters = [...playChapters(game, setup)];
  const { ending } = chapters[chapters.length - 1];
  return {
    game: game.id,
    seed: setup.seed,
    rng: setup.rng,
    rolls: chapters.flatMap(({ rolls }) => rolls.filter(({ threw }) => !threw).map(({ faces }) => faces)),
    stdout: chapters.map(({ output }) => output).join(''),
    stderr: ending.kind === 'terminated' ? ending.stderr : '',
    exitCode: exitStatus(ending),
    exceptions: chapters.flatMap(({ exceptions }) => exceptions),
    ...(ending.kind === 'waiting' && ending.needs === 'choice' && { inputEnded: true }),
  };
}
