import type { Game } from '$lib/games/game.ts';
import type { Setup } from '$lib/setup/setup.ts';
import { searchFor } from '$lib/stories/search.ts';
import type { Story } from '$lib/stories/story.ts';
import { loadTeller } from '$lib/stories/tellers.ts';

const MOST_MS = 300;
const SEEDS_PER_CLOCK_READING = 20;

/** The smallest seed for a story, if one turns up before anyone would notice the wait. Throws InputError. */
export async function quickSearch(game: Game, base: Setup, story: Story): Promise<Setup | undefined> {
  const search = searchFor(game, await loadTeller(game), base, story, 1);
  for (const until = performance.now() + MOST_MS; !search.done && performance.now() < until;)
    search.tryMore(SEEDS_PER_CLOCK_READING);
  return search.found.at(0)?.setup;
}
