import { InputError } from '$lib/base/input-error.ts';
import type { Found, SeedSearch } from '$lib/teaching/stories/search.ts';

/** Short enough that the page answers a click between slices. */
const SLICE_MS = 30;
const SEEDS_PER_CLOCK_READING = 20;

/** Runs one seed search at a time, in slices, so that it shows its progress and can be cancelled. */
export class Finder {
  found: readonly Found[] = $state.raw([]);
  tried = $state(0);
  chance: number | undefined = $state();
  status: 'idle' | 'searching' | 'done' | 'cancelled' = $state('idle');
  problem = $state('');

  #timer?: ReturnType<typeof setTimeout>;

  start(begin: () => SeedSearch): void {
    this.cancel();
    [this.found, this.tried, this.problem, this.status] = [[], 0, '', 'idle'];
    try {
      this.#continue(begin());
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.problem = error.message;
    }
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.status = 'cancelled';
  }

  #continue(search: SeedSearch): void {
    const until = performance.now() + SLICE_MS;
    while (!search.done && performance.now() < until) search.tryMore(SEEDS_PER_CLOCK_READING);
    [this.found, this.tried, this.chance] = [[...search.found], search.tried, search.chance];
    this.status = search.done ? 'done' : 'searching';
    if (!search.done) this.#timer = setTimeout(() => this.#continue(search));
  }
}
