import type { Game } from '$lib/engine/game.ts';
import type { Setup } from '$lib/engine/setup.ts';
import { searchFor } from '$lib/teaching/stories/search.ts';
import type { Story } from '$lib/teaching/stories/story.ts';
import { loadTeller } from '$lib/teaching/stories/tellers.ts';

const MOST_MS = 300;
const SEEDS_PER_CLOCK_READING = 20;

/** The smallest seed for a story, if one turns up before anyone would notice the wait. Throws InputError. */
export async function quickSearch(game: Game, base: Setup, story: Story): Promise<Setup | undefined> {
  const search = searchFor(game, await loadTeller(game), base, story, 1);
  for (const until = performance.now() + MOST_MS; !search.done && performance.now() < until;)
    search.tryMore(SEEDS_PER_CLOCK_READING);
  return search.found.at(0)?.setup;
}
