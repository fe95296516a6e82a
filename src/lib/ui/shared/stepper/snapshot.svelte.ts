import type { Snapshot } from '@sveltejs/kit';
import type { Player } from './player.svelte.ts';
import type { Session } from '../../game/session.svelte.ts';

const VERSION = 1;

/** What a reload must keep, and a shared link must not carry. */
interface Kept extends Pick<Player, 'grain' | 'speed' | 'tally'>, Partial<Pick<Session, 'putAside'>> {
  readonly version: number;
}

type Page = Pick<Session, 'player'> & Partial<Pick<Session, 'putAside'>>;

/** SvelteKit keeps this with the tab's history. It is restored before the page has a player, so it waits for one. */
export function stepperSnapshot(current: () => Page | undefined): Snapshot<Kept | undefined> {
  let kept: Kept | undefined = $state.raw();

  $effect(() => {
    const page = current();
    if (!page || kept?.version !== VERSION) return;
    const { grain, speed, tally, putAside } = kept;
    kept = undefined;
    Object.assign(page.player, { grain, speed, tally });
    page.putAside = putAside;
  });

  return {
    capture(): Kept | undefined {
      const { player, putAside } = current() ?? {};
      return (
        player && {
          version: VERSION,
          grain: player.grain,
          speed: player.speed,
          tally: player.tally,
          putAside,
        }
      );
    },
    restore: (value) => void (kept = value),
  };
}
