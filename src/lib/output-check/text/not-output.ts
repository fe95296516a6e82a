// Things that students paste in place of a run that went to its end.
import { anyOf } from '../../base/patterns.ts';
import { quote } from '../../base/words.ts';
import type { Finding } from '../report.ts';

const LINES_EXAMINED = 400;
const LONGEST_LINE = 500;
const SOURCE_CODE = 'This is source code, not its output.';

const COMPILER_ERROR = anyOf('i', [
  /\.(c|cc|cpp|cxx|h|hpp)\b[:(|]\d*[\d:,)| ]*(fatal )?error\b/,
  /^(g\+\+|gcc|clang\+*|cc1plus)(\.exe)?: (fatal )?error/,
  /\berror (C|LNK)\d{4}|^\s*error\s+(C\d|LNK\d|\(active\))/,
  /\[error\] .*(expected|declared|does not)/,
  /undefined (reference|symbols?)\b|\bld returned \d|linker command failed/,
]);

const SOURCE_LINE = anyOf('i', [
  /^\s*(#\s*(include|ifndef|define|endif|pragma)|using namespace)\b/,
  /^\s*((public|private):|(class|struct) \w+\s*(\{|$))/,
  /^\s*(int|void|bool|char) [\w:]+\(.*\)/,
  /^\s*(if|while|for)\s*\(.*\)\s*\{?\s*$/,
  /^\s*([{}];?\s*$|return\b.*;)/,
  /\b(cout|cerr)\s*<<|\bprintf\s*\(|\w\(.*\);\s*$/,
]);

function unreadable(message: string, hint: string, code?: string): Finding {
  return { verdict: 'unreadable', message, hint, code };
}

function compilerFinding(lines: readonly string[]): Finding | undefined {
  const first = lines.find((line) => COMPILER_ERROR.test(line));
  if (first === undefined) return undefined;
  if (lines.some((line) => /(?<!#\s?)\bifndef\b|#endif without #if|unexpected #endif/i.test(line)))
    return unreadable(
      'These are compiler errors, caused by the ifndef at the top of the supplied Dice.h: it is missing its #.',
      'Put a # before ifndef on the first line of Dice.h and build again. The other errors may go with it.',
      '#ifndef',
    );
  if (/undefined|LNK|ld returned|linker/i.test(first))
    return unreadable(
      'These are linker errors, so the program was not built.',
      'A function is declared but its body was not found. Add every .cpp file to the project or the command, and check that each function is spelled the same in its .h and .cpp files.',
      'g++ *.cpp',
    );
  return unreadable(
    `These are compiler errors, so the program was not built. The first is ${quote(first.replace(/^.*?error:?/i, ''))}.`,
    'Fix the first error, since it often causes the rest, and build again. Then paste what the program prints.',
  );
}

/** Source code or compiler errors. */
export function notOutput(allLines: readonly string[]): Finding | undefined {
  const lines = allLines
    .slice(0, LINES_EXAMINED)
    .map((line) => line.slice(0, LONGEST_LINE))
    .filter((line) => line.trim() !== '');
  const errors = compilerFinding(lines);
  if (errors) return errors;
  // A warning quotes source after a line number and a bar.
  const sourceLines = lines.filter((line) => SOURCE_LINE.test(line) && !/^\s*\d+ \|/.test(line)).length;
  if (sourceLines < Math.min(3, lines.length) || sourceLines < lines.length * 0.25 || sourceLines === 0)
    return undefined;
  return unreadable(SOURCE_CODE, 'Build and run your program, then paste what it prints.');
}

export function isSourceReport({ message }: Pick<Finding, 'message'>): boolean {
  return message === SOURCE_CODE;
}

const UNCAUGHT = anyOf('i', [
  /terminate called (after|without)|terminating (with|due to) uncaught exception/,
  /unhandled exception|abort\(\) has been called|requested the runtime to terminate/,
]);
const CRASH =
  /segmentation fault|floating point exception|stack smashing|access violation|0xc0000005|-1073741819/i;

export interface Crash {
  readonly line: number;
  readonly message: string;
  readonly hint: string;
}

/** The message that the system prints when a program dies. */
export function findCrash(lines: readonly string[]): Crash | undefined {
  const index = lines.findIndex((line) => UNCAUGHT.test(line) || CRASH.test(line));
  if (index < 0) return undefined;
  const text = lines
    .slice(index, index + 4)
    .join('\n')
    .slice(0, LONGEST_LINE);
  if (!UNCAUGHT.test(lines[index]))
    return {
      line: index + 1,
      message: 'The program crashed.',
      hint: 'Run it in the debugger, which stops on the line. A common cause is an index past the end of a vector.',
    };
  const type = /(?:instance of '|of type |C\+\+ exception: )([\w:]+(?: const\*)?)/i.exec(text)?.[1];
  const what = /what\(\):(.*)/i.exec(text)?.[1];
  return {
    line: index + 1,
    message: `The program ended with an uncaught exception${type ? ` of type ${type}` : ''}${what ? `: ${quote(what)}` : ''}.`,
    hint: 'Something was thrown and no catch matched it. Find out why it was thrown, and put the call inside a try whose catch names that type.',
  };
}

const TAIL_LENGTH = 6000;
const LONGEST_PERIOD = 300;
/** No rule explains this many repeats, even of dice that never change. */
const FEWEST_REPEATS = 100;

/** What a program is printing over and over at the end of its output, if anything. Numbers may vary. */
export function repeatedEnding(lines: readonly string[]): string | undefined {
  const raw = lines
    .slice(-TAIL_LENGTH * 2)
    .map((line) => line.slice(-TAIL_LENGTH * 10))
    .join('\n');
  const shapes = raw
    .slice(-TAIL_LENGTH * 10)
    .replace(/\d+/g, '#')
    .replace(/\s+/g, ' ');
  // The very end may be a prompt, a ^C or half a line.
  const tail = shapes.slice(0, -120);
  for (let period = 1; period <= LONGEST_PERIOD; period++) {
    const length = Math.max(period * FEWEST_REPEATS, 400);
    if (length > tail.length) break;
    if (!tail.endsWith(tail.slice(-length, -period))) continue;
    const sample = lines.slice(-60).find((line) => line.trim() !== '') ?? '';
    return sample.trim().slice(0, 60);
  }
  return undefined;
}
