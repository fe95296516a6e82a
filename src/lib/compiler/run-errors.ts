// Decides whether what a guard has seen is an error, and puts it in words.
import { counted } from '../base/words.ts';
import { containerAt, divisorAt, valueAt } from '../cpp/expressions.ts';
import type { SourceText } from '../cpp/syntax.ts';
import { IDS_PER_UNIT, type Guard, type Use } from './guards.ts';
import { NULL_PAGE, STACK_SIZE } from './memory.ts';
import type { Running } from './running.ts';
import type { MappedUnit } from './source-map.ts';
import type { RunError } from './types.ts';
import { UNSET_BYTE } from './write-log.ts';

type Of<Kind> = Extract<Guard, { kind: Kind }>;
type Found = Pick<RunError, 'kind' | 'message'> & Partial<RunError>;

/** A returned function's variables lay no further than this below the stack. */
const NEAR = 1 << 16;

const named = (code: string | undefined, otherwise: string): string => (code ? `\`${code}\`` : otherwise);

export class RunErrors {
  /** The latest read of input, if it was into a number. */
  #numberRead?: Guard;
  #refused?: RunError;
  readonly #readInto = new Set<number>();
  #mayHoldUnsetByte = false;

  constructor(
    private readonly units: readonly MappedUnit[],
    private readonly files: readonly SourceText[],
    private readonly running: Running,
    private readonly stackPointer: () => number,
  ) {}

  get wantsNumber(): boolean {
    return this.running.frames.at(-1)?.site.line === (this.#numberRead?.line ?? NaN);
  }

  alarm(id: number, address: number, index: number, stride: number): RunError | undefined {
    const guard = this.units[Math.floor(id / IDS_PER_UNIT)].guards[id % IDS_PER_UNIT];
    const found = this.#judge(guard, address >>> 0, index, stride);
    const error = found && this.#placed(found);
    if (guard.kind !== 'index' || guard.how !== 'at') return error;
    this.#refused = error;
    return undefined;
  }

  /** The index that `at` has just refused. That throws and does not stop the run, since the program may mean it to. */
  takeRefused(): RunError | undefined {
    const refused = this.#refused;
    this.#refused = undefined;
    return refused;
  }

  /** For memory that is being given back. */
  deleting(address: number): RunError | undefined {
    if (this.running.frames.length === 0 || address === 0) return undefined;
    if (this.running.deleted.has(address))
      return this.#placed({ kind: 'dangling', message: 'This memory has already been deleted once.' });
    const message = 'This deletes a variable, and only memory from `new` or `malloc` can be deleted.';
    return address < STACK_SIZE ? this.#placed({ kind: 'dangling', message }) : undefined;
  }

  #placed(found: Found): RunError {
    const { file, line } = this.running.frames[this.running.frames.length - 1].site;
    return { file, line, ...found };
  }

  #fileOf({ file }: Guard): SourceText {
    return this.files.find(({ name }) => name === file) ?? this.files[0];
  }

  #judge(guard: Guard, address: number, index: number, stride: number): Found | undefined {
    if (guard.kind === 'index') return this.#index(guard, address, index, stride);
    if (guard.kind === 'value') return this.#unset(guard);
    if (guard.kind === 'pointer') return this.#pointer(guard, address);
    if (guard.kind === 'result') return this.#result(guard);
    if (guard.kind === 'divisor') {
      const divisor = divisorAt(this.#fileOf(guard), guard);
      const which = divisor && divisor !== '0' ? `, because \`${divisor}\` is 0` : '';
      return { kind: 'division', message: `This divides by zero${which}.` };
    }
    if (guard.kind === 'input') {
      this.#readInto.add(address);
      const line = this.#fileOf(guard).text.split('\n', guard.line)[guard.line - 1];
      this.#numberRead = guard.isNumber || /scanf.*%\d*l*[diuf]/.test(line) ? guard : undefined;
    } else this.#mayHoldUnsetByte = true;
    return undefined;
  }

  /** What becomes of the running function's result. With no caller, it is a test that uses it. */
  get #resultUse(): Use | undefined {
    const caller = this.running.frames.slice(0, -1).findLast(({ site }) => site.result !== 'returned');
    return caller ? caller.site.result : 'used';
  }

  #result({ isObject }: Of<'result'>): Found | undefined {
    const { frames } = this.running;
    const { name } = frames[frames.length - 1];
    if (name === 'main' || !(isObject || this.#resultUse)) return undefined;
    const caller = frames.at(-2)?.site;
    const user = caller ? `, and line ${caller.line} uses its result` : ', so its result is junk';
    return { kind: 'missing-return', message: `\`${name}\` reaches its end without a \`return\`${user}.` };
  }

  #unset(guard: Of<'value'>): Found | undefined {
    const { size, returnedAs } = guard;
    if (returnedAs && !(returnedAs === 'bool' ? this.#resultUse : this.#resultUse === 'used'))
      return undefined;
    // Input that fails leaves its variable as it was, and that is no fault of the program's.
    const hasFailedRead = [...this.#readInto].some((target) => this.running.read(target, 1) === UNSET_BYTE);
    if (hasFailedRead || (size === 1 && this.#mayHoldUnsetByte)) return undefined;
    const code = valueAt(this.#fileOf(guard), guard, guard.isElement);
    return {
      kind: 'unset',
      code,
      message: `${named(code, 'A variable')} is used before it has been given a value.`,
    };
  }

  #pointer(guard: Guard, address: number): Found | undefined {
    const code = valueAt(this.#fileOf(guard), guard);
    const subject = named(code, 'A pointer');
    if (address < NULL_PAGE)
      return {
        kind: 'null',
        code,
        message: `${subject} is a null pointer, so there is nothing there to use.`,
      };
    if (this.running.isDeleted(address))
      return { kind: 'dangling', code, message: `${subject} leads to memory that has been deleted.` };
    const below = this.stackPointer() - address;
    const message = `${subject} leads to a local variable of a function that has returned, so that variable is gone.`;
    return below > 0 && below < NEAR ? { kind: 'dangling', code, message } : undefined;
  }

  #lengthOf({ container, length }: Of<'index'>, address: number, stride: number): number | undefined {
    const word = (offset: number): number => this.running.read(address + offset);
    if (container === 'array') return length;
    if (container === 'vector') return (word(4) - word(0)) / stride;
    if (container === 'pointer') return Math.floor((this.running.sizeAt(address) ?? Infinity) / stride);
    if (container !== 'string') return word(container === 'deque' ? 20 : 4);
    const last = this.running.read(address + 11, 1);
    return last & 0x80 ? word(4) : last;
  }

  #index(guard: Of<'index'>, address: number, index: number, stride: number): Found | undefined {
    const { container, how, nth } = guard;
    const length = this.#lengthOf(guard, address, stride) ?? Infinity;
    if ((index >= 0 && index < length) || !Number.isFinite(length)) return undefined;
    const { name: code, isAddress } = containerAt(this.#fileOf(guard), guard, how === '[]' ? nth : 'member');
    // A string's closing NUL may be read.
    if (index === length && how === '[]' && (isAddress || container === 'string')) return undefined;
    const subject = named(
      code,
      `This ${/array|pointer/.test(container) ? 'array' : container.replace('bits', 'vector')}`,
    );
    const size = counted(length, container === 'string' ? 'character' : 'element');
    const message =
      how !== '[]' && how !== 'at'
        ? `${subject} is empty, so \`${how}()\` has nothing to take.`
        : index < 0
          ? `The first index of ${subject.replace(/^This/, 'this')} is 0, so ${index} is before its start.`
          : `${subject} has ${length === 0 ? size.replace('0', 'no') : size}, so ${index} is past its end.`;
    return { kind: 'index', code, message };
  }
}
