import { remembering } from '../base/collections.ts';
import { InputError } from '../base/input-error.ts';
import { withArticle } from '../base/words.ts';
import type { Toolchain } from '../compiler/toolchain.ts';
import type { Build, BuildOptions, Program } from '../compiler/types.ts';
import { readSource } from '../cpp/source-facts.ts';
import type { SourceText } from '../cpp/syntax.ts';
import { shortType } from '../dice/exceptions.ts';
import { checkOutput } from '../output-check/check-output.ts';
import { findCauses } from './causes/find-causes.ts';
import type { Checkers } from './checker.ts';
import { conclude } from './conclusion.ts';
import type { CodeReport, ExplainedDiagnostic } from './report.ts';
import { placed } from './rows.ts';
import { gccRefusals } from './submission/gcc-refusals.ts';
import { adaptHabits } from './submission/habits.ts';
import { explain } from './submission/plain-errors.ts';
import { STAND_IN_HEADERS } from './submission/stand-in-headers.ts';
import type { CodeNote, Submission } from './submission/submission.ts';
import { examine } from './testing/examine.ts';

/** Also gives a note on each habit that it adapted to. */
export async function buildSubmission(
  toolchain: Toolchain,
  submission: Submission,
  options: Omit<BuildOptions, 'headers'> = {},
): Promise<Build & { readonly notes: readonly CodeNote[] }> {
  const { files, notes } = adaptHabits(submission.files);
  return { ...(await toolchain.build(files, { ...options, headers: STAND_IN_HEADERS })), notes };
}

const UNKNOWN_DICE = { mapping: 'unknown', spares: [] } as const;

const uncaughtNotes = ({ uncatchable }: Program): CodeNote[] =>
  uncatchable.map(({ type, ...place }) => ({
    id: 'uncatchable-throw',
    ...place,
    message: `No handler could catch this throw: it throws ${withArticle(shortType(type))}, and no catch around it takes that type. If it ever runs, it ends the program.`,
  }));

type Conclusion = Pick<CodeReport, 'verdict' | 'message' | 'causes'>;

/** Later errors may only follow from the first, so that decides whose fault it is. */
function concludeUnbuilt(diagnostics: readonly ExplainedDiagnostic[]): Conclusion {
  const first = diagnostics.find(({ severity }) => severity === 'error');
  const { file, line, plain, message = '' } = first ?? {};
  const text = placed(first ?? {}, plain ?? message);
  const causes = file && line ? [{ file, line, message: plain ?? message }] : [];
  return first?.isOurLimit
    ? { verdict: 'inconclusive', message: `It cannot be built here. ${text}`, causes: [] }
    : { verdict: 'compile-error', message: `It does not build. ${text}`, causes };
}

/** The game that source looks most like, if it looks like any. */
export function gameOf(checkers: Checkers, files: readonly SourceText[]): string | undefined {
  const source = readSource(files);
  const scores = [...checkers.code.values()].map((checker) => checker.resemblance(files, source));
  return Math.max(...scores) > 0 ? [...checkers.code.keys()][scores.indexOf(Math.max(...scores))] : undefined;
}

/** The game to test it as, where one must be taken. */
export const likeliestGame = (checkers: Checkers, files: readonly SourceText[]): string =>
  gameOf(checkers, files) ?? [...checkers.code.keys()][0];

/** For a program that is no game: it is built, and nothing is tested. */
export async function checkBuild(toolchain: Toolchain, submission: Submission): Promise<CodeReport> {
  const { program, diagnostics: raw } = await buildSubmission(toolchain, submission);
  const diagnostics = explain(raw, submission.files);
  const message = 'It builds, but it does not look like one of the dice games.';
  const conclusion: Conclusion = program
    ? { verdict: 'inconclusive', message, causes: [] }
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
  const game = options.game ?? likeliestGame(checkers, files);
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
  const judgeText = remembering((text) => checkOutput(checkers.output, text, { game }));
  const candidate = { program, files, source, checkOutput: judgeText };
  const examined = examine(checker, candidate, submission.answers ?? []);
  const { checks, dice, needsAnswers } = examined;
  const { causes, mendsAll } = findCauses(candidate, examined, diagnostics);
  const findings = {
    checks,
    causes,
    notes: [...examined.notes, ...uncaughtNotes(program), ...notes],
    dice,
    needsAnswers,
  };
  return { program, result: { ...built, ...conclude(checker, checks, notes, mendsAll), ...findings } };
}
