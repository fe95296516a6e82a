import { diceSource, OutOfDice } from '../dice/source.ts';
import type { Game } from './game.ts';
import type { Listing } from '../cpp/listing.ts';
import type { Setup } from './setup.ts';
import { Halt, Recorder } from './recorder.ts';
import type { Chapter, Checkpoint } from './step.ts';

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
  const recorder = new Recorder(listing, from?.source.clone() ?? diceSource(setup), tracing, from);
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
