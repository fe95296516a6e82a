// What shells, IDEs and compilers print around a program's output.
import { anyOf } from '../../base/patterns.ts';

/** From each of these to the end of its line. A prompt can follow output that lacks its last newline. */
const NOISE = anyOf('', [
  /(\(\w+\) )?\[?[\w.-]{0,32}@[\w.-]{1,64}[: ][^$#%\n]{0,200}[$#%]( |$)/,
  /(\bps )?\b[a-z]:[\\/]/,
  /^\s*(ps )?["']?(~\/|\.{1,2}\/[\w.]|\/[a-z]{3})/,
  /^\s*(\S{0,60} ?[$%❯➜]|>) ?(\.[\\/]|g\+\+|gcc|clang|make|cd |ls\b|cat |$)/,
  /^(bash|sh|zsh)-[\d.]+\$|^\s*(g\+\+|gcc|clang\+*|make|cmake|ninja)(\.exe|\[\d\])?[ :]/,
  /(\.\.\.)?\b(process|program) (finished|returned|exited|ended|terminated)\b/,
  /=== code |\[(done|running|finished|inferior|process completed)\b/,
  /\b(exited with|exit (code|status)|return value|execution time)\b/,
  /^\s*(run|build) (successful|finished|failed|started|succeeded)/,
  /^\s*\[ ?\d+(%|\/\d+)\]|^\d>/,
  /^last login|^microsoft windows|^\(c\) /,
  /to automatically close the console|^\s*(real|user|sys)\s+\dm/,
  /^\s*(starting program|\(gdb\)|\(lldb\))/,
  /\S{0,200}\.(c|cc|cpp|h|hpp)(:|\(\d)/,
  /^\s*\d+ \| .*[;{()]|^\s+\|\s*[~^]|\d+ warnings? generated/,
  /terminate called|^\s*what\(\):|libc\+\+abi|aborted( \(core|$)|segmentation fault/,
]);
// A word processor may widen the spaces between words.
const ANY_NOISE = new RegExp(NOISE.source.replace(/(?<=[a-z)]) (?=[a-z(])/g, ' +'), 'i');

/** The part of a line that the student's program printed. */
export function withoutShellNoise(line: string): string {
  const found = ANY_NOISE.exec(line);
  if (!found) return line;
  // "You winstudent@lab:~$" has no seam, so a prompt's user name stays; it is a harmless word.
  const at = found[0].indexOf('@');
  const glued = at > 0 && /^(win|won|lose|lost|loss|\d+)s?\.?/i.exec(found[0]);
  return line.slice(0, found.index + (glued ? glued[0].length : 0));
}
