import { NOT_PART_OF_GAME, type OutputChecker } from '../../../output-check/checker.ts';
import type { ReadRoll } from '../../../output-check/report.ts';
import { chanceOfRepeats } from '../../../output-check/reseeding.ts';
import type { DraEdge } from '../machine.ts';
import { canBeKey, outcomeOf, SUMS } from '../table.ts';
import { judge } from './judge.ts';
import { LEXICON, ROLES } from './roles.ts';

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

/** DrA prescribes no wording, so it is what a text is when it is nothing else, unless it keeps a score. */
function resemblance(opening: string): number {
  if (/\bkey\b(?! to (continue|close|exit))(?<!any key)|\bdra\b|\bcraps\b/.test(opening)) return 4;
  const keepsScore =
    (opening.match(/\b(scor\w+|points|hold)\b/g)?.length ?? 0) > 2 &&
    /\b(round|turn|goal|hold)\b/.test(opening);
  return keepsScore && !/\bpoint\b|(?<!, )\b(you|player) (win|won|lose|lost)/.test(opening) ? 0 : 1;
}

const KEYS = [undefined, ...SUMS.filter(canBeKey)];

export const checker: OutputChecker<DraEdge> = {
  resemblance,
  lexicon: LEXICON,
  roles: ROLES,
  prepare: () => ({ judge }),
  reseeding: draReseeding,
  edges: [...new Set(KEYS.flatMap((key) => SUMS.map((sum) => outcomeOf(key, sum).edge))), 'rollAgain'],
  meanings: [
    { id: 'roll', label: 'A roll, given as its sum', numbers: [1, 1], roles: ['roll'] },
    {
      id: 'dice',
      label: 'A roll, given as two dice (and then their sum)',
      numbers: [2, 3],
      roles: ['die', 'die', 'sum'],
    },
    { id: 'die', label: 'One die', numbers: [1, 1], roles: ['die'] },
    { id: 'key', label: 'The key', numbers: [1, 1], roles: ['keyRoll'] },
    { id: 'win', label: 'The player wins', numbers: [0, 1], roles: ['roll'], says: 'win' },
    { id: 'lose', label: 'The player loses', numbers: [0, 1], roles: ['roll'], says: 'lose' },
    { id: 'new-game', label: 'A new game starts', numbers: [0, 0], says: 'newGame' },
    NOT_PART_OF_GAME,
  ],
};
