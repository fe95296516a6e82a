// Results as a grading script takes them.
import type { Place } from '../cpp/listing.ts';
import type { Cause, Check, CodeReport } from './report.ts';

export interface CodeRow extends Omit<CodeReport, 'dice' | 'isRunnable' | 'needsAnswers' | 'causes'> {
  readonly causes: readonly Pick<Cause, 'file' | 'line' | 'message'>[];
  /** The submission's path, or in a class the student's name. */
  readonly path: string;
}

export function codeRow(path: string, report: CodeReport): CodeRow {
  const { game, verdict, message, works, next, mistakes, checks, notes, diagnostics } = report;
  const causes = report.causes.map(({ file, line, message }) => ({ file, line, message }));
  return { path, game, verdict, message, works, next, causes, mistakes, checks, notes, diagnostics };
}

/** For a submission that was refused, or whose testing did not end. */
export function untestedRow(path: string, message: string, notes: CodeRow['notes'] = []): CodeRow {
  const nothing = { causes: [], mistakes: [], checks: [], diagnostics: [] };
  return { path, game: null, verdict: 'inconclusive', message, notes, ...nothing };
}

/** `Die.cpp:14: text`, with as much of the place as is known. */
export function placed({ file, line }: Partial<Place>, text: string): string {
  return file ? `${file}${line ? `:${line}` : ''}: ${text}` : text;
}

/** What went wrong in one check. Beside a cause, a hint that guesses at one could only mislead. */
export function failureDetails(
  { message, place, hint, group, run }: Check,
  { causes }: CodeRow,
  diceLine: (faces: readonly number[]) => string | undefined,
): string[] {
  const faces = run?.script?.faces.filter((face) => face > 0) ?? [];
  const lines = [
    placed(place ?? {}, message),
    faces.length > 0 && diceLine(faces),
    hint && !(causes.length > 0 && group === 'rules') && `Hint: ${hint}`,
  ];
  return lines.flatMap((line) => line || []);
}
