import { InputError } from '../../base/input-error.ts';
import type { Toolchain } from '../../compiler/toolchain.ts';
import type { Execution } from '../../compiler/types.ts';
import { highlight } from '../../cpp/highlight.ts';
import type { Place, SourceFile } from '../../cpp/listing.ts';
import { functionsIn, throwsIn, triesIn } from '../../cpp/source-facts.ts';
import { stepsOf } from '../../debugger/steps.ts';
import { PLATFORMS } from '../../dice/platforms.ts';
import type { Diagram } from '../../engine/diagram.ts';
import { terminateMessage } from '../../engine/exception-narration.ts';
import type { Game } from '../../engine/game.ts';
import type { Caption, Chapter, Ending, Step } from '../../engine/step.ts';
import { checkOutput } from '../../output-check/check-output.ts';
import type { OutputReport } from '../../output-check/report.ts';
import { buildSubmission } from '../check-code.ts';
import type { Checkers } from '../checker.ts';
import { failureOf } from '../common-checks.ts';
import type { CodeReport, RunSpec } from '../report.ts';
import { runSpec } from '../run-spec.ts';
import type { Submission } from '../submission/submission.ts';
import { findDivergence, playByRules } from './divergence.ts';
import { rollsFromDraws, rollsFromOutput, withEarlyThrow } from './traced-rolls.ts';

/** One run of a student's program, ready for the stepper. Plain data. */
export interface StudentRun {
  readonly files: readonly SourceFile[];
  readonly chapter: Chapter;
  readonly diagram: Diagram;
  readonly dicePerRoll: number;
  /** The step at which it stops following the rules. */
  readonly divergence?: { readonly step: number; readonly message: string };
  /** The throws and handlers that this run never reaches. */
  readonly idleThrows: readonly Place[];
  readonly idleHandlers: readonly Place[];
}

/** All that the stepper can show of an endless run. */
const MOST_OUTPUT_SHOWN = 40_000;
const MOST_PAUSES = 100;

function endingOf(execution: Execution): { ending: Ending; caption?: Caption } {
  const { ending, stderr } = execution;
  if (ending.kind === 'exited') return { ending };
  if (ending.kind === 'uncaught')
    return { ending: { kind: 'terminated', stderr: stderr + terminateMessage(ending.type, ending.message) } };
  if (ending.kind === 'returned') {
    const values = ending.values.filter((value) => value !== undefined).slice(0, 10);
    return {
      ending: { kind: 'stopped', reason: values.length > 0 ? `returned ${values.join(', ')}` : 'returned' },
    };
  }
  const detail = failureOf(execution)?.message ?? 'The program asks for more dice than this test has.';
  return {
    ending: { kind: 'stopped', reason: 'stopped by DiceStep' },
    caption: { headline: 'The run is stopped.', detail },
  };
}

function idle(
  { files }: Submission,
  { exceptions }: Execution,
): Pick<StudentRun, 'idleThrows' | 'idleHandlers'> {
  const isAt = (place: Place, other?: Place | null): boolean =>
    place.file === other?.file && place.line === other.line;
  const handlers = files
    .flatMap(triesIn)
    .flatMap((block) => block.handlers.map(({ file, line }) => ({ file, line })));
  return {
    idleThrows: files
      .flatMap(throwsIn)
      .filter((place) => !exceptions.some(({ stack }) => isAt(place, stack.at(-1)))),
    idleHandlers: handlers.filter((place) => !exceptions.some(({ caughtAt }) => isAt(place, caughtAt))),
  };
}

const DIVERGES: Caption = {
  headline: 'Here your program stops following the rules.',
  detail: 'Step back by line to find the test that sent it this way.',
};

function markDivergence(steps: Step[], index: number): void {
  const step = steps[index];
  const { machine } = steps.slice(index).find(({ stop, roll }) => stop && roll === step.roll) ?? step;
  if (!step.flight)
    steps[index] = { ...step, stop: true, machine, note: 'leaves the rules', caption: DIVERGES };
}

export async function traceStudentRun(
  toolchain: Toolchain,
  checkers: Checkers,
  game: Game,
  submission: Submission,
  result: CodeReport,
  spec: RunSpec,
): Promise<StudentRun> {
  const { program } = await buildSubmission(toolchain, submission, {
    randMax: spec.script ? undefined : PLATFORMS[spec.rng ?? 'glibc'].randMax,
    mayLackMain: !!spec.call,
  });
  if (!program) throw new InputError('The program does not build, so it cannot be stepped through.');
  const judge = (text: string): OutputReport => checkOutput(checkers.output, text, { game: game.id });
  // A run from a seed has no input of its own, and a closing pause must not look like a fault.
  const input = spec.script || game.choices ? [] : Array<string>(MOST_PAUSES).fill('\n');
  const typed = spec.input?.length ? spec.input : input;
  const whole = runSpec(program, { time: spec.seed, ...spec, input: typed }, true);
  const trace = whole.trace.filter(({ outputLength }) => outputLength <= MOST_OUTPUT_SHOWN);
  const cut = trace.length < whole.trace.length || whole.traceIsCut;
  const stdout = whole.stdout.slice(0, cut ? trace.at(-1)?.outputLength : undefined);
  const execution = { ...whole, trace, stdout };
  if (!trace.some(({ kind }) => kind === 'line'))
    throw new InputError('The program stops before any line of yours runs.');

  const report = judge(execution.stdout);
  const knowsFaces =
    (spec.script !== undefined || result.dice.mapping !== 'unknown') &&
    trace.some(({ kind }) => kind === 'rand');
  const rolled = knowsFaces
    ? rollsFromDraws(trace, spec, result.dice, game.dicePerRoll)
    : rollsFromOutput(trace, execution.stdout, report, game.dicePerRoll);
  const tracedRolls = withEarlyThrow(trace, rolled);
  const rules = playByRules(game, tracedRolls, spec);
  // A function that is tested alone plays no game, unless it is the game.
  const playsGame = !spec.call || rules.ended;
  const afterRoll = playsGame ? rules.afterRoll : rules.afterRoll.slice(0, 1);
  const functions = submission.files.flatMap(functionsIn);
  const { steps, rolls, events } = stepsOf(execution, tracedRolls, afterRoll, functions);

  const { ending, caption } = endingOf(execution);
  const cutCaption = cut
    ? { headline: 'Only the beginning of this run is shown.', detail: caption?.detail ?? '' }
    : caption;
  if (cutCaption) steps[steps.length - 1] = { ...steps[steps.length - 1], stop: true, caption: cutCaption };

  const failed = result.checks.find(
    ({ passed, group, run }) =>
      passed === false && group === 'rules' && JSON.stringify(run) === JSON.stringify(spec),
  );
  const found =
    findDivergence(game.id, judge, execution, report, tracedRolls, rules) ??
    (failed && { at: trace.length, message: failed.message });
  const stepAt = (event: number): number => events.findLastIndex((at) => at <= event);
  const divergence = found && { step: Math.max(stepAt(found.at), 0), message: found.message };
  if (divergence) markDivergence(steps, divergence.step);

  return {
    files: submission.files.map(({ name, text }) => ({
      name,
      lines: highlight(text.trimEnd()).map((tokens) => ({ tokens })),
    })),
    chapter: { steps, rolls, ending, output: execution.stdout, edges: [], exceptions: [] },
    diagram: game.diagram(rules.setup),
    dicePerRoll: game.dicePerRoll,
    divergence,
    ...idle(submission, execution),
  };
}
