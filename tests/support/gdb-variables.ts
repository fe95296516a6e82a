// What gdb sees at each line of a native build, and how that differs from what our debugger recorded.
import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { parser } from '@lezer/cpp';
import { IN_ENGLISH } from './native.ts';

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

export interface Source {
  name: string;
  text: string;
}

export interface Step {
  file: string;
  line: number;
  function: string;
  variables: Record<string, Json>;
  globals: Record<string, Json>;
}

/** A line inside a function. */
interface Line {
  /** Where its statement starts. */
  line: number;
  isBrace: boolean;
  /** One compiler may give it code when the other does not. */
  isOptional: boolean;
  isLoop: boolean;
  endsFunction: boolean;
  opensLambda: boolean;
}

const SCRIPT = fileURLToPath(new URL('gdb-variables.py', import.meta.url));
const STATEMENT = /^((Expression|Return|Throw)Statement|Declaration|ConditionClause)$/;
/** Marks a line of a comparison that `std::sort` calls, since each library sorts in its own way. */
const UNORDERED = '// in any order';

/** The two compilers order the lines of one statement differently, so a statement counts as one line. */
function linesOf(text: string) {
  const texts = text.split('\n');
  const lineAt = (offset: number) => text.slice(0, offset).split('\n').length;
  const lines: Record<number, Line> = {};
  function assign(from: number, to: number, start?: number) {
    for (let line = from; line <= to; line++) {
      const code = texts[line - 1].trim();
      const isBrace = !start && /^[{}]$/.test(code);
      lines[line] = {
        line: start ?? line,
        isBrace,
        isOptional: isBrace || /\bcatch\b|while \(true\)/.test(code),
        isLoop: /\b(for|while)\b/.test(code),
        endsFunction: false,
        opensLambda: false,
      };
    }
  }
  parser.parse(text).iterate({
    enter({ name, from, to, node }) {
      const body = node.getChild('CompoundStatement');
      if (name === 'FunctionDefinition' && body) {
        assign(lineAt(from), lineAt(to));
        const [first, opening] = [lineAt(from), lineAt(body.from)];
        assign(first, opening, first);
        if (texts[opening - 1].trimEnd().endsWith('{')) {
          lines[first].isOptional = true;
          // A destructor's object changes its type somewhere within the header's code.
          if (texts[first - 1].includes('~'))
            for (let line = first; line <= opening; line++) delete lines[line];
        }
        lines[lineAt(to)].endsFunction = lines[lineAt(to)].isBrace;
      } else if (name === 'LambdaExpression' && body && lineAt(from) < lineAt(to)) {
        assign(lineAt(body.from) + 1, lineAt(to));
        lines[lineAt(from)].opensLambda = true;
        // Its last line has code of both the lambda and the statement around it.
        delete lines[lineAt(to)];
      } else if (STATEMENT.test(name) && lines[lineAt(from)]) {
        const first = lineAt(from);
        assign(first, lineAt(to), lines[first].line);
        // Without the flag that marks it as unset, g++ would give this no code either.
        if (name === 'Declaration' && !/[=({]/.test(texts[first - 1])) lines[first].isOptional = true;
      }
    },
  });
  for (const [index, line] of texts.entries()) if (line.endsWith(UNORDERED)) delete lines[index + 1];
  return lines;
}

const linesByFile = (files: Source[]) =>
  Object.fromEntries(files.map(({ name, text }) => [name, linesOf(text)]));

/** Fills new and freed memory with bytes that the script knows, and never uses freed memory again. */
const runtime = (seed: number) => `#include <malloc.h>
#include <string.h>
void* __libc_malloc(size_t);
void* malloc(size_t size) { return memset(__libc_malloc(size), 0xFE, size); }
void free(void* block) { if (block) memset(block, 0xDD, malloc_usable_size(block)); }
long time(long* now) { return now ? *now = ${seed} : ${seed}; }`;

/** One command, so that all of it can run while our compiler holds this thread. */
const COMMAND = `script=$1 compiler=$2; shift 2
gcc -c -fno-builtin native-runtime.c &&
$compiler -g -O0 -w -no-pie -ftrivial-auto-var-init=pattern "$@" native-runtime.o -lm -o program &&
objdump --wide --dwarf=decodedline program > rows.txt &&
gdb -nx -batch -x "$script" program`;

/** Has the shape of our trace, but `#float` is a 32-bit number and `#library` stands for a library's members. */
export async function traceUnderGdb(files: Source[], folder: string, { seed = 0, input = '' } = {}) {
  const write = (name: string, text: string) => writeFileSync(join(folder, name), text);
  const read = (name: string) => readFileSync(join(folder, name), 'utf8');
  for (const { name, text } of files) write(name, text);
  write('native-runtime.c', runtime(seed));
  write('lines.json', JSON.stringify(linesByFile(files)));
  write('input.txt', input);

  const sources = files.map(({ name }) => name).filter((name) => /\.c(pp)?$/.test(name));
  const compiler = sources[0].endsWith('.c') ? 'gcc' : 'g++';
  const { stderr } = await promisify(execFile)('sh', ['-c', COMMAND, 'sh', SCRIPT, compiler, ...sources], {
    cwd: folder,
    env: { ...IN_ENGLISH, DEBUGINFOD_URLS: '' },
    timeout: 100_000,
  });
  if (/Traceback|Python Exception/.test(stderr)) throw new Error(`gdb failed:\n${stderr}`);
  return { stdout: read('output.txt'), steps: JSON.parse(read('steps.json')) as Step[] };
}

const placeOf = ({ file, line }: Step) => `${file}:${line}`;

/** The longest common subsequence of places. It never looks at values, and takes the earliest match. */
function align(ours: Step[], theirs: Step[]) {
  const [a, b] = [ours.map(placeOf), theirs.map(placeOf)];
  const longest = Array.from({ length: a.length + 1 }, () => new Uint16Array(b.length + 1));
  for (let i = a.length - 1; i >= 0; i--)
    for (let j = b.length - 1; j >= 0; j--)
      longest[i][j] =
        a[i] === b[j] ? longest[i + 1][j + 1] + 1 : Math.max(longest[i + 1][j], longest[i][j + 1]);

  const pairs = new Map<Step, Step>();
  for (let i = 0, j = 0; i < a.length && j < b.length;)
    if (a[i] === b[j]) pairs.set(theirs[j++], ours[i++]);
    else if (longest[i + 1][j] >= longest[i][j + 1]) i++;
    else j++;
  return pairs;
}

const isObject = (value?: Json): value is Record<string, Json> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isWhollyUnset = (value: Json): boolean =>
  value === null ||
  (typeof value === 'object' && Object.keys(value).length > 0 && Object.values(value).every(isWhollyUnset));

interface Leaf {
  path: string;
  ours: Json | undefined;
  theirs: Json | undefined;
  agrees: boolean;
}

/** Our null or "?" agrees only where the native build is itself unset or unreadable. */
function* leaves(path: string, ours: Json | undefined, theirs: Json | undefined): Generator<Leaf> {
  const leaf = (agrees: boolean) => ({ path, ours, theirs, agrees });
  if (ours === undefined || theirs === undefined) yield leaf(false);
  else if (ours === null) yield leaf(isWhollyUnset(theirs));
  else if (Array.isArray(theirs) && Array.isArray(ours)) {
    if (theirs.length === 0 || ours.length !== theirs.length) yield leaf(ours.length === theirs.length);
    else for (const [i, item] of theirs.entries()) yield* leaves(`${path}[${i}]`, ours[i], item);
  } else if (!isObject(theirs)) yield leaf(ours === theirs);
  else if ('#float' in theirs) yield leaf(typeof ours === 'number' && Math.fround(ours) === theirs['#float']);
  else if ('?' in theirs) yield leaf(isObject(ours) && '?' in ours);
  else if (!isObject(ours)) yield leaf('#library' in theirs && Object.keys(theirs).length === 1);
  else
    for (const key of Object.keys('#library' in theirs ? theirs : { ...theirs, ...ours }))
      if (key !== '#library') yield* leaves(`${path}.${key}`, ours[key], theirs[key]);
}

/** Without template arguments and parameters, which each compiler spells in its own way. */
function plainName(name: string): string {
  const plainer = name.replace(/(?<!operator<?)<[^<>]*>|\[abi:\w+\]|(?<!operator)\(.*$/, '');
  return plainer === name ? name : plainName(plainer);
}

/** `faults` names each distinct difference once. `missed` and `extra` are the steps that one side lacks. */
export function compare(files: Source[], recorded: Step[], theirs: Step[]) {
  const lines = linesByFile(files);
  const source = files.map(({ text }) => text).join('\n');
  const isUsed = (name: string) => source.split(new RegExp(`\\b${name.split('::').at(-1)}\\b`)).length > 2;
  const isBrace = ({ file, line }: Step) => lines[file][line].isBrace;
  const texts = Object.fromEntries(files.map(({ name, text }) => [name, text.split('\n')]));
  const wordsAt = ({ file, line }: Step) => texts[file][line - 1].split(/\W+/);
  const isOptional = ({ file, line }: Step) => lines[file][line].isOptional;
  // We stop at each line of a long statement, and gdb's side only at the first.
  const isLong = ({ file, line }: Step) => lines[file][line + 1]?.line === line;
  const ours = recorded
    .filter(({ file, line }) => lines[file]?.[line])
    .map((step) => ({ ...step, line: lines[step.file][step.line].line }));
  const pairs = align(ours, theirs);

  const faults = new Map<string, string>();
  let values = 0;
  for (const [real, step] of pairs) {
    const found = [
      // A native program's first argument is its own path.
      ...Object.keys(real.variables)
        .filter((name) => name !== 'argv')
        .flatMap((name) => [...leaves(name, step.variables[name], real.variables[name])]),
      ...Object.keys(real.globals)
        .filter((name) => name in step.globals || isUsed(name))
        .flatMap((name) => [...leaves(`::${name}`, step.globals[name], real.globals[name])]),
    ];
    values += found.length;
    // We show a variable one step sooner, on the line that declares it. Any other is out of scope.
    if (!isBrace(real))
      for (const [name, value] of Object.entries(step.variables))
        if (!(name in real.variables) && !wordsAt(real).includes(name))
          found.push(...leaves(name, value, undefined));
    // A lambda has no name that the language fixes.
    if (!real.function.includes('operator()'))
      found.push(...leaves('the function', plainName(step.function), plainName(real.function)));
    for (const { path, ours, theirs } of found.filter(({ agrees }) => !agrees)) {
      const key = `${placeOf(real)} ${path}`;
      if (!faults.has(key))
        faults.set(key, `${key}: ours ${JSON.stringify(ours)}, gdb's ${JSON.stringify(theirs)}`);
    }
  }

  const paired = new Set(pairs.values());
  return {
    faults: [...faults.values()],
    values,
    aligned: pairs.size,
    missed: theirs.filter((step) => !pairs.has(step) && !isOptional(step)).map(placeOf),
    extra: ours.filter((step) => !paired.has(step) && !isOptional(step) && !isLong(step)).map(placeOf),
  };
}
