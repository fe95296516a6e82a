// Changes to a number, a text, an operator or the variable that a line names.
import { NULL_PAGE } from '../../compiler/memory.ts';
import type { Point } from '../../compiler/points.ts';
import type { Probe } from '../../compiler/types.ts';
import { constantsIn } from '../../cpp/constants.ts';
import { codeOnLine } from '../../cpp/expressions.ts';
import type { Cell } from './cells.ts';
import { changeAt, type Change, type Evidence } from './change.ts';
import type { Visit } from './survey.ts';

type Operator = (a: number, b: number) => number;
type Of<Kind> = Point & { readonly kind: Kind };

const COMPARISONS: Readonly<Record<string, Operator>> = {
  eq: (a, b) => Number(a === b),
  ne: (a, b) => Number(a !== b),
  lt: (a, b) => Number(a < b),
  le: (a, b) => Number(a <= b),
  gt: (a, b) => Number(a > b),
  ge: (a, b) => Number(a >= b),
};
const ARITHMETIC: Readonly<Record<string, Operator>> = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: Math.imul,
  div: (a, b) => Math.trunc(a / b),
  rem: (a, b) => a % b,
};
/** LLVM's names say whether the numbers are signed. */
const nameOf = (operator: string): string => operator.replace(/^[su](?=[lg][te]|div|rem)/, '');

const NUMBER = 'Check each number and constant in it.';
const VARIABLE = 'Check that each variable in it is the one that you mean.';
const SUM = 'Check how it works out its value.';
const COMPARISON = 'Check what it compares, and how.';
/** What is stored here is never read. */
const NOWHERE = NULL_PAGE;
const NAMES_A_SIDE = /w[io]n|los[est]|one|two|first|second|\b[12AB]\b/i;
const isConstant = ({ variable }: Cell): boolean =>
  /^const [^&*]*$/.test(variable.typeName) && variable.storage !== 'local';

/** Puts another value in a constant's place. In a comparison it is the outcome that changes, so that is where the runs part. */
function replacing(
  point: Of<'constant'>,
  { points }: Evidence,
  other: Probe['at'],
): Pick<Change, 'points' | 'start'> {
  const whole = points.find(({ id }) => id === point.feeds);
  if (whole?.kind !== 'compare' || whole.operator.startsWith('u'))
    return { points: [point], start: () => other };
  const compare = COMPARISONS[nameOf(whole.operator)];
  const at: Probe['at'] = (_, value, a, b, running) => {
    const instead = other(point, point.value, a, b, running);
    return b === point.value ? compare(a, instead) : compare(instead, b);
  };
  return { points: [whole], start: () => at };
}

/** The values worth trying in a constant's place, each with its odds. */
function valuesFor(point: Of<'constant'>, { points, visits }: Evidence): Map<number, number> {
  const { value, isBool, feeds, owner } = point;
  if (isBool) return new Map([[1 - value, 1]]);
  const whole = points.find(({ id }) => id === feeds);
  const compared =
    whole?.kind === 'compare'
      ? (visits
          .get(whole)
          ?.seen.slice(1)
          .flatMap((seen) => [...seen]) ?? [])
      : [];
  const nearby = points.flatMap((other) =>
    other.kind === 'constant' &&
    other.owner === owner &&
    !other.feeds === !feeds &&
    Math.abs(other.value - value) < 8
      ? other.value
      : [],
  );
  const odds = new Map<number, number>([
    ...[
      ...compared,
      ...compared.flatMap((one) =>
        whole && 'operator' in whole && /eq|ne/.test(whole.operator) ? [] : one + 1,
      ),
    ].map((one) => [one, 0.6] as const),
    ...[...nearby, 0, 1, 6, value - 2, value + 2].map((one) => [one, 0.7] as const),
    ...[value - 1, value + 1].map((one) => [one, 0.95] as const),
  ]);
  odds.delete(value);
  return odds;
}

function constantChanges(point: Of<'constant'>, { cells }: Visit, evidence: Evidence): Change[] {
  const change = (odds: number, advice: string, other: Probe['at']): Change => ({
    place: point,
    odds,
    advice,
    ...replacing(point, evidence, other),
  });
  const variables = cells.filter(
    (cell) => cell.kind === 'number' && cell.size === 4 && !point.isBool && !isConstant(cell),
  );
  return [
    ...[...valuesFor(point, evidence)].map(([value, odds]) => change(odds, NUMBER, () => value)),
    ...variables.map((cell) =>
      change(0.42, NUMBER, (_point, _value, _a, _b, running) => running.read(cell.locate(running))),
    ),
  ];
}

/** The compiler puts a named constant's value wherever it is used, so all of those change together. */
export function namedConstantChanges(evidence: Evidence): Change[] {
  const { files, points, visits } = evidence;
  const all = files.flatMap(constantsIn);
  return all.flatMap((constant) => {
    const named = new RegExp(`\\b${constant.name}\\b`);
    const uses = points.filter(
      (point): point is Of<'constant'> =>
        point.kind === 'constant' && point.value === constant.value && named.test(codeOnLine(files, point)),
    );
    const values = new Map(uses.flatMap((use) => (visits.has(use) ? [...valuesFor(use, evidence)] : [])));
    return [...values].map(([value, odds]): Change => ({
      place: constant,
      points: uses,
      // If another constant has that value already, it is more likely that a line names the wrong one.
      odds: odds + (all.some((other) => other.value === value && value > 1) ? -0.02 : 0.02),
      advice: `\`${constant.name}\` gets its value here, and a line that uses it goes wrong. Check that value.`,
      isStructural: true,
      start: () => () => value,
    }));
  });
}

function operatorChanges(
  point: Of<'compare' | 'arithmetic'> & { operator: string },
  { seen }: Visit,
): Change[] {
  const own = nameOf(point.operator);
  const others = Object.entries(point.kind === 'compare' ? COMPARISONS : ARITHMETIC).filter(
    ([name]) => name !== own,
  );
  const change = (odds: number, operator: Operator): Change =>
    changeAt(
      point,
      odds,
      point.kind === 'compare' ? COMPARISON : SUM,
      (_point, _value, a, b) => operator(a, b) | 0,
    );
  if (point.kind === 'arithmetic')
    return [
      ...others.map(([name, operator]) => change(/add|sub/.test(name) ? 1 : 0.8, operator)),
      change(0.8, (_, b) => b),
      change(0.5, (a) => a),
      ...[1, -1].map((more) => change(0.55, (a, b) => ARITHMETIC[own](a, b) + more)),
    ];
  // One value more or less should have been named.
  const missed = seen[2].size === 1 ? [...seen[1]] : [];
  return [
    ...others.map(([, operator]) => change(1, operator)),
    ...missed.map((value) => change(0.5, (a, b) => COMPARISONS[own](a, b) ^ Number(a === value))),
  ];
}

/** Two tests of one value, against a number and against a variable, that lead to each other's result. A craps program has this. */
export function exchanges({ points, visits }: Evidence): Change[] {
  const tests = points.flatMap((point, index) => {
    if (point.kind !== 'compare' || !/eq|ne/.test(point.operator) || !visits.has(point)) return [];
    const [constant, loads] = [points[index + 1], points.slice(Math.max(index - 2, 0), index)];
    const cells = loads.map((load) =>
      load.kind === 'load' && load.line === point.line ? visits.get(load)?.cell : undefined,
    );
    return {
      point,
      cells,
      compare: COMPARISONS[point.operator],
      number: constant?.kind === 'constant' && constant.feeds === point.id ? constant.value : undefined,
    };
  });
  const advice = ({ line }: Point): string =>
    `Compare what follows this test with what follows the one on line ${line}. Which should follow which?`;
  return tests.flatMap(({ point, number, compare, cells: [, tested] }) =>
    tests.flatMap((other) => {
      const side = other.cells[1]?.name === tested?.name ? 0 : 1;
      const variable = other.cells[side];
      if (
        number === undefined ||
        other.number !== undefined ||
        other.point.owner !== point.owner ||
        !variable
      )
        return [];
      const at: Probe['at'] = (here, _value, a, b, running) =>
        here === point
          ? compare(b === number ? a : b, running.read(variable.locate(running), variable.size))
          : other.compare(side === 0 ? b : a, number);
      return {
        ...changeAt(point, 0.74, advice(other.point), at),
        points: [point, other.point],
        partner: { place: other.point, advice: advice(point) },
      };
    }),
  );
}

function variableChanges(
  point: Of<'load' | 'store' | 'reference'>,
  { cells, cell }: Visit,
  { points, visits }: Evidence,
): Change[] {
  const size = 'size' in point ? point.size : 0;
  const isAlike = (other: Cell): boolean =>
    cell?.kind === 'object'
      ? other.type === cell.type
      : other.kind === (cell?.kind ?? 'number') && other.size === size;
  // A number of another size can stand in too, by way of a spare word.
  const mayConvert = (other: Cell): boolean =>
    point.kind !== 'reference' && other.kind !== 'object' && other.size <= 4;
  const others = cells.filter(
    (other) =>
      other !== cell &&
      (isAlike(other) || mayConvert(other)) &&
      (point.kind === 'load' || !isConstant(other)),
  );
  const moving =
    (other: Cell): Probe['at'] =>
    (at, address, stored, _b, running) => {
      const instead = other.locate(running);
      const value = at.kind === 'store' ? stored : running.read(instead, other.size);
      if (instead < NULL_PAGE || (point.kind === 'load' && value === running.read(address, size)))
        return address;
      if (isAlike(other)) return instead;
      running.write(
        ...(at.kind === 'store' ? ([instead, other.size] as const) : ([NOWHERE, size] as const)),
        value,
      );
      return NOWHERE;
    };
  // `wins++` and `total += score` both read and write.
  const read = points.find(
    (other) =>
      point.kind === 'store' &&
      other.kind === 'load' &&
      other.line === point.line &&
      other.file === point.file &&
      cell &&
      visits.get(other)?.cell?.name === cell.name,
  );
  const changes = others.flatMap((other) => [
    changeAt(point, !isAlike(other) ? 0.48 : isConstant(other) ? 0.6 : 0.85, VARIABLE, moving(other)),
    ...(read && isAlike(other)
      ? [{ ...changeAt(point, 0.86, VARIABLE, moving(other)), points: [read, point] }]
      : []),
  ]);
  if (point.kind !== 'store' || !('size' in point)) return changes;
  const storing =
    (value: (stored: number, old: number) => number): Probe['at'] =>
    (_point, address, stored, _b, running) => {
      const instead = value(stored, running.read(address, point.size));
      if (instead === stored || address < NULL_PAGE) return address;
      running.write(address, point.size, instead);
      return NOWHERE;
    };
  return [
    ...changes,
    changeAt(
      point,
      0.9,
      'Check what becomes of the value that was there before.',
      storing((stored, old) => stored + old),
    ),
    changeAt(
      point,
      0.5,
      'Should that variable change here?',
      storing((_, old) => old),
    ),
    changeAt(
      point,
      0.35,
      SUM,
      storing(() => 0),
    ),
  ];
}

function textChanges(point: Of<'text'> & { text: string }, { visits }: Evidence): Change[] {
  const formats = (text: string): string => String(text.match(/%\w/g));
  const others = new Map(
    [...visits].flatMap(([other, { seen }]) =>
      other.kind === 'text' &&
      other.text !== point.text &&
      NAMES_A_SIDE.test(other.text) &&
      formats(other.text) === formats(point.text)
        ? [[other.text, [...seen[0]][0]] as const]
        : [],
    ),
  );
  return NAMES_A_SIDE.test(point.text)
    ? [...others.values()].map((address) =>
        changeAt(point, 0.72, 'Is that the right thing to print here?', () => address),
      )
    : [];
}

export function valueChanges(point: Point, visit: Visit, evidence: Evidence): Change[] {
  if (point.kind === 'constant') return constantChanges(point, visit, evidence);
  if (point.kind === 'text') return textChanges(point, evidence);
  if (point.kind === 'compare' || point.kind === 'arithmetic') return operatorChanges(point, visit);
  const { kind } = point;
  return kind === 'load' || kind === 'store' || (kind === 'reference' && visit.cell)
    ? variableChanges(point as Of<typeof kind>, visit, evidence)
    : [];
}
