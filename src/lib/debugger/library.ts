// How the library that students' programs are built with lays out its strings, containers and exceptions.
import type { DataType, DataTypes, TypeId } from '../compiler/debug-info.ts';
import { typeName } from '../compiler/demangle.ts';
import type { MemoryAt } from './memory.ts';

export type LibraryType = Extract<DataType, { kind: 'library' }>;

/** How many bytes of a node come before its element, apart from padding. */
export const [TREE_NODE, LIST_NODE] = [13, 8];

export const roundUp = (offset: number, alignment: number): number =>
  Math.ceil(offset / alignment) * alignment;

export function alignmentOf(types: DataTypes, id: TypeId): number {
  const type = types.get(id);
  if (type?.kind === 'array') return alignmentOf(types, type.of);
  if (type?.kind === 'class')
    return Math.max(
      type.isPolymorphic ? 4 : 1,
      ...type.members.map((member) => alignmentOf(types, member.type)),
    );
  // A library class of one byte is an empty one.
  return Math.min(type?.size || 4, type?.kind === 'library' ? 4 : 8);
}

/** Where a container's elements are. `size` is the address of the field that changes when their number does. */
export interface Elements {
  readonly length: number;
  readonly size: number;
  /** Some address in the heap that it owns, to tell whether it has been destroyed. */
  readonly owns: number;
  addresses(): Iterable<number>;
}

function* spaced(first: number, stride: number): Iterable<number> {
  for (let address = first; ; address += stride) yield address;
}

function* chained(memory: MemoryAt, first: number, next: number, value: number): Iterable<number> {
  for (let node = first; ; node = memory.word(node + next)) yield node + value;
}

/** No tree that fits in memory is deeper, so a damaged one cannot be followed for ever. */
const DEEPEST_TREE = 64;

function* inOrder(memory: MemoryAt, node: number, value: number, depth: number = 0): Iterable<number> {
  if (node === 0 || depth > DEEPEST_TREE) return;
  yield* inOrder(memory, memory.word(node), value, depth + 1);
  yield node + value;
  yield* inOrder(memory, memory.word(node + 4), value, depth + 1);
}

function* inBlocks(memory: MemoryAt, deque: number, stride: number): Iterable<number> {
  const perBlock = stride < 256 ? Math.floor(4096 / stride) : 16;
  for (let index = memory.word(deque + 16); ; index++)
    yield (
      memory.word(memory.word(deque + 4) + 4 * Math.floor(index / perBlock)) + (index % perBlock) * stride
    );
}

/** Undefined for a class that is no container of those known. An element has `stride` bytes. */
export function elementsOf(
  memory: MemoryAt,
  { template }: LibraryType,
  address: number,
  { stride, alignment }: { stride: number; alignment: number },
): Elements | undefined {
  const word = (offset: number): number => memory.word(address + offset);
  const counted = (size: number, owns: number, addresses: () => Iterable<number>): Elements => ({
    length: word(size),
    size: address + size,
    owns,
    addresses,
  });
  if (template === 'vector')
    return { ...counted(4, word(0), () => spaced(word(0), stride)), length: (word(4) - word(0)) / stride };
  if (template === 'list') return counted(8, word(4), () => chained(memory, word(4), 4, LIST_NODE));
  if (template === 'deque') return counted(20, word(0), () => inBlocks(memory, address, stride));
  if (/^(multi)?(map|set)$/.test(template))
    return counted(8, word(4), () => inOrder(memory, word(4), roundUp(TREE_NODE, alignment)));
  if (/^unordered_(multi)?(map|set)$/.test(template))
    return counted(12, word(8), () => chained(memory, word(8), 0, 8));
  return undefined;
}

/** A short string is kept in the object itself. */
export function charactersOf(
  memory: MemoryAt,
  string: number,
): { address: number; length: number; isInHeap: boolean } {
  const [last] = memory.bytes(string + 11, 1);
  return last & 0x80
    ? { address: memory.word(string), length: memory.word(string + 4), isInHeap: true }
    : { address: string, length: last, isInHeap: false };
}

/** The bytes before the next NUL, or the first `most`. */
export function bytesUpToNul(memory: MemoryAt, address: number, most: number): Uint8Array {
  for (let size = Math.min(32, most); ; size = Math.min(size * 4, most)) {
    const bytes = memory.bytes(address, size);
    if (bytes.includes(0) || size === most) return bytes.subarray(0, bytes.indexOf(0) >>> 0);
  }
}

/** What an object with virtual functions really is, if it has been built. */
export function wholeObject(
  memory: MemoryAt,
  address: number,
): { address: number; type: TypeId; name: string } | undefined {
  const table = memory.word(address);
  const info = memory.regionOf(table) === 'static' ? memory.word(table - 4) : 0;
  if (memory.regionOf(info) !== 'static') return undefined;
  const mangled = new TextDecoder().decode(bytesUpToNul(memory, memory.word(info + 4), 500));
  return { address: address + (memory.word(table - 8) | 0), type: `_ZTS${mangled}`, name: typeName(mangled) };
}

/** Each of these keeps a pointer to its message just after its table of virtual functions. */
export const HAS_MESSAGE =
  /^(std::)?((logic|runtime|domain|length|range|overflow|underflow)_error|invalid_argument|out_of_range)$/;
