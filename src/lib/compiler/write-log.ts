// Notes what a run writes to memory, a word at a time, so that any value can be read as it was at any moment.
import { MOST_MEMORY } from './memory.ts';

/** Fills what has no value yet. No UTF-8 text has it, and no pointer or likely number is made of it. */
export const UNSET_BYTE = 0xf5;

/** How a byte came by its value. An entry's flags have four bits for each of these, one for each byte of its word. */
export const WRITES = {
  /** By a store of one or two bytes, which was surely meant. */
  narrow: 0,
  /** By a wider one, which may have copied bytes that had no value. */
  wide: 4,
  unset: 8,
  /** It was found so; nobody saw it written. */
  found: 12,
} as const;
export type Write = keyof typeof WRITES;

/** Entries are numbered in the order made, below this. */
export const ENTRY_NUMBERS = 2 ** 24;
const MOST_ENTRIES = 6_000_000;

/** All of the memory in use at a moment from which writes were noted. */
export interface MemoryImage {
  /** How many entries came before it. */
  readonly written: number;
  readonly address: number;
  readonly bytes: Uint8Array;
}

export interface MemoryLog {
  readonly images: readonly MemoryImage[];
  /** For each entry, its word's index times `ENTRY_NUMBERS`, plus its number. Sorted, so by word and then by time. */
  readonly keys: Float64Array;
  /** These two are by entry number. */
  readonly values: Uint32Array;
  readonly flags: Uint16Array;
}

type Room = Omit<MemoryLog, 'images'> & {
  /** The flags of each word that has been written since the last entry. */
  readonly pending: Uint16Array;
  /** Those words, or more than `MOST_ENTRIES` of them. */
  words: number[];
};

/** Each run uses the last one's, since new ones pile up faster than they are collected. */
let room: Room | undefined;
const makeRoom = (): Room => ({
  keys: new Float64Array(MOST_ENTRIES),
  values: new Uint32Array(MOST_ENTRIES),
  flags: new Uint16Array(MOST_ENTRIES),
  pending: new Uint16Array(MOST_MEMORY / 4),
  words: [],
});

export class WriteLog {
  length = 0;
  readonly #images: MemoryImage[] = [];
  readonly #room = (room ??= makeRoom());
  readonly #pending = this.#room.pending;

  constructor(private readonly memory: WebAssembly.Memory) {
    this.#dropPending();
  }

  /** Word by word where it can be, since pages that are never touched take no memory. */
  #dropPending(): void {
    const { words } = this.#room;
    if (words.length > MOST_ENTRIES) this.#pending.fill(0);
    else for (const word of words) this.#pending[word] = 0;
    this.#room.words = [];
  }

  note(address: number, size: number, how: Write): void {
    const [end, { words }] = [address + size, this.#room];
    for (let word = address >>> 2; word * 4 < end; word++) {
      const bytes = (0xf << Math.max(address - word * 4, 0)) & (0xf >> Math.max(word * 4 + 4 - end, 0));
      if (this.#pending[word] === 0 && words.length <= MOST_ENTRIES) words.push(word);
      this.#pending[word] = (this.#pending[word] & ~(bytes * 0x1111)) | (bytes << WRITES[how]);
    }
  }

  /** Makes an entry for each word written since the last call. False, with none made, if `share` of the log would not hold them. */
  commit(share: number): boolean {
    const { words } = this.#room;
    if (words.length === 0) return true;
    if (this.length + words.length > MOST_ENTRIES * share) return false;
    const values = new Uint32Array(this.memory.buffer);
    for (const word of words) {
      this.#room.keys[this.length] = word * ENTRY_NUMBERS + this.length;
      this.#room.values[this.length] = values[word];
      this.#room.flags[this.length++] = this.#pending[word];
    }
    this.#dropPending();
    return true;
  }

  /** Copies memory from an address up, in place of all that was written unseen. */
  takeImage(address: number): void {
    this.#dropPending();
    // An entry that nothing looks up keeps the moments before and after the image apart.
    this.#room.keys[this.length] = this.length++;
    this.#images.push({
      written: this.length,
      address,
      bytes: new Uint8Array(this.memory.buffer.slice(address)),
    });
  }

  finish(): MemoryLog {
    const { length } = this;
    return {
      images: this.#images,
      keys: this.#room.keys.slice(0, length).sort(),
      values: this.#room.values.slice(0, length),
      flags: this.#room.flags.slice(0, length),
    };
  }
}
