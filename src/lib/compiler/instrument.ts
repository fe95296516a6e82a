// Adds hooks to the student's own functions in textual LLVM IR, since this compiler rejects the usual flags for it.
import type { Place } from '../cpp/listing.ts';
import { blocksOf, padsOf, type Block } from './blocks.ts';
import { DebugInfo, withoutDebugInfo, type DataTypes, type TypeId } from './debug-info.ts';
import { GUARD_HOOKS, Guards, GUARDS_ON_ENTRY, useOf, type Guard, type Use } from './guards.ts';
import { Body, resultOf } from './instructions.ts';
import { POINT_HOOKS, Points, type Point } from './points.ts';
import { basesIn, throwFactsOf, type Bases, type ThrowFacts } from './throws.ts';
import type { FunctionInfo } from './types.ts';
import { globalsOf, isRecord, localsOf, type Scoped, type VariableInfo } from './variables.ts';

export interface Site extends Place {
  /** Its place among the sites of its source file, which are in the order of the compiled code. */
  readonly index: number;
  readonly column: number;
  /** Shown only as part of unwinding or returning, never as a line of its own. */
  readonly quiet: boolean;
  /** A loop of the student's comes back to it. */
  readonly startsPass: boolean;
  /** Set if it is a call, and something is done with what that returns. */
  readonly result?: Use;
  /** Those in scope, in the order declared. */
  readonly variables: readonly VariableInfo[];
}

/** A jump that depends on all or part of a statement's condition. */
export interface Branch extends Place {
  readonly column: number;
  readonly statement: 'if' | 'while' | 'for' | 'do';
  /** How the whole condition has come out if this part is true, and if it is false. Undefined while `&&` or `||` goes on. */
  readonly outcomes: readonly (boolean | undefined)[];
}

/** The hooks of one source file pass its `unit` number and an index into these. */
export interface Hooks {
  readonly functions: FunctionInfo[];
  readonly sites: Site[];
  readonly branches: Branch[];
  readonly guards: readonly Guard[];
  readonly points: readonly Point[];
  readonly throws: readonly ThrowFacts[];
  readonly bases: Bases;
  /** With the static locals. */
  readonly globals: readonly VariableInfo[];
  readonly types: DataTypes;
}

export const EXPORT_PREFIX = 'student:';
export const GLOBALS_PREFIX = 'globals:';

const fromHost = (hook: string): string =>
  `declare ${hook} nounwind "wasm-import-module"="host" "wasm-import-name"="${/_([a-z]+)\(/.exec(hook)?.[1]}"`;

/** The last four are in runtime/recording.c, and reach the host only while a run is recorded. */
const HOOKS = `
${fromHost('i32 @__dicestep_enter(i32, i32)')}
${fromHost('void @__dicestep_at(i32, i32, i32)')}
${fromHost('void @__dicestep_leave(i32)')}
${fromHost('void @__dicestep_global(i32, i32, ptr)')}
declare void @__dicestep_declare(i32, ptr, ptr, i32, i32) nounwind
declare void @__dicestep_unset(ptr, ptr) nounwind
declare zeroext i1 @__dicestep_branch(i32, i32, i1 zeroext) nounwind
declare void @__dicestep_result(i64) nounwind
`;

/** A function that the host can call, even if the student's own is static. */
function entryFor(heading: string, takes: readonly string[], name: string): string {
  const [, returns, callee] = /(\S+) (@[^\s(]+)\(/.exec(heading) ?? [];
  const parameters = takes.map((parameter, i) => `${parameter.split(' ')[0]} %a${i}`).join(', ');
  const call = `call ${returns} ${callee}(${parameters})`;
  const body = returns === 'void' ? `${call}\n  ret void` : `%result = ${call}\n  ret ${returns} %result`;
  const extension = /signext|zeroext/.exec(heading.split('@')[0])?.[0] ?? '';
  return `define ${extension} ${returns} @"${name}"(${parameters}) "wasm-export-name"="${name}" {\n  ${body}\n}\n`;
}

const CALL = /^\s*(%\S+ = )?(call|invoke) (?!.*@llvm\.)/;
const MUST_COME_FIRST = /^\s*%\S+ = (phi|catchswitch|catchpad|cleanuppad)\b/;
const CHOOSES_HANDLER = /^(catch\.(dispatch|start|fallthrough)|rethrow|terminate)/;
const LOOP_START = /^(for\.cond|while\.cond|while\.body|do\.body)\d*$/;
const DESTRUCTOR = /D[12][^\s(]*Ev\(ptr [^%]*(%[^\s,)]+)\)/;
const CONDITIONAL_JUMP = /^ {2}br i1 (\S+), label %(\S+), label %([^\s,]+)/;
/** Clang names the blocks that a statement's condition leads to. */
const AFTER_CONDITION = /^(if|while|for|do)\.(?:(then|body)|else|end|exit|cond\.cleanup)\d*$/;

/** With no value at all for its % codes, `printf` would crash here, where natively it prints junk. */
const withJunkForPrintf = (ir: string): string =>
  ir.replace(/(\(ptr, \.\.\.\) @printf\(ptr noundef [^,()]+)\)/g, '$1, i64 -723401728380766731)');

/** Hands a number that is being returned to the host, as its bits. */
function resultHook(instruction: string, id: number): string[] {
  const [, type, value] = /^ {2}ret (i1|i8|i16|i32|i64|float|double) ([^\s,]+)/.exec(instruction) ?? [];
  if (!type) return [];
  const integer = { float: 'i32', double: 'i64' }[type] ?? type;
  return [
    `  %dicestep.bits${id} = bitcast ${type} ${value} to ${integer}`,
    `  %dicestep.result${id} = ${integer === 'i64' ? 'bitcast' : 'zext'} ${integer} %dicestep.bits${id} to i64`,
    `  call void @__dicestep_result(i64 %dicestep.result${id})`,
  ];
}

export function instrument(
  ir: string,
  unit: number,
  isStudents: (file: string) => boolean,
): Hooks & { ir: string } {
  const info = new DebugInfo(ir, unit, isStudents);
  const globals = globalsOf(ir, info, isStudents);
  const functions: FunctionInfo[] = [];
  const sites: Site[] = [];
  const branches: Branch[] = [];
  const throws: ThrowFacts[] = [];
  const [guards, points] = [new Guards(unit), new Points(ir, unit)];
  let results = 0;

  function hookBranch(
    instruction: string,
    place: Omit<Branch, 'statement' | 'outcomes'>,
    bundle: string,
  ): string[] {
    const [, value, ...labels] = CONDITIONAL_JUMP.exec(instruction) ?? [];
    const targets = labels.map((label) => AFTER_CONDITION.exec(label));
    const statement = targets.find(Boolean)?.[1] as Branch['statement'] | undefined;
    if (!statement) return [instruction];
    const outcomes = targets.map((target) => (target ? target[2] !== undefined : undefined));
    const index = branches.push({ ...place, statement, outcomes }) - 1;
    return [
      `  %dicestep.branch${index} = call zeroext i1 @__dicestep_branch(i32 ${unit}, i32 ${index}, i1 zeroext ${value})${bundle}`,
      instruction.replace(`i1 ${value},`, `i1 %dicestep.branch${index},`),
    ];
  }

  function hookBody(heading: string, blocks: readonly Block[], scope: string, own: FunctionInfo): string[] {
    const { file, name: owner } = own;
    const pads = padsOf(blocks);
    const locals = localsOf(heading, blocks, info);
    const named: readonly Scoped[] = [...locals.all, ...globals.scoped].toSorted(
      (a, b) => a.variable.line - b.variable.line,
    );
    const body = new Body(blocks, file, info, new Set(locals.all.map(({ pointer }) => pointer)));
    const [, returns, symbol] = /(\S+) (@[^\s(]+)\(/.exec(heading) ?? [];
    throws.push(throwFactsOf(symbol, body));
    // The compiler puts what it writes for a class on the line of the class's name.
    const unwritten = info.hasFlag(scope, 'Artificial') ? info.number(scope, 'line') : 0;

    function hookBlock(block: Block): string[] {
      const { label, instructions } = block;
      if (CHOOSES_HANDLER.test(label)) return instructions;
      const bundle = pads.has(label) ? ` [ "funclet"(token ${pads.get(label)}) ]` : '';
      // A handler's first instructions are all placed at one brace, often another handler's.
      const beginCatch = instructions.findIndex((instruction) => instruction.includes('@__cxa_begin_catch'));
      const misplaced = /!dbg (!\d+)/.exec(instructions[beginCatch] ?? '')?.[1];
      const firstSite = sites.length;
      let hookedLine = 0;
      return instructions.flatMap((instruction, index) => {
        const declared = locals.hooksAt(instruction, sites.length, bundle);
        const context = { body, block, pads, bundle, owner };
        if (isRecord(instruction)) {
          const local = locals.declaredBy(instruction);
          return [...declared, ...(local?.variable.line ? points.afterDeclaring(local, context) : [])];
        }
        const location = /!dbg (!\d+)/.exec(instruction)?.[1];
        const place = body.spotOf(instruction);
        const { line } = place;
        const isWritten = line > 0 && !unwritten && index > beginCatch;
        const probed = isWritten
          ? points.around(instruction, context)
          : { before: [], instruction, after: [] };
        const guarded = isWritten ? guards.before(instruction, probed.instruction, body, bundle) : [];
        const main = instruction.startsWith('  ret ')
          ? [
              ...resultHook(probed.instruction, results++),
              '  call void @__dicestep_leave(i32 %dicestep.depth)',
              probed.instruction,
            ]
          : hookBranch(probed.instruction, place, bundle);
        const hooked = [...declared, ...probed.before, ...guarded, ...main, ...probed.after];
        const isCall = CALL.test(instruction);
        const skips =
          index <= beginCatch || (location === misplaced && !instruction.includes('@__cxa_end_catch'));
        if (!line || skips || MUST_COME_FIRST.test(instruction) || (line === hookedLine && !isCall))
          return hooked;
        hookedLine = line;
        const quiet =
          line === unwritten ||
          /^(ehcleanup|catchret)/.test(label) ||
          /^\s*(br label|unreachable|catchret|cleanupret)/.test(instruction);
        const startsPass = LOOP_START.test(label) && sites.length === firstSite;
        const scopes = info.scopesOf(info.field(location, 'scope'));
        // A block's objects are destroyed on its closing brace, which the compiler counts as outside it.
        const destroyed = instructions
          .slice(index)
          .flatMap((later) => (later.endsWith(`!dbg ${location}`) && DESTRUCTOR.exec(later)?.[1]) || []);
        const variables = named
          .filter(
            ({ scope: own, variable, pointer }) =>
              (scopes.includes(own) && variable.line <= line) || destroyed.includes(pointer),
          )
          .map(({ variable }) => variable);
        const value = resultOf(instruction);
        const result = isCall && body.usersOf(value).length > 0 ? useOf(value, body) : undefined;
        sites.push({ ...place, index: sites.length, quiet, variables, startsPass, result });
        return [
          `  call void @__dicestep_at(i32 %dicestep.depth, i32 ${unit}, i32 ${sites.length - 1})${bundle}`,
          ...hooked,
        ];
      });
    }

    const [label, ...lines] = blocks.flatMap((block) => [`${block.label}:`, ...hookBlock(block)]);
    const allocas = lines.findIndex((line) => !line.includes(' = alloca '));
    const enter = `  %dicestep.depth = call i32 @__dicestep_enter(i32 ${unit}, i32 ${functions.length - 1})`;
    const start = points.onEntry(returns, blocks[0].label, { ...own, column: 1 }, owner);
    const first = [...start, label, enter, ...locals.hooksOnEntry];
    return ['dicestep.entry:', ...GUARDS_ON_ENTRY, ...lines.toSpliced(allocas, 0, ...first)];
  }

  function hookFunction(whole: string, heading: string, body: string): string {
    const scope = /!dbg (!\d+)/.exec(heading)?.[1];
    const file = info.fileOf(scope);
    const [, parameters = ''] = /@[^\s(]+\((.*)\)/.exec(heading) ?? [];
    const ownName = info.field(scope, 'name');
    const line = info.number(scope, 'line');
    if (!scope || !isStudents(file) || !ownName || !line) return whole;

    const name = [...info.ownersOf(scope), ownName].join('::');
    const takes = parameters === '' ? [] : parameters.split(', ');
    const callable =
      name === ownName &&
      name !== 'main' &&
      /^\w+$/.test(name) &&
      takes.every((type) => /^i(8|16|32) /.test(type));
    const exported = callable && !functions.some((other) => other.name === name);
    const returns: TypeId = info.typeOf(info.list(info.field(scope, 'type'), 'types')[0]);
    const own = { name, file, line, returns, callableWith: exported ? takes.length : undefined };
    functions.push(own);

    const lines = hookBody(heading, blocksOf(body), scope, own);
    // Overloads in other files would clash, so the unit is part of the name.
    const entry = exported ? entryFor(heading, takes, `${EXPORT_PREFIX}${name}:${unit}`) : '';
    return `${heading}\n${lines.join('\n')}\n}\n${entry}`;
  }

  const hooked = withoutDebugInfo(ir.replace(/^(define .*)\n([^]*?)\n\}$/gm, hookFunction));
  // One file may make an object that only another has a variable for.
  for (const id of info.find(/identifier: "|vtableHolder: /))
    if (isStudents(info.fileOf(id)) || /^_ZTSNSt3__2\d+[a-z]/.test(info.field(id, 'identifier') ?? ''))
      info.typeOf(id);
  return {
    functions,
    sites,
    branches,
    guards: guards.all,
    points: points.all,
    throws,
    bases: basesIn(ir),
    globals: globals.scoped.map(({ variable }) => variable),
    types: info.types,
    ir:
      withJunkForPrintf(hooked) +
      globals.reporter(`${GLOBALS_PREFIX}${unit}`, unit) +
      HOOKS +
      GUARD_HOOKS +
      POINT_HOOKS,
  };
}
