import { InputError } from '../../lib/base/input-error.ts';
import { counted, listOf, shortListOf } from '../../lib/base/words.ts';
import { loadCheckers, type GameId } from '../../lib/catalogue.ts';
import { likeliestGame } from '../../lib/code-check/check-code.ts';
import type { Checkers } from '../../lib/code-check/checker.ts';
import { markOf } from '../../lib/code-check/marks/mark.ts';
import {
  doubtAbout,
  gamesOfClass,
  limitedTo,
  markedGames,
  onlyGame,
} from '../../lib/code-check/marks/scheme.ts';
import { isHeader, isSource } from '../../lib/code-check/submission/entries.ts';
import { FOUND_FAULT, INTERRUPTED, print } from '../output.ts';
import { collectGarbage } from './garbage.ts';
import { gradebookAt, rubricAt } from './marking-files.ts';
import {
  asCsv,
  asFeedbackFiles,
  asGradebook,
  asGradescope,
  asJson,
  asText,
  tell,
  type Output,
} from './outputs.ts';
import { submissionsAt, type Waiting } from './submissions.ts';
import { testAll, type TestSettings } from './test-all.ts';

export interface BatchSettings extends TestSettings {
  readonly asClass: boolean;
  readonly format: 'text' | 'json' | 'csv' | 'gradescope';
  /** These three are paths. */
  readonly rubric?: string;
  readonly feedback?: string;
  readonly gradebook?: string;
  readonly column?: string;
}

const MOST_NAMED = 20;
const READ_BETWEEN_COLLECTIONS = 20;

/** The game that each submission with source looks like. No source is kept, since a class may be large. */
async function gamesHandedIn(waiting: readonly Waiting[], checkers: Checkers): Promise<string[]> {
  const games: string[] = [];
  for (const [index, { gather }] of waiting.entries()) {
    if (index % READ_BETWEEN_COLLECTIONS === 0) collectGarbage();
    const handIn = await gather();
    if ('submission' in handIn) games.push(likeliestGame(checkers, handIn.submission.files));
  }
  return games;
}

/** Ctrl+C, or an order to end, stops the testing and keeps what is finished. A second one ends the command at once. */
function interruption(): AbortSignal {
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop.abort());
  return stop.signal;
}

/** Tests each submission, gives the results and sets the exit status. */
export async function testBatch(paths: readonly string[], settings: BatchSettings): Promise<void> {
  const { asClass, format, feedback } = settings;
  if (paths.length > 1 && paths.some((path) => isSource(path) && isHeader(path)))
    console.error('Each path is a submission of its own. For a program in several files, give their folder.');
  const checkers = await loadCheckers();
  const games = markedGames(checkers);
  const rubric = rubricAt(settings.rubric, games);
  const gradebook =
    settings.gradebook === undefined ? undefined : gradebookAt(settings.gradebook, settings.column);
  const game =
    settings.game ?? (format === 'gradescope' ? (onlyGame(rubric) as GameId | undefined) : undefined);
  const waiting = await submissionsAt(paths, asClass);
  const students = waiting.map(({ student }) => student);

  const looks = await gamesHandedIn(waiting, checkers);
  const handedIn = looks.map((own) => game ?? own);
  const doubt = asClass && game && doubtAbout(game, looks, games);
  if (doubt) tell([doubt]);
  const set = game ? [game] : asClass ? gamesOfClass(handedIn) : [...new Set(handedIn)];
  const own = { games, rubric: game ? limitedTo([game], rubric) : rubric };
  const scheme = { games, rubric: limitedTo(set, rubric) };
  if (set.length > 0 && Object.keys(scheme.rubric).length === 0)
    throw new InputError(
      `The rubric cannot be used: it has points for ${listOf(Object.keys(rubric), 'and')}, and this work is ${listOf(set, 'and')}.${game ? '' : ' If that is wrong, add --game.'}`,
    );

  const isMarking = asClass || settings.rubric !== undefined || feedback !== undefined;
  const formats: Record<typeof format, () => Output> = {
    text: () =>
      gradebook
        ? asGradebook(gradebook.book, gradebook.assignment, students)
        : asText(waiting.length, isMarking),
    json: () => asJson(own),
    csv: () => asCsv(students, handedIn, scheme),
    gradescope: () => asGradescope(scheme),
  };
  const outputs = [
    ...(feedback === undefined ? [] : [asFeedbackFiles(feedback, students, scheme)]),
    formats[format](),
  ];
  const [stop, unmarked]: [AbortSignal, string[]] = [interruption(), []];
  let done = 0;
  await print(outputs.map(({ start = '' }) => start).join(''));
  try {
    for await (const [index, row] of testAll(waiting, { ...settings, game }, stop)) {
      const marked = { student: students[index], row, mark: markOf(row, scheme) };
      done++;
      if (row.verdict !== 'pass') process.exitCode ||= FOUND_FAULT;
      if (marked.mark.score === null) unmarked.push(row.path);
      await print(outputs.map((output) => output.add(marked)).join(''));
    }
  } finally {
    await print(outputs.map((output) => output.end?.()).join(''));
  }
  if (isMarking && !gradebook && unmarked.length > 0)
    tell([
      `A person has to mark ${counted(unmarked.length, 'submission')}: ${shortListOf(unmarked, MOST_NAMED)}.`,
    ]);
  if (format === 'gradescope') process.exitCode = 0;
  if (!stop.aborted) return;
  tell([
    `Stopped after ${done} of ${waiting.length}. ${done > 0 ? 'Their results are kept.' : 'None was finished.'}`,
  ]);
  process.exitCode = INTERRUPTED;
}
