import { readSource } from '../cpp/source-facts.ts';
import { GAME_IDS, type GameId } from '../catalogue.ts';
import { gccRefusals } from './submission/gcc-refusals.ts';
import { adaptHabits, STAND_IN_HEADERS } from './submission/habits.ts';
import { explain } from './submission/plain-errors.ts';
import type { Remark, Submission } from './submission/submission.ts';
import type { Toolchain } from '../compiler/toolchain.ts';
import type { Build, BuildOptions, Program } from '../compiler/types.ts';
import type { Examiner } from './checker.ts';
import type { Check, ExamResult, Explained } from './report.ts';
import { placed } from './rows.ts';

const modules = import.meta.glob<{ examiner: Examiner }>('../games/*/code-check/checker.ts', { eager: true });
const examinerOf = (game: GameId): Examiner => modules[`../games/${game}/code-check/checker.ts`].examiner;

export interface ExamOptions {
  /** Absent: work it out. */
  readonly game?: GameId;
  /** Called when the build is done and the tests begin. */
  readonly onBuilt?: () => void;
}

/** Also gives a note on each habit that it adapted to. */
export async function buildSubmission(
  toolchain: Toolchain,
  submission: Submission,
  options: Omit<BuildOptions, 'headers'> = {},
): Promise<Build & { readonly notes: readonly Remark[] }> {
  const { files, notes } = adaptHabits(submission.files);
  return { ...(await toolchain.build(files, { ...options, headers: STAND_IN_HEADERS })), notes };
}

type Conclusion = Pick<ExamResult, 'verdict' | 'message'>;

/** Later errors may only follow from the first, so that decides whose fault it is. */
function concludeUnbuilt(diagnostics: readonly Explained[]): Conclusion {
  const first = diagnostics.find(({ severity }) => severity === 'error');
  const cause = placed(first ?? {}, first?.plain ?? first?.message ?? '');
  return first?.isOurLimit
    ? { verdict: 'inconclusive', message: `It cannot be built here. ${cause}` }
    : { verdict: 'compile-error', message: `It does not build. ${cause}` };
}

function conclude(checks: readonly Check[], notes: readonly Remark[]): Conclusion {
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

export async function examine(
  toolchain: Toolchain,
  submission: Submission,
  options: ExamOptions = {},
): Promise<{ result: ExamResult; program?: Program }> {
  const { files } = submission;
  const source = readSource(files);
  const scores = GAME_IDS.map((id) =>
    `../games/${id}/code-check/checker.ts` in modules ? examinerOf(id).resemblance(files, source) : 0,
  );
  const game = options.game ?? GAME_IDS[scores.indexOf(Math.max(...scores))];
  const { mayLackMain } = examinerOf(game);
  const {
    program,
    diagnostics: raw,
    notes: habits,
  } = await buildSubmission(toolchain, submission, { mayLackMain });
  const diagnostics = explain(raw, files);
  const notes = [...submission.notes, ...gccRefusals(files, program && raw), ...habits];
  const built = { game, diagnostics, isRunnable: program?.hasMain ?? false };
  if (!program) {
    const dice = { mapping: 'unknown', discarded: 0 } as const;
    return { result: { ...built, ...concludeUnbuilt(diagnostics), mistakes: [], checks: [], notes, dice } };
  }
  options.onBuilt?.();
  const { checks, dice, notes: found } = examinerOf(game).examine({ program, files, source });
  const mistakes = [...new Set(checks.flatMap(({ passed, mistake }) => (passed === false && mistake) || []))];
  return {
    program,
    result: { ...built, ...conclude(checks, notes), mistakes, checks, notes: [...found, ...notes], dice },
  };
}
