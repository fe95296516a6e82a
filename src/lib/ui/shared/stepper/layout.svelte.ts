import type { Subject } from '$lib/teaching/game-link.ts';
import type { Shortcut } from './keys.ts';
import type { Player } from './player.svelte.ts';

const TEXT_SIZES = [0.8, 0.9, 1, 1.15, 1.3, 1.5];

/** What the step on show is about. An exception stays the subject until its roll is over. */
export function subjectOf({ question, grain, step, chapter }: Player): Subject {
  if (question) return question.kind === 'handler' ? 'code' : 'diagram';
  const threw = chapter.rolls.some(({ roll, threw }) => threw && roll === step.roll);
  return threw || grain === 'line' ? 'code' : 'diagram';
}

/** The teacher's say in how the screen is laid out. */
export class Layout {
  /** It gets the room, whatever the step is about. */
  pinned: Subject | undefined;
  /** Times the usual size. */
  textSize = $state(1);

  constructor(pinned?: Subject) {
    this.pinned = $state(pinned);
  }

  togglePin(subject: Subject): void {
    this.pinned = this.pinned === subject ? undefined : subject;
  }

  resize(by: 1 | -1): void {
    this.textSize = TEXT_SIZES[TEXT_SIZES.indexOf(this.textSize) + by] ?? this.textSize;
  }

  readonly sizeShortcuts: readonly Shortcut[] = [
    { keys: ['+', '='], does: 'Larger text', run: () => this.resize(1) },
    { keys: ['-'], does: 'Smaller text', run: () => this.resize(-1) },
  ];

  readonly shortcuts: readonly Shortcut[] = [
    {
      keys: ['d'],
      does: 'Keep the diagram large, or follow the step again',
      run: () => this.togglePin('diagram'),
    },
    { keys: ['c'], does: 'Keep the code large, or follow the step again', run: () => this.togglePin('code') },
    ...this.sizeShortcuts,
  ];
}
