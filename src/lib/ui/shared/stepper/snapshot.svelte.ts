import type { Snapshot } from '@sveltejs/kit';
import type { Layout } from './layout.svelte.ts';
import type { Player } from './player.svelte.ts';

const VERSION = 1;

/** Only a game page has anything put aside. */
interface Page {
  readonly player: Player;
  readonly layout: Layout;
  putAside?: unknown;
}

/** What a reload must keep, and a shared link must not carry. */
type Kept = Pick<Player, 'grain' | 'speed' | 'tally'> &
  Pick<Page, 'putAside'> & { readonly version: number; readonly textSize?: number };

/** SvelteKit keeps this with the tab's history. It is restored before the page has a player, so it waits for one. */
export function stepperSnapshot(current: () => Page | undefined): Snapshot<Kept | undefined> {
  let kept: Kept | undefined = $state.raw();

  $effect(() => {
    const page = current();
    if (!page || kept?.version !== VERSION) return;
    const { grain, speed, tally, putAside, textSize = 1 } = kept;
    kept = undefined;
    Object.assign(page.player, { grain, speed, tally });
    page.putAside = putAside;
    page.layout.textSize = textSize;
  });

  return {
    capture(): Kept | undefined {
      const page = current();
      if (!page) return undefined;
      const { grain, speed, tally } = page.player;
      return {
        version: VERSION,
        grain,
        speed,
        tally,
        putAside: page.putAside,
        textSize: page.layout.textSize,
      };
    },
    restore: (value) => void (kept = value),
  };
}
