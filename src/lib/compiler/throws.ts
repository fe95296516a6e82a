// Finds each `throw` that no handler could catch, from the types in the IR and the calls that lead to it.
import { distinctBy } from '../base/collections.ts';
import type { Place } from '../cpp/listing.ts';
import { typeName } from './demangle.ts';
import { callOf, type Body } from './instructions.ts';

export interface UncatchableThrow extends Place {
  readonly type: string;
}

/** What one function throws, calls and catches. Types and functions go by their symbols. */
export interface ThrowFacts {
  readonly symbol: string;
  /** `null` is `catch (...)`. */
  readonly catches: readonly string[];
  /** A call that is not `guarded` is in no try block. */
  readonly calls: readonly (Place & {
    readonly callee: string;
    readonly thrown?: string;
    readonly guarded: boolean;
  })[];
}

export type Bases = readonly (readonly [type: string, base: string])[];

const standard = (name: string): string => `@_ZTISt${name.length}${name}`;
const LIBRARY_BASES: Bases = Object.entries({
  exception: 'logic_error runtime_error bad_alloc bad_cast bad_typeid bad_exception',
  logic_error: 'invalid_argument domain_error length_error out_of_range',
  runtime_error: 'range_error overflow_error underflow_error',
}).flatMap(([base, names]) => names.split(' ').map((name) => [standard(name), standard(base)] as const));

export function basesIn(ir: string): Bases {
  return [...ir.matchAll(/^(@_ZTI\w+) = (.*)$/gm)].flatMap(([, type, rest]) =>
    (rest.match(/@_ZTI\w+/g) ?? []).map((base) => [type, base] as const),
  );
}

export function throwFactsOf(symbol: string, body: Body): ThrowFacts {
  const instructions = body.blocks.flatMap((block) => block.instructions);
  const calls = instructions.flatMap((instruction) => {
    const { callee, takes = [] } = callOf(instruction) ?? {};
    const thrown = callee === '@__cxa_throw' ? takes[1].value : undefined;
    const { file, line } = body.spotOf(instruction);
    return callee ? { file, line, callee, thrown, guarded: instruction.includes('invoke ') } : [];
  });
  const catches = instructions.flatMap(
    (one) => (one.includes('= catchpad') && one.match(/@_ZTI\w+|null/g)) || [],
  );
  return { symbol, catches, calls };
}

/** A constructor or destructor has two symbols. */
const plain = (symbol: string): string => symbol.replace(/([CD])[12](?=[EI])/, '$1');

export function uncatchableThrows(functions: readonly ThrowFacts[], bases: Bases): UncatchableThrow[] {
  const lineOf = (type: string): string[] => [
    type,
    ...[...bases, ...LIBRARY_BASES].flatMap(([one, base]) => (one === type ? lineOf(base) : [])),
  ];
  function fits(handler: string, type: string): boolean {
    const line = lineOf(type);
    // Any other class of the library's, or a pointer to a class, may have bases that are not known here.
    const isOpen = line.some((one) => /^@_ZTI(NSt(?!3__212basic_string)|PK?[\dN])/.test(one));
    const asConstant = type.replace(/^@_ZTIP(?!K)/, '@_ZTIPK');
    return isOpen || ['null', asConstant, ...line].includes(handler) || /^@_ZTIPK?v$/.test(handler);
  }
  function isCaught(owner: ThrowFacts, guarded: boolean, type: string, seen: Set<ThrowFacts>): boolean {
    if (guarded && owner.catches.some((handler) => fits(handler, type))) return true;
    if (seen.has(owner) || /^@(main|__main_argc_argv)$/.test(owner.symbol)) return false;
    seen.add(owner);
    const callers = functions.flatMap((caller) =>
      caller.calls.flatMap((call) =>
        plain(call.callee) === plain(owner.symbol) || call.callee.startsWith('%') ? { caller, call } : [],
      ),
    );
    // The library may be what calls it, from inside any try block.
    if (callers.length === 0) return functions.some(({ catches }) => catches.some((one) => fits(one, type)));
    return callers.some(({ caller, call }) => isCaught(caller, call.guarded, type, seen));
  }
  const found = functions.flatMap((owner) =>
    owner.calls.flatMap(({ file, line, thrown, guarded }) =>
      thrown && !isCaught(owner, guarded, thrown, new Set())
        ? { file, line, type: typeName(thrown.slice('@_ZTI'.length)) }
        : [],
    ),
  );
  return distinctBy(found, ({ file, line }) => `${file}:${line}`);
}
