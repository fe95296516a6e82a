import { STACK_SIZE } from '../compiler/memory.ts';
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
const NULL_PAGE = 1024;

/** A recorded program's memory as it was at one event. Reading it takes as long late in a run as early. */
export class MemoryAt {
  readonly #written: number;
  readonly #image: MemoryImage;

  constructor(
    private readonly recording: Recording,
    private readonly event: number,
  ) {
    const { events, memory } = recording;
    this.#written = events[event].written;
    this.#image = memory.images.findLast(({ written }) => written <= this.#written) ?? memory.images[0];
  }

  bytes(address: number, size: number): Uint8Array {
    const first = address >>> 2;
    const words = new Uint32Array(Math.ceil((address + size) / 4) - first);
    const bytes = new Uint8Array(words.buffer);
    for (const index of words.keys()) {
      const entry = this.#entryAt(this.#latest(first + index), first + index);
      const inImage = (first + index) * 4 - this.#image.address;
      if (entry !== undefined) words[index] = this.recording.memory.values[entry];
      else if (inImage >= 0) bytes.set(this.#image.bytes.subarray(inImage, inImage + 4), index * 4);
    }
    return bytes.subarray(address & 3, (address & 3) + size);
  }

  /** Unsigned. */
  bits(address: number, size: number): bigint {
    return this.bytes(address, size).reduceRight((value, byte) => (value << 8n) | BigInt(byte), 0n);
  }

  word(address: number): number {
    return Number(this.bits(address, 4));
  }

  looksUnset(address: number, size: number): boolean {
    return this.bytes(address, size).every((byte) => byte === UNSET_BYTE);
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
        const kind = (Object.keys(WRITES) as Write[]).find((one) => (found >> WRITES[one]) & bytes);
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

  /** The place among the sorted keys of a word's latest entry, if it has one. */
  #latest(word: number): number {
    const now = word * ENTRY_NUMBERS + this.#written;
    return countWhile(this.recording.memory.keys, (key) => key < now) - 1;
  }

  #entryAt(place: number, word: number): number | undefined {
    const entry = this.recording.memory.keys[place] - word * ENTRY_NUMBERS;
    return entry >= this.#image.written ? entry : undefined;
  }
}
