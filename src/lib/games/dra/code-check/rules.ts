import type { Rule } from '../../../code-check/testing/rules.ts';
import type { DraEdge } from '../machine.ts';

export const DICE: Rule = {
  id: 'fair-dice',
  title: 'Two fair dice, each 1 to 6',
  holds: 'The sums are spread as those of two fair dice are.',
};
export const PRINTED: Rule = {
  id: 'printed-rolls',
  title: 'Printed sums and keys match the dice',
  holds: 'No sum or key that it prints differs from its dice.',
};

export const RULES: readonly Rule<DraEdge>[] = [
  { id: 'first-win', title: 'A first 7 or 11 wins', edges: ['firstWin'] },
  { id: 'first-lose', title: 'A first 2, 3 or 12 loses', edges: ['firstLose'] },
  { id: 'set-key', title: 'Any other first sum is the key', edges: ['setKey', 'rollAgain'] },
  { id: 'seven-wins', title: 'A later 7 wins', edges: ['sevenWins'] },
  { id: 'key-loses', title: 'The key loses', edges: ['keyLoses'] },
  { id: 'roll-again', title: 'Any other later sum rolls again', edges: ['other'] },
];

export const ruleFor = (edge: string): string =>
  (RULES.find(({ edges }) => edges?.some((one) => one === edge)) ?? PRINTED).id;
