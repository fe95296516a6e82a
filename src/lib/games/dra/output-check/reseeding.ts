import type { ReadRoll } from '../../../output-check/report.ts';
import { chanceOfRepeats } from '../../../output-check/reseeding.ts';

/** Two games that each repeat their first pair are just beyond this. */
const BEYOND_CHANCE = 1 / 1000;

export function draReseeding(games: readonly (readonly ReadRoll[])[]): 'plain' | 'possible' | 'none' {
  const chances = games.filter((rolls) => rolls.length > 1).map(chanceOfRepeats);
  // One game with differing rolls proves that the dice move on.
  if (chances.includes(1)) return 'none';
  const withinGames = chances.reduce((product, chance) => product * chance, 1);
  const chance = Math.min(withinGames, chanceOfRepeats(games.flat()));
  if (chance < BEYOND_CHANCE) return 'plain';
  return chance < 1 ? 'possible' : 'none';
}
