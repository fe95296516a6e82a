// What can be told of an #if without running the preprocessor.

/** Offsets in a file. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

const NOT_LINUX = /^_*(WIN(32|64)|WINDOWS|MSC_VER|MINGW(32|64)|CYGWIN|BORLANDC|APPLE|MACH)_*$/;
const LINUX = /^_*(linux|unix|GNUC)_*$/;

const namesIn = (condition: string): string[] => condition.match(/\b(?!defined\b)[A-Za-z_]\w*/g) ?? [];

/** Undefined if it depends on something that is not known here. */
function valueOf(directive: string, condition: string): boolean | undefined {
  if (directive === 'else' || condition === '1') return true;
  if (condition === '0' || condition === 'false') return false;
  const names = namesIn(condition);
  if (names.length === 0 || !names.every((name) => NOT_LINUX.test(name))) return undefined;
  return directive === 'ifndef' || condition.startsWith('!');
}

interface Branch {
  readonly from: number;
  readonly isSkipped: boolean;
  /** This branch or an earlier one is certainly taken. */
  readonly isSettled: boolean;
  readonly asksPlatform: boolean;
}

/** `text` has no comments. */
export function branchesOf(
  directives: readonly Range[],
  text: string,
): { skipped: Range[]; forOnePlatform: Range[] } {
  const [skipped, forOnePlatform]: Range[][] = [[], []];
  const open: Branch[] = [];
  for (const { from, to } of directives) {
    const [, directive, condition] =
      /^#\s*(ifdef|ifndef|if|elif|else|endif)\b(.*)/s.exec(text.slice(from, to)) ?? [];
    if (!directive) continue;
    const before = directive.startsWith('if') ? undefined : open.pop();
    if (before?.isSkipped) skipped.push({ from: before.from, to: from });
    if (before?.asksPlatform) forOnePlatform.push({ from: before.from, to: from });
    if (directive === 'endif') continue;
    const value = valueOf(directive, condition.trim());
    open.push({
      from: to,
      isSkipped: before?.isSettled || value === false,
      isSettled: before?.isSettled || value === true,
      asksPlatform:
        before?.asksPlatform || namesIn(condition).some((name) => NOT_LINUX.test(name) || LINUX.test(name)),
    });
  }
  return { skipped, forOnePlatform };
}
