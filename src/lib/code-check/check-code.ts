import { InputError } from '../base/input-error.ts';
import type { Toolchain } from '../compiler/toolchain.ts';
import type { Build, BuildOptions, Program } from '../compiler/types.ts';
import { readSource } from '../cpp/source-facts.ts';
import type { SourceText } from '../cpp/syntax.ts';
import { checkOutput } from '../output-check/check-output.ts';
import { combine } from '../output-check/combine.ts';
import type { Checkers } from './checker.ts';
import type { Check, CodeReport, ExplainedDiagnostic } from './report.ts';
import { placed } from './rows.ts';
import { gccRefusals } from './submission/gcc-refusals.ts';
import { adaptHabits } from './submission/habits.ts';
import { explain } from './submission/plain-errors.ts';
import { STAND_IN_HEADERS } from './submission/stand-in-headers.ts';
import type { CodeNote, Submission } from './submission/submission.ts';

/** Also gives a note on each habit that it adapted to. */
export async function buildSubmission(
  toolchain: Toolchain,
  submission: Submission,
  options: Omit<BuildOptions, 'headers'> = {},
): Promise<Build & { readonly notes: readonly CodeNote[] }> {
  const { files, notes } = adaptHabits(submission.files);
  return { ...(await toolchain.build(files, { ...options, headers: STAND_IN_HEADERS })), notes };
}

const UNKNOWN_DICE = { mapping: 'unknown', discarded: 0 } as const;

type Conclusion = Pick<CodeReport, 'verdict' | 'message'>;

/** Later errors may only follow from the first, so that decides whose fault it is. */
function concludeUnbuilt(diagnostics: readonly ExplainedDiagnostic[]): Conclusion {
  const first = diagnostics.find(({ severity }) => severity === 'error');
  const cause = placed(first ?? {}, first?.plain ?? first?.message ?? '');
  return first?.isOurLimit
    ? { verdict: 'inconclusive', message: `It cannot be built here. ${cause}` }
    : { verdict: 'compile-error', message: `It does not build. ${cause}` };
}

function conclude(checks: readonly Check[], notes: readonly CodeNote[]): Conclusion {
  const failed = checks.filter(({ passed }) => passed === false);
  const open = checks.filter(({ passed, group }) => passed === null && group === 'rules');
  const untested = open.find(({ hint }) => hint) ?? open.at(0);
  if (failed.length > 0)
    return { verdict: 'fail', message: (failed.find(({ mistake }) => mistake) ?? failed[0]).message };
  if (untested) return { verdict: 'inconclusive', message: untested.message };
  const caveat = notes.some(({ stopsGcc }) => stopsGcc)
    ? ' But g++ on Linux can refuse to build these files.'
    : '';
  return {
    verdict: 'pass',
    message: `All ${checks.filter(({ passed }) => passed).length} checks pass.${caveat}`,
  };
}

/** The game that source looks most like, if it looks like any. */
export function gameOf(checkers: Checkers, files: readonly SourceText[]): string | undefined {
  const source = readSource(files);
  const scores = [...checkers.code.values()].map((checker) => checker.resemblance(files, source));
  return Math.max(...scores) > 0 ? [...checkers.code.keys()][scores.indexOf(Math.max(...scores))] : undefined;
}

/** For a program that is no game: it is built, and nothing is tested. */
export async function checkBuild(toolchain: Toolchain, submission: Submission): Promise<CodeReport> {
  const { program, diagnostics: raw } = await buildSubmission(toolchain, submission);
  const diagnostics = explain(raw, submission.files);
  const message = 'It builds, but it does not look like one of the dice games.';
  const conclusion: Conclusion = program
    ? { verdict: 'inconclusive', message }
    : concludeUnbuilt(diagnostics);
  return {
    game: null,
    ...conclusion,
    diagnostics,
    isRunnable: !!program,
    mistakes: [],
    checks: [],
    notes: [],
    dice: UNKNOWN_DICE,
  };
}

/** With no `game`, it is worked out, and a program that looks like none is taken for the first. `onBuilt` is called when the build is done and the tests begin. */
export async function checkCode(
  toolchain: Toolchain,
  checkers: Checkers,
  submission: Submission,
  options: { game?: string; onBuilt?: () => void } = {},
): Promise<{ result: CodeReport; program?: Program }> {
  const { files } = submission;
  const source = readSource(files);
  const game = options.game ?? gameOf(checkers, files) ?? [...checkers.code.keys()][0];
  const checker = checkers.code.get(game);
  if (!checker) throw new InputError('DiceStep can play this game, but cannot check its code.');
  const build = await buildSubmission(toolchain, submission, { mayLackMain: checker.mayLackMain });
  const { program, diagnostics: raw, notes: habits } = build;
  const diagnostics = explain(raw, files);
  const notes = [...submission.notes, ...gccRefusals(files, program && raw), ...habits];
  const built = { game, diagnostics, isRunnable: program?.hasMain ?? false };
  if (!program) {
    return {
      result: {
        ...built,
        ...concludeUnbuilt(diagnostics),
        mistakes: [],
        checks: [],
        notes,
        dice: UNKNOWN_DICE,
      },
    };
  }
  options.onBuilt?.();
  const { checks, dice, ...found } = checker.check({
    program,
    files,
    source,
    checkOutput: (text) => checkOutput(checkers.output, text, { game }),
    combine: (reports) => combine(checkers.output, reports),
  });
  const mistakes = [...new Set(checks.flatMap(({ passed, mistake }) => (passed === false && mistake) || []))];
  const findings = { mistakes, checks, notes: [...found.notes, ...notes], dice };
  return { program, result: { ...built, ...conclude(checks, notes), ...findings } };
}
