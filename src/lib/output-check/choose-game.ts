// Which game a text is the output of.
import type { OutputCheckers } from './checker.ts';
import { read } from './reading/read.ts';
import { withoutShellNoise } from './text/shell-noise.ts';

const OPENING_LINES = 600;
/** A resemblance that only a game's own wording reaches, and one that any talk of dice has. */
export const UNMISTAKABLE = 5;
export const SLIGHT = 1;

const COMPARED_LINES = 120;
const COMPARED_WIDTH = 200;
/** Scores under different games' roles are only roughly comparable. */
const DECISIVE = 15;

export function likeliestGame(
  checkers: OutputCheckers,
  lines: readonly string[],
): { game: string; resemblance: number } {
  const opening = lines
    .slice(0, OPENING_LINES)
    .map((line) =>
      withoutShellNoise(line.slice(0, 2000).toLowerCase()).replace(/\s+|(?<=\d)(?=[a-z]{3})/g, ' '),
    )
    .join('\n')
    .slice(0, 30_000);
  const scored = [...checkers].map(([game, checker]) => ({
    game,
    resemblance: checker.resemblance(opening),
  }));
  return scored.reduce((best, other) => (other.resemblance > best.resemblance ? other : best));
}

/** Another game that explains the opening of a text far better, whatever its wording. */
export function gameThatReadsBetter(
  checkers: OutputCheckers,
  game: string,
  lines: readonly string[],
): string | undefined {
  const opening = lines.slice(0, COMPARED_LINES).map((line) => line.slice(0, COMPARED_WIDTH));
  const readings = [...checkers].map(([id, checker]) => {
    const { score, facts } = read(checker, opening);
    return { id, score, explained: new Set(facts.map(({ slot }) => slot?.statement)).size };
  });
  const own = readings.find(({ id }) => id === game);
  // Rolls alone suit a laxer game better, so it must explain some other statement too.
  return readings
    .filter(({ score, explained }) => own && score > own.score + DECISIVE && explained > own.explained)
    .sort((a, b) => b.score - a.score)[0]?.id;
}
