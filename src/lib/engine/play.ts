import type { Listing } from '../cpp/listing.ts';
import type { RngId } from '../dice/platforms.ts';
import { diceSource, OutOfDice } from '../dice/source.ts';
import type { Game, Showcase } from './game.ts';
import { Halt, Recorder } from './recorder.ts';
import type { Setup } from './setup.ts';
import type { Chapter, Checkpoint, Ending, ExceptionRecord } from './step.ts';

export interface PlayOptions {
  readonly listing?: Listing;
  readonly tracing?: boolean;
  readonly from?: Checkpoint;
}

/** Plays one game: the first, or the one that follows a checkpoint. */
export function playChapter(
  game: Game,
  setup: Setup,
  { listing = game.listing(setup), tracing = false, from }: PlayOptions = {},
): Chapter {
  const source = from?.source.clone() ?? diceSource(setup.rng, setup.seed, setup.dice);
  const recorder = new Recorder(listing, source, tracing, from);
  try {
    return recorder.chapter(game.play(recorder, setup));
  } catch (error) {
    if (error instanceof Halt) return recorder.chapter(error.ending);
    if (!(error instanceof OutOfDice)) throw error;
    recorder.dropRoll();
    return recorder.chapter({ kind: 'waiting', needs: 'dice' });
  }
}

/** Every game of a run in turn, untraced. */
export function* playChapters(game: Game, setup: Setup): Generator<Chapter> {
  const listing = game.listing(setup);
  let from: Checkpoint | undefined;
  do {
    const chapter = playChapter(game, setup, { listing, from });
    yield chapter;
    from = chapter.ending.kind === 'continues' ? chapter.ending.next : undefined;
  } while (from);
}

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

/** Far more than the rarest showcase needs. */
const SEEDS_TO_TRY = 20_000;

/** The first seed, counting from the setup's own, whose first game shows something. */
export function seedShowing(game: Game, setup: Setup, showcase: Showcase): number {
  const listing = game.listing(setup);
  const choices = showcase.choices ?? setup.choices;
  for (let tried = 0; tried < SEEDS_TO_TRY; tried++) {
    const seed = (setup.seed + tried) >>> 0;
    if (showcase.shownBy(playChapter(game, { ...setup, seed, choices, dice: undefined }, { listing })))
      return seed;
  }
  throw new Error(`No seed near ${setup.seed} shows ${showcase.id}`);
}
