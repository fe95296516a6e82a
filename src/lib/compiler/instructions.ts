// One function's instructions in textual LLVM IR, and the values that pass between them.
import type { Place } from '../cpp/listing.ts';
import type { Position } from '../cpp/syntax.ts';
import type { Block } from './blocks.ts';
import type { DebugInfo } from './debug-info.ts';

export type Spot = Place & Position;

export interface Argument {
  /** With its attributes. */
  readonly type: string;
  readonly value: string;
}

export interface CallParts {
  /** A symbol with its `@`, or a value with its `%`. */
  readonly callee: string;
  /** The return type, with its attributes. */
  readonly returns: string;
  readonly takes: readonly Argument[];
  /** The same call with other values. */
  with(values: readonly string[]): string;
}

const CALLEE = /^ {2}(?:%\S+ = )?(?:call|invoke) ([^@]*?) (@"[^"]*"|[@%][\w.$]+)\(/;
const VALUE = /^(.*?) (getelementptr .*|\S+)$/s;

export function callOf(instruction: string): CallParts | undefined {
  const [head, returns, callee] = CALLEE.exec(instruction) ?? [];
  if (!head) return undefined;
  const parts = [''];
  let at = head.length;
  for (let open = 0, isQuoted = false; at < instruction.length; at++) {
    const character = instruction[at];
    if (character === '"') isQuoted = !isQuoted;
    if (!isQuoted) open += Number('([{'.includes(character)) - Number(')]}'.includes(character));
    if (open < 0) break;
    if (character === ',' && open === 0 && !isQuoted) parts.push('');
    else parts[parts.length - 1] += character;
  }
  const takes = parts.flatMap((part) => {
    const [, type, value] = VALUE.exec(part.trim()) ?? [];
    return type ? { type, value } : [];
  });
  const written = (values: readonly string[]): string =>
    head + takes.map(({ type }, i) => `${type} ${values[i]}`).join(', ') + instruction.slice(at);
  return { callee, returns, takes, with: written };
}

export const isLibrary = (callee: string): boolean =>
  /^@(_ZN?K?St|llvm\.|__cxa_|(f|s|sn)?printf$|f?put(s|c|char)$|srand$|free$|to(upper|lower)$)/.test(callee);

export const resultOf = (instruction: string): string => /^ {2}(%\S+) = /.exec(instruction)?.[1] ?? '';

/** The size that a reference's attributes promise. */
export function sizeReferredTo(attributes: string): number {
  const [alignment, size] = [/align (\d+)/, /dereferenceable\((\d+)/].map((pattern) =>
    Number(pattern.exec(attributes)?.[1] ?? 0),
  );
  return size && Math.ceil(size / (alignment || 1)) * (alignment || 1);
}

export interface Access {
  readonly kind: 'load' | 'store';
  readonly type: string;
  readonly pointer: string;
  /** What is loaded or stored. */
  readonly value: string;
}

const LOAD = /^ {2}(\S+) = load (\w+), ptr (.+), align/;
const STORE = /^ {2}store (\w+) ([^\s,]+), ptr (.+), align/;

export function accessOf(instruction: string): Access | undefined {
  const [load, store] = [LOAD.exec(instruction), STORE.exec(instruction)];
  if (load) return { kind: 'load', value: load[1], type: load[2], pointer: load[3] };
  return store ? { kind: 'store', type: store[1], value: store[2], pointer: store[3] } : undefined;
}

export class Body {
  readonly #definitions = new Map<string, string>();
  readonly #users = new Map<string, string[]>();

  /** `variables` are the pointers to those that the student declared. */
  constructor(
    readonly blocks: readonly Block[],
    readonly file: string,
    private readonly info: DebugInfo,
    private readonly variables: ReadonlySet<string>,
  ) {
    for (const instruction of blocks.flatMap((block) => block.instructions)) {
      const result = resultOf(instruction);
      this.#definitions.set(result, instruction);
      for (const value of new Set(instruction.slice(result.length + 2).match(/%[\w.$]+/g)))
        this.#users.set(value, [...this.usersOf(value), instruction]);
    }
  }

  /** Empty for a constant, a global or a parameter. */
  definitionOf(value: string): string {
    return (value && this.#definitions.get(value)) || '';
  }

  usersOf(value: string): readonly string[] {
    return this.#users.get(value) ?? [];
  }

  spotOf(instruction: string): Spot {
    const location = /!dbg (!\d+)/.exec(instruction)?.[1];
    const [line, column] = ['line', 'column'].map((field) => this.info.number(location, field));
    return { file: this.file, line, column: column || 1 };
  }

  /** The compiler also keeps values of its own in memory, and moves small objects and bit-fields as numbers. */
  isStudents({ pointer, value }: Pick<Access, 'pointer' | 'value'>): boolean {
    if (/^%(coerce\.|bf\.|vtable|vfn|vbase)/.test(pointer) || /^%(bf\.|vtable)/.test(value)) return false;
    return this.variables.has(pointer) || !this.definitionOf(pointer).includes(' = alloca ');
  }
}
