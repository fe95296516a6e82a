import type { Combined, Verdict } from '$lib/output-check/report.ts';

export interface Look {
  readonly tone: 'good' | 'bad' | 'unsure';
  readonly sign: string;
  readonly headline: string;
}

const LOOKS: Readonly<Record<Verdict, Look>> = {
  consistent: { tone: 'good', sign: '✓', headline: 'Follows the rules' },
  violation: { tone: 'bad', sign: '✗', headline: 'Breaks a rule' },
  incomplete: { tone: 'unsure', sign: '…', headline: 'Not finished' },
  unreadable: { tone: 'unsure', sign: '?', headline: 'Cannot be checked yet' },
};

export function lookOf({ verdict, mistake, allClear }: Combined): Look {
  if (verdict !== 'consistent' || allClear) return LOOKS[verdict];
  return { tone: 'unsure', sign: '!', headline: mistake ? 'Something is wrong' : 'More runs are needed' };
}

const MISTAKES: Readonly<Record<string, string>> = {
  'craps-rules': 'the rules of ordinary craps, not DrA’s',
  'first-roll-rules-in-loop': 'the first roll’s rules are used on later rolls',
  'first-roll-made-key': 'a first roll that ends the game becomes the key',
  'key-overwritten': 'each roll replaces the key',
  'no-loop': 'the loop is missing, or ends after one pass',
  'rolls-after-end': 'the loop goes on after the game is over',
  'face-out-of-range': 'a die can land outside 1 to 6',
  'wrong-sum': 'the total is not the sum of the dice',
  'reseed-every-roll': 'srand is called before every roll',
  'no-verdict': 'the result is never printed',
  'wrong-rounds': 'the rounds do not run from 2 to 12',
  'score-not-accumulated': 'scores are replaced, not added up',
  'score-on-miss': 'a miss scores points',
  'scores-not-reset': 'scores are not reset between games',
  'wrong-winner': 'the wrong player is named the winner',
  'win-totals-wrong': 'games won are counted wrongly',
  'one-keeps-turn-score': 'a 1 does not wipe out the turn’s points',
  'goal-off-by-one': 'the test for the goal is off by one',
};

export function mistakeName(id: string): string {
  return MISTAKES[id] ?? id.replaceAll('-', ' ');
}
