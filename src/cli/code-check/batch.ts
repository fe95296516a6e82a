import { examCsv, examRow, untestedRow, type ExamRow } from '../../lib/code-check/rows.ts';
import type { GameId } from '../../lib/catalogue.ts';
import { InputError } from '../../lib/base/input-error.ts';
import { isHeader, isSource } from '../../lib/code-check/submission/entries.ts';
import type { Submission } from '../../lib/code-check/submission/submission.ts';
import { jsonText, print, printable } from '../output.ts';
import { examTally, examText } from './report-text.ts';
import { CannotOpen, submissionsAt, type Waiting } from './submissions.ts';
import { Watchdog } from './watchdog.ts';

const DID_NOT_PASS = 1;
const CANNOT_OPEN = 2;

export interface BatchSettings {
  readonly game?: GameId;
  readonly asClass: boolean;
  readonly format: 'text' | 'json' | 'csv';
  readonly seconds: number;
}

async function rowFor({ name, gather }: Waiting, watchdog: Watchdog, game?: GameId): Promise<ExamRow> {
  let submission: Submission;
  try {
    submission = gather();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (error instanceof CannotOpen) {
      console.error(`error: ${error.message}`);
      process.exitCode = CANNOT_OPEN;
    }
    return untestedRow(name, error.message);
  }
  const outcome = await watchdog.examine({ submission, game });
  return 'result' in outcome ? examRow(name, outcome.result) : untestedRow(name, outcome.failure);
}

/** Tests each submission in turn, prints the results and sets the exit status. */
export async function testBatch(
  paths: readonly string[],
  { game, asClass, format, seconds }: BatchSettings,
): Promise<void> {
  if (paths.length > 1 && paths.some((path) => isSource(path) && isHeader(path)))
    console.error('Each path is a submission of its own. For a program in several files, give their folder.');
  const waiting = submissionsAt(paths, asClass);
  const watchdog = new Watchdog(new URL(/* @vite-ignore */ './compiler-worker.js', import.meta.url), seconds);
  const rows: ExamRow[] = [];
  try {
    for (const next of waiting) {
      console.error(`Testing ${rows.length + 1} of ${waiting.length}: ${printable(next.name)}`);
      const row = await rowFor(next, watchdog, game);
      rows.push(row);
      if (row.verdict !== 'pass') process.exitCode ||= DID_NOT_PASS;
      if (format === 'text') await print(examText(row) + (waiting.length > 1 ? '\n' : ''));
    }
  } finally {
    await watchdog.stop();
  }
  if (format !== 'text') await print(format === 'json' ? jsonText(rows) : examCsv(rows));
  else if (rows.length > 1) await print(examTally(rows));
}
