// What students' own compilers accept and this one does not.
import { loopsIn } from '../../cpp/loops.ts';
import { namesDeclaredIn } from '../../cpp/source-facts.ts';
import { syntaxOf, withPlainSpaces, type SourceText } from '../../cpp/syntax.ts';
import { includeHabits } from './include-habits.ts';
import { messageExceptions } from './message-exceptions.ts';
import { MAY_REFUSE, swap, type Adaptation, type CodeNote, type Habit } from './submission.ts';

const matchesIn = (file: SourceText, pattern: RegExp): RegExpExecArray[] => [
  ...syntaxOf(file).code.matchAll(pattern),
];

/** From the bracket at `start` to the one that closes it, or to the end if none does. */
function bracketed(file: SourceText, start: number): string {
  const { code } = syntaxOf(file);
  const [opening, closing] = code[start] === '(' ? '()' : '{}';
  let [end, depth] = [start + 1, 1];
  for (; end < code.length && depth > 0; end++)
    depth += Number(code[end] === opening) - Number(code[end] === closing);
  return code.slice(start, end);
}

const systemCalls: Habit = (file) =>
  matchesIn(file, /\bsystem\s*\(\s*"/g).flatMap(({ 0: { length }, index }) => {
    const [command] =
      /^(pause|cls|color|title|chcp|mode|timeout)\b/i.exec(
        file.text.slice(index + length, index + length + 9),
      ) ?? [];
    const message = `system("${command}") works only on Windows, and does nothing here. ${MAY_REFUSE} or print an error: remove it before you hand in.`;
    return command ? [{ offset: index, note: { id: 'windows-command', message } }] : [];
  });

const mainForms: Habit = (file) =>
  matchesIn(file, /\b(void|int)(\s+)(main|_tmain)\s*\([^(){};]*\)\s*\{/g).flatMap((match) => {
    const { 0: head, 1: type, 2: gap, 3: name, index } = match;
    if (type === 'int' && name === 'main') return [];
    const start = index + head.length - 1;
    const body = bracketed(file, start);
    const note = {
      id: 'main-form',
      // gcc accepts void main in C.
      stopsGcc: name !== 'main' || !file.name.endsWith('.c'),
      message: `${type} ${name} is not standard, so int main is used here. ${MAY_REFUSE}: write int main.`,
    };
    return [
      swap(index, type, 'int'.padEnd(type.length), note),
      swap(index + type.length + gap.length, name, 'main'),
      ...[...body.matchAll(/\breturn(?=\s*;)/g)].map((bare) =>
        swap(start + bare.index, 'return', 'return 0'),
      ),
    ];
  });

const UNTYPED = `main has no return type, so int main is used here. ${MAY_REFUSE}: write int main.`;

/** g++ lets `main` go without its type. */
const untypedMain: Habit = (file) =>
  matchesIn(file, /\bmain(?<=(?:[;}]|#.*\n)\s*main)(?=\s*\([^(){};]*\)\s*\{)/g)
    .filter(() => !file.name.endsWith('.c'))
    .map(({ index }) => swap(index, 'main', 'int main', { id: 'main-form', message: UNTYPED }));

/** The matches whose first group is a name that the student has not given to something of their own. */
function libraryCallsIn(file: SourceText, pattern: RegExp, all: readonly SourceText[]): RegExpExecArray[] {
  const calls = matchesIn(file, pattern);
  const own = calls.length > 0 ? all.flatMap(namesDeclaredIn) : [];
  return calls.filter(([, name]) => !own.includes(name));
}

/** scanf_s takes a size after each character or string, and scanf must not be given it. */
const SIZE_ARGUMENT = /, *(\( *unsigned[ \w]*\) *)?(\d+|(sizeof|_countof) *(\([^()\n]*\)|\w+))(?= *[,)])/g;

const secureFunctions: Habit = (file, all) =>
  libraryCallsIn(file, /\b((?:[fs]?scanf|f?printf)_s)\s*\(/g, all).flatMap(({ 0: head, 1: name, index }) => {
    const standard = name.slice(0, -2);
    const start = index + head.length - 1;
    const sizes = name.includes('scanf') ? [...bracketed(file, start).matchAll(SIZE_ARGUMENT)] : [];
    const message = `${name} is Visual Studio's, so ${standard} is used here. ${MAY_REFUSE}: write ${standard}.`;
    return [
      swap(index, name, standard.padEnd(name.length), { id: 'secure-function', stopsGcc: true, message }),
      ...sizes.map(({ 0: size, index: at }) => swap(start + at, size, ' '.repeat(size.length))),
    ];
  });

/** It ignores srand and draws on the system, as arc4random does. */
const secureRand: Habit = (file, all) => {
  const calls = libraryCallsIn(file, /\b(rand_s)\s*\(/g, all);
  if (calls.length === 0) return [];
  const message = `rand_s exists only on Windows, and a stand-in is used here. ${MAY_REFUSE}: use rand().`;
  return [
    ...calls.flatMap(({ 0: head, index }): Adaptation[] => {
      const start = index + head.length - 1;
      return [
        swap(index, 'rand_s', '({*', { id: 'secure-function', message, stopsGcc: true }),
        swap(start + bracketed(file, start).length, '', ' = arc4random(); 0;})'),
      ];
    }),
    ...matchesIn(file, /\berrno_t\b/g).map(({ index }) => swap(index, 'errno_t', 'int')),
  ];
};

/** A loop that only waits jumps to its last pass, as sleeps are skipped. Its counter ends as it would have. */
const delayLoops: Habit = (file) =>
  loopsIn(file).flatMap(({ count }) => {
    if (!count?.isDelay) return [];
    const { counter, step } = count;
    const [bound, written] = [syntaxOf(file).codeOf(count.bound), file.text.slice(step.from, step.to)];
    if (written.includes('\n') || bound.includes('"')) return [];
    const jump = `${counter} = ${counter} + 100 < (${bound}) ? (${bound}) - 1 : ${counter} + 1`;
    return swap(step.from, written, jump);
  });

const HABITS: readonly Habit[] = [
  includeHabits,
  messageExceptions,
  systemCalls,
  mainForms,
  untypedMain,
  secureFunctions,
  secureRand,
  delayLoops,
];

function edited(text: string, adaptations: readonly Adaptation[]): string {
  let [result, done] = ['', 0];
  for (const { offset, replace } of adaptations) {
    if (!replace || offset < done) continue;
    result += text.slice(done, offset) + replace[1];
    done = offset + replace[0].length;
  }
  return result + text.slice(done);
}

/** The same files, line for line, in a form that this compiler takes. A file gets each note once. */
export function adaptHabits(files: readonly SourceText[]): {
  files: readonly SourceText[];
  notes: CodeNote[];
} {
  const all = files.map(withPlainSpaces);
  const notes: CodeNote[] = [];
  const adapted = all.map((file) => {
    const { name, text } = file;
    const { lineAt, isForOnePlatform } = syntaxOf(file);
    const adaptations = HABITS.flatMap((habit) => habit(file, all)).sort((a, b) => a.offset - b.offset);
    for (const { offset, note } of adaptations) {
      const isNew = !notes.some((given) => given.file === name && given.message === note?.message);
      if (note && isNew && !isForOnePlatform(offset))
        notes.push({ ...note, file: name, line: lineAt(offset) });
    }
    return adaptations.some(({ replace }) => replace) ? { name, text: edited(text, adaptations) } : file;
  });
  return { files: adapted, notes };
}
