// Adds a hook at each point of a function where a small slip could be: a number, an operator, a variable, a jump.
// Each passes its value on unchanged, unless a run has a probe that watches it.
import type { Block } from './blocks.ts';
import { IDS_PER_UNIT } from './guards.ts';
import {
  accessOf,
  callOf,
  isLibrary,
  resultOf,
  sizeReferredTo,
  type Body,
  type Spot,
} from './instructions.ts';
import type { Scoped } from './variables.ts';

/** What each hook passes: its value, and for some kinds two more numbers. */
export type PointKind =
  /** `feeds` is the id of the comparison or sum that it is part of. */
  | { readonly kind: 'constant'; readonly value: number; readonly isBool: boolean; readonly feeds?: number }
  /** The address of a string literal. */
  | { readonly kind: 'text'; readonly text: string }
  /** The result, and both operands. `operator` is LLVM's name. */
  | { readonly kind: 'compare' | 'arithmetic'; readonly operator: string }
  /** An address, and for a store the value. A reference is one that a function is given. */
  | { readonly kind: 'load' | 'store' | 'reference'; readonly size: number }
  /** The address of a number that has just been declared. */
  | { readonly kind: 'declaration'; readonly size: number; readonly name: string }
  /** One part of a condition. `targets` label where true and false go, and `goesOn` leads to the next part. */
  | { readonly kind: 'test'; readonly targets: readonly string[]; readonly goesOn?: boolean }
  | { readonly kind: 'switch'; readonly cases: readonly number[] }
  /** 0 at the end of a block. One more than an index into `ways` leaves by that way. */
  | { readonly kind: 'end'; readonly ways: readonly ('break' | 'return')[]; readonly fallsThrough: boolean }
  /** 0 as a function is called. 1 skips the call, and the hook is then asked for its result, with a second number of 1. */
  | { readonly kind: 'call' }
  /** The number that a function is returning. */
  | { readonly kind: 'return' };

export type Point = Spot & PointKind & { readonly id: number; readonly owner: string };

export const POINT_HOOKS = 'declare i32 @__dicestep_point(i32, i32, i32, i32) nounwind\n';

const NUMBER = /^i(1|8|32)$/;
const CONSTANT = /^(-?\d+|true|false)$/;
const OPERATION =
  /^ {2}(\S+) = (?:icmp (\w+)|(add|sub|mul|[su]div|[su]rem)(?: n[su]w)*) i32 (\S+), ([^\s,]+)/;
const INDEX = /^( {2}%arrayidx\d* = getelementptr .*, i32 )(\d+)(, !dbg)/;
const CHOICE = /^( {2}\S+ = select i1 )(\S+), (\w+) (\S+), \w+ ([^\s,]+)/;
const RETURN = /^ {2}ret (\w+) ?([^\s,]*)/;
const JUMP = /^ {2}br (?:i1 (\S+), label %(\S+), )?label %([^\s,]+)/;
const IN_CONDITION = /^(if|while|for|do|land|lor|cond)\./;
const NEXT_PART = /^(land\.(lhs\.true|rhs)|lor\.(lhs\.false|rhs))/;
const ENDS_STATEMENTS = /^(if\.end|sw\.|while\.(cond|body)|for\.(inc|cond)|do\.cond)/;

/** The block that a `break` here would go to. */
function breakTarget(blocks: readonly Block[], from: number): Block | undefined {
  let open = 0;
  for (const block of blocks.slice(from + 1)) {
    if (/^((while|for|do)\.end|sw\.epilog)\d*$/.test(block.label) && open-- === 0) return block;
    open += Number(/^((while|do)\.body|for\.cond)\d*$/.test(block.label));
    open += Number(/^ {2}switch .*label %sw\./.test(block.instructions.at(-1) ?? ''));
  }
  return undefined;
}

/** Where an instruction is. */
export interface Context {
  readonly body: Body;
  readonly block: Block;
  readonly pads: ReadonlyMap<string, string>;
  readonly bundle: string;
  readonly owner: string;
}

/** Collects the points of one source file. */
export class Points {
  readonly all: Point[] = [];
  readonly #texts: ReadonlyMap<string, string>;
  #values = 0;
  #lines: string[] = [];

  constructor(
    ir: string,
    private readonly unit: number,
  ) {
    this.#texts = new Map(
      [...ir.matchAll(/^(@\.str[\d.]*) = .* c"(.*)\\00"/gm)].map(([, id, text]) => [id, text]),
    );
  }

  /** A block to go before a function's own first one, whose label is `first`. */
  onEntry(returns: string, first: string, spot: Spot, owner: string): string[] {
    if (returns !== 'void' && !NUMBER.test(returns)) return [`  br label %${first}`];
    const id = this.#add({ kind: 'call' }, spot, owner);
    this.#lines = [];
    const skips = this.#pass(id, 'i1', 'false', '');
    this.#lines.push(`  br i1 ${skips}, label %dicestep.skip, label %${first}`, 'dicestep.skip:');
    const result = returns === 'void' ? '' : this.#pass(id, returns, '0', '', '1');
    return [...this.#lines, `  ret ${returns} ${result}`];
  }

  /** To follow the declaration of a number. */
  afterDeclaring({ pointer, variable: { name, place } }: Scoped, { body, bundle, owner }: Context): string[] {
    const size = { i8: 1, i32: 4 }[/alloca (\w+), align/.exec(body.definitionOf(pointer))?.[1] ?? ''];
    this.#lines = [];
    if (size)
      this.#pass(
        this.#add({ kind: 'declaration', size, name }, { ...place, column: 1 }, owner),
        'ptr',
        pointer,
        bundle,
      );
    return this.#lines;
  }

  /** The hooks to go before an instruction, the instruction as it must be to use them, and those to go after. */
  around(instruction: string, context: Context): { before: string[]; instruction: string; after: string[] } {
    const { body, bundle, owner } = context;
    const spot = body.spotOf(instruction);
    const hook = (kind: PointKind, type: string, value: string, ...more: string[]): string =>
      this.#pass(this.#add(kind, spot, owner), type, value, bundle, ...more);
    const operand = (type: string, value: string, feeds?: number): string => {
      const text = this.#texts.get(value);
      if (text !== undefined) return hook({ kind: 'text', text }, type, value);
      if (!NUMBER.test(type) || !CONSTANT.test(value)) return value;
      const number = value === 'true' ? 1 : Number(value) || 0;
      return hook({ kind: 'constant', value: number, isBool: type === 'i1', feeds }, type, value);
    };
    this.#lines = [];
    const done = (
      written: string,
      after: () => void = (): void => undefined,
    ): ReturnType<Points['around']> => {
      const before = this.#lines;
      this.#lines = [];
      after();
      return { before, instruction: written, after: this.#lines };
    };
    /** The hook's value takes the instruction's name. */
    const filtered = (
      written: string,
      type: string,
      passed: (raw: string) => string,
    ): ReturnType<Points['around']> => {
      const [result, raw] = [resultOf(written), this.#name()];
      return done(written.replace(result, raw), () =>
        this.#lines.push(`  ${result} = bitcast ${type} ${passed(raw)} to ${type}`),
      );
    };
    if (!spot.line) return done(instruction);

    const [operation, , predicate, operator, ...operands] = OPERATION.exec(instruction) ?? [];
    if (operation) {
      const id = this.#add(
        { kind: predicate ? 'compare' : 'arithmetic', operator: predicate ?? operator },
        spot,
        owner,
      );
      const [a, b] = operands.map((value) => operand('i32', value, id));
      const type = predicate ? 'i1' : 'i32';
      const written = operation.replace(/i32 .*/, `i32 ${a}, ${b}`) + instruction.slice(operation.length);
      return filtered(written, type, (raw) => this.#pass(id, type, raw, bundle, a, b));
    }

    const [, side] = /^(land|lor)\.end/.exec(context.block.label) ?? [];
    if (side && instruction.includes(' = phi i1 ')) {
      const targets = side === 'lor' ? [context.block.label, ''] : ['', context.block.label];
      return filtered(instruction, 'i1', (raw) => hook({ kind: 'test', targets }, 'i1', raw));
    }

    const access = accessOf(instruction);
    if (access && (body.isStudents(access) || (access.pointer === '%retval' && access.kind === 'store'))) {
      const { kind, type } = access;
      const value = kind === 'store' ? operand(type, access.value) : '';
      const size = body.isStudents(access) ? { i8: 1, i32: 4 }[type] : undefined;
      const stored = value && size ? [this.#asNumber(type, value)] : [];
      const pointer = size ? hook({ kind, size }, 'ptr', access.pointer, ...stored) : access.pointer;
      const head = kind === 'store' ? `  store ${type} ${value}` : `  ${access.value} = load ${type}`;
      return done(`${head}, ptr ${pointer}${instruction.slice(instruction.lastIndexOf(', align'))}`);
    }

    const call = callOf(instruction);
    if (call && !/^@(llvm\.|__cxa_|_Z[nd][wal])/.test(call.callee)) {
      const values = call.takes.map(({ type, value }) => {
        const size = sizeReferredTo(type);
        const isVariable = size && !isLibrary(call.callee) && !/^%(call|this1|\w+\.tmp)/.test(value);
        return isVariable
          ? hook({ kind: 'reference', size }, 'ptr', value)
          : operand(type.split(' ')[0], value);
      });
      return done(call.with(values));
    }

    const [, returns, result] = RETURN.exec(instruction) ?? [];
    if (returns) {
      const isNumber = NUMBER.test(returns);
      const value = hook(
        { kind: 'return' },
        isNumber ? returns : 'i32',
        isNumber ? operand(returns, result) : '0',
      );
      return done(isNumber ? `  ret ${returns} ${value}` : instruction);
    }

    if (JUMP.test(instruction)) return done(this.#jump(instruction, context, hook));
    const [, subject] = /^ {2}switch i32 (\S+), label %sw\./.exec(instruction) ?? [];
    if (subject) {
      const cases = [...instruction.matchAll(/^ +i32 (-?\d+), label/gm)].map(([, value]) => Number(value));
      return done(instruction.replace(`${subject},`, `${hook({ kind: 'switch', cases }, 'i32', subject)},`));
    }
    return done(
      instruction
        .replace(INDEX, (_, head, index, tail) => head + operand('i32', index) + tail)
        .replace(
          CHOICE,
          (_, head, test, type, a, b) =>
            `${head}${hook({ kind: 'test', targets: [] }, 'i1', test)}, ${type} ${operand(type, a)}, ${type} ${operand(type, b)}`,
        ),
    );
  }

  #jump(
    instruction: string,
    { body, block, pads }: Context,
    hook: (kind: PointKind, type: string, value: string) => string,
  ): string {
    const [, test, onTrue, onward] = JUMP.exec(instruction) ?? [];
    const { blocks } = body;
    const index = blocks.indexOf(block);
    if (test) {
      const targets = [onTrue, onward];
      if (!targets.some((label) => IN_CONDITION.test(label)) || body.definitionOf(test).includes('= phi'))
        return instruction;
      const next = blocks.slice(index + 1).find(({ label }) => targets.includes(label))?.label ?? '';
      const goesOn = NEXT_PART.test(next) ? next === onTrue : undefined;
      return instruction.replace(`i1 ${test},`, `i1 ${hook({ kind: 'test', targets, goesOn }, 'i1', test)},`);
    }
    if (!ENDS_STATEMENTS.test(onward) || block.label.startsWith('for.inc')) return instruction;
    // An array whose size is a variable is the one value that a new jump could pass over.
    const isSafe = (target?: Block): target is Block =>
      !!target && pads.get(target.label) === pads.get(block.label) && !body.definitionOf('%saved_stack');
    const exits = (
      [
        ['break', breakTarget(blocks, index)],
        ['return', blocks.find(({ label }) => label === 'return')],
      ] as const
    ).flatMap(([way, target]) =>
      isSafe(target) && target.label !== onward ? { way, label: target.label } : [],
    );
    const fallsThrough = /^sw\.(bb|default)/.test(onward);
    const way = hook({ kind: 'end', ways: exits.map((exit) => exit.way), fallsThrough }, 'i32', '0');
    return `  switch i32 ${way}, label %${onward} [${exits.map(({ label }, i) => ` i32 ${i + 1}, label %${label}`).join('')} ]`;
  }

  #add(kind: PointKind, { file, line, column }: Spot, owner: string): number {
    const id = this.unit * IDS_PER_UNIT + this.all.length;
    this.all.push({ ...kind, file, line, column, id, owner });
    return id;
  }

  #name(): string {
    return `%dicestep.point${this.#values++}`;
  }

  #make(value: string): string {
    const name = this.#name();
    this.#lines.push(`  ${name} = ${value}`);
    return name;
  }

  #asNumber(type: string, value: string): string {
    return type === 'i32'
      ? value
      : this.#make(`${type === 'ptr' ? 'ptrtoint' : 'zext'} ${type} ${value} to i32`);
  }

  #pass(id: number, type: string, value: string, bundle: string, a: string = '0', b: string = '0'): string {
    const given = this.#asNumber(type, value);
    const passed = this.#make(
      `call i32 @__dicestep_point(i32 ${id}, i32 ${given}, i32 ${a}, i32 ${b})${bundle}`,
    );
    return type === 'i32'
      ? passed
      : this.#make(`${type === 'ptr' ? 'inttoptr' : 'trunc'} i32 ${passed} to ${type}`);
  }
}
