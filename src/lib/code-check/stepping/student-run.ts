import type { RecordOptions } from '../../compiler/recording.ts';
import type { Toolchain } from '../../compiler/toolchain.ts';
import type { Execution } from '../../compiler/types.ts';
import { functionsIn } from '../../cpp/source-facts.ts';
import type { RulesView, TracedRoll } from '../../debugger/rolls.ts';
import type { RecordedRun } from '../../debugger/timeline.ts';
import { PLATFORMS } from '../../dice/platforms.ts';
import { addUp } from '../../dice/source.ts';
import type { Game } from '../../engine/game.ts';
import type { Caption, Step } from '../../engine/step.ts';
import { checkOutput } from '../../output-check/check-output.ts';
import type { OutputReport } from '../../output-check/report.ts';
import { buildSubmission } from '../check-code.ts';
import type { Checkers } from '../checker.ts';
import { failureOf } from '../testing/failures.ts';
import type { CodeReport, ExplainedDiagnostic, RunSpec } from '../report.ts';
import { drawsIn } from '../run-spec.ts';
import { explain } from '../submission/plain-errors.ts';
import type { Submission } from '../submission/submission.ts';
import { findDivergence, playByRules } from './divergence.ts';
import { record, type Recorded } from './record.ts';
import { rollsFromDraws, rollsFromOutput, withEarlyThrow } from './traced-rolls.ts';

export interface StudentRun extends RecordedRun, Pick<Execution, 'stdout' | 'stderr'> {
  /** What the program first gave to `srand`. */
  readonly seededWith?: number;
  /** Typed dice may not reach it as they were typed. */
  readonly ignoresDice: boolean;
}

export interface RunOutcome {
  readonly diagnostics: readonly ExplainedDiagnostic[];
  /** Absent if it does not build. */
  readonly run?: StudentRun;
}

/** The game that a program plays, and what checking it found. */
export interface Played {
  readonly game: Game;
  readonly checkers: Checkers;
  readonly result: Pick<CodeReport, 'dice' | 'checks'>;
}

/** Comparing more than this with the rules would take seconds. */
const MOST_OUTPUT_JUDGED = 40_000;
const MOST_EVENTS_JUDGED = 30_000;

/** The checker's hints are for a dice game on scripted dice. */
function adviceFor({ ending, calls }: Execution): string | undefined {
  if (ending.kind === 'crashed') return 'Step back, and look at the values that this line uses.';
  if (ending.kind !== 'endless-loop' && ending.kind !== 'endless-output') return undefined;
  const last = calls.findLast(({ kind }) => kind === 'input')?.value;
  return typeof last === 'string' && /[^\d\s+-]/.test(last)
    ? 'If it was reading a number, what you typed is not one. That makes every later read fail at once, without waiting.'
    : 'What must change for the loop’s condition to become false? Step back, and see whether it does.';
}

function lastCaptionOf(execution: Execution): Caption {
  const { ending } = execution;
  if (ending.kind === 'exited')
    return { headline: 'Your program has ended.', detail: `Its exit status is ${ending.code}.` };
  if (ending.kind === 'waiting-for-input')
    return {
      headline: 'Your program is waiting for input.',
      detail: 'Type it under the output, and press Enter.',
    };
  if (ending.kind === 'error')
    return {
      headline: ending.error.message,
      detail: `That stops the run, on line ${ending.error.line} of ${ending.error.file}.`,
    };
  if (ending.kind === 'returned') {
    const values = ending.values.filter((value) => value !== undefined).slice(0, 10);
    return {
      headline: 'The test is over.',
      detail: values.length > 0 ? `The function returned ${values.join(', ')}.` : '',
    };
  }
  const { message = 'The program asks for more dice than it was given.', hint = '' } =
    failureOf(execution) ?? {};
  return {
    headline: message.replace(/ Your program may be right.*/, ''),
    detail: adviceFor(execution) ?? hint,
  };
}

const hasFairDice = ({ game, checkers, result }: Played): boolean =>
  result.checks.every(({ id, passed }) => passed || id !== checkers.code.get(game.id)?.diceCheck);
const judged = ({ machine, caption }: Step): Pick<Step, 'machine' | 'caption'> => ({ machine, caption });

function compareWithRules(
  { recording, calls, stdout: whole }: Recorded,
  spec: RunSpec,
  { game, checkers, result }: Played,
  isForced: boolean,
): { rolls: readonly TracedRoll[]; rules: RulesView } {
  const judge = (text: string): OutputReport => checkOutput(checkers.output, text, { game: game.id });
  const trace = recording.events
    .slice(0, Math.min(recording.gap?.event ?? Infinity, MOST_EVENTS_JUDGED))
    .filter(({ outputLength }) => outputLength <= MOST_OUTPUT_JUDGED);
  const isWhole = trace.length === recording.events.length && !recording.gap;
  // Half a line could read as a mistake.
  const stdout = isWhole
    ? whole
    : whole.slice(0, whole.lastIndexOf('\n', (trace.at(-1)?.outputLength ?? 0) - 1) + 1);

  const report = judge(stdout);
  const printed = rollsFromOutput(trace, stdout, report, game.dicePerRoll);
  const drawn = rollsFromDraws(trace, spec, result.dice, game.dicePerRoll);
  const sums = (some: readonly TracedRoll[]): number[] =>
    some.flatMap(({ threw, dice }) => (threw ? [] : addUp(dice.map(({ face }) => face))));
  const printedSums = sums(printed);
  // What rand() gave is the better witness, unless the program makes other faces of it than a fair die would.
  const isBorneOut =
    printed.length > 0 && sums(drawn).every((sum, index) => sum === (printedSums[index] ?? sum));
  const isKnown = (spec.script ?? spec.dice) !== undefined || result.dice.mapping !== 'unknown';
  const rolled =
    drawn.length > 0 && isKnown && (hasFairDice({ game, checkers, result }) || isBorneOut) ? drawn : printed;
  const diceAfter = drawsIn({ calls }) - trace.filter(({ kind }) => kind === 'rand').length;
  const rolls = withEarlyThrow(trace, rolled);
  const played = playByRules(game, rolls, spec, diceAfter);
  const failed = result.checks.find(
    ({ passed, group, run }) =>
      passed === false && group === 'rules' && JSON.stringify(run) === JSON.stringify(spec),
  );
  // What a forced test leads to is no fault of the program's.
  const found = isForced
    ? undefined
    : findDivergence(game.id, judge, { trace, stdout }, report, rolls, played);
  // A function that is tested alone plays no game, unless it is the game.
  const { args = [], times = 1 } = spec.call ?? {};
  const isGame = played.ended || (args.length === 0 && times === 1);
  const afterRoll = played.afterRoll.slice(0, isGame ? undefined : 1);
  return {
    rolls,
    rules: {
      diagram: game.diagram(played.setup),
      dicePerRoll: game.dicePerRoll,
      afterRoll: afterRoll.map((step, roll) => ({
        ...judged(step),
        asking: played.asking[roll] && judged(played.asking[roll]),
      })),
      divergence: found ?? (failed && { at: trace.length, message: failed.message }),
      until: isWhole ? Infinity : trace.length,
    },
  };
}

/** Builds and records any program. With `played`, the run is also compared with that game's rules. */
export async function runStudentProgram(
  toolchain: Toolchain,
  submission: Submission,
  spec: RunSpec,
  { force, played }: { force?: RecordOptions['force']; played?: Played } = {},
): Promise<RunOutcome> {
  const build = await buildSubmission(toolchain, submission, {
    randMax: (spec.script ?? spec.dice) ? undefined : PLATFORMS[spec.rng ?? 'glibc'].randMax,
    mayLackMain: !!spec.call,
  });
  const diagnostics = explain(build.diagnostics, submission.files);
  if (!build.program) return { diagnostics };
  const recorded = record(build.program, spec, force);
  const { recording, exceptions, ending, stdout, stderr, calls } = recorded;
  const draws = recording.events.flatMap(({ kind }, at) =>
    kind === 'rand' ? { dice: [], from: at, to: at, threw: false } : [],
  );
  const seededWith = calls.find(({ kind }) => kind === 'srand')?.value as number | undefined;
  const functions = submission.files.flatMap(functionsIn);
  const compared =
    played && recording.events.length > 0
      ? compareWithRules(recorded, spec, played, !!force)
      : { rolls: draws };
  return {
    diagnostics,
    run: {
      recording,
      exceptions,
      ending,
      stdout,
      stderr,
      seededWith,
      ignoresDice:
        !!played && (!hasFairDice(played) || (ending.kind === 'exited' && drawsIn(recorded) === 0)),
      functions,
      lastCaption: lastCaptionOf(recorded),
      ...compared,
    },
  };
}
