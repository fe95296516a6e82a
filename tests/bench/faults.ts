// Makes one-line faults in a correct program, and asks g++ whether each changes what it does.
import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { nodesIn, syntaxOf, type SourceText } from '../../src/lib/cpp/syntax.ts';

export interface Fault {
  kind: string;
  file: string;
  /** A lost `break` leaves an empty line, so the statement before it counts too. */
  lines: number[];
  code: string;
  files: SourceText[];
}

const SWAPS: Record<string, string[]> = {
  '==': ['!=', '>=', '<=', '='],
  '!=': ['=='],
  '<': ['<=', '>'],
  '<=': ['<', '>='],
  '>': ['>=', '<'],
  '>=': ['>', '<='],
  '&&': ['||'],
  '||': ['&&'],
  '+': ['-', '*'],
  '-': ['+'],
  '%': ['/'],
  '+=': ['=', '-='],
  '++': ['--'],
};

function editsIn(file: SourceText) {
  const { nodes, codeOf, code } = syntaxOf(file);
  const edits: { kind: string; from: number; to: number; by: string }[] = [];
  const add = (kind: string, { from, to }: { from: number; to: number }, ...others: string[]) =>
    edits.push(...others.map((by) => ({ kind, from, to, by })));
  for (const node of nodes(/^(Compare|Logic|Arith|Update)Op$/))
    add('operator', node, ...(codeOf(node) === '!' ? [''] : (SWAPS[codeOf(node)] ?? [])));
  for (const node of nodes(/^Number$/).filter((one) => /^\d+$/.test(codeOf(one))))
    add(
      'constant',
      node,
      ...[1, -1]
        .map((more) => Number(codeOf(node)) + more)
        .filter((one) => one >= 0)
        .map(String),
    );
  for (const node of nodes(/^(True|False)$/)) add('constant', node, String(node.name === 'False'));
  for (const node of nodes(/^CharLiteral$/))
    add('constant', node, ...({ "'A'": ["'B'"], "'B'": ["'A'"] }[file.text.slice(node.from, node.to)] ?? []));
  for (const body of nodes(/^FunctionDefinition$/)) {
    const used = nodesIn(body, /^Identifier$/).filter(
      (node) =>
        /^(Binary|Assignment|Update)Expression|ReturnStatement|ArgumentList|ConditionClause$/.test(
          node.parent!.name,
        ) && !/^(cout|cin|cerr|endl|NULL|std)$/.test(codeOf(node)),
    );
    const names = [...new Set(used.map(codeOf))];
    for (const node of used) add('variable', node, ...names.filter((name) => name !== codeOf(node)));
  }
  for (const { from } of nodes(/^ReferenceDeclarator$/)) add('lost &', { from, to: from + 1 }, ' ');
  for (const node of nodes(/^BreakStatement$/)) add('lost break', node, '');
  for (const node of nodes(/^InitDeclarator$/))
    add('lost initialiser', { from: node.firstChild!.to, to: node.to }, '');
  for (const node of nodes(/^AssignmentExpression$/))
    if (node.parent!.name === 'ExpressionStatement' && /^\w+ ?=/.test(codeOf(node)))
      add(
        'hidden name',
        { from: node.from, to: node.from },
        /true|false/.test(codeOf(node)) ? 'bool ' : 'int ',
      );
  for (const node of nodes(/^(If|While|For)Statement$/)) {
    const to =
      code.lastIndexOf(')', node.getChildren('Statement').at(node.name === 'IfStatement' ? 0 : -1)!.from) + 1;
    add('stray ;', { from: to, to }, ';');
  }
  return edits;
}

const hashOf = (text: string) => createHash('sha256').update(text).digest('hex');

/** Every kind takes its turn, and within a kind the order is fixed but arbitrary. No place is used twice. */
export function faultsIn(files: SourceText[]): Fault[] {
  const all = files
    .flatMap((file) =>
      editsIn(file).map((edit) => ({ ...edit, file, hash: hashOf(JSON.stringify([file.name, edit])) })),
    )
    .sort((a, b) => a.hash.localeCompare(b.hash))
    .filter(
      (edit, i, sorted) =>
        sorted.findIndex(
          ({ file, from, kind }) => file === edit.file && from === edit.from && kind === edit.kind,
        ) === i,
    );
  const turnOf = (edit: (typeof all)[number]) =>
    all.filter(({ kind }) => kind === edit.kind).indexOf(edit) /
    (/operator|constant|variable/.test(edit.kind) ? 3 : 1);
  return all
    .toSorted((a, b) => turnOf(a) - turnOf(b))
    .map(({ kind, file, from, to, by }) => {
      const text = file.text.slice(0, from) + by + file.text.slice(to);
      const { lineAt, code } = syntaxOf(file);
      const line = lineAt(from);
      const lines = kind === 'lost break' ? [line, lineAt(code.slice(0, from).trimEnd().length - 1)] : [line];
      const edited = files.map((one) => (one === file ? { name: file.name, text } : one));
      return { kind, file: file.name, lines, code: text.split('\n')[line - 1].trim(), files: edited };
    });
}

/** Plays the program on many seeds in one process, and stops at the first crash or hang. */
const SEEDS = `
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>
static long seed;
long __wrap_time(long* unused) { return seed; }
__attribute__((constructor)) static void play(void) {
    for (int status = 0; ++seed <= 300 && !WIFSIGNALED(status);) {
        lseek(0, seed % 7 * 2, SEEK_SET);
        if (fork() == 0) { alarm(1); return; }
        wait(&status);
    }
    _exit(0);
}`;
const MOVES = 'rrhrxrrrhhrhrrrrh'.repeat(40).replace(/./g, '$&\n');
/** An unset variable must not pass by luck. */
const FLAGS = ['-w', '-ftrivial-auto-var-init=pattern', '-D_GLIBCXX_ASSERTIONS'];
const KEPT = new URL('../../node_modules/.cache/dicestep/faults/', import.meta.url).pathname;

/** A digest of all that it prints under g++, or an empty string if it does not build. Answers are kept, since g++ is the slow part. */
export function nativeBehaviour(files: SourceText[]): string {
  const answer = join(KEPT, hashOf(JSON.stringify([files, SEEDS, MOVES, FLAGS])));
  if (existsSync(answer)) return readFileSync(answer, 'utf8');
  const folder = join(KEPT, `work-${process.pid}`);
  mkdirSync(folder, { recursive: true });
  const all = [...files, { name: 'seeds.c', text: SEEDS }];
  for (const { name, text } of [...all, { name: 'moves', text: MOVES }])
    writeFileSync(join(folder, name), text);
  const headers = files.filter(({ name }) => name.endsWith('.h'));
  let digest = '';
  try {
    const objects = all
      .filter((file) => !headers.includes(file))
      .map((file) => {
        const object = join(KEPT, `${hashOf(JSON.stringify([file, headers]))}.o`);
        const compiler = file.name.endsWith('.c') ? 'gcc' : 'g++';
        if (!existsSync(object))
          execFileSync(compiler, [...FLAGS, '-c', file.name, '-o', object], { cwd: folder, stdio: 'ignore' });
        return object;
      });
    execFileSync('g++', [...objects, '-Wl,--wrap=time', '-o', 'program'], { cwd: folder, stdio: 'ignore' });
    digest = String(
      spawnSync('sh', ['-c', './program < moves 2>&1 | head -c 20000000 | sha256sum'], { cwd: folder })
        .stdout,
    );
  } catch {
    // A fault that does not build is no use here.
  }
  writeFileSync(answer, digest);
  return digest;
}
