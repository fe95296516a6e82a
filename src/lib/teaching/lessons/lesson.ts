import type { GameId } from '../../catalogue.ts';
import type { Setup } from '../../engine/setup.ts';
import type { Story } from '../stories/story.ts';
import type { Step } from '../../engine/step.ts';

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
  readonly game: GameId;
  readonly scenes: readonly Scene[];
  /** Shown once the last game has ended. */
  readonly takeaway: string;
}
