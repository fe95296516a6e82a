import type { RngId } from '../../dice/platforms.ts';
import type { Game } from '../../engine/game.ts';
import { Run } from '../../engine/run.ts';
import { DEFAULT_SETUP, type Setup } from '../../engine/setup.ts';
import type { Step } from '../../engine/step.ts';
import { firstSetupFor } from '../stories/search.ts';
import type { SeedQuery, Story } from '../stories/story.ts';

/** One game of a lesson. Its seed is found from its story, so its line holds on every platform. */
export interface Scene {
  readonly story: Story;
  /** What to tell the class. It stays on screen throughout, so it must not give the ending away. */
  readonly line: string;
  readonly setup?: Pick<Partial<Setup>, 'ties'>;
  /** Skips the rolls up to this one. */
  readonly from?: number;
  /** What `line` says of the step that it opens on, where the story does not ensure that. */
  readonly opensWith?: (step: Step) => boolean;
  /** The anchor of the C++ that `line` speaks of. It is in view as the scene opens. */
  readonly pointsAt?: string;
}

export interface Lesson {
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  readonly game: string;
  readonly scenes: readonly Scene[];
  /** Shown once the last game has ended. */
  readonly takeaway: string;
}

export function sceneSetup(game: Game, query: SeedQuery, scene: Scene, rng: RngId): Setup {
  const { story, setup, from = 0, opensWith } = scene;
  return firstSetupFor(game, query, { ...DEFAULT_SETUP, ...setup, rng }, story, (found) => {
    if (!opensWith) return true;
    const run = Run.of(game, found);
    return opensWith(run.step(run.locate({ roll: from })));
  });
}
