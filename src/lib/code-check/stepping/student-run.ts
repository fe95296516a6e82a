import { checkOutput } from '../../output-check/check-output.ts';
import { functionsIn } from '../../cpp/source-facts.ts';
import { throwsIn, triesIn } from '../../cpp/try-blocks.ts';
import { loadGame } from '../../catalogue.ts';
import { highlight } from '../../cpp/highlight.ts';
import type { Place, SourceFile } from '../../cpp/listing.ts';
import type { Diagram } from '../../engine/diagram.ts';
import { PLATFORMS } from '../../dice/platforms.ts';
import { InputError } from '../../base/input-error.ts';
import type { Submission } from '../submission/submission.ts';
import type { Toolchain } from '../../compiler/toolchain.ts';
import type { Execution } from '../../compiler/types.ts';
import type { Caption, Chapter, Ending } from '../../engine/step.ts';
import { buildSubmission } from '../check-code.ts';
import type { ExamResult, RunSpec } from '../report.ts';
import { runSpec } from '../run-spec.ts';
import { mishapOf } from '../common-checks.ts';
import { landingsFromDraws, landingsFromOutput, withEarlyThrow } from './traced-rolls.ts';
import { findParting } from './divergence.ts';
import { playByRules } from './rules-view.ts';
import { stepsOf } from '../../debugger/steps.ts';

/** One run of a student's program, ready for the stepper. Plain data. */
export interface StudentRun {
  readonly files: readonly SourceFile[];
  readonly chapter: Chapter;
  readonly diagram: Diagram;
  readonly dicePerRoll: number;
  /** The step at which it stops following the rules. */
  readonly parting?: { readonly step: number; readonly message: string };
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
    return {
      ending: {
        kind: 'terminated',
        stderr: `${stderr}terminate called after throwing an instance of '${ending.type}'\n`,
      },
    };
  if (ending.kind === 'returned') {
    const values = ending.values.filter((value) => value !== undefined).slice(0, 10);
    return {
      ending: { kind: 'stopped', reason: values.length > 0 ? `returned ${values.join(', ')}` : 'returned' },
    };
  }
  const mishap = mishapOf(execution) ?? {
    message: 'The program asks for more dice than this test has.',
    hint: '',
  };
  return {
    ending: { kind: 'stopped', reason: 'stopped by DiceStep' },
    caption: { headline: 'The run is stopped.', detail: mishap.message },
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

export async function traceStudentRun(
  toolchain: Toolchain,
  submission: Submission,
  result: ExamResult,
  spec: RunSpec,
): Promise<StudentRun> {
  const { program } = await buildSubmission(toolchain, submission, {
    randMax: spec.script ? undefined : PLATFORMS[spec.rng ?? 'glibc'].randMax,
    mayLackMain: !!spec.call,
  });
  if (!program || !result.game)
    throw new InputError('The program does not build, so it cannot be stepped through.');
  const game = await loadGame(result.game);
  // A run from a seed has no input of its own, and a closing pause must not look like a fault.
  const input = spec.script || game.choices ? [] : Array<string>(MOST_PAUSES).fill('\n');
  const whole = runSpec(
    program,
    { time: spec.seed, ...spec, input: spec.input?.length ? spec.input : input },
    true,
  );
  const trace = whole.trace.filter(({ outputLength }) => outputLength <= MOST_OUTPUT_SHOWN);
  const cut = trace.length < whole.trace.length || whole.traceIsCut;
  const execution = {
    ...whole,
    trace,
    stdout: whole.stdout.slice(0, cut ? trace.at(-1)?.outputLength : undefined),
  };
  if (!trace.some(({ kind }) => kind === 'line'))
    throw new InputError('The program stops before any line of yours runs.');

  const report = checkOutput(execution.stdout, { game: result.game });
  const knowsFaces =
    (spec.script !== undefined || result.dice.mapping !== 'unknown') &&
    trace.some(({ kind }) => kind === 'rand');
  const rolled = knowsFaces
    ? landingsFromDraws(trace, spec, result.dice, game.dicePerRoll)
    : landingsFromOutput(trace, execution.stdout, report, game.dicePerRoll);
  const landings = withEarlyThrow(trace, rolled);
  const rules = playByRules(game, landings, spec);
  // A function that is tested alone plays no game, unless it is the game.
  const playsGame = !spec.call || rules.ended;
  const { steps, rolls, events } = stepsOf(
    execution,
    landings,
    playsGame ? rules.afterRoll : rules.afterRoll.slice(0, 1),
    submission.files.flatMap(functionsIn),
  );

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
    findParting(result.game, execution, report, landings, rules) ??
    (failed && { at: trace.length, message: failed.message });
  const step = found
    ? Math.max(
        events.findLastIndex((at) => at <= found.at),
        0,
      )
    : undefined;
  if (step !== undefined && found && !steps[step].flight)
    steps[step] = {
      ...steps[step],
      stop: true,
      machine:
        steps.find((later, index) => index >= step && later.stop && later.roll === steps[step].roll)
          ?.machine ?? steps[step].machine,
      note: 'parts from the rules',
      caption: {
        headline: 'Here your program and the rules part.',
        detail: 'Step back by line to find the test that sent it this way.',
      },
    };

  return {
    files: submission.files.map(({ name, text }) => ({
      name,
      lines: highlight(text.trimEnd()).map((tokens) => ({ tokens })),
    })),
    chapter: { steps, rolls, ending, output: execution.stdout, edges: [], exceptions: [] },
    diagram: game.diagram(rules.setup),
    dicePerRoll: game.dicePerRoll,
    parting: found && step !== undefined ? { step, message: found.message } : undefined,
    ...idle(submission, execution),
  };
}
