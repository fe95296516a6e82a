// The results of `dicestep test`, for a person to read.
import { markText, type Mark } from '../../lib/code-check/marks/mark.ts';
import type { Check, ExplainedDiagnostic } from '../../lib/code-check/report.ts';
import { failureDetails, placed, type CodeRow } from '../../lib/code-check/rows.ts';
import { linesText } from '../output.ts';

const MOST_DIAGNOSTICS = 8;
const MOST_DICE = 48;

export function diagnosticLines(one: ExplainedDiagnostic): string[] {
  const label = one.isOurLimit ? 'Not possible here' : one.severity === 'error' ? 'Error' : 'Warning';
  return [
    `  ${label}: ${placed(one, one.plain ?? one.message)}`,
    ...(one.plain ? [`    In full: ${one.message}`] : []),
  ];
}

const diceLine = (faces: readonly number[]): string | undefined =>
  faces.length <= MOST_DICE ? `Dice supplied: ${faces.join(' ')}` : undefined;

function failureLines(check: Check, row: CodeRow): string[] {
  return [
    `    ${check.isUnwritten ? 'To do' : 'Failed'}: ${check.title}`,
    ...failureDetails(check, row, diceLine).map((text) => `      ${text}`),
  ];
}

/** One fault can block many checks, so each reason is given once. */
function untestedLines(checks: readonly Check[]): string[] {
  return [...new Set(checks.map(({ message }) => message))].map((reason) => {
    const blocked = checks.filter(({ message }) => message === reason);
    return `    ${blocked.length === 1 ? blocked[0].title : `${blocked.length} checks`}: ${reason}`;
  });
}

function groupLines(heading: string, group: Check['group'], row: CodeRow): string[] {
  const checks = row.checks.filter((check) => check.group === group);
  if (checks.length === 0) return [];
  const withResult = (result: boolean | null): Check[] => checks.filter(({ passed }) => passed === result);
  return [
    `  ${heading}: ${withResult(true).length} of ${checks.length} pass`,
    ...withResult(false).flatMap((check) => failureLines(check, row)),
    ...untestedLines(withResult(null)),
  ];
}

export function codeReportText(row: CodeRow, mark?: Mark): string {
  const { path, verdict, game, mistakes, message, works, next, causes, checks, diagnostics, notes } = row;
  const details = [...(game ? [game] : []), ...mistakes].join(', ');
  const hidden = diagnostics.length - MOST_DIAGNOSTICS;
  const isSaidBelow =
    verdict === 'compile-error' ||
    diagnostics.at(0)?.isOurLimit ||
    checks.some((check) => check.message === message);
  return linesText([
    `${path}: ${verdict}${details && ` (${details})`}${next ? ', not finished' : ''}`,
    ...(mark
      ? [`  Mark: ${markText(mark)}${mark.review && mark.review !== message ? `. ${mark.review}` : ''}`]
      : []),
    ...(works && !next ? [`  ${works}`] : []),
    ...(verdict === 'fail' ? causes : []).map(
      (cause, index) => `  ${index === 0 ? 'Likely cause' : 'Also look at'}: ${placed(cause, cause.message)}`,
    ),
    ...(isSaidBelow ? [] : [`  ${message}`]),
    ...groupLines('Rules', 'rules', row),
    ...groupLines('Handout', 'handout', row),
    ...diagnostics.slice(0, MOST_DIAGNOSTICS).flatMap(diagnosticLines),
    ...(hidden > 0 ? [`  The compiler has ${hidden} more to say. Mend these first.`] : []),
    ...notes.map((note) => `  Note: ${placed(note, note.message)}`),
  ]);
}
