// The teacher's own files that flags name. Each function throws InputError.
import { readFileSync } from 'node:fs';
import { InputError } from '../../lib/base/input-error.ts';
import { listOf, quote } from '../../lib/base/words.ts';
import { likelyAssignment } from '../../lib/code-check/marks/fill-gradebook.ts';
import { readGradebook, type Assignment, type Gradebook } from '../../lib/code-check/marks/gradebook.ts';
import { readRubric } from '../../lib/code-check/marks/rubric.ts';
import { equalRubric, type MarkedGames, type Rubric } from '../../lib/code-check/marks/scheme.ts';
import { printable } from '../output.ts';
import { opening } from './submissions.ts';

const bytesAt = (path: string): Uint8Array => opening(path, () => readFileSync(path));

/** With no file, every check is worth the same. */
export const rubricAt = (path: string | undefined, games: MarkedGames): Rubric =>
  path === undefined ? equalRubric(games) : readRubric(bytesAt(path), games);

/** `column` is an assignment's title, or any part of it that no other has. */
export function gradebookAt(path: string, column?: string): { book: Gradebook; assignment: Assignment } {
  const book = readGradebook(bytesAt(path));
  const wanted = column?.trim().toLowerCase() ?? '';
  const named = book.assignments.filter(({ title }) => title.toLowerCase().includes(wanted));
  const exact = named.find(({ title }) => title.toLowerCase().replace(/ *\(\d+\)$/, '') === wanted);
  const assignment = wanted ? (exact ?? (named.length === 1 && named[0])) : likelyAssignment(book);
  if (assignment) return { book, assignment };
  const titles = listOf(book.assignments.map(({ title }) => `"${printable(title)}"`));
  throw new InputError(
    wanted
      ? `--column ${quote(column ?? '')} fits ${named.length > 0 ? 'several assignments' : 'no assignment'} in the gradebook. Use ${titles}.`
      : `The gradebook has several assignments. Say which to fill with --column: ${titles}.`,
  );
}
