// Finds a source file's variables in its IR, and writes the hooks that tell where each one is in memory.
import type { Place } from '../cpp/listing.ts';
import type { Position } from '../cpp/syntax.ts';
import type { Block } from './blocks.ts';
import type { DebugInfo, TypeId } from './debug-info.ts';

export interface VariableInfo {
  readonly name: string;
  readonly type: TypeId;
  /** As it was declared: `const Dice&`. */
  readonly typeName: string;
  /** Where it comes into scope; 0 for a parameter. */
  readonly line: number;
  /** Where it is declared. */
  readonly place: Place;
  readonly storage: 'local' | 'static' | 'global';
  /** A local's number within its function. */
  readonly slot: number;
  /** Before the site with this index its declaration has not run, whatever an earlier pass of a loop left there. */
  firstSite: number;
  /** Set for a handler's parameter, which the compiler leaves in scope after the handler. */
  caughtAt?: Position;
}

export interface Scoped {
  readonly variable: VariableInfo;
  /** The id of its scope's node. */
  readonly scope: string;
  /** Its name in the IR. */
  readonly pointer: string;
}

function described(
  info: DebugInfo,
  id: string,
  name: string,
  storage: VariableInfo['storage'],
  slot: number,
): Scoped {
  const type = info.field(id, 'type');
  const line = info.field(id, 'arg') ? 0 : info.number(id, 'line');
  return {
    pointer: '',
    scope: info.field(id, 'scope') ?? '',
    variable: {
      name,
      type: info.typeOf(type),
      typeName: info.nameOf(type),
      line,
      place: { file: info.fileOf(id), line: info.number(id, 'line') },
      storage,
      slot,
      firstSite: 0,
    },
  };
}

export interface Locals {
  readonly all: readonly Scoped[];
  /** A `switch` or `goto` can jump over a declaration, so each local is also reported as its function starts. */
  readonly hooksOnEntry: readonly string[];
  /** The one that a record declares. */
  declaredBy(record: string): Scoped | undefined;
  /** Those to go before an instruction, or in place of a declaration's record. */
  hooksAt(instruction: string, nextSite: number, bundle: string): string[];
}

const DECLARATION = /^ +#dbg_declare\(ptr (\S+), (!\d+), !DIExpression\((.*?)\)/;
const TEMPORARY = /^%(agg|ref)\.tmp\d* %"?(class|struct)\.(?!std::)/;
const ALLOCA = /^ {2}(\S+) = alloca (.+?)(?:, i32 (\S+))?, align/;

export const isRecord = (instruction: string): boolean => instruction.startsWith('    #dbg_');

export function localsOf(heading: string, blocks: readonly Block[], info: DebugInfo): Locals {
  const instructions = blocks.flatMap((block) => block.instructions);
  const allocas = new Map(
    instructions.flatMap((instruction) => {
      const [, pointer, type, count] = ALLOCA.exec(instruction) ?? [];
      return pointer ? [[pointer, { type, count }] as const] : [];
    }),
  );
  const records = instructions.flatMap((record) => {
    const [, pointer, id, expression] = DECLARATION.exec(record) ?? [];
    const name = info.field(id, 'name');
    return name && (name === 'this' || !info.hasFlag(id, 'Artificial'))
      ? { record, pointer, id, expression, name }
      : [];
  });
  const all = records.map(({ id, name, pointer }, slot) => ({
    ...described(info, id, name, 'local', slot),
    pointer,
  }));
  for (const { instructions } of blocks.filter(({ label }) => /^catch\d*$/.test(label))) {
    const parameter = all[records.findIndex(({ record }) => record === instructions[0])];
    const location = /(!\d+)\)$/.exec(instructions[0])?.[1];
    if (parameter)
      parameter.variable.caughtAt = {
        line: info.number(location, 'line'),
        column: info.number(location, 'column'),
      };
  }
  /** Until its first use, which builds it, such an object holds what the stack held before. */
  const unbuilt = new Set(
    [...allocas].flatMap(([pointer, { type }]) => (TEMPORARY.test(`${pointer} ${type}`) ? pointer : [])),
  );
  let addresses = 0;

  function hooks(slot: number, bundle: string): string[] {
    const { pointer, id, expression } = records[slot];
    const lines: string[] = [];
    const make = (value: string): string => {
      lines.push(`  %dicestep.address${++addresses} = ${value}`);
      return `%dicestep.address${addresses}`;
    };
    let from = pointer;
    for (const [, offset] of expression.matchAll(/DW_OP_deref|DW_OP_plus_uconst, (\d+)/g))
      from = make(offset ? `getelementptr i8, ptr ${from}, i32 ${offset}` : `load ptr, ptr ${from}`);
    // A local that will be returned is built where the caller wants it.
    const returned = pointer === '%result.ptr' ? /sret\((.+?)\) align/.exec(heading)?.[1] : undefined;
    const own = expression === '' ? allocas.get(pointer) : undefined;
    const type = returned ?? own?.type;
    const to = type ? make(`getelementptr ${type}, ptr ${from}, i32 ${own?.count ?? 1}`) : from;
    // A parameter has its value already, and so has the unnamed object behind `auto [a, b]`.
    const isNew = !info.field(id, 'arg') && !/^%\d+$/.test(pointer);
    const isArray = own !== undefined && (own.count !== undefined || own.type.startsWith('['));
    return [
      ...lines,
      `  call void @__dicestep_declare(i32 ${slot}, ptr ${from}, ptr ${to}, i32 ${Number(isNew)}, i32 ${Number(isArray)})${bundle}`,
    ];
  }

  const mayBeJumpedOver = ({ pointer, id, expression }: (typeof records)[number]): boolean =>
    expression === '' && !info.field(id, 'arg') && allocas.has(pointer) && !allocas.get(pointer)?.count;
  return {
    all,
    hooksOnEntry: records.flatMap((record, slot) => (mayBeJumpedOver(record) ? hooks(slot, '') : [])),
    declaredBy: (instruction) => all[records.findIndex(({ record }) => record === instruction)],
    hooksAt(instruction, nextSite, bundle): string[] {
      if (!isRecord(instruction)) {
        const used = ALLOCA.test(instruction) ? [] : (instruction.match(/%(agg|ref)\.tmp[\w.]*/g) ?? []);
        return used
          .filter((pointer) => unbuilt.delete(pointer))
          .flatMap((pointer) => [
            `  ${pointer}.end = getelementptr ${allocas.get(pointer)?.type}, ptr ${pointer}, i32 1`,
            `  call void @__dicestep_unset(ptr ${pointer}, ptr ${pointer}.end)${bundle}`,
          ]);
      }
      const slot = records.findIndex(({ record }) => record === instruction);
      if (slot < 0) return [];
      all[slot].variable.firstSite = nextSite;
      return hooks(slot, bundle);
    },
  };
}

export interface Globals {
  /** With the static locals. */
  readonly scoped: readonly Scoped[];
  /** The IR of an exported function that reports where each one is. */
  reporter(name: string, unit: number): string;
}

export function globalsOf(ir: string, info: DebugInfo, isStudents: (file: string) => boolean): Globals {
  const symbols = new Map(
    [...ir.matchAll(/^(@\S+) = .*, !dbg (!\d+)$/gm)].map(([, symbol, id]) => [id, symbol]),
  );
  const found = info.find(/^!DIGlobalVariableExpression/).flatMap((expression) => {
    const id = info.field(expression, 'var') ?? '';
    const [name, symbol] = [info.field(id, 'name'), symbols.get(expression)];
    // A constant that is only ever read has no memory of its own.
    const constant = /DW_OP_const[us], (-?\d+)/.exec(info.text(expression))?.[1];
    return name && (symbol ?? constant) && isStudents(info.fileOf(id)) ? { id, name, symbol, constant } : [];
  });
  const scoped = found.map(({ id, name }) => {
    const owners = info.ownersOf(info.field(id, 'declaration') ?? id);
    const isLocal = /!DI(Subprogram|LexicalBlock)/.test(info.text(info.field(id, 'scope')));
    return described(info, id, [...owners, name].join('::'), isLocal ? 'static' : 'global', 0);
  });
  return {
    scoped,
    reporter(name, unit): string {
      const constants = found.map(({ symbol, constant = '0' }, index) =>
        symbol
          ? ''
          : `@dicestep.constant${index} = private constant i64 ${BigInt.asIntN(64, BigInt(constant))}\n`,
      );
      const calls = found.map(
        ({ symbol }, index) =>
          `  call void @__dicestep_global(i32 ${unit}, i32 ${index}, ptr ${symbol ?? `@dicestep.constant${index}`})\n`,
      );
      return `\n${constants.join('')}define void @"${name}"() "wasm-export-name"="${name}" {\n${calls.join('')}  ret void\n}\n`;
    },
  };
}
