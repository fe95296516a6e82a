import { asInputError, InputError } from '../../lib/base/input-error.ts';
import type { GameId } from '../../lib/catalogue.ts';
import { codeCsv, codeRow, untestedRow, type CodeRow } from '../../lib/code-check/rows.ts';
import { isHeader, isSource } from '../../lib/code-check/submission/entries.ts';
import { CANNOT_OPEN, FOUND_FAULT, jsonText, print, printable, tallyText } from '../output.ts';
import { codeReportText } from './report-text.ts';
import { CannotOpen, submissionsAt, type Waiting } from './submissions.ts';
import { compilerThread, type Watchdog } from './watchdog.ts';

export interface BatchSettings {
  readonly game?: GameId;
  readonly answers?: readonly string[];
  readonly asClass: boolean;
  readonly format: 'text' | 'json' | 'csv';
  readonly seconds: number;
}

async function rowFor(
  { name, gather }: Waiting,
  watchdog: Watchdog,
  { game, answers }: BatchSettings,
): Promise<CodeRow> {
  const submission = await gather().catch(asInputError);
  if (submission instanceof CannotOpen) {
    console.error(`error: ${submission.message}`);
    process.exitCode = CANNOT_OPEN;
  }
  if (submission instanceof InputError) return untestedRow(name, submission.message);
  const outcome = await watchdog.check({ submission: { ...submission, answers }, game });
  return 'result' in outcome ? codeRow(name, outcome.result) : untestedRow(name, outcome.failure);
}

/** Tests each submission in turn, prints the results and sets the exit status. */
export async function testBatch(paths: readonly string[], settings: BatchSettings): Promise<void> {
  const { asClass, format, seconds } = settings;
  if (paths.length > 1 && paths.some((path) => isSource(path) && isHeader(path)))
    console.error('Each path is a submission of its own. For a program in several files, give their folder.');
  const waiting = await submissionsAt(paths, asClass);
  const watchdog = compilerThread(seconds);
  const rows: CodeRow[] = [];
  try {
    for (const next of waiting) {
      console.error(`Testing ${rows.length + 1} of ${waiting.length}: ${printable(next.name)}`);
      const row = await rowFor(next, watchdog, settings);
      rows.push(row);
      if (row.verdict !== 'pass') process.exitCode ||= FOUND_FAULT;
      if (format === 'text') await print(codeReportText(row) + (waiting.length > 1 ? '\n' : ''));
    }
  } finally {
    await watchdog.stop();
  }
  const verdicts = rows.map(({ verdict }) => verdict);
  if (format !== 'text') await print(format === 'json' ? jsonText(rows) : codeCsv(rows));
  else if (rows.length > 1) await print(tallyText('submissions', verdicts));
}
