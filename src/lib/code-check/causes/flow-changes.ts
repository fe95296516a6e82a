// Changes to the way that a run goes: how tests are joined, a case, a break, a call too many.
import type { Point } from '../../compiler/points.ts';
import type { Probe } from '../../compiler/types.ts';
import { casesAt, codeOnLine } from '../../cpp/expressions.ts';
import { changeAt, type Change, type Evidence } from './change.ts';
import type { Visit } from './survey.ts';

type Test = Extract<Point, { kind: 'test' }>;

const TEST = 'Try its test by hand with those values.';
const NO_CASE = -999_999;

/** Swaps each && or || between these parts. Every part but the last is sent on, and the last gives the outcome. */
function rejoining(parts: readonly Test[]): Change {
  const [first, last] = [parts[0], parts[parts.length - 1]];
  const shortCut = first.targets[Number(first.goesOn)];
  const cutsShort = last.targets.includes(shortCut) ? last.targets[0] === shortCut : !!last.goesOn;
  function start(): Probe['at'] {
    let isSettled = false;
    return (point, value) => {
      if (point === first) isSettled = false;
      if (point === last) {
        const outcome = isSettled ? Number(!cutsShort) : value;
        isSettled = false;
        return outcome;
      }
      const goesOn = Number((point as Test).goesOn);
      isSettled ||= value === goesOn;
      return goesOn;
    };
  }
  return {
    place: first,
    points: parts,
    odds: 1.02,
    advice: 'Try its test by hand with those values, and check how its parts are joined.',
    start,
  };
}

function testChanges(point: Test, { cells }: Visit, { points }: Evidence): Change[] {
  const later = points.filter(
    (other): other is Test => other.kind === 'test' && other.id >= point.id && other.owner === point.owner,
  );
  const end = later.findIndex(({ goesOn }) => goesOn === undefined);
  const parts = later.slice(0, end + 1);
  return [
    changeAt(point, 0.75, TEST, (_, value) => 1 - value),
    ...cells
      .filter(({ kind }) => kind === 'bool')
      .flatMap((cell) =>
        [0, 1].map((not) =>
          changeAt(
            point,
            0.44,
            TEST,
            (_point, _value, _a, _b, running) => (running.read(cell.locate(running), 1) & 1) ^ not,
          ),
        ),
      ),
    ...[0, 1].map((outcome) => changeAt(point, 0.3, TEST, () => outcome)),
    ...[...new Set([2, parts.length])].flatMap((count) =>
      parts.length > 1 ? rejoining(parts.slice(0, count)) : [],
    ),
  ];
}

function caseChanges(
  point: Extract<Point, { kind: 'switch' }>,
  { seen }: Visit,
  { files }: Evidence,
): Change[] {
  const lines = casesAt(files, point);
  return point.cases.flatMap((label, index) => {
    const place = { file: point.file, line: lines.length === point.cases.length ? lines[index] : point.line };
    const values = [...new Set([...seen[0], label - 1, label + 1])].filter(
      (value) => !point.cases.includes(value),
    );
    const change = (odds: number, at: Probe['at']): Change => ({
      ...changeAt(point, odds, 'Check the value of each case.', at),
      place,
    });
    return [
      ...values.map((other) =>
        change(Math.abs(other - label) === 1 ? 0.95 : 0.7, (_, value) =>
          value === other ? label : value === label ? NO_CASE : value,
        ),
      ),
      ...values
        .filter((other) => seen[0].has(other))
        .map((other) => change(0.45, (_, value) => (value === other ? label : value))),
      change(0.45, (_, value) => (value === label ? NO_CASE : value)),
    ];
  });
}

function endChanges(point: Extract<Point, { kind: 'end' }>, { cells }: Visit, { files }: Evidence): Change[] {
  const isJump = /\b(break|continue)\b/.test(codeOnLine(files, point)) && !point.fallsThrough;
  const leaving = point.ways.map((way, index): Change => {
    const isCase = point.fallsThrough && way === 'break';
    const advice = isCase
      ? 'After it, the run goes straight on into the next case.'
      : 'After it, the run carries on. Should it?';
    return changeAt(point, isCase ? 1.1 : way === 'break' ? 0.8 : 0.65, advice, () => index + 1);
  });
  const settings = cells
    .filter(({ kind, variable }) => kind !== 'object' && !variable.typeName.startsWith('const'))
    .flatMap((cell) =>
      (cell.kind === 'bool' ? [0, 1] : [0]).map((value) =>
        changeAt(
          point,
          0.33,
          `After it, \`${cell.name}\` keeps the value that it had. Should it?`,
          (_point, stay, _a, _b, running) => {
            running.write(cell.locate(running), cell.size, value);
            return stay;
          },
        ),
      ),
    );
  return [...(isJump ? [] : leaving), ...settings].map((change) => ({ ...change, followsLine: true }));
}

/** Skips a call, and uses what the one before it gave. */
function callChanges(point: Point, { callers }: Visit, { points }: Evidence): Change[] {
  const returns = points.filter(({ kind, owner }) => kind === 'return' && owner === point.owner);
  return [...callers.values()].map(({ file, line }, order) => ({
    place: { file, line },
    points: [point, ...returns],
    // Of two calls where one was meant, the second is the one too many.
    odds: 0.6 + order / 1000,
    advice: `It calls \`${point.owner}\`, and every call does all of that function’s work again. Is this call needed?`,
    start(): Probe['at'] {
      let last: number | undefined;
      return (at, value, isResult, _b, { frames }) => {
        if (at !== point) return (last = value);
        const site = frames.at(-1)?.site;
        return isResult
          ? (last ?? 0)
          : Number(site?.line === line && site.file === file && (last !== undefined || !site.result));
      };
    },
  }));
}

export function flowChanges(point: Point, visit: Visit, evidence: Evidence): Change[] {
  if (point.kind === 'test') return testChanges(point, visit, evidence);
  if (point.kind === 'switch') return caseChanges(point, visit, evidence);
  if (point.kind === 'end') return endChanges(point, visit, evidence);
  return point.kind === 'call' ? callChanges(point, visit, evidence) : [];
}
