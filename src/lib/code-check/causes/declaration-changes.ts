// Changes to how a variable is declared: with no first value, as a copy, as static, or hiding another.
import { distinctBy } from '../../base/collections.ts';
import type { Point } from '../../compiler/points.ts';
import type { Running } from '../../compiler/running.ts';
import { codeOnLine } from '../../cpp/expressions.ts';
import type { Cell } from './cells.ts';
import { changeAt, type Change, type Evidence } from './change.ts';
import type { Visit } from './survey.ts';

function firstValues(point: Extract<Point, { kind: 'declaration' }>, { files }: Evidence): Change[] {
  const { name } = point;
  if (new RegExp(`\\b${name}\\s*[={(]`).test(codeOnLine(files, point))) return [];
  return [0, 1].map((value) => ({
    ...changeAt(
      point,
      1.2,
      `\`${name}\` is declared here with no value, and it is used before it gets one.`,
      (_point, address, _a, _b, running) => {
        running.write(address, point.size, value);
        return address;
      },
    ),
    isStructural: true,
  }));
}

function unhiding(point: Point, { cells, cell }: Visit, { points }: Evidence): Change[] {
  const outer =
    cell &&
    cells.slice(0, cells.indexOf(cell)).findLast(({ name, kind }) => name === cell.name && kind !== 'object');
  if (!cell || !outer || point.kind !== 'store' || cell.isIndirect) return [];
  const which =
    outer.variable.name === 'this' ? 'the member' : `the one on line ${outer.variable.place.line}`;
  return [
    {
      place: cell.variable.place,
      points: points.filter(
        (other) => other.owner === point.owner && 'size' in other && other.kind !== 'declaration',
      ),
      odds: 1.3,
      advice: `This makes a new variable called \`${cell.name}\`, which hides ${which}. What is stored in it never reaches that one.`,
      isStructural: true,
      start: () => (at, address, stored, _b, running) => {
        if (address !== cell.locate(running)) return address;
        if (outer.size === cell.size) return outer.locate(running);
        if (at.kind === 'store') running.write(outer.locate(running), outer.size, stored);
        return address;
      },
    },
  ];
}

function swap(running: Running, one: number, other: number, size: number): void {
  for (let at = 0; at < size; at++) {
    const [a, b] = [running.read(one + at, 1), running.read(other + at, 1)];
    running.write(one + at, 1, b);
    running.write(other + at, 1, a);
  }
}

/** As a function returns, its copy and the caller's original change places, which is all that a reference would have done. */
function sharing(point: Point, { cells, callers }: Visit, { files, points }: Evidence): Change[] {
  const parameters = distinctBy(cells.toReversed(), ({ variable }) => variable.name)
    .filter(({ variable, isIndirect }) => variable.line === 0 && variable.storage === 'local' && !isIndirect)
    .reverse();
  const called = new RegExp(`\\b${point.owner.replace(/.*::/, '').replace(/\W/g, '\\$&')}\\s*\\(([^()]*)\\)`);
  return parameters.flatMap((copy) => {
    const position = copy.variable.slot - Number(cells.some(({ name }) => name === 'this'));
    const originals = [...callers.values()].flatMap((caller) => {
      const given = called.exec(codeOnLine(files, caller))?.[1].split(',')[position]?.trim();
      const cell = caller.cells.findLast(({ name, size }) => name === given && size === copy.size);
      return cell ? { ...caller, cell } : [];
    });
    if (originals.length === 0) return [];
    return {
      place: copy.variable.place,
      points: points.filter(({ kind, owner }) => kind === 'return' && owner === point.owner),
      odds: 1.25,
      advice: `\`${copy.name}\` is a copy of the \`${originals[0].cell.name}\` that line ${originals[0].line} passes in. \`${point.owner}\` changes only the copy, and that is gone when it returns.`,
      isAboutCopy: true,
      isStructural: true,
      start: () => (_point, value, _a, _b, running) => {
        const depth = running.frames.length - 2;
        const { file, line } = running.frames[depth]?.site ?? {};
        const original = originals.find((one) => one.line === line && one.file === file)?.cell;
        if (original) swap(running, copy.locate(running), original.locate(running, depth), copy.size);
        return value;
      },
    } satisfies Change;
  });
}

/** Sets a static or a global back to 0 whenever the function that changes it starts. */
function resetting(point: Point, cell: Cell | undefined, { points }: Evidence): Change[] {
  const start = points.find(({ kind, owner }) => kind === 'call' && owner === point.owner);
  if (!start || !cell || cell.isIndirect || cell.variable.storage === 'local') return [];
  const advice = `\`${cell.name}\` gets its first value only once, so each call of \`${point.owner}\` starts with what the last one left in it.`;
  const change = changeAt(
    start,
    cell.variable.storage === 'static' ? 1.1 : 0.6,
    advice,
    (_point, value, _a, _b, running) => {
      running.write(cell.locate(running), cell.size, 0);
      return value;
    },
  );
  return [{ ...change, place: cell.variable.place, isStructural: true }];
}

export function declarationChanges(point: Point, visit: Visit, evidence: Evidence): Change[] {
  if (point.kind === 'declaration') return firstValues(point, evidence);
  if (point.kind === 'return') return sharing(point, visit, evidence);
  return point.kind === 'store'
    ? [...unhiding(point, visit, evidence), ...resetting(point, visit.cell, evidence)]
    : [];
}
