// Names the lines that lead to a failure. The evidence is a small change that mends it, a value traced to its origin, or a warning.
import { distinctBy } from '../../base/collections.ts';
import type { Point } from '../../compiler/points.ts';
import type { Recording } from '../../compiler/recording.ts';
import type { Probe } from '../../compiler/types.ts';
import type { Place } from '../../cpp/listing.ts';
import type { Candidate } from '../checker.ts';
import { mainFailure } from '../conclusion.ts';
import type { Cause, ExplainedDiagnostic } from '../report.ts';
import type { Examined } from '../testing/examine.ts';
import type { TestRun } from '../testing/runner.ts';
import type { Change } from './change.ts';
import { declarationChanges } from './declaration-changes.ts';
import { firstStartOf, startAfter, startOf, whatItDid } from './describe.ts';
import { Experiments, type Repair } from './experiments.ts';
import { flowChanges } from './flow-changes.ts';
import { emptyOrigins, lostRolls, unsetOrigins } from './origins.ts';
import { Survey } from './survey.ts';
import { exchanges, namedConstantChanges, valueChanges } from './value-changes.ts';

export interface Causes {
  readonly causes: readonly Cause[];
  /** One slip explains every failure of the rules. */
  readonly mendsAll: boolean;
}

const MOST_CAUSES = 3;
const MOST_SURVEYED = 5;
/** On a line that a failing run comes to, these are all but sure to be a slip. */
const TELLING =
  /empty-body|constant-logical|unused-comparison|self-assign|tautological|pointer-bool|for-loop-analysis|misleading|string-plus|string-compare|pointer-integer-compare|format(-insufficient-args)?$/;
/** The same for an index or a pointer that goes wrong, as odds: only a common slip elsewhere is likelier. */
const ERROR_LINE = 0.88;

const keyOf = ({ file, line }: Place): string => `${file}:${line}`;
const spread = <Item>(items: readonly Item[], most: number): Item[] =>
  items.filter((_, index) => index % Math.ceil(items.length / most) === 0);

function changesFor(
  { files, program }: Candidate,
  experiments: Experiments,
  trusted: readonly string[],
): { changes: Change[]; reached: Set<Point> } {
  const [survey, reached] = [new Survey(), new Set<Point>()];
  const { failing, passing } = experiments;
  experiments.run(failing[0], { probe: survey.probe(reached) });
  for (const trial of [...spread(failing, MOST_SURVEYED).slice(1), ...spread(passing, MOST_SURVEYED)])
    experiments.run(trial, { probe: survey.probe() });
  const evidence = { files, points: program.points, visits: survey.visits };
  const isSuspect = (point: Point): boolean =>
    reached.has(point) && (point.kind === 'call' || !trusted.includes(point.owner));
  const changes = [...survey.visits]
    .filter(([point]) => isSuspect(point))
    .flatMap(([point, visit]) =>
      [valueChanges, flowChanges, declarationChanges].flatMap((changesAt) =>
        changesAt(point, visit, evidence),
      ),
    );
  return {
    reached,
    changes: [
      ...changes,
      ...[...namedConstantChanges(evidence), ...exchanges(evidence)].filter(({ points }) =>
        points.some(isSuspect),
      ),
    ],
  };
}

/** Records the failing run, and finds in it the step at which each repair would first have made a difference. */
function recorded(
  experiments: Experiments,
  repairs: readonly Repair[],
): { run: TestRun; recording: Recording; events: number[] } {
  const left = repairs.map(({ change }) => experiments.firstEffect(change));
  const events = repairs.map(() => Infinity);
  const probe: Probe = {
    points: repairs.flatMap(({ change }) => change.points),
    at(point, value, _a, _b, running) {
      for (const [index, { change }] of repairs.entries())
        if (change.points.includes(point) && left[index]-- === 0) events[index] = running.events;
      return value;
    },
  };
  const run = experiments.run(experiments.failing[0], { probe, record: {}, runsOn: false });
  return { run, recording: run.execution.recording as Recording, events };
}

function fromTrials(
  candidate: Candidate,
  examined: Examined,
  diagnostics: readonly ExplainedDiagnostic[],
): Causes {
  const { runner, trials, trusted, error } = examined;
  let experiments = new Experiments(runner, trials);
  if (experiments.failing.length === 0) return { causes: [], mendsAll: false };
  const { changes, reached } = changesFor(candidate, experiments, trusted);
  const lines = new Set([...reached].map(keyOf));
  const warnings = diagnostics.flatMap(({ file, line, flag = '', message, plain }) =>
    file &&
    line &&
    plain &&
    lines.has(keyOf({ file, line })) &&
    (TELLING.test(flag) || /assignment as a cond|chained/.test(message))
      ? { file, line, message: plain }
      : [],
  );
  let repairs = experiments.repairs(changes);
  // A die that a slip keeps from counting was taken for a spare draw.
  if (!repairs.some(({ mendsAll }) => mendsAll) && runner.draws.spares.size > 0) {
    runner.countEveryDraw();
    const again = new Experiments(runner, trials);
    const more = again.failing.length > 0 ? again.repairs(changesFor(candidate, again, trusted).changes) : [];
    if (more.some(({ mendsAll }) => mendsAll)) [experiments, repairs] = [again, more];
  }
  const mendsAll = repairs.some((repair) => repair.mendsAll);
  const watch = (probe: Probe): TestRun => experiments.run(experiments.failing[0], { probe });
  const dieClass = /^(\w+)::/.exec(
    experiments.failing[0].plain.execution.calls.find(({ kind }) => kind === 'rand')?.stack.at(-1)?.name ??
      '',
  )?.[1];
  const origins = [
    ...(error?.kind === 'unset' ? unsetOrigins(candidate, error, watch) : []),
    ...(error?.kind === 'index' ? emptyOrigins(candidate, error, watch) : []),
    ...(dieClass && !mendsAll && !error ? lostRolls(candidate, dieClass, watch) : []),
  ];

  const { run, recording, events } = recorded(experiments, repairs);
  const { stdout } = run.execution;
  const described = repairs.flatMap(({ change }, index) => {
    const { place, advice, isStructural, followsLine, odds, partner, isAboutCopy } = change;
    const before = recording.events.findLastIndex(({ kind }, at) => at < events[index] && kind === 'line');
    const last = recording.events[before]?.site ?? place;
    const own = followsLine ? last : place;
    const event =
      startOf(recording, events[index], own) ??
      (partner ? startOf(recording, Infinity, own) : startOf(recording, events[index], last));
    const did =
      event === undefined || isStructural ? '' : `${whatItDid(candidate.files, recording, stdout, event)} `;
    const second = partner && {
      file: partner.place.file,
      line: partner.place.line,
      message: partner.advice,
      event: startOf(recording, Infinity, partner.place),
      odds: odds - 0.001,
    };
    return [
      {
        file: own.file,
        line: own.line,
        message: did + advice,
        isAboutCopy,
        event: event ?? startAfter(recording, own),
        odds,
      },
      ...(second ? [second] : []),
    ];
  });
  // What led to an error is nearest to the end. Any other slip is plainest the first time that its line runs.
  const eventOf = (place: Place): number | undefined =>
    (error ? startOf(recording, Infinity, place) : firstStartOf(recording, place)) ??
    startAfter(recording, place);
  const located = (cause: Cause, odds: number): Cause & { odds: number } => ({
    ...cause,
    odds,
    event: eventOf(cause),
  });
  const own = error && located({ file: error.file, line: error.line, message: error.message }, ERROR_LINE);
  const isMendedThere =
    own && error.kind !== 'unset' && described.some((cause) => keyOf(cause) === keyOf(own));
  const ranked: (Cause & { odds: number })[] = [
    ...warnings.map((warning) => located(warning, 2)),
    ...origins.map((origin, index) => located(origin, index === 0 ? 0.8 : 0.7)),
    ...described.map((cause) => (mendsAll ? cause : { ...cause, odds: cause.odds / 2 })),
    ...(own ? [{ ...own, odds: isMendedThere ? 1.15 : error.kind === 'unset' ? 0.2 : ERROR_LINE }] : []),
  ].sort((a, b) => b.odds - a.odds);
  const causes = distinctBy(ranked.toReversed(), keyOf)
    .sort((a, b) => b.odds - a.odds)
    .map(({ file, line, message, event, isAboutCopy }) => ({
      file,
      line,
      message,
      event,
      isAboutCopy,
      run: run.spec,
    }));
  return { causes, mendsAll: mendsAll || error !== undefined };
}

export function findCauses(
  candidate: Candidate,
  examined: Examined,
  diagnostics: readonly ExplainedDiagnostic[],
): Causes {
  const failure = mainFailure(examined.checks);
  const { id, place, message, run, group, isUnwritten } = failure ?? {};
  if (id === 'seeds-once' && place && message)
    return { causes: [{ ...place, message, run }], mendsAll: false };
  if (!failure || isUnwritten || group !== 'rules') return { causes: [], mendsAll: false };
  const { causes, mendsAll } = fromTrials(candidate, examined, diagnostics);
  const { error } = examined;
  const known =
    causes.length === 0 && error
      ? [{ file: error.file, line: error.line, message: error.message, run }]
      : causes;
  return { causes: known.slice(0, MOST_CAUSES), mendsAll };
}
