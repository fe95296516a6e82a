import type { Snapshot } from '@sveltejs/kit';
import type { Player } from './player.svelte.ts';

const VERSION = 1;

/** Only a game page has anything put aside. */
interface Page {
  readonly player: Player;
  putAside?: unknown;
}

/** What a reload must keep, and a shared link must not carry. */
type Kept = Pick<Player, 'grain' | 'speed' | 'tally'> & Omit<Page, 'player'> & { readonly version: number };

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
      if (!player) return undefined;
      return { version: VERSION, grain: player.grain, speed: player.speed, tally: player.tally, putAside };
    },
    restore: (value) => void (kept = value),
  };
}
