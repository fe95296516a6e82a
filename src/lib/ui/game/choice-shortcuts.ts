import { BLANK_KEYS, type Shortcut } from '../shared/stepper/keys.ts';
import type { Session } from './session.svelte.ts';

/** Forward makes the first choice and the blank button the second, so a clicker alone can play. */
export function choiceShortcuts(session: Session): Shortcut[] {
  return (session.game.choices ?? []).map(({ input, label }, index) => ({
    keys: index === 1 ? [input, ...BLANK_KEYS] : [input],
    does: index === 0 ? `${label}; so does Forward, where no choice is made yet` : label,
    run: () => session.choose(input),
  }));
}
