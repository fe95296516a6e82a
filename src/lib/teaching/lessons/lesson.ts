import type { RngId } from '../../dice/platforms.ts';
import type { Game } from '../../engine/game.ts';
import { END, Run, type Cursor } from '../../engine/run.ts';
import { DEFAULT_SETUP, type Setup } from '../../engine/setup.ts';
import type { Step } from '../../engine/step.ts';
import { firstSetupFor } from '../stories/search.ts';
import type { SeedQuery, Story } from '../stories/story.ts';

/** One game of a lesson, or a stretch of one. Its seed is found from its story, so its line holds on every platform. */
export interface Scene {
  readonly story: Story;
  /** What to tell the class. It stays on screen throughout, so it must not give the ending away. */
  readonly line: string;
  readonly setup?: Pick<Partial<Setup>, 'ties' | 'games'>;
  /** Skips the rolls up to this one. */
  readonly from?: number;
  /** Steps by line within that roll: from the first step at one anchor to the last step at the other. */
  readonly lines?: readonly [first: string, last: string];
  /** What `line` says of the scene's first and last steps, where the story does not ensure that. */
  readonly holds?: (first: Step, last: Step) => boolean;
  /** The anchors of the C++ that `line` speaks of. They are in view as the scene opens. */
  readonly pointsAt?: readonly string[];
}

export interface Lesson {
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  readonly game: string;
  readonly scenes: readonly Scene[];
  readonly showsRand?: boolean;
  /** Shown once the last game has ended. */
  readonly takeaway: string;
}

export interface Span {
  readonly first: Cursor;
  readonly last: Cursor;
}

export function spanOf(run: Run, { from = 0, lines }: Scene): Span {
  if (!lines) return { first: run.locate({ roll: from }), last: run.locate(END) };
  const [isFirst, isLast] = lines.map((anchor) => {
    const { file, line } = run.listing.place(anchor);
    return (step: Step): boolean => step.roll === from && step.file === file && step.line === line;
  });
  const { steps } = run.chapter(0);
  return {
    first: { chapter: 0, index: steps.findIndex(isFirst) },
    last: { chapter: 0, index: steps.findLastIndex(isLast) },
  };
}

export function sceneSetup(game: Game, query: SeedQuery, scene: Scene, rng: RngId): Setup {
  const { story, setup, holds } = scene;
  return firstSetupFor(game, query, { ...DEFAULT_SETUP, ...setup, rng }, story, (found) => {
    if (!holds) return true;
    const run = Run.of(game, found);
    const { first, last } = spanOf(run, scene);
    return holds(run.step(first), run.step(last));
  });
}
