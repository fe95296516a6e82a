// The grader compares text, so a line can follow the rules and still fail it.
import type { Note } from '../../../output-check/report.ts';
import type { Fact } from '../../../output-check/text/statements.ts';
import { PLAYER_NAMES } from '../narration.ts';
import { isResult, isTurn, winnerIn, type Turn } from './turns.ts';

const MOST_DIFFERENCES = 10;

function* samplesFor(item: Turn | Fact): Generator<readonly [Fact, string]> {
  if (isTurn(item)) {
    const { heading, named, roll, score } = item;
    if (heading) yield [heading, `Round ${heading.value}:`];
    if (named?.role === 'turn') yield [named, `${PLAYER_NAMES[named.player ?? 0]}'s Turn:`];
    if (score || named)
      for (const [i, face] of roll.faces.entries()) yield [face, `Die ${i + 1} Value: ${face.value}`];
    if (score) yield [score, `Round Score: ${score.value}`];
  } else if (isResult(item)) {
    const winner = winnerIn(item);
    if (winner !== undefined) yield [item, `${PLAYER_NAMES[winner]} Wins!`];
  } else if (item.player !== undefined && (item.role === 'wins' || item.role === 'total'))
    yield [item, `Player ${item.player + 1} ${item.role === 'wins' ? 'Total Wins' : 'score'}: ${item.value}`];
}

/** One note for each different way in which lines depart from the handout's samples. */
export function differencesFromSamples(items: readonly (Turn | Fact)[], lines: readonly string[]): Note[] {
  const notes = new Map<string, Note>();
  for (const item of items)
    for (const [{ line }, expected] of samplesFor(item)) {
      if (lines[line - 1] === expected) continue;
      const actual = lines[line - 1].slice(0, 200);
      const shape = actual.replace(/\d+|\b(one|two)\b/gi, '#');
      const message =
        'This line differs from the handout’s sample, which a grader that compares text may refuse.';
      if (!notes.has(shape))
        notes.set(shape, { id: 'sample-line', line, message, difference: { expected, actual } });
      if (notes.size === MOST_DIFFERENCES) return [...notes.values()];
    }
  return [...notes.values()];
}
