/** The mistakes that either checker can name. */
export const MISTAKES = {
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
} as const;

export type MistakeId = keyof typeof MISTAKES;
