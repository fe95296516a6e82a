// What a further hand-in means for a student who is in the class already.
import { inNaturalOrder, listOf } from '../../base/words.ts';
import type { SourceText } from '../../cpp/syntax.ts';
import { sameFiles } from '../submission/submission.ts';
import type { HandIn, Student } from './student.ts';

const filesOf = (handIn: HandIn): readonly SourceText[] =>
  'submission' in handIn ? handIn.submission.files : [];

/** By the course site's own word. So an old download never undoes a newer one, nor files that were added by hand. */
export function isNoNewer({ handedIn }: Student, old: Student): boolean {
  return !!handedIn && !!old.handedIn && inNaturalOrder(handedIn, old.handedIn) <= 0;
}

/** A student who sends only the files that they have mended keeps the others. Undefined if nothing would change. */
export function updated(old: HandIn, handIn: HandIn): HandIn | undefined {
  const [before, sent] = [filesOf(old), filesOf(handIn)];
  const isPart = sent.length > 0 && sent.every(({ name }) => before.some((file) => file.name === name));
  const files = isPart ? before.map((file) => sent.find(({ name }) => name === file.name) ?? file) : sent;
  if (sameFiles(files, before)) return undefined;
  const kept = files.filter((file) => !sent.includes(file)).map(({ name }) => name);
  if (kept.length === 0 || 'refusal' in handIn) return handIn;
  const note = { id: 'kept-files', message: `${listOf(kept, 'and')} came from the earlier hand-in.` };
  return { submission: { ...handIn.submission, files, notes: [...handIn.submission.notes, note] } };
}
