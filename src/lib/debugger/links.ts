// Works out what each reference and pointer refers to.
import type { HeapBlock } from '../compiler/recording.ts';
import { wholeObject } from './library.ts';
import { idOf, unknown, type Link, type Path, type Value, type ValueReader } from './value-reader.ts';

/** What is known of the stack besides the variables that were read. */
export interface Stack {
  /** Below this is what has already returned. */
  readonly floor: number;
  /** The variable, in any frame, that holds an address, and the first event at which it was there. */
  holderOf(address: number): { readonly path: Path; readonly from: number } | undefined;
}

interface Target {
  readonly referent: Value;
  readonly path?: Path;
  /** It is on show, so an arrow can go to it. */
  readonly shownAs?: Value;
}

const GONE = 'what it referred to no longer exists';
const DELETED = 'that memory has been deleted, or was never the program’s';

const labelOf = ({ root, steps, owner }: Path): string =>
  `${root.name.includes(' ') && steps.startsWith('.') ? `${steps.slice(1)} in ${root.name}` : root.name + steps}${owner ? ` in ${owner}` : ''}`;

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
    const root = { name: `${length > 1 ? `array of ${length} ` : ''}${name} #${block.number}` };
    const path = { root, steps: '' };
    const contents = length > 1 ? reader.array(start, to, length, path) : reader.read('', address, to, path);
    blocks.set(
      block,
      Object.assign(contents, {
        ...root,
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
    if (exact && !(isText && span))
      return { referent: exact.asBase ?? exact.value, path: exact.path, shownAs: exact.value };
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

  /** Why a link leads nowhere, if it does. */
  function faultOf({ address, value: { setAt = Infinity } }: Link): string | undefined {
    const region = memory.regionOf(address);
    if (!region) return 'it does not point to anything';
    const { from } = (region === 'heap' ? memory.blockAt(address) : stack.holderOf(address)) ?? {};
    // Memory is used again, but a link cannot have been meant for what came after it.
    const isReused = from !== undefined && setAt + 1 < from;
    if (region === 'stack' && (isReused || address < stack.floor)) return GONE;
    return region === 'heap' && isReused ? DELETED : undefined;
  }

  /** An object that no variable on show holds. */
  function loose(name: string, contents: (path: Path) => Value): Target {
    const path = { root: { name }, steps: '' };
    const referent = Object.assign(contents(path), { name });
    if (referent.kind !== 'unknown') unnamed.push(referent);
    return { referent, path, shownAs: referent };
  }

  /** A string is why there is nothing to show. */
  function targetOf(link: Link): Target | string {
    const { address, to, isReference, value } = link;
    const type = reader.typeOf(to);
    const exception =
      type.kind === 'declared' || type.kind === 'library' ? reader.exception(address) : undefined;
    const id = `exception ${address}`;
    if (exception) return loose(`the ${exception.type}`, () => ({ name: '', id, ...exception }));
    if (type.size === 0)
      return `DiceStep cannot look inside ${type.name && type.name !== 'void' ? `this ${type.name}` : 'what it points to'}`;
    const known = alreadyRead(link);
    if (known) return known;

    const region = memory.regionOf(address);
    const block = region === 'heap' ? memory.blockAt(address) : undefined;
    const holder = region === 'stack' ? stack.holderOf(address)?.path : undefined;
    if (region === 'stack' && !holder && !isReference) return GONE;
    if (region === 'heap' && !block) return DELETED;
    if (block && address + type.size > block.address + block.size)
      return 'it points past the end of its memory';
    if (type.kind === 'char' && !isReference && (!block || block.from === 0))
      return { referent: { name: '', ...reader.text(address) } };
    if (reader.isFull) return 'there is too much to show';
    const path = value.name === 'argv' ? { root: { name: 'the command line' }, steps: '' } : holder;
    if (path) return { referent: reader.read('', address, to, path), path };
    if (!block || blocks.has(block))
      return loose(`${region === 'stack' ? 'a temporary' : 'this'} ${type.name}`, (own) =>
        reader.read('', address, to, own),
      );
    readBlock(block, link);
    return targetOf(link);
  }

  /** A link to a base class with virtual functions is to whatever the object really is. */
  function toWholeObject(link: Link): Link {
    const type = reader.typeOf(link.to);
    const mayBeBase =
      (type.kind === 'class' && type.isPolymorphic) || type.kind === 'declared' || type.kind === 'library';
    const whole = mayBeBase ? wholeObject(memory, link.address) : undefined;
    return whole && reader.typeOf(whole.type).kind === 'class'
      ? { ...link, address: whole.address, to: whole.type }
      : link;
  }

  const targets: (readonly [Value, Target | string])[] = [];
  // Reading a target may add links, and this goes on to those.
  for (const link of reader.links) targets.push([link.value, faultOf(link) ?? targetOf(toWholeObject(link))]);

  const inHeap = [...blocks]
    .sort(([a], [b]) => a.from - b.from || a.address - b.address)
    .map(([, value]) => value);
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
