// A program's habits in printing rolls, gathered before any one number is judged.
import { isDice, sumOf, type Mention } from './mention.ts';

export function surveyLabels(mentions: readonly Mention[]): {
  uses: Map<string, number>;
  bringNews: Set<string>;
} {
  const uses = new Map<string, number>();
  // A label that ever brings a different number is one that prints rolls.
  const bringNews = new Set<string>();
  let latest: number | undefined;
  for (const mention of mentions.filter(isDice)) {
    uses.set(mention.label, (uses.get(mention.label) ?? 0) + 1);
    if (mention.faces.length === 1) continue;
    const sum = sumOf({ faces: mention.faces, printedSum: mention.sum });
    if (sum !== latest && mention.faces.length === 0) bringNews.add(mention.label);
    latest = sum;
  }
  return { uses, bringNews };
}

/** How a game's later rolls are printed, where two rolls of one game are printed plainly. */
export function surveyLoop(mentions: readonly Mention[]): 'faces' | 'sums' | undefined {
  let loop: 'sums' | undefined;
  let faces = 0;
  let firstSum: number | undefined;
  for (const mention of mentions) {
    if (mention.kind === 'newGame' || mention.kind === 'result') [faces, firstSum] = [0, undefined];
    if (!isDice(mention) || mention.cue === 'none' || mention.vague) continue;
    faces += mention.faces.length;
    firstSum ??= mention.sum?.value;
    if (mention.sum && mention.sum.value !== firstSum) loop = 'sums';
    if (faces >= 4 && loop) return 'faces';
  }
  return loop;
}
