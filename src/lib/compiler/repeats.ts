// Proves a loop endless, long before a run's limit would, by finding the program twice in the very same state.
import { STACK_SIZE } from './memory.ts';
import type { Running } from './running.ts';

/** It looks first at this step, and again each time that the count has doubled. */
const FIRST_LOOK = 5000;
const STEPS_WATCHED = 1000;
const MOST_BYTES = 20_000;

export class Repeats {
  #next = FIRST_LOOK;
  #seen?: { readonly site: unknown; readonly state: string };

  constructor(
    private readonly running: Running,
    private readonly stackPointer: () => number,
  ) {}

  /** Call it whenever the program learns something from outside, which may end its loop. */
  forget(): void {
    // A loop that keeps drawing or reading is not looked at again and again.
    if (this.#seen) this.#next *= 2;
    this.#seen = undefined;
  }

  /** Call it at the start of each pass of a loop that need never end. */
  isRepeating(step: number, site: unknown): boolean {
    if (step < this.#next) return false;
    const seen = this.#seen;
    if (step >= this.#next + STEPS_WATCHED) [this.#next, this.#seen] = [step * 2, undefined];
    else if (!seen) this.#seen = { site, state: this.#state() };
    return !!seen && seen.site === site && seen.state !== '' && seen.state === this.#state();
  }

  /** Empty if there is too much of it. */
  #state(): string {
    const { globals, blocks, types, view } = this.running;
    const top = this.stackPointer();
    const ranges = [
      [top, STACK_SIZE - top],
      ...[...globals].map(([{ type }, address]) => [address, types.get(type)?.size ?? 0]),
      ...[...blocks].map(([address, { size }]) => [address, size]),
    ];
    const isLarge = ranges.reduce((total, [, size]) => total + size, 0) > MOST_BYTES;
    return isLarge
      ? ''
      : ranges.map(([address, size]) => new Uint8Array(view.buffer, address, size).join()).join();
  }
}
