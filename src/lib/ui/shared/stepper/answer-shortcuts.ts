import type { Shortcut } from './keys.ts';
import type { Player } from './player.svelte.ts';

/** A digit for each answer to the question that is waiting. */
export function answerShortcuts(player: Player): Shortcut[] {
  return (player.question?.options ?? []).map(({ label }, index) => ({
    keys: [String(index + 1)],
    does: `Answer ${label}`,
    run: () => player.answer(index),
  }));
}
