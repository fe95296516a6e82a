// Adds hooks to the student's own functions in textual LLVM IR, since this compiler rejects the usual flags for it.

import { plainPath } from '../base/paths.ts';
import type { Place } from '../cpp/listing.ts';
import { qualifiedName } from './demangle.ts';
import type { FunctionInfo } from './types.ts';

export interface Site extends Place {
  readonly column: number;
  /** Shown only as part of unwinding or returning, never as a line of its own. */
  readonly quiet: boolean;
}

/** The hooks of one source file pass its `unit` number and an index into these. */
export interface Hooks {
  readonly functions: FunctionInfo[];
  readonly sites: Site[];
}

export const EXPORT_PREFIX = 'student:';

const HOOKS = [
  'i32 @__dicestep_enter(i32, i32)',
  'void @__dicestep_at(i32, i32, i32)',
  'void @__dicestep_leave(i32)',
]
  .map(
    (hook) =>
      `declare ${hook} nounwind "wasm-import-module"="host" "wasm-import-name"="${/_([a-z]+)\(/.exec(hook)?.[1]}"`,
  )
  .join('\n');

class Metadata {
  readonly #nodes: Map<string, string>;

  constructor(ir: string) {
    this.#nodes = new Map([...ir.matchAll(/^(!\d+) = (.*)$/gm)].map(([, id, node]) => [id, node]));
  }

  field(id: string | undefined, name: string): string | undefined {
    const found = new RegExp(`[( ]${name}: (?:"([^"]*)"|([^,)]*))`).exec(this.#nodes.get(id ?? '') ?? '');
    return found?.[1] ?? found?.[2];
  }

  fileOf(scope: string | undefined): string {
    const escaped = this.field(this.field(scope, 'file'), 'filename') ?? '';
    return plainPath(decodeURIComponent(escaped.replaceAll('%', '%25').replace(/\\([\dA-F]{2})/g, '%$1')));
  }
}

function blocksOf(body: string): Block[] {
  const blocks: Block[] = [];
  // An invoke or a switch goes on over lines that are indented further.
  for (const line of body.split(/\n(?! {3}| {2}\])/)) {
    const label = /^([\w.$-]+):/.exec(line)?.[1];
    if (label) blocks.push({ label, instructions: [] });
    else if (line.trim() !== '') blocks.at(-1)?.instructions.push(line);
  }
  return blocks;
}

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

export function instrument(
  ir: string,
  unit: number,
  isStudents: (file: string) => boolean,
): Hooks & { ir: string } {
  const metadata = new Metadata(ir);
  const functions: FunctionInfo[] = [];
  const sites: Site[] = [];

  function hookBlock({ label, instructions }: Block, file: string, pad: string | undefined): string[] {
    if (CHOOSES_HANDLER.test(label)) return instructions;
    const bundle = pad ? ` [ "funclet"(token ${pad}) ]` : '';
    // A handler's first instructions are all placed at one brace, often another handler's.
    const beginCatch = instructions.findIndex((instruction) => instruction.includes('@__cxa_begin_catch'));
    const misplaced = /!dbg (!\d+)/.exec(instructions[beginCatch] ?? '')?.[1];
    let hookedLine = 0;
    return instructions.flatMap((instruction, index) => {
      const location = /!dbg (!\d+)/.exec(instruction)?.[1];
      const line = Number(metadata.field(location, 'line') ?? 0);
      const leave = instruction.startsWith('  ret ')
        ? ['  call void @__dicestep_leave(i32 %dicestep.depth)']
        : [];
      const isCall = CALL.test(instruction);
      const skips =
        index <= beginCatch || (location === misplaced && !instruction.includes('@__cxa_end_catch'));
      if (!line || skips || MUST_COME_FIRST.test(instruction) || (line === hookedLine && !isCall))
        return [...leave, instruction];
      hookedLine = line;
      const quiet =
        /^(ehcleanup|catchret)/.test(label) ||
        /^\s*(br label|unreachable|catchret|cleanupret)/.test(instruction);
      sites.push({ file, line, column: Number(metadata.field(location, 'column') ?? 1), quiet });
      return [
        `  call void @__dicestep_at(i32 %dicestep.depth, i32 ${unit}, i32 ${sites.length - 1})${bundle}`,
        ...leave,
        instruction,
      ];
    });
  }

  function hookFunction(whole: string, heading: string, body: string): string {
    const scope = /!dbg (!\d+)/.exec(heading)?.[1];
    const file = metadata.fileOf(scope);
    const [, symbol = '', parameters = ''] = /@"?([^\s("]+)"?\((.*)\)/.exec(heading) ?? [];
    const ownName = metadata.field(scope, 'name');
    const line = Number(metadata.field(scope, 'line') ?? 0);
    if (!isStudents(file) || !ownName || !line) return whole;

    const name = qualifiedName(symbol, ownName);
    const takes = parameters === '' ? [] : parameters.split(', ');
    const callable =
      name === ownName &&
      name !== 'main' &&
      /^\w+$/.test(name) &&
      takes.every((type) => /^i(8|16|32) /.test(type));
    const exported = callable && !functions.some((other) => other.name === name);
    functions.push({ name, file, line, callableWith: exported ? takes.length : undefined });

    const blocks = blocksOf(body);
    const pads = padsOf(blocks);
    const lines = blocks.flatMap((block) => [
      `${block.label}:`,
      ...hookBlock(block, file, pads.get(block.label)),
    ]);
    const enter = `call i32 @__dicestep_enter(i32 ${unit}, i32 ${functions.length - 1})`;
    lines.splice(1, 0, `  %dicestep.depth = ${enter}`);
    // Overloads in other files would clash, so the unit is part of the name.
    const entry = exported ? entryFor(heading, takes, `${EXPORT_PREFIX}${name}:${unit}`) : '';
    return `${heading}\n${lines.join('\n')}\n}\n${entry}`;
  }

  return { functions, sites, ir: `${ir.replace(/^(define .*)\n([^]*?)\n\}$/gm, hookFunction)}\n${HOOKS}\n` };
}

export interface Block {
  readonly label: string;
  /** One instruction each. */
  readonly instructions: string[];
}

/** For each block inside a handler or cleanup, the token of its pad, which WebAssembly has every call there name. */
export function padsOf(blocks: readonly Block[]): Map<string, string> {
  const byLabel = new Map(blocks.map((block) => [block.label, block]));
  const parents = new Map<string, string>();
  const pads = new Map<string, string>();
  const queue: (readonly [label: string, pad: string])[] = [[blocks[0].label, 'none']];
  for (const { label, instructions } of blocks)
    for (const instruction of instructions) {
      const [, token, kind, parent] =
        /^\s*(%\S+) = (catchswitch|catchpad|cleanuppad) within (\S+)/.exec(instruction) ?? [];
      if (token) parents.set(token, parent);
      if (token && kind !== 'catchswitch') queue.push([label, token]);
    }

  for (const [label, pad] of queue) {
    if (pads.has(label)) continue;
    pads.set(label, pad);
    const last = byLabel.get(label)?.instructions.at(-1) ?? '';
    if (/\b(catchswitch|cleanupret)\b/.test(last)) continue;
    // Leaving a handler returns to whatever its catchswitch is in.
    const left = /catchret from (\S+)/.exec(last)?.[1];
    const onward = left ? (parents.get(parents.get(left) ?? '') ?? 'none') : pad;
    for (const [, next] of last.matchAll(/(?<!unwind )label %([\w.$-]+)/g)) queue.push([next, onward]);
  }
  for (const [label, pad] of pads) if (pad === 'none') pads.delete(label);
  return pads;
}
