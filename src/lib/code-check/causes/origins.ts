// Follows a value back through memory: one that was never set to its declaration, and a roll that is lost to the copy that took it.
import type { Running } from '../../compiler/running.ts';
import type { Probe, RunError } from '../../compiler/types.ts';
import type { VariableInfo } from '../../compiler/variables.ts';
import { UNSET_BYTE } from '../../compiler/write-log.ts';
import { codeOnLine, memberDeclarations } from '../../cpp/expressions.ts';
import type { Place } from '../../cpp/listing.ts';
import type { SourceText } from '../../cpp/syntax.ts';
import type { Candidate } from '../checker.ts';
import type { Cause } from '../report.ts';
import type { TestRun } from '../testing/runner.ts';
import { holderOf } from './cells.ts';

type Watch = (probe: Probe) => TestRun;

const UNSET_WORD = (UNSET_BYTE * 0x01010101) | 0;

function memberOrigins({ files, source }: Candidate, name: string): Cause[] {
  return files
    .flatMap((file) => memberDeclarations(file, name))
    .slice(0, 1)
    .flatMap(({ owner, ...place }) => {
      const made = source.functions.find((one) => one.name === `${owner}::${owner}`);
      const declared = {
        ...place,
        message: `\`${name}\` is declared here with no value, and it is used before it gets one.`,
      };
      const message = `This constructor makes each \`${owner}\` without giving \`${name}\` a value, and \`${name}\` is used before it gets one.`;
      return made ? [{ file: made.file, line: made.line, message }, declared] : [declared];
    });
}

/** Where the variable that an unset value first came from is declared. `error` is the line that used it. */
export function unsetOrigins(candidate: Candidate, error: RunError, watch: Watch): Cause[] {
  const copies = new Map<number, Cause[]>();
  let latest: Cause[] = [];
  let found: Cause[] | undefined;
  watch({
    at(point, address, stored, _b, running) {
      if (found || (point.kind !== 'load' && point.kind !== 'store')) return address;
      const value = point.kind === 'load' ? running.read(address, point.size) : stored;
      if (value !== (point.size === 1 ? UNSET_BYTE : UNSET_WORD)) return address;
      if (point.kind === 'store') return (copies.set(address, latest), address);
      const { name = '', variable } = holderOf(running, address) ?? {};
      const isOwn = variable && !name.includes('.');
      const message = `\`${name}\` is declared here with no value, and it is used before it gets one.`;
      const member =
        /\w+$/.exec(
          name || (codeOnLine(candidate.files, point).match(/\w+(?=\s*;)/)?.[0] ?? error.code ?? ''),
        )?.[0] ?? '';
      latest =
        copies.get(address) ??
        (!isOwn
          ? memberOrigins(candidate, member)
          : variable.line === 0
            ? latest
            : [{ ...variable.place, message }]);
      if (point.line === error.line && point.file === error.file) found = latest;
      return address;
    },
  });
  return found ?? [];
}

/** Where a local container that was indexed while it was empty is declared, if that gives it nothing. */
export function emptyOrigins({ files }: Candidate, error: RunError, watch: Watch): Cause[] {
  let variables: readonly VariableInfo[] = [];
  watch({
    at: (_point, value, _a, _b, { frames }) => (
      (variables = frames.at(-1)?.site.variables ?? variables),
      value
    ),
  });
  const { name, place } = variables.findLast((one) => one.name === error.code) ?? {};
  const isBare =
    place && / no \w+,/.test(error.message) && new RegExp(`\\b${name}\\s*;`).test(codeOnLine(files, place));
  return isBare
    ? [
        {
          ...place,
          message: `\`${name}\` starts here with nothing in it, and has nothing when line ${error.line} indexes it.`,
        },
      ]
    : [];
}

/** The line that made some memory as a copy of something else, if it is one. */
function copiedAt(
  files: readonly SourceText[],
  running: Running,
  address: number,
): (Place & { readonly name?: string }) | undefined {
  const block = [...running.blocks].find(
    ([start, { size }]) => address >= start && address < start + size,
  )?.[1];
  if (block) {
    const inner = block.from.at(-1);
    if (!inner) return undefined;
    // A function that returns a container copies it for its caller.
    return /^\s*return\b|\{\s*return\b/.test(codeOnLine(files, inner)) ? block.from.at(-2) : undefined;
  }
  const { variable } = holderOf(running, address) ?? {};
  const isCopy =
    variable?.storage === 'local' &&
    running.types.get(variable.type)?.kind === 'class' &&
    (variable.line === 0 ||
      new RegExp(`\\b${variable.name}\\s*(:|=\\s*[a-z_*])`).test(codeOnLine(files, variable.place)));
  return isCopy ? { ...variable.place, name: variable.name } : undefined;
}

/** A die that is rolled and then never read, because it or the one that is read is a copy. */
export function lostRolls({ files }: Candidate, dieClass: string, watch: Watch): Cause[] {
  const rolled = new Map<number, { copy?: ReturnType<typeof copiedAt>; blocks: Set<unknown> }>();
  let found: Cause | undefined;
  watch({
    at(point, address, _a, _b, running) {
      if (
        found ||
        (point.kind !== 'load' && point.kind !== 'store') ||
        !point.owner.startsWith(`${dieClass}::`)
      )
        return address;
      const frame = running.frames[running.frames.length - 1];
      if (address <= Math.max(0, ...(frame.addresses ?? []).filter(Boolean))) return address;
      if (point.kind === 'store' && !point.owner.endsWith(`::${dieClass}`))
        rolled.set(address, {
          copy: copiedAt(files, running, address),
          blocks: new Set(running.blocks.values()),
        });
      const last = [...rolled.values()].at(-1);
      if (point.kind === 'store' || !last || rolled.has(address)) return address;
      const block = [...running.blocks].find(
        ([start, { size }]) => address >= start && address < start + size,
      )?.[1];
      const stale = last.blocks.has(block) ? copiedAt(files, running, address) : undefined;
      const { name, ...place } = last.copy ?? stale ?? {};
      const message = last.copy
        ? `${name ? `\`${name}\` is a copy of a die` : 'This makes a copy of the dice'}, and it is the copy that is rolled. The dice that are read afterwards keep their old faces.`
        : 'This makes a copy of the dice before they are rolled. The copy keeps the old faces, and it is the copy that is read.';
      if ('line' in place) found = { file: place.file, line: place.line, message, isAboutCopy: true };
      return address;
    },
  });
  return found ? [found] : [];
}
