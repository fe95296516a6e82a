// The faces of a program that prints none, from how it treats each first roll.
import { outcomeOf, SUMS } from '../table.ts';
import { announced, statementsIn } from './announcements.ts';
import { scriptFor, type Scripting } from './draw-positions.ts';
import { FACES, PAIRS } from './paths.ts';
import { exited, type Runner } from './runner.ts';

function permutations(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, i) => permutations(items.toSpliced(i, 1)).map((rest) => [item, ...rest]));
}

/** The face that each of six values gives. The usual order wins unless another explains every first roll. */
export function silentFaces(runner: Runner, scripting: Scripting, mayRearrange: boolean): readonly number[] {
  const seen = PAIRS.map((pair) => {
    const run = runner.run(scriptFor(scripting, [pair]));
    const result = announced(statementsIn(runner.printedAfter(run, run.draws)));
    return { ended: exited(run), won: typeof result === 'object' ? result.won : undefined };
  });
  const explains = (faces: readonly number[]): boolean =>
    PAIRS.every(([a, b], i) => {
      const sum = faces[a - 1] + faces[b - 1];
      // What it does with an impossible sum says nothing.
      if (!SUMS.includes(sum)) return true;
      const { result } = outcomeOf(undefined, sum);
      const { ended, won = result === 'win' } = seen[i];
      return result ? ended && won === (result === 'win') : !ended;
    });
  const offByOne = [-1, 1].map((shift) => FACES.map((face) => face + shift));
  // First rolls cannot tell 3 from 4, so the likeliest orders go first.
  const rearranged = mayRearrange ? [FACES.toReversed(), ...permutations(FACES)] : [];
  return [FACES, ...rearranged, ...offByOne].find(explains) ?? FACES;
}
