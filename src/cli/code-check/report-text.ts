// The results of `dicestep test`, for a person to read.
import type { Check, Explained } from '../../lib/code-check/report.ts';
import { placed, type ExamRow } from '../../lib/code-check/rows.ts';
import { printable } from '../output.ts';

const HEADINGS: Readonly<Record<Check['group'], string>> = { rules: 'Rules', handout: 'Handout' };
const MOST_DIAGNOSTICS = 8;
const MOST_DICE = 48;

function diagnosticLines(one: Explained): string[] {
  const label = one.isOurLimit ? 'Not possible here' : one.severity === 'error' ? 'Error' : 'Warning';
  return [
    `  ${label}: ${placed(one, one.plain ?? one.message)}`,
    ...(one.plain ? [`    In full: ${one.message}`] : []),
  ];
}

function failureLines({ title, message, hint, place, run }: Check): string[] {
  const faces = run?.script?.faces.filter((face) => face > 0) ?? [];
  const details = [
    placed(place ?? {}, message),
    faces.length > 0 && faces.length <= MOST_DICE && `Dice supplied: ${faces.join(' ')}`,
    hint && `Hint: ${hint}`,
  ];
  return [`    Failed: ${title}`, ...details.flatMap((text) => (text ? `      ${text}` : []))];
}

/** One fault can block many checks, so each reason is given once. */
function untestedLines(checks: readonly Check[]): string[] {
  return [...new Set(checks.map(({ message }) => message))].map((reason) => {
    const blocked = checks.filter(({ message }) => message === reason);
    return `    ${blocked.length === 1 ? blocked[0].title : `${blocked.length} checks`}: ${reason}`;
  });
}

function groupLines(heading: string, checks: readonly Check[]): string[] {
  if (checks.length === 0) return [];
  const withResult = (result: boolean | null): Check[] => checks.filter(({ passed }) => passed === result);
  return [
    `  ${heading}: ${withResult(true).length} of ${checks.length} pass`,
    ...withResult(false).flatMap(failureLines),
    ...untestedLines(withResult(null)),
  ];
}

export function examText({
  path,
  verdict,
  game,
  mistakes,
  message,
  checks,
  diagnostics,
  notes,
}: ExamRow): string {
  const details = [...(game ? [game] : []), ...mistakes].join(', ');
  const hidden = diagnostics.length - MOST_DIAGNOSTICS;
  const isSaidBelow =
    verdict === 'compile-error' ||
    diagnostics.at(0)?.isOurLimit ||
    checks.some((check) => check.message === message);
  return [
    `${path}: ${verdict}${details && ` (${details})`}`,
    ...(isSaidBelow ? [] : [`  ${message}`]),
    ...Object.entries(HEADINGS).flatMap(([id, heading]) =>
      groupLines(
        heading,
        checks.filter(({ group }) => group === id),
      ),
    ),
    ...diagnostics.slice(0, MOST_DIAGNOSTICS).flatMap(diagnosticLines),
    ...(hidden > 0 ? [`  The compiler has ${hidden} more to say. Mend these first.`] : []),
    ...notes.map((note) => `  Note: ${placed(note, note.message)}`),
  ]
    .map((line) => `${printable(line.replace(/\s/g, ' '))}\n`)
    .join('');
}

export function examTally(rows: readonly ExamRow[]): string {
  const verdicts = rows.map(({ verdict }) => verdict);
  const counts = [...new Set(verdicts)].map(
    (kind) => `${verdicts.filter((one) => one === kind).length} ${kind}`,
  );
  return `${rows.length} submissions: ${counts.join(', ')}.\n`;
}
