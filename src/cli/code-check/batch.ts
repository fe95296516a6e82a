import { counted, shortListOf } from '../../lib/base/words.ts';
import { loadCheckers, type GameId } from '../../lib/catalogue.ts';
import { markOf } from '../../lib/code-check/marks/mark.ts';
import { requirePointsFor } from '../../lib/code-check/marks/rubric.ts';
import {
  doubtAbout,
  gamesOfClass,
  limitedTo,
  markedGames,
  onlyGame,
} from '../../lib/code-check/marks/scheme.ts';
import { isHeader, isSource } from '../../lib/code-check/submission/entries.ts';
import { FOUND_FAULT, INTERRUPTED, print } from '../output.ts';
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
import { testAll, type TestSettings } from './test-all.ts';
import { readAll } from './waiting.ts';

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
/** A wrapper such as `timeout` delivers one signal twice. */
const ECHO_MS = 1000;

/** Ctrl+C, or an order to end, stops the testing and keeps what is finished. A later one ends the command at once. */
function interruption(): AbortSignal {
  const stop = new AbortController();
  function interrupt(signal: NodeJS.Signals): void {
    stop.abort();
    setTimeout(() => process.off(signal, interrupt), ECHO_MS).unref();
  }
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt);
  return stop.signal;
}

/** Tests each submission, gives the results and sets the exit status. */
export async function testBatch(paths: readonly string[], settings: BatchSettings): Promise<void> {
  const { asClass, format, feedback } = settings;
  if (paths.length > 1 && paths.some((path) => isSource(path) && isHeader(path)))
    console.error('Each path is a submission of its own. For a program in several files, give their folder.');
  const games = markedGames(await loadCheckers());
  const rubric = rubricAt(settings.rubric, games);
  const gradebook =
    settings.gradebook === undefined ? undefined : gradebookAt(settings.gradebook, settings.column);
  const game =
    settings.game ?? (format === 'gradescope' ? (onlyGame(rubric) as GameId | undefined) : undefined);
  const waiting = await readAll({ paths, asClass });
  const students = waiting.map(({ student }) => student);

  const looks = waiting.flatMap(({ looksLike }) => looksLike ?? []);
  const handedIn = looks.map((own) => game ?? own);
  const doubt = asClass && game && doubtAbout(game, looks, games);
  if (doubt) tell([doubt]);
  const set = game ? [game] : asClass ? gamesOfClass(handedIn) : [...new Set(handedIn)];
  const own = { games, rubric: game ? limitedTo([game], rubric) : rubric };
  const scheme = { games, rubric: limitedTo(set, rubric) };
  if (set.length > 0) requirePointsFor(set, { games, rubric }, game ? '' : 'If that is wrong, add --game.');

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
