import type { Listing } from '../cpp/listing.ts';
import type { Game } from './game.ts';
import { playChapter } from './play.ts';
import type { Setup } from './setup.ts';
import type { Chapter, Checkpoint, Step } from './step.ts';

/** A step, by its chapter and its index there. */
export interface Cursor {
  readonly chapter: number;
  readonly index: number;
}

export const isAfter = (a: Cursor, b: Cursor): boolean => (a.chapter - b.chapter || a.index - b.index) > 0;

/**
 * A step as a link names it. Without `line`, it is where the roll comes to rest.
 * `line` does not count inner steps, so adding some moves no link. `inner` counts on from it.
 */
export interface Position {
  readonly roll: number;
  readonly line?: number;
  readonly inner?: number;
}

export type Grain = 'roll' | 'line';

export const START: Position = { roll: 0 };
export const END: Position = { roll: Infinity };

/** The indexes of the steps that a roll's `line` counts. */
function linesOf(steps: readonly Step[], roll: number): number[] {
  const lines = [];
  for (let index = steps.findIndex((step) => step.roll === roll); steps[index]?.roll === roll; index++)
    if (!steps[index].isInner) lines.push(index);
  return lines;
}

/** Plays the chapter that follows a checkpoint, or the first. */
export type ChapterPlayer = (from: Checkpoint | undefined, tracing: boolean) => Chapter;

/**
 * All the steps of one setup. A long championship would not fit in memory, so it keeps
 * a checkpoint and the output of each game reached so far, and the steps of the latest few.
 */
export class Run {
  readonly #checkpoints: (Checkpoint | undefined)[] = [undefined];
  readonly #outputs: string[] = [];
  readonly #traced = new Map<number, Chapter>();

  constructor(
    readonly listing: Listing,
    private readonly player: ChapterPlayer,
    /** The same whenever a seed is played again. Real dice are a new game each time, and have none. */
    readonly id?: string,
  ) {}

  static of(game: Game, setup: Setup): Run {
    const listing = game.listing(setup);
    const { seed, rng, scenario, choices, dice } = setup;
    const id = dice ? undefined : JSON.stringify([seed, rng, scenario, choices ?? '']);
    return new Run(listing, (from, tracing) => playChapter(game, setup, { listing, from, tracing }), id);
  }

  chapter(index: number): Chapter {
    let chapter = this.#traced.get(index);
    if (!chapter) {
      chapter = this.#play(index, true);
      for (const kept of this.#traced.keys()) if (Math.abs(kept - index) > 1) this.#traced.delete(kept);
      this.#traced.set(index, chapter);
    }
    return chapter;
  }

  step({ chapter, index }: Cursor): Step {
    return this.chapter(chapter).steps[index];
  }

  /** What each game before this one printed. */
  outputsBefore(chapter: number): readonly string[] {
    return this.#outputs.slice(0, chapter);
  }

  /** Plays one more game ahead, so that a later jump is instant. False once there are no more. */
  lookAhead(): boolean {
    const unplayed = this.#outputs.length;
    if (unplayed === this.#checkpoints.length) return false;
    this.#play(unplayed, false);
    return true;
  }

  /** The nearest step to a position. */
  locate({ roll, line, inner = 0 }: Position): Cursor {
    let chapter = 0;
    while (this.#exists(chapter + 1) && (this.#checkpoints[chapter + 1]?.rollsMade ?? 0) < roll) chapter++;
    const { steps } = this.chapter(chapter);
    // Typed dice ran out just as this game began.
    if (steps.length === 0) return this.#lastOf(chapter - 1);
    const last = steps.findLastIndex((step) => step.roll <= roll);
    if (line === undefined || steps[last].roll < roll) return { chapter, index: last };
    return { chapter, index: Math.min((linesOf(steps, roll).at(line) ?? last) + inner, last) };
  }

  position(cursor: Cursor): Position {
    const { steps } = this.chapter(cursor.chapter);
    const { roll } = steps[cursor.index];
    if (steps.at(cursor.index + 1)?.roll !== roll) return { roll };
    const lines = linesOf(steps, roll);
    const line = lines.findLastIndex((index) => index <= cursor.index);
    return lines[line] === cursor.index ? { roll, line } : { roll, line, inner: cursor.index - lines[line] };
  }

  next(cursor: Cursor, grain: Grain): Cursor | undefined {
    return this.findAfter(cursor, (step) => grain === 'line' || step.stop);
  }

  previous({ chapter, index }: Cursor, grain: Grain): Cursor | undefined {
    const found = this.chapter(chapter).steps.findLastIndex(
      (step, i) => i < index && (grain === 'line' || step.stop),
    );
    if (found >= 0) return { chapter, index: found };
    return chapter > 0 ? this.#lastOf(chapter - 1) : undefined;
  }

  findAfter(cursor: Cursor, wanted: (step: Step) => boolean): Cursor | undefined {
    for (let { chapter, index: after } = cursor; this.#exists(chapter); chapter++, after = -1) {
      const index = this.chapter(chapter).steps.findIndex((step, i) => i > after && wanted(step));
      if (index >= 0) return { chapter, index };
    }
    return undefined;
  }

  /** The first stop of a game, counting from 0, or the end of the run if it has fewer games. */
  startOf(chapter: number): Cursor {
    const found = this.findAfter({ chapter, index: -1 }, ({ stop }) => stop);
    return found ?? this.locate(END);
  }

  #lastOf(chapter: number): Cursor {
    return { chapter, index: this.chapter(chapter).steps.length - 1 };
  }

  #exists(chapter: number): boolean {
    while (chapter >= this.#checkpoints.length) if (!this.lookAhead()) return false;
    return true;
  }

  #play(index: number, tracing: boolean): Chapter {
    const chapter = this.player(this.#checkpoints[index], tracing);
    this.#outputs[index] = chapter.output;
    if (chapter.ending.kind === 'continues') this.#checkpoints[index + 1] = chapter.ending.next;
    return chapter;
  }
}
