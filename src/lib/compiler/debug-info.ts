// What the compiler's debug information, in textual LLVM IR, says of a program's variables and their types.
import { plainPath } from '../base/paths.ts';

/** A key of `DataTypes`. A class has the same one in every source file. */
export type TypeId = string;

export interface Member {
  /** Empty for a base class or an unnamed union, whose own members count as this object's. */
  readonly name: string;
  readonly type: TypeId;
  /** In bits. For a virtual base, it is where the table of virtual functions keeps the offset, in bytes. */
  readonly offset: number;
  /** The width of a bit-field. */
  readonly bits?: number;
  readonly isVirtual?: boolean;
}

export type DataType = { readonly name: string; readonly size: number } & (
  | { readonly kind: 'bool' | 'char' | 'float' | 'opaque' }
  | { readonly kind: 'integer'; readonly signed: boolean; readonly names?: ReadonlyMap<bigint, string> }
  | { readonly kind: 'pointer' | 'reference'; readonly to: TypeId }
  /** With no `length`, the program chooses it as it runs. */
  | { readonly kind: 'array'; readonly of: TypeId; readonly length?: number }
  | { readonly kind: 'class'; readonly members: readonly Member[]; readonly isPolymorphic: boolean }
  /** A class of the library's. `template` is its bare name, and `takes` its first arguments. */
  | { readonly kind: 'library'; readonly template: string; readonly takes: readonly TypeId[] }
  /** Another source file may have the definition. */
  | { readonly kind: 'declared' }
);

export type DataTypes = ReadonlyMap<TypeId, DataType>;

const ALIAS = /^DW_TAG_(typedef|const_type|volatile_type|restrict_type)$/;
const DEFAULT_ARGUMENT = /, (allocator|less|char_traits|default_delete|hash|equal_to|deque)</;

/** A library type as a beginner writes it: `vector<string>`. */
function plainName(name: string): string {
  let text = name.replace(/std::(__2::)?/g, '');
  for (let found; (found = DEFAULT_ARGUMENT.exec(text));) {
    let end = found.index + found[0].length;
    for (let open = 1; open > 0 && end < text.length; end++) open += { '<': 1, '>': -1 }[text[end]] ?? 0;
    text = text.slice(0, found.index) + text.slice(end);
  }
  return text.replace(/ +(?=[>*&])|(?<=\d)UL?/g, '').replace(/basic_(\w+)<char>/g, '$1');
}

const unescaped = (text: string): string =>
  decodeURIComponent(text.replaceAll('%', '%25').replace(/\\([\dA-F]{2})/g, '%$1'));

/** The numbered metadata of one source file's IR. */
export class DebugInfo {
  /** Each type that `typeOf` has been asked for, and those that it is made of. */
  readonly types = new Map<TypeId, DataType>();
  readonly #nodes: Map<string, string>;
  readonly #fields = new Map<string, ReadonlyMap<string, string>>();

  constructor(
    ir: string,
    private readonly unit: number,
    private readonly isStudents: (file: string) => boolean,
  ) {
    this.#nodes = new Map([...ir.matchAll(/^(!\d+) = (.*)$/gm)].map(([, id, node]) => [id, node]));
  }

  text(id: string | undefined): string {
    return this.#nodes.get(id ?? '') ?? '';
  }

  /** The ids of the nodes whose text matches. */
  find(pattern: RegExp): string[] {
    return [...this.#nodes].flatMap(([id, text]) => (pattern.test(text) ? id : []));
  }

  field(id: string | undefined = '', name: string): string | undefined {
    if (!this.#fields.has(id)) {
      const fields = [...this.text(id).matchAll(/(\w+): (?:"([^"]*)"|([^,)]*))/g)];
      this.#fields.set(id, new Map(fields.map(([, key, text, other]) => [key, other ?? unescaped(text)])));
    }
    return this.#fields.get(id)?.get(name);
  }

  number(id: string | undefined, name: string): number {
    return Number(this.field(id, name) ?? 0);
  }

  hasFlag(id: string | undefined, flag: string): boolean {
    return this.field(id, 'flags')?.includes(flag) ?? false;
  }

  /** The nodes that a field lists. */
  list(id: string | undefined, name: string): string[] {
    return this.text(this.field(id, name)).match(/!\d+|null/g) ?? [];
  }

  fileOf(id: string | undefined): string {
    return plainPath(this.field(this.field(id, 'file'), 'filename') ?? '');
  }

  /** A scope and those around it, up to its function. */
  scopesOf(id: string | undefined): string[] {
    if (!id) return [];
    return this.text(id).includes('!DILexicalBlock') ? [id, ...this.scopesOf(this.field(id, 'scope'))] : [id];
  }

  /** The classes and namespaces that something is in, outermost first. */
  ownersOf(id: string | undefined): string[] {
    const scope = this.field(id, 'scope');
    if (!/!DI(CompositeType|Namespace)/.test(this.text(scope))) return [];
    return [...this.ownersOf(scope), ...(this.field(scope, 'name')?.match(/^[^<]+/) ?? [])];
  }

  /** As it was declared, with its `const` and its typedefs. */
  nameOf(id: string | undefined): string {
    const [tag, base] = [this.field(id, 'tag') ?? '', this.field(id, 'baseType')];
    if (tag === 'DW_TAG_const_type') return `const ${this.nameOf(base)}`;
    if (tag === 'DW_TAG_pointer_type') return `${this.nameOf(base)}*`;
    if (tag.endsWith('reference_type')) return `${this.nameOf(base)}&`;
    if (tag === 'DW_TAG_array_type')
      return this.nameOf(base) + this.#lengthsOf(id).reduce((text, length) => `${text}[${length ?? ''}]`, '');
    // What `auto` stands for often has a name that means something only inside the library.
    const isInner = tag === 'DW_TAG_typedef' && /^_|_type$|reference$/.test(this.field(id, 'name') ?? '');
    const name = isInner ? undefined : this.field(id, 'name');
    return name ? plainName(name) : base && ALIAS.test(tag) ? this.nameOf(base) : tag ? '' : 'void';
  }

  typeOf(id: string | undefined): TypeId {
    const tag = this.field(id, 'tag') ?? '';
    if (ALIAS.test(tag)) return this.typeOf(this.field(id, 'baseType'));
    const key = this.field(id, 'identifier') ?? this.#sharedKey(id) ?? `${this.unit}${id}`;
    if (!this.types.has(key)) {
      // A class may hold a pointer to its own kind.
      this.types.set(key, { kind: 'opaque', name: '', size: 0 });
      this.types.set(key, this.#describe(id, tag));
    }
    return key;
  }

  /** A class whose virtual functions are in one file is described only there, and is given no identifier. This is the one that it would have. */
  #sharedKey(id: string | undefined): TypeId | undefined {
    const name = this.field(id, 'name');
    if (!name || !(this.field(id, 'vtableHolder') ?? this.hasFlag(id, 'FwdDecl'))) return undefined;
    const parts = [...this.ownersOf(id), name].map((part) => part.length + part);
    return `_ZTS${parts.length > 1 ? `N${parts.join('')}E` : parts[0]}`;
  }

  #describe(id: string | undefined, tag: string): DataType {
    const own = { name: this.nameOf(id), size: this.number(id, 'size') / 8 };
    const [base, encoding] = [this.field(id, 'baseType'), this.field(id, 'encoding')];
    if (encoding === 'DW_ATE_boolean') return { ...own, kind: 'bool' };
    if (encoding === 'DW_ATE_float') return { ...own, kind: own.size <= 8 ? 'float' : 'opaque' };
    if (own.name === 'char') return { ...own, kind: 'char' };
    if (encoding && /signed|UTF/.test(encoding))
      return { ...own, kind: 'integer', signed: encoding.includes('_signed') };
    if (/(pointer|reference)_type$/.test(tag))
      return {
        ...own,
        size: 4,
        kind: tag.includes('pointer') ? 'pointer' : 'reference',
        to: this.typeOf(base),
      };
    if (tag === 'DW_TAG_array_type') return this.#array(id, own.name, this.#lengthsOf(id));
    // A string may be made in the prebuilt library alone, and then no source file describes it.
    if (/^_ZTSNSt3__212basic_stringIc/.test(this.field(id, 'identifier') ?? ''))
      return { kind: 'library', name: 'string', size: 12, template: 'string', takes: [] };
    if (this.hasFlag(id, 'FwdDecl')) return { ...own, kind: 'declared' };
    if (tag === 'DW_TAG_enumeration_type') {
      const names = this.list(id, 'elements').map(
        (one) => [BigInt(this.field(one, 'value') ?? 0), this.field(one, 'name') ?? ''] as const,
      );
      const signed = !this.nameOf(base).includes('unsigned');
      return { ...own, kind: 'integer', signed, names: new Map(names.reverse()) };
    }
    if (!/(class|structure|union)_type$/.test(tag)) return { ...own, kind: 'opaque' };
    const template = own.name.replace(/<.*/, '');
    if (this.isStudents(this.fileOf(id)) || template === 'pair' || template === 'array')
      return {
        ...own,
        kind: 'class',
        members: this.#members(id),
        isPolymorphic: !!this.field(id, 'vtableHolder'),
      };
    const takes = this.list(id, 'templateParams').slice(0, 2);
    return {
      ...own,
      kind: 'library',
      template,
      takes: takes.map((one) => this.typeOf(this.field(one, 'type'))),
    };
  }

  #lengthsOf(id: string | undefined): (number | undefined)[] {
    const counts = this.list(id, 'elements').map((range) => Number(this.field(range, 'count')));
    return counts.map((count) => (count >= 0 ? count : undefined));
  }

  /** An array of several dimensions is one of arrays. */
  #array(id: string | undefined, name: string, [length, ...inner]: (number | undefined)[]): DataType {
    const of =
      inner.length > 0 ? `${this.unit}${id}[${inner.length}]` : this.typeOf(this.field(id, 'baseType'));
    if (inner.length > 0) this.types.set(of, this.#array(id, name, inner));
    return { kind: 'array', name, of, length, size: (length ?? 0) * (this.types.get(of)?.size ?? 0) };
  }

  #members(id: string | undefined): Member[] {
    return this.list(id, 'elements')
      .filter((one) => /^DW_TAG_(member|inheritance)$/.test(this.field(one, 'tag') ?? ''))
      .filter((one) => !this.hasFlag(one, 'StaticMember') && !this.hasFlag(one, 'Artificial'))
      .map((one) => ({
        name: this.field(one, 'name') ?? '',
        type: this.typeOf(this.field(one, 'baseType')),
        offset: this.number(one, 'offset'),
        bits: this.hasFlag(one, 'BitField') ? this.number(one, 'size') : undefined,
        isVirtual: this.hasFlag(one, 'Virtual'),
      }));
  }
}

/** The types of all of a program's source files. A definition wins over a declaration. */
export function mergeTypes(units: readonly DataTypes[]): DataTypes {
  const all = units.flatMap((types) => [...types]);
  return new Map([...all, ...all.filter(([, { kind }]) => kind !== 'declared')]);
}

/** Once it has been read, debug information only slows the rest of the build. */
export function withoutDebugInfo(ir: string): string {
  return ir
    .replace(/^(!| +#dbg_).*\n/gm, '')
    .replace(/(, ![\w.]+ !\d+)+$/gm, '')
    .replace(/ !dbg !\d+ \{$/gm, ' {');
}
