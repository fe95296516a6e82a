import { attempt } from '$lib/base/input-error.ts';
import { loadSeedQuery } from '$lib/catalogue.ts';
import type { Game } from '$lib/engine/game.ts';
import type { Setup } from '$lib/engine/setup.ts';
import { searchFor, type Found, type StorySearch } from '$lib/teaching/stories/search.ts';
import type { Story } from '$lib/teaching/stories/story.ts';

/** Short enough that the page answers a click between slices. */
const SLICE_MS = 30;
const SEEDS_PER_CLOCK_READING = 20;

/** Runs one seed search at a time, in slices, so that it shows its progress and can be cancelled. */
export class StoryFinder {
  found: readonly Found[] = $state.raw([]);
  tried = $state(0);
  chance: number | undefined = $state();
  status: 'idle' | 'searching' | 'done' | 'cancelled' = $state('idle');
  problem = $state('');

  #timer?: ReturnType<typeof setTimeout>;

  start(begin: () => StorySearch): void {
    this.cancel();
    [this.found, this.tried, this.status] = [[], 0, 'idle'];
    this.problem = attempt(() => this.#continue(begin())).problem ?? '';
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.status = 'cancelled';
  }

  #continue(search: StorySearch): void {
    const until = performance.now() + SLICE_MS;
    while (!search.done && performance.now() < until) search.tryMore(SEEDS_PER_CLOCK_READING);
    [this.found, this.tried, this.chance] = [[...search.found], search.tried, search.chance];
    this.status = search.done ? 'done' : 'searching';
    if (!search.done) this.#timer = setTimeout(() => this.#continue(search));
  }
}

const MOST_MS = 300;

/** The smallest seed for a story, if one turns up before anyone would notice the wait. Throws InputError. */
export async function quickSearch(game: Game, base: Setup, story: Story): Promise<Setup | undefined> {
  const search = searchFor(game, await loadSeedQuery(game.id), base, story, 1);
  for (const until = performance.now() + MOST_MS; !search.done && performance.now() < until;)
    search.tryMore(SEEDS_PER_CLOCK_READING);
  return search.found.at(0)?.setup;
}
