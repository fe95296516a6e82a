import { unsure } from '../../../output-check/findings.ts';
import type { Finding } from '../../../output-check/report.ts';
import type { Fact } from './facts.ts';
import type { Turn } from './turns.ts';

/** One function prints every turn, so turns read with different numbers of dice were not all understood. */
export function misreadTurn(
  turns: readonly Turn[],
  { verdict, mistake, line = 0 }: Finding,
): Finding | undefined {
  if (verdict !== 'violation') return undefined;
  const lineOf = ({ faces, sum }: Turn): number => (faces.at(0) ?? sum)?.line ?? 0;
  // The last turn may be cut short.
  const whole = turns.length > 1 ? turns.slice(0, -1) : turns;
  const usual = whole.filter(({ faces }) => faces.length > 0).length * 2 >= whole.length ? 2 : 0;
  // With no dice to vouch for the sums, an impossible sum or an extra turn is likelier to be a misreading.
  if (usual === 0 && (mistake === undefined || mistake === 'face-out-of-range'))
    return unsure(line, 'each turn was read as a sum with no dice, and this one does not fit.');
  const repeatsName = ({ named }: Turn, previous?: Fact): boolean =>
    named !== undefined && named.line === previous?.line && named.player === previous.player;
  const odd = whole.find(
    (turn, i) =>
      (turn.faces.length !== usual || repeatsName(turn, whole[i - 1]?.named)) && lineOf(turn) <= line,
  );
  return odd && unsure(lineOf(odd), 'it was read as a turn, but is not printed like the others.');
}
