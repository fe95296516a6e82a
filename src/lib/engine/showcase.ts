import type { Game, Showcase } from './game.ts';
import { playChapter } from './play.ts';
import type { Setup } from './setup.ts';

/** Far more than the rarest showcase needs. */
const SEEDS_TO_TRY = 20_000;

/** The first seed, counting from the setup's own, whose first game shows something. */
export function seedShowing(game: Game, setup: Setup, showcase: Showcase): number {
  const listing = game.listing(setup);
  const choices = showcase.choices ?? setup.choices;
  for (let tried = 0; tried < SEEDS_TO_TRY; tried++) {
    const seed = (setup.seed + tried) >>> 0;
    if (showcase.shownBy(playChapter(game, { ...setup, seed, choices, dice: undefined }, { listing })))
      return seed;
  }
  throw new Error(`No seed near ${setup.seed} shows ${showcase.id}`);
}

export function isShownBy(game: Game, setup: Setup, showcase: Showcase): boolean {
  return showcase.shownBy(playChapter(game, setup));
}
