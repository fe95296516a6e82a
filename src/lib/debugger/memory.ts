import { NULL_PAGE, STACK_SIZE } from '../compiler/memory.ts';
import type { HeapBlock, Recording } from '../compiler/recording.ts';
import { ENTRY_NUMBERS, UNSET_BYTE, WRITES, type MemoryImage, type Write } from '../compiler/write-log.ts';

/** How many items at the start of a list pass a test, given that no later one does. */
export function countWhile<Item>(items: ArrayLike<Item>, passes: (item: Item) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(items[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Blocks come and go at the same addresses, so a live one may be behind many dead ones. */
const MOST_BLOCKS_SEARCHED = 100_000;
const KINDS = Object.keys(WRITES) as Write[];

/** A recorded program's memory as it was at one event. Reading it takes as long late in a run as early. */
export class MemoryAt {
  readonly #written: number;
  readonly #image: MemoryImage;
  #lastWord = -1;
  #lastPlace = -1;

  constructor(
    private readonly recording: Recording,
    private readonly event: number,
  ) {
    const { events, memory } = recording;
    this.#written = events[event].written;
    this.#image = memory.images.findLast(({ written }) => written <= this.#written) ?? memory.images[0];
  }

  bytes(address: number, size: number): Uint8Array {
    const bytes = new Uint8Array(size);
    for (let at = 0; at < size; at++) bytes[at] = this.#byte(address + at);
    return bytes;
  }

  /** Unsigned. */
  bits(address: number, size: number): bigint {
    if (size === 4) return BigInt(this.word(address));
    let bits = 0n;
    for (let at = size - 1; at >= 0; at--) bits = (bits << 8n) | BigInt(this.#byte(address + at));
    return bits;
  }

  word(address: number): number {
    let word = 0;
    for (let at = 3; at >= 0; at--) word = word * 256 + this.#byte(address + at);
    return word;
  }

  looksUnset(address: number, size: number): boolean {
    for (let at = 0; at < size; at++) if (this.#byte(address + at) !== UNSET_BYTE) return false;
    return true;
  }

  /** The latest thing to happen to any of these bytes, and the event during which it did. */
  lastWrite(address: number, size: number): { readonly how: Write; readonly event: number } {
    const { flags } = this.recording.memory;
    let [latest, how]: [number, Write] = [-1, 'found'];
    for (let word = address >>> 2; word * 4 < address + size; word++) {
      const bytes =
        (0xf << Math.max(address - word * 4, 0)) & (0xf >> Math.max(word * 4 + 4 - address - size, 0));
      for (
        let at = this.#latest(word), entry;
        (entry = this.#entryAt(at, word)) !== undefined && entry > latest;
        at--
      ) {
        const found = flags[entry];
        const kind = KINDS.find((one) => (found >> WRITES[one]) & bytes);
        if (kind) [latest, how] = [entry, kind];
      }
    }
    return { how, event: countWhile(this.recording.events, ({ written }) => written <= latest) - 1 };
  }

  /** The memory from `new` or `malloc` that holds an address, unless it has been given back. */
  blockAt(address: number): HeapBlock | undefined {
    const { heap } = this.recording;
    const end = countWhile(
      heap,
      (block) => block.address < address || (block.address === address && block.from <= this.event),
    );
    for (let at = end - 1; at >= Math.max(end - MOST_BLOCKS_SEARCHED, 0); at--) {
      const block = heap[at];
      if (block.from <= this.event && this.event < block.until)
        return address < block.address + Math.max(block.size, 1) ? block : undefined;
    }
    return undefined;
  }

  regionOf(address: number): 'stack' | 'static' | 'heap' | undefined {
    if (address < NULL_PAGE) return undefined;
    if (address < STACK_SIZE) return 'stack';
    return address < this.recording.heapStart ? 'static' : 'heap';
  }

  #byte(address: number): number {
    const entry = this.#entryAt(this.#latest(address >>> 2), address >>> 2);
    if (entry === undefined) return this.#image.bytes[address - this.#image.address] ?? 0;
    return (this.recording.memory.values[entry] >>> ((address & 3) * 8)) & 0xff;
  }

  /** The place among the sorted keys of a word's latest entry, if it has one. A word is asked for several times in a row. */
  #latest(word: number): number {
    if (word === this.#lastWord) return this.#lastPlace;
    const now = word * ENTRY_NUMBERS + this.#written;
    this.#lastWord = word;
    return (this.#lastPlace = countWhile(this.recording.memory.keys, (key) => key < now) - 1);
  }

  #entryAt(place: number, word: number): number | undefined {
    const entry = this.recording.memory.keys[place] - word * ENTRY_NUMBERS;
    return entry >= this.#image.written ? entry : undefined;
  }
}
