// How much a run's dice can prove.
import { FACES } from '../../dice/source.ts';
import type { ReadRoll } from '../report.ts';
import { chanceOfRoll } from '../reseeding.ts';

/** A claim is made only if luck would bring it about less often than this. */
const TOLERATED_CHANCE = 0.001;

/** Two dice, unless single faces were printed. */
export function diceIn({ faces }: ReadRoll): number {
  return faces?.length ?? 2;
}

/** Whether six-sided dice can show it. */
export function isPossible({ faces, sum }: ReadRoll): boolean {
  if (!faces) return Number.isInteger(sum) && sum >= 2 && sum <= 12;
  return [1, 2].includes(faces.length) && faces.every((face) => FACES.includes(face));
}

/** Whether these faces would be printed as this roll. Printed faces outrank a printed sum, which may be wrong. */
export function shows(roll: ReadRoll, faces: readonly number[]): boolean {
  return roll.faces ? roll.faces.every((face, i) => face === faces[i]) : roll.sum === faces[0] + faces[1];
}

function isRepeat(roll: ReadRoll, index: number, rolls: readonly ReadRoll[]): boolean {
  if (index === 0) return false;
  const last = rolls[index - 1];
  return last.faces ? shows(roll, last.faces) : roll.sum === last.sum;
}

/** Most rolls are the one before again, as when `srand` is called for each. */
export function mostlyRepeats(rolls: readonly ReadRoll[]): boolean {
  return rolls.length > 1 && rolls.filter(isRepeat).length * 2 > rolls.length - 1;
}

/** So many repeats that fair dice cannot be the reason. */
export function plainlyRepeats(rolls: readonly ReadRoll[]): boolean {
  if (!mostlyRepeats(rolls) || !rolls.every(isPossible)) return false;
  // In logarithms, for a long run. Each other roll multiplies the ways in which the repeats could fall.
  const repeats = rolls.filter(isRepeat);
  let logChance = repeats.reduce((total, roll) => total + Math.log(chanceOfRoll(roll)), 0);
  for (let i = 1; i < rolls.length - repeats.length; i++) logChance += Math.log((repeats.length + i) / i);
  return logChance < Math.log(TOLERATED_CHANCE);
}

/** The chance that an unrelated seed gives these rolls. Repeats that look like reseeding count for nothing. */
export function chanceOf(rolls: readonly ReadRoll[]): number {
  const telling = mostlyRepeats(rolls) ? rolls.filter((roll, i) => !isRepeat(roll, i, rolls)) : rolls;
  return telling.reduce((chance, roll) => chance * chanceOfRoll(roll), 1);
}

export function beyondChance(chance: number, candidates: number): boolean {
  return chance * candidates < TOLERATED_CHANCE;
}

/** How many more printed faces would put a match among so many candidates beyond chance. */
export function diceShortOf(chance: number, candidates: number): number {
  let dice = 0;
  while (!beyondChance(chance / 6 ** dice, candidates)) dice++;
  return dice;
}
