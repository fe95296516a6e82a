// Works out what each reference and pointer refers to.
import type { HeapBlock } from '../compiler/recording.ts';
import { wholeObject } from './library.ts';
import { idOf, unknown, type Link, type Path, type Value, type ValueReader } from './value-reader.ts';

/** What is known of the stack besides the variables that were read. */
export interface Stack {
  /** Below this is what has already returned. */
  readonly floor: number;
  /** The variable, in any frame, that holds an address. */
  holderOf(address: number): Path | undefined;
}

interface Target {
  readonly referent: Value;
  readonly path?: Path;
  /** It is on show, so an arrow can go to it. */
  readonly shownAs?: Value;
}

const labelOf = ({ root, steps, owner }: Path): string =>
  `${root.name}${steps}${owner ? ` in ${owner}` : ''}`;

/** Fills in the reader's links. It gives the objects that they lead to and no variable holds, oldest first. */
export function followLinks(reader: ValueReader, stack: Stack): Value[] {
  const { memory } = reader;
  const blocks = new Map<HeapBlock, Value>();
  const unnamed: Value[] = [];

  function readBlock(block: HeapBlock, { address, to }: Link): void {
    const { size, name } = reader.typeOf(to);
    // `new[]` may keep the number of elements before the first.
    const header =
      [4, 8].find(
        (bytes) =>
          address >= block.address + bytes &&
          memory.word(block.address + bytes - 4) * size === block.size - bytes,
      ) ?? 0;
    const start = block.address + header;
    const fitsEvenly = (address - start) % size === 0 && (block.size - header) % size === 0;
    const length = fitsEvenly && !isShared(block) ? (block.size - header) / size : 1;
    const value: Value = { name: '', kind: 'unknown' };
    const path = { root: value, steps: '' };
    const contents = length > 1 ? reader.array(start, to, length, path) : reader.read('', address, to, path);
    blocks.set(
      block,
      Object.assign(value, contents, {
        id: contents.id ?? `block ${start}`,
        type: length > 1 ? `${name}[${length}]` : name,
      }),
    );
  }

  /** `make_shared` puts its counts in the same block as the object. */
  const isShared = ({ address }: HeapBlock): boolean =>
    wholeObject(memory, address)?.name.includes('__shared') ?? false;

  function alreadyRead({ address, to, isReference }: Link): Target | string | undefined {
    const { kind, size } = reader.typeOf(to);
    const exact = reader.found.get(idOf(address, to));
    const isText = kind === 'char' && !isReference;
    const spans = reader.spans.filter(
      (span) => span.of === to && address >= span.address && address <= span.address + span.length * size,
    );
    const span = spans.find((one) => address < one.address + one.length * size);
    if (exact && !(isText && span)) return { referent: exact.value, path: exact.path, shownAs: exact.value };
    if (!span)
      return spans.length > 0 && !isReference
        ? `it points just past the end of ${labelOf(spans[0].path)}`
        : undefined;
    const path = { ...span.path, steps: `${span.path.steps}[${(address - span.address) / size}]` };
    return {
      referent: isText ? { name: '', ...reader.text(address) } : reader.read('', address, to, path),
      path,
    };
  }

  /** A string is why there is nothing to show. */
  function targetOf(link: Link): Target | string {
    const { address, to, isReference } = link;
    const type = reader.typeOf(to);
    const exception =
      type.kind === 'declared' || type.kind === 'library' ? reader.exception(address) : undefined;
    if (exception)
      return {
        referent: { name: '', ...exception },
        path: { root: { name: `the ${exception.type}` }, steps: '' },
      };
    if (type.size === 0)
      return `DiceStep cannot look inside ${type.name && type.name !== 'void' ? `this ${type.name}` : 'what it points to'}`;
    const known = alreadyRead(link);
    if (known) return known;
    const region = memory.regionOf(address);
    const block = region === 'heap' ? memory.blockAt(address) : undefined;
    const holder = region === 'stack' ? stack.holderOf(address) : undefined;
    if (!region) return 'it does not point to anything';
    if (region === 'stack' && !holder && (address < stack.floor || !isReference))
      return 'what it referred to no longer exists';
    if (region === 'heap' && !block) return 'that memory has been deleted, or was never the program’s';
    if (block && address + type.size > block.address + block.size)
      return 'it points past the end of its memory';
    if (type.kind === 'char' && !isReference && (!block || block.from === 0))
      return { referent: { name: '', ...reader.text(address) } };
    if (reader.isFull) return 'there is too much to show';
    if (block && !blocks.has(block) && link.value.name !== 'argv') {
      readBlock(block, link);
      return targetOf(link);
    }
    const root = {
      name:
        link.value.name === 'argv'
          ? 'the command line'
          : region === 'stack'
            ? `a temporary ${type.name}`
            : `this ${type.name}`,
    };
    const referent = reader.read(root.name, address, to, holder ?? { root, steps: '' });
    const isShown = !holder && link.value.name !== 'argv' && referent.kind !== 'unknown';
    if (isShown) unnamed.push(referent);
    return { referent, path: holder ?? { root, steps: '' }, shownAs: isShown ? referent : undefined };
  }

  const targets: (readonly [Value, Target | string])[] = [];
  // Reading a target may add links, and this goes on to those.
  for (const link of reader.links) {
    const type = reader.typeOf(link.to);
    const whole =
      (type.kind === 'class' && type.isPolymorphic) || type.name === 'exception'
        ? wholeObject(memory, link.address)
        : undefined;
    const isDerived =
      whole && reader.typeOf(whole.type).kind === 'class' && !reader.found.has(idOf(link.address, link.to));
    targets.push([
      link.value,
      targetOf(isDerived ? { ...link, address: whole.address, to: whole.type } : link),
    ]);
  }

  const inHeap = [...blocks]
    .sort(([a], [b]) => a.from - b.from || a.address - b.address)
    .map(([, value]) => value);
  for (const [index, value] of inHeap.entries()) value.name = `#${index + 1}`;
  for (const [value, target] of targets) {
    if (typeof target === 'string') Object.assign(value, unknown(target));
    else if (!target.path || target.referent.kind === 'unknown')
      Object.assign(value, {
        kind: target.referent.kind,
        text: target.referent.text,
        data: target.referent.data,
      });
    else
      Object.assign(value, {
        text: labelOf(target.path),
        referent: target.referent,
        target: target.shownAs?.id,
      });
  }
  return [...inHeap, ...unnamed];
}
