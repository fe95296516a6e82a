import type { DataType, DataTypes, Member, TypeId } from '../compiler/debug-info.ts';
import { UNSET_BYTE } from '../compiler/write-log.ts';
import type { Variable } from '../engine/value.ts';
import {
  alignmentOf,
  bytesUpToNul,
  charactersOf,
  elementsOf,
  HAS_MESSAGE,
  LIST_NODE,
  TREE_NODE,
  type LibraryType,
  roundUp,
  wholeObject,
} from './library.ts';
import type { MemoryAt } from './memory.ts';
import { scalarOf, stringOf, type Scalar } from './scalars.ts';

/** A variable as it is read from a recording. */
export type Value = { -readonly [Field in keyof Variable as Exclude<Field, 'parts'>]: Variable[Field] } & {
  parts?: readonly Value[];
  data?: Scalar['data'];
  /** What a link refers to. Following these may go round in a circle. */
  referent?: Value;
};
type Unnamed = Omit<Value, 'name'>;

/** The way to something from the variable that holds it: `.dice[0]` from `hand`, which `main` owns. */
export interface Path {
  readonly root: { readonly name: string };
  readonly steps: string;
  readonly owner?: string;
}

export interface Link {
  readonly value: Value;
  readonly address: number;
  readonly to: TypeId;
  /** A reference, or `this`, may refer to an object that no variable holds. */
  readonly isReference: boolean;
}

/** Elements that lie side by side, whether or not all of them were read. */
export interface Span {
  readonly address: number;
  readonly length: number;
  readonly of: TypeId;
  readonly path: Path;
}

export interface Limits {
  /** Of one array or container. */
  readonly elements: number;
  readonly characters: number;
  /** In all. Past this, arrays and the heap are left out, and variables are still read. */
  readonly values: number;
}

export const UNSET: Unnamed = { kind: 'unset', text: 'no value yet' };
export const unknown = (why: string): Unnamed => ({ kind: 'unknown', text: why });
const DESTROYED = unknown('it has been destroyed');
const OPAQUE: DataType = { kind: 'opaque', name: '', size: 0 };

const within = (path: Path, step: string): Path => ({ ...path, steps: path.steps + step });
export const idOf = (address: number, type: TypeId): string => `${address} ${type}`;

/** Reads values by their types. It only notes a link, since what that refers to may not have been read yet. */
export class ValueReader {
  readonly links: Link[] = [];
  readonly spans: Span[] = [];
  /** By id. An object is also here as each of its base classes. */
  readonly found = new Map<string, { readonly value: Value; readonly path: Path; readonly asBase?: Value }>();
  readonly #pairs = new Map<TypeId, DataType>();

  /** What was written during event `since` or after it counts as changed. */
  constructor(
    readonly memory: MemoryAt,
    private readonly types: DataTypes,
    private readonly since: number,
    readonly limits: Limits,
  ) {}

  get isFull(): boolean {
    return this.found.size >= this.limits.values;
  }

  typeOf(id: TypeId): DataType {
    return this.types.get(id) ?? this.#pairs.get(id) ?? OPAQUE;
  }

  /** `size` tells the length of an array whose type does not. */
  read(name: string, address: number, id: TypeId, path: Path, size?: number): Value {
    const key = idOf(address, id);
    const value: Value = { name, kind: 'unknown', id: key };
    if (!this.found.has(key)) this.found.set(key, { value, path });
    return Object.assign(value, this.#contents(value, address, this.typeOf(id), path, size));
  }

  /** `length` values of one type, side by side. */
  array(address: number, of: TypeId, length: number, path: Path): Unnamed {
    const { kind, size } = this.typeOf(of);
    this.spans.push({ address, length, of, path });
    const bytes = kind === 'char' ? bytesUpToNul(this.memory, address, length) : undefined;
    if (bytes && this.memory.looksUnset(address, Math.min(length, this.limits.elements))) return UNSET;
    if (bytes && bytes.length < length && !bytes.includes(UNSET_BYTE))
      return this.#string(address, bytes.length, [address, bytes.length + 1]);
    return this.#list(length, (index) =>
      this.read(String(index), address + index * size, of, within(path, `[${index}]`)),
    );
  }

  /** The text at a `char*`. */
  text(address: number): Unnamed {
    const bytes = bytesUpToNul(this.memory, address, this.limits.characters);
    if (bytes.includes(UNSET_BYTE))
      return bytes[0] === UNSET_BYTE
        ? UNSET
        : { kind: 'plain', ...scalarOf({ kind: 'char', name: '', size: 1 }, BigInt(bytes[0])) };
    return { kind: 'plain', ...stringOf(bytes, bytes.length === this.limits.characters ? 'some' : 0) };
  }

  #contents(value: Value, address: number, type: DataType, path: Path, size: number = type.size): Unnamed {
    if (type.kind === 'pointer' || type.kind === 'reference')
      return this.#link(value, address, type.to, type.kind);
    if (type.kind === 'array') {
      const stride = this.typeOf(type.of).size;
      if (stride === 0 || size === 0) return unknown('its length is not known');
      return this.array(address, type.of, type.length ?? Math.floor(size / stride), path);
    }
    if (type.kind === 'library') return this.#library(value, address, type, path);
    if (type.kind !== 'class') return this.#scalar(address, type);
    // A std::array is an object around an ordinary one.
    if (type.members[0]?.name === '__elems_')
      return this.#contents(value, address, this.typeOf(type.members[0].type), path);
    return { kind: 'object', type: type.name, parts: this.#members(value, address, type.members, path) };
  }

  #history(...ranges: (readonly [address: number, size: number])[]): Pick<Value, 'changed' | 'setAt'> {
    let setAt = -1;
    for (const [address, size] of ranges) {
      const { how, event } = this.memory.lastWrite(address, size);
      if (how === 'narrow' || how === 'wide') setAt = Math.max(setAt, event);
    }
    return setAt < 0 ? {} : { setAt, changed: setAt >= this.since };
  }

  /** A byte or two may be the nonsense value by right, so for those it matters how they were written. */
  #isUnset(address: number, kind: DataType['kind'], size: number): boolean {
    if (!this.memory.looksUnset(address, size)) return false;
    if (size >= 4 || kind === 'bool') return true;
    const { how } = this.memory.lastWrite(address, size);
    return kind === 'char' ? how !== 'narrow' : how === 'unset';
  }

  #scalar(address: number, type: DataType, { offset = 0, bits }: Partial<Member> = {}): Unnamed {
    const size = bits ? Math.ceil((offset + bits) / 8) : type.size;
    const scalar = scalarOf(type, this.memory.bits(address, size) >> BigInt(offset), bits);
    if (!scalar) return unknown(`DiceStep cannot read ${type.name ? `this ${type.name}` : 'it'}`);
    if (this.#isUnset(address, type.kind, size)) return UNSET;
    const { setAt, changed } = this.#history([address, size]);
    return { kind: 'plain', text: scalar.text, data: scalar.data, setAt, changed };
  }

  #string(address: number, length: number, ...ranges: (readonly [number, number])[]): Unnamed {
    const shown = Math.min(length, this.limits.characters);
    const watched = ranges.map(([from, size]) => [from, Math.min(size, shown + 12)] as const);
    return {
      kind: 'plain',
      ...stringOf(this.memory.bytes(address, shown), length - shown),
      ...this.#history(...watched),
    };
  }

  #list(length: number, element: (index: number) => Value): Unnamed {
    const parts: Value[] = [];
    while (parts.length < Math.min(length, this.limits.elements) && !this.isFull)
      parts.push(element(parts.length));
    return { kind: 'list', parts, more: length - parts.length };
  }

  #link(value: Value, at: number, to: TypeId, kind: 'pointer' | 'reference'): Unnamed {
    if (this.memory.looksUnset(at, 4)) return UNSET;
    const [address, history] = [this.memory.word(at), this.#history([at, 4])];
    if (address === 0) return { kind: 'plain', text: 'nullptr', data: null, ...history };
    this.links.push({ value, address, to, isReference: kind === 'reference' || value.name === 'this' });
    return { kind: 'link', ...history };
  }

  #members(whole: Value, object: number, members: readonly Member[], path: Path): Value[] {
    return members.flatMap(({ name, type: id, offset, bits, isVirtual }) => {
      const type = this.typeOf(id);
      const table = isVirtual ? this.memory.word(object) : 0;
      if (isVirtual && this.memory.regionOf(table) !== 'static') return [];
      const address = object + (isVirtual ? this.memory.word(table - offset) | 0 : Math.floor(offset / 8));
      if (bits) return name ? { name, ...this.#scalar(address, type, { offset: offset % 8, bits }) } : [];
      if (name)
        return Object.assign(this.read(name, address, id, within(path, `.${name}`)), { type: type.name });
      const message = HAS_MESSAGE.test(type.name) ? [this.#message(address)] : [];
      const parts = type.kind === 'class' ? this.#members(whole, address, type.members, path) : message;
      this.found.set(idOf(address, id), { value: whole, path, asBase: { name: '', kind: 'object', parts } });
      return parts;
    });
  }

  #message(exception: number): Value {
    const isUnset = this.memory.looksUnset(exception + 4, 4);
    return { name: 'what()', ...(isUnset ? UNSET : this.text(this.memory.word(exception + 4))) };
  }

  /** Undefined unless it is one of the library's exceptions that carry a message. */
  exception(address: number): Unnamed | undefined {
    const name = wholeObject(this.memory, address)?.name ?? '';
    return HAS_MESSAGE.test(name)
      ? { kind: 'object', type: name.replace('std::', ''), parts: [this.#message(address)] }
      : undefined;
  }

  #library(value: Value, address: number, type: LibraryType, path: Path): Unnamed {
    const { memory } = this;
    const [first, second] = type.takes;
    if (type.size >= 4 && memory.looksUnset(address, Math.min(type.size, 12))) return UNSET;
    if (type.template === 'string') {
      const text = charactersOf(memory, address);
      if (text.isInHeap ? !memory.blockAt(text.address) : text.length > 10) return DESTROYED;
      return this.#string(text.address, text.length, [address, 12], [text.address, text.length]);
    }
    if (/^(unique|shared)_ptr$/.test(type.template)) {
      const held = this.typeOf(first);
      return this.#link(value, address, held.kind === 'array' ? held.of : first, 'pointer');
    }
    if (/^__(tree|list)_(const_)?iterator$/.test(type.template)) return this.#iterator(value, address, type);
    if (/^(__wrap_iter|__map_(const_)?iterator|stack|queue|priority_queue)$/.test(type.template))
      return this.#contents(
        value,
        address,
        this.typeOf(type.template.startsWith('__') ? first : second),
        path,
      );
    return (
      this.#container(address, type, path) ??
      this.exception(address) ??
      unknown(`DiceStep cannot look inside this ${type.template || 'object'}`)
    );
  }

  /** What a container holds. The debug information seldom has the pairs that a map is made of. */
  #elementOf([key, mapped]: readonly TypeId[]): { id: TypeId; stride: number; alignment: number } {
    const [stride, alignment] = [this.typeOf(key).size, alignmentOf(this.types, key)];
    if (!mapped) return { id: key, stride, alignment };
    const [id, offset] = [`pair ${key} ${mapped}`, roundUp(stride, alignmentOf(this.types, mapped))];
    const members = [
      { name: 'first', type: key, offset: 0 },
      { name: 'second', type: mapped, offset: offset * 8 },
    ];
    const size = offset + this.typeOf(mapped).size;
    this.#pairs.set(id, { kind: 'class', name: 'pair', size, members, isPolymorphic: false });
    return { id, stride: size, alignment: Math.max(alignment, alignmentOf(this.types, mapped)) };
  }

  /** An iterator of a map, set or list points to a node. */
  #iterator(value: Value, address: number, { template, takes: [held] }: LibraryType): Unnamed {
    // A map's entry is only declared, so what it holds is read from a map of the same arguments.
    const entry = /^__value_type(<.*)>$/.exec(this.typeOf(held).name)?.[1];
    const isItsMap = ({ name }: DataType): boolean => [`map${entry}>`, `multimap${entry}>`].includes(name);
    const map = entry ? [...this.types.values()].find(isItsMap) : undefined;
    if (entry && map?.kind !== 'library') return unknown('DiceStep cannot look inside this iterator');
    const { id, alignment } = this.#elementOf(map?.kind === 'library' ? map.takes : [held]);
    const node = this.memory.word(address);
    if (this.memory.blockAt(node)?.address !== node) return unknown('it is at no element');
    const offset = template.includes('tree') ? roundUp(TREE_NODE, alignment) : LIST_NODE;
    this.links.push({ value, address: node + offset, to: id, isReference: true });
    return { kind: 'link', ...this.#history([address, 4]) };
  }

  #container(address: number, type: LibraryType, path: Path): Unnamed | undefined {
    const { memory } = this;
    const held = this.#elementOf(type.takes.slice(0, type.template.endsWith('map') ? 2 : 1));
    const first = this.typeOf(held.id);
    const elements = first.size > 0 ? elementsOf(memory, type, address, held) : undefined;
    if (!elements) return undefined;
    const isPacked = type.template === 'vector' && first.kind === 'bool';
    const length = isPacked ? memory.word(elements.size) : elements.length;
    if (!Number.isInteger(length) || length < 0 || (length > 0 && !memory.blockAt(elements.owns)))
      return DESTROYED;
    if (type.template === 'vector' && !isPacked)
      this.spans.push({ address: elements.owns, length, of: held.id, path });

    const addresses = elements.addresses()[Symbol.iterator]();
    const list = this.#list(length, (index) => {
      const [name, inner] = [
        String(index),
        within(path, /map|set|list/.test(type.template) ? `’s element ${index}` : `[${index}]`),
      ];
      if (isPacked)
        return {
          name,
          ...this.#scalar(elements.owns + (index >> 3), first, { offset: index & 7, bits: 1 }),
          changed: false,
        };
      const at: number = addresses.next().value ?? 0;
      if (!memory.blockAt(at)) return { name, ...DESTROYED };
      return this.read(name, at, held.id, inner);
    });
    return { ...list, ...this.#history([elements.size, 4]) };
  }
}
