// What the numbers and words of Chicago can mean, and the cues for each.
import { diceRoles, NOT_PLAY, sumRoles, type Cues, type Roles } from '../../../output-check/reading/roles.ts';
import { Lexicon } from '../../../output-check/text/tokens.ts';
import type { Vocabulary } from '../../../output-check/text/vocabulary.ts';

const VOCABULARY: Vocabulary = {
  one: 'player_1 player_one player_ones player_a p_1 team_1 team_a first_player score_a total_a is_a a_:',
  two: 'player_2 player_two player_twos player_b p_2 team_2 team_b second_player score_b total_b b',
  round: 'round rd r',
  goal: 'playerturn player_turn goal target aim aiming playing_for rolling_for looking_for',
  score: `score scores scored points point pts earns earned gains gained awarded has ends_with score_a score_b
    total_a total_b`,
  running: 'total totals final overall running current so_far game standings',
  thisTurn: 'this_round round_score turn_score this_turn returned returns',
  turn: 'turn turns',
  lookBack: 'after end_of through out_of',
  win: 'beats takes',
  tally: 'wins won victories games times total_wins games_won',
  tie: 'tie tied ties draw drawn even same_score nobody_wins no_winner',
  overall: 'champion champions championship overall series tournament round total_wins',
};
export const LEXICON = new Lexicon([VOCABULARY]);

const NOT_DICE: Cues = {
  before: { score: -3, round: -3, goal: -3, tally: -4, one: 3, two: 3, thisTurn: -3 },
  after: { score: -4 },
};
const ROUND: Cues = {
  before: { round: 8, goal: 8 },
  near: { lookBack: -6, score: -3 },
  signs: { label: 10, hedged: 7, typed: 4, spelt: 1.5, fixed: -3, listed: -4 },
};
const SCORE: Cues = {
  before: { score: 7, thisTurn: 10, sum: 3.5, one: 2, two: 2, tally: -3 },
  after: { score: 6 },
  signs: { paired: -2, drawn: -6 },
};
const RESULT: Cues = {
  near: { overall: -9 },
  signs: { any: -6, outright: 2, hedged: -9, tally: -9, negated: -9, prose: -3, prompt: -3 },
};
const NAMED: Cues = { near: { one: 3, two: 3 } };
const UNNAMED: Cues = {
  near: { one: -9, two: -9 },
  signs: { won: 4, byStranger: 4, foreign: 3.5, numbered: -0.4 },
};

export const ROLES: Roles = {
  ...diceRoles({ ...NOT_DICE, signs: { bare: 1.5 } }),
  ...sumRoles({ ...NOT_DICE, near: { running: -1 } }),
  round: {
    meaning: 'the round’s number',
    mark: ['heading', 'round'],
    most: 13,
    cues: [NOT_PLAY, ROUND],
  },
  roundAgain: {
    meaning: 'the round that was just played',
    mark: ['heading', 'round'],
    most: 13,
    cues: [NOT_PLAY, ROUND, { near: { lookBack: 6, score: 3 }, signs: { any: -3 } }],
    isRare: true,
  },
  score: {
    meaning: 'the score of one turn',
    mark: ['score', 'score'],
    most: 12,
    cues: [
      NOT_PLAY,
      SCORE,
      { before: { sum: -3 }, near: { running: -5, thisTurn: 2, lookBack: -4 }, later: { thisTurn: 2 } },
    ],
  },
  total: {
    meaning: 'a player’s total score',
    mark: ['score', 'total'],
    most: 99,
    cues: [
      NOT_PLAY,
      SCORE,
      {
        before: { score: -1, sum: 4, thisTurn: -10, one: 2, two: 2 },
        near: { running: 4, one: 3, two: 3, thisTurn: -5, round: -3 },
        after: { score: -2 },
        later: { thisTurn: -5 },
        signs: { any: -1 },
      },
    ],
  },
  wins: {
    meaning: 'the number of games that a player won',
    mark: ['score', 'wins'],
    most: 9999,
    cues: [
      {
        before: { tally: 8, one: 1, two: 1 },
        near: { tie: -9, lookBack: -9 },
        after: { tally: 7 },
        signs: { any: -3, label: -10, typed: -9, hedged: -8, prose: -2 },
      },
    ],
  },
  turn: {
    meaning: 'a player’s turn begins',
    mark: ['heading', 'turn'],
    cues: [
      NAMED,
      { near: { turn: 5, win: -9, lose: -9, score: -6, sum: -6, tally: -6 }, signs: { any: -5, hedged: -6 } },
    ],
    isRare: true,
  },
  winner: {
    meaning: 'the player whom it names won',
    mark: ['result', 'winner'],
    cues: [RESULT, NAMED, { signs: { won: 9, cheer: 4 } }],
    isRare: true,
  },
  loser: {
    meaning: 'the player whom it names lost',
    mark: ['result', 'loser'],
    cues: [RESULT, NAMED, { signs: { lost: 7, won: -9 } }],
    isRare: true,
  },
  oneWins: {
    meaning: 'the first player won',
    mark: ['result', 'first player wins'],
    cues: [RESULT, UNNAMED],
  },
  twoWins: {
    meaning: 'the second player won',
    mark: ['result', 'second player wins'],
    cues: [RESULT, UNNAMED],
  },
  tie: {
    meaning: 'the game is a tie',
    mark: ['result', 'tie'],
    cues: [RESULT, { near: { tie: 11 }, signs: { foreign: 2 } }],
  },
};
