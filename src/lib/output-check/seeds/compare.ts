import { PLATFORMS } from '../../dice/platforms.ts';
import type { ReadRoll } from '../report.ts';
import { findCause, type Cause, type CompareOptions } from './causes.ts';
import { shows } from './evidence.ts';
import { roller } from './recipe.ts';

export interface ComparedRoll {
  readonly line: number;
  readonly actual: ReadRoll;
  /** The faces that the seed gives. */
  readonly expected: readonly number[];
  readonly same: boolean;
}

export interface SeedComparison {
  /** There are rolls, and every one is the seed's. */
  readonly matches: boolean;
  readonly rows: readonly ComparedRoll[];
  /** An index in `rows`. */
  readonly firstDifference?: number;
  readonly cause?: Cause;
  readonly message: string;
}

function difference({ actual, expected }: ComparedRoll): string {
  return actual.faces
    ? `${expected.join(' and ')}, but the output shows ${actual.faces.join(' and ')}`
    : `${expected.join(' + ')} = ${expected[0] + expected[1]}, but the output shows ${actual.sum}`;
}

/** Sets a run's rolls beside those of a seed, and looks for the cause of any difference. */
export function compareSeed(rolls: readonly ReadRoll[], options: CompareOptions): SeedComparison {
  const { seed, rng } = options;
  const source = `seed ${seed} on ${PLATFORMS[rng].shortLabel}`;
  const facesFor = roller({ seed, rng });
  const rows = rolls.map((actual) => {
    const expected = facesFor(actual);
    return { line: actual.line, actual, expected, same: shows(actual, expected) };
  });
  if (rows.length === 0)
    return { matches: false, rows, message: `There are no rolls to compare with ${source}.` };
  const firstDifference = rows.findIndex(({ same }) => !same);
  if (firstDifference < 0) {
    const subject =
      rows.length === 1 ? 'The one roll matches' : `All ${rows.length.toLocaleString('en')} rolls match`;
    return { matches: true, rows, message: `${subject} ${source}.` };
  }
  const row = rows[firstDifference];
  const message = `For roll ${firstDifference + 1} (line ${row.line}), ${source} gives ${difference(row)}. Different dice break no rule of the game.`;
  return { matches: false, rows, firstDifference, cause: findCause(rolls, options), message };
}
