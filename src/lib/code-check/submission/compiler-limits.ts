// Errors that are this compiler's and not the student's: g++ or Visual Studio builds the same code.
import { TOO_LARGE } from '../../compiler/llvm.ts';
import type { Diagnostic } from '../../compiler/types.ts';
import type { ExplainedDiagnostic } from '../report.ts';

const SYSTEM_HEADER =
  /^'((?:sys\/\w+|termios|n?curses|pthread|signal|setjmp|direct|process|dos|io|graphics|mmsystem|winuser|crtdbg)\.h|csignal|csetjmp)' file not found/i;
const MICROSOFT_NAME =
  /^(?:use of undeclared identifier|unknown type name|undefined symbol:) '?((?:str[a-z]+|s?n?printf|gets|fopen|ctime|asctime|gmtime|localtime|memcpy)_s|_(?:sleep|getpid|stricmp|itoa|countof)|itoa|stricmp|__int64)\b/;
const SYSTEM_FUNCTION =
  /^(?:use of undeclared identifier|undefined symbol:) '?(fork|popen|tmpfile|signal|raise|tcgetattr|tcsetattr|getuid|pthread_\w+)\b/;

const cannot = (what: string, instead: string): string =>
  `DiceStep’s compiler ${what}, though yours may. That is no fault of your program. To have it checked, ${instead}.`;

const LIMITS: readonly (readonly [RegExp, (name: string) => string])[] = [
  [SYSTEM_HEADER, (name): string => cannot(`does not have <${name}>`, 'leave out the lines that need it')],
  [
    /(signal|setjmp)\b.* (?:support|is not supported)|wasm lacks (signal)/i,
    (): string => cannot('does not have signals or setjmp', 'leave out the lines that need them'),
  ],
  [MICROSOFT_NAME, (name): string => cannot(`does not have ${name}`, 'use standard C++ in its place')],
  [SYSTEM_FUNCTION, (name): string => cannot(`does not have ${name}`, 'leave out the lines that need it')],
  [
    new RegExp(`^${TOO_LARGE}`),
    (): string =>
      'Building this takes more memory than DiceStep allows, so it was stopped. Look for a huge array, or a macro or template that keeps growing.',
  ],
  [
    /^the compiler itself failed/,
    (): string =>
      'DiceStep’s compiler broke down on this code, which says nothing about your program. Try again.',
  ],
];

/** In C, gcc refuses this too. */
const SIZED_ARRAY = /^variable-sized object may not be initialized/;

export function explainLimit(error: Diagnostic): ExplainedDiagnostic | undefined {
  if (SIZED_ARRAY.test(error.message) && !/\.c$/i.test(error.file ?? ''))
    return {
      ...error,
      isOurLimit: true,
      plain:
        'g++ accepts this line, but DiceStep’s compiler cannot give starting values to an array whose size is a variable. To have it checked, write vector<int> name(size); with #include <vector>, or leave out the = {…} and fill the array in a loop.',
    };
  for (const [pattern, wording] of LIMITS) {
    const found = pattern.exec(error.message);
    if (found) return { ...error, isOurLimit: true, plain: wording(found[1]) };
  }
  return undefined;
}
