// Which face each rand() value gives in a program that prints none, to judge by what it does with them.
import type { DieTest } from '../../../code-check/testing/calibration.ts';
import { isFinished, printedAfter, type Runner } from '../../../code-check/testing/runner.ts';
import type { SourceFacts } from '../../../cpp/source-facts.ts';
import { FACES, PAIRS } from '../../../dice/source.ts';
import { outcomeOf, SUMS } from '../table.ts';
import { announced, statementsIn } from './announcements.ts';

/** `6 - rand() % 6`, `faces[rand() % 6]`, `(value + rand()) % 6` and their like. */
const REARRANGES =
  /-[\s(]*(std::)?rand\b|\[[^\];]*\brand\b|\b([67]|\w*sides|\w*faces)\s*-\s*[a-z(]|\+\s*(std::)?rand\s*\(\s*\)\s*\)\s*%|\brand\s*\(\s*\)\s*[+^][^;]*%|\brand\b[^;]*%[^;]*%|switch\s*\([^;]*\brand\b|\{\s*([1-6]\s*,\s*){5}[1-6]\s*\}/i;

/** Whether the source may give the faces in some order other than 1 to 6. */
function mayRearrangeFaces({ code }: SourceFacts): boolean {
  return [...code.values()].some(
    (text) => /\brand(om)?\b/.test(text) && REARRANGES.test(text.replace(/"(?:\\.|[^"\\\n])*"/g, '""')),
  );
}

function permutations(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, i) => permutations(items.toSpliced(i, 1)).map((rest) => [item, ...rest]));
}

/** The usual order wins unless another explains every first roll. */
export function silentFaces(
  runner: Runner,
  source: SourceFacts,
  raws: readonly number[],
): ReturnType<NonNullable<DieTest['silentFaces']>> {
  const mayRearrange = mayRearrangeFaces(source);
  const seen = PAIRS.map((pair) => {
    const run = runner.run({ raws: pair.map((face) => raws[face - 1]) });
    const result = announced(statementsIn(printedAfter(run, run.dice.length)));
    return { ended: isFinished(run) || run.isOver, won: typeof result === 'object' ? result.won : undefined };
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
  return { faces: [FACES, ...rearranged, ...offByOne].find(explains) ?? FACES, isGuess: mayRearrange };
}
