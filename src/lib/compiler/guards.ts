// Adds the hooks that find a run-time error to a function's IR. run-errors.ts is what they call.
import { accessOf, callOf, isLibrary, resultOf, sizeReferredTo } from './instructions.ts';
import type { Access, Body, CallParts, Spot } from './instructions.ts';
import { UNSET_BYTE } from './write-log.ts';

export type Container = 'array' | 'pointer' | 'vector' | 'bits' | 'string' | 'deque';

export type Use = 'used' | 'returned' | 'copied';

export type Guard = Spot &
  (
    | {
        readonly kind: 'value';
        readonly size: number;
        /** It is an element, and not the array that stands at the same place in the source. */
        readonly isElement: boolean;
        /** Only returning it uses it. A bool that is returned no longer looks unset, so it is judged here. */
        readonly returnedAs?: 'bool' | 'other';
      }
    | { readonly kind: 'pointer' | 'divisor' | 'narrow-store' }
    /** Something is about to be read into an address. */
    | { readonly kind: 'input'; readonly isNumber: boolean }
    /** An object that is not returned is destroyed all the same, so that is always an error. */
    | { readonly kind: 'result'; readonly isObject: boolean }
    | {
        readonly kind: 'index';
        readonly container: Container;
        readonly how: '[]' | 'at' | 'front' | 'back' | 'pop_back';
        /** If its type tells. */
        readonly length?: number;
        /** How many indexes come before it, as in `grid[row][column]`. */
        readonly nth: number;
      }
  );

export const GUARD_HOOKS = `
declare void @__dicestep_value(i32, ptr, i32) nounwind
declare void @__dicestep_pointer(i32, ptr) nounwind
declare void @__dicestep_alarm_if(i32, i1 zeroext) nounwind
declare void @__dicestep_alarm(i32, ptr, i32, i32) nounwind "wasm-import-module"="host" "wasm-import-name"="alarm"
`;

/** To go first in each function. */
export const GUARDS_ON_ENTRY = [
  '  %dicestep.returned = alloca i1',
  '  store i1 false, ptr %dicestep.returned',
];

/** A hook's number tells its source file too. */
export const IDS_PER_UNIT = 2 ** 20;

const SIZES: Readonly<Record<string, number>> = { i1: 1, i8: 1, i32: 4, ptr: 4, float: 4, i64: 8, double: 8 };
const PASSES_ON = /^ {2}\S+ = (trunc|[sz]ext|phi) /;
const SUBSCRIPT =
  /^ {2}%arrayidx\d* = getelementptr (?:inbounds |nuw )*(.+), ptr (\S+), (i32 0, )?i32 ([^\s,]+), !dbg/;
const FIELD = /^ {2}\S+ = getelementptr (?:inbounds |nuw )*%.+, ptr (\S+), i32 0, i32 \d+/;
const DIVISION = /^ {2}\S+ = [su](?:div|rem) (i\d+) \S+, ([^\s,]+)/;
const MEMBER =
  /^@_ZNK?St3__2\d+(vector|basic_string|array|deque)I(.*)E(ix|2at|5front|4back|8pop_back)(?:B\d+\w+?)?E[mv]$/;
const READS = /^@(\w*scanf(_s)?$|_ZNSt3__2(rs|13basic_istream\w+E(rs|3get|4read)))/;

/** Collects the guards of one source file. */
export class Guards {
  readonly all: Guard[] = [];
  #values = 0;

  constructor(private readonly unit: number) {}

  /** To go before an instruction that has a line. `probed` is what it has become, and has the values to check. */
  before(instruction: string, probed: string, body: Body, bundle: string): string[] {
    const [access, call] = [accessOf(instruction), callOf(instruction)];
    const hooks = [
      ...dereferencedBy(instruction, access, call).flatMap((pointer) => this.#pointer(pointer, body)),
      ...(access ? this.#access(access, accessOf(probed) ?? access, instruction, body) : []),
      ...(call ? this.#call(callOf(probed) ?? call, instruction, body) : []),
      ...this.#subscript(probed, body),
      ...this.#division(instruction, probed, body),
    ];
    return hooks.map((hook) => `  ${hook}${hook.startsWith('call ') ? bundle : ''}`);
  }

  #add(guard: Guard): string {
    return `i32 ${this.unit * IDS_PER_UNIT + this.all.push(guard) - 1}`;
  }

  #alarmIf(condition: string, guard: Guard): string[] {
    const value = `%dicestep.guard${this.#values++}`;
    return [
      `${value} = ${condition}`,
      `call void @__dicestep_alarm_if(${this.#add(guard)}, i1 zeroext ${value})`,
    ];
  }

  #pointer(pointer: string, body: Body): string[] {
    const definition = body.definitionOf(pointer);
    const [load, call, spot] = [accessOf(definition), callOf(definition), body.spotOf(definition)];
    const isStudents = load ? body.isStudents(load) : call && !isLibrary(call.callee);
    return isStudents && spot.line
      ? [`call void @__dicestep_pointer(${this.#add({ ...spot, kind: 'pointer' })}, ptr ${pointer})`]
      : [];
  }

  #access(access: Access, probed: Access, instruction: string, body: Body): string[] {
    const { kind, type, pointer, value } = access;
    const [spot, size] = [body.spotOf(instruction), SIZES[type]];
    if (pointer === '%retval' && !body.isStudents(access)) {
      if (kind === 'store') return ['store i1 true, ptr %dicestep.returned'];
      // An object that is returned as a number is built in place, with no store.
      if (
        body.definitionOf(pointer).includes('alloca %') ||
        !body.usersOf(pointer).every((user) => accessOf(user)?.pointer === pointer)
      )
        return [];
      const flag = `%dicestep.guard${this.#values++}`;
      const guard = { ...spot, kind: 'result', isObject: false } as const;
      return [`${flag} = load i1, ptr %dicestep.returned`, ...this.#alarmIf(`xor i1 ${flag}, true`, guard)];
    }
    if (kind === 'store') {
      const isWorkedOut = type === 'i8' && !/= (load|zext i1|call|invoke)/.test(body.definitionOf(value));
      return isWorkedOut && !/^\d+$/.test(value)
        ? this.#alarmIf(`icmp eq i8 ${value}, ${UNSET_BYTE - 256}`, { ...spot, kind: 'narrow-store' })
        : [];
    }
    if (!size || !body.isStudents(access)) return [];
    const use = useOf(value, body);
    const isBool = body.usersOf(value).some((user) => / = trunc (nuw )?i8 \S+ to i1/.test(user));
    const isChar = body.usersOf(value).every((user) => !user.includes(' = zext '));
    // Any byte is a likely value of an unsigned char.
    if (use === 'copied' || (size === 1 && !isBool && !isChar)) return [];
    const isElement = /^%(arrayidx|call)\d*$/.test(pointer);
    const returnedAs = use === 'returned' ? (isBool ? 'bool' : 'other') : undefined;
    const id = this.#add({ ...spot, kind: 'value', size, isElement, returnedAs });
    return [`call void @__dicestep_value(${id}, ptr ${probed.pointer}, i32 ${size})`];
  }

  #call({ callee, returns, takes }: CallParts, instruction: string, body: Body): string[] {
    const spot = body.spotOf(instruction);
    const alarm = (guard: Guard, pointer: string, index: string = '0'): string =>
      `call void @__dicestep_alarm(${this.#add(guard)}, ptr ${pointer}, i32 ${index}, i32 ${sizeReferredTo(returns) || 1})`;
    if (callee === '@llvm.trap') return [alarm({ ...spot, kind: 'result', isObject: true }, 'null')];
    const isNumber = /rsER[a-z]$/.test(callee);
    if (READS.test(callee))
      return takes
        .slice(1)
        .flatMap(({ type, value }) =>
          type.startsWith('ptr') ? alarm({ ...spot, kind: 'input', isNumber }, value) : [],
        );

    const [, template, parameters, member] = MEMBER.exec(callee) ?? [];
    if (!member || (template === 'basic_string' && !parameters.startsWith('c'))) return [];
    const isPacked = template === 'vector' && parameters.startsWith('b');
    const container = isPacked ? 'bits' : (template.replace('basic_', '') as Container);
    const how = member === 'ix' ? '[]' : (member.replace(/^\d/, '') as 'at');
    const length = template === 'array' ? Number(/Lm(\d+)E$/.exec(parameters)?.[1]) : undefined;
    const [object, index] = takes.filter(({ type }) => !type.includes('sret('));
    const guard = {
      ...spot,
      kind: 'index',
      container,
      how,
      length,
      nth: indexesIn(object.value, spot, body),
    } as const;
    return [alarm(guard, object.value, index?.value)];
  }

  #subscript(instruction: string, body: Body): string[] {
    const [, type, base, isArray, index] = SUBSCRIPT.exec(instruction) ?? [];
    const length = isArray ? Number(/^\[(\d+) x/.exec(type)?.[1]) : undefined;
    if (!type || (isArray && !length)) return [];
    const spot = body.spotOf(instruction);
    const container = isArray ? 'array' : 'pointer';
    const id = this.#add({
      ...spot,
      kind: 'index',
      container,
      how: '[]',
      length,
      nth: indexesIn(base, spot, body),
    });
    const stride = `ptrtoint (ptr getelementptr (${type}, ptr null, i32 1) to i32)`;
    return [`call void @__dicestep_alarm(${id}, ptr ${base}, i32 ${index}, i32 ${stride})`];
  }

  #division(instruction: string, probed: string, body: Body): string[] {
    const [, type, divisor] = DIVISION.exec(instruction) ?? [];
    if (!type || /^-?[1-9]/.test(divisor)) return [];
    return this.#alarmIf(`icmp eq ${type} ${DIVISION.exec(probed)?.[2]}, 0`, {
      ...body.spotOf(instruction),
      kind: 'divisor',
    });
  }
}

function dereferencedBy(instruction: string, access?: Access, call?: CallParts): string[] {
  if (access) return [access.pointer];
  if (call?.callee.startsWith('@llvm.memcpy')) return call.takes.slice(0, 2).map(({ value }) => value);
  if (call) return call.takes.flatMap(({ type, value }) => (sizeReferredTo(type) ? value : []));
  const base = SUBSCRIPT.exec(instruction)?.[2] ?? FIELD.exec(instruction)?.[1];
  return base ? [base] : [];
}

function indexesIn(base: string, spot: Spot, body: Body): number {
  const definition = body.definitionOf(base);
  const inner =
    SUBSCRIPT.exec(definition)?.[2] ?? (/ixB/.test(definition) && callOf(definition)?.takes[0].value);
  const { line, column } = body.spotOf(definition);
  return inner && line === spot.line && column === spot.column ? 1 + indexesIn(inner, spot, body) : 0;
}

/** A copy of what has no value has none either, so it is only a later use of that copy that is an error. */
export function useOf(value: string, body: Body): Use {
  const uses = body.usersOf(value).map((user) => {
    const [access, call] = [accessOf(user), callOf(user)];
    if (PASSES_ON.test(user)) return useOf(resultOf(user), body);
    if (user.startsWith('  ret ') || access?.pointer === '%retval') return 'returned';
    if (access) return access.pointer === value ? 'used' : 'copied';
    const isFollowed = call?.takes.some((one) => one.value === value && sizeReferredTo(one.type));
    return call && !isLibrary(call.callee) && !isFollowed ? 'copied' : 'used';
  });
  return (['used', 'returned'] as const).find((use) => uses.includes(use)) ?? 'copied';
}
