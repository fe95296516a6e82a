// What the numbers and words of Pig can mean, and the cues for each.
import { diceRoles, NOT_PLAY, type Cues, type Roles } from '../../../output-check/reading/roles.ts';
import { Lexicon } from '../../../output-check/text/tokens.ts';
import type { Vocabulary } from '../../../output-check/text/vocabulary.ts';

const VOCABULARY: Vocabulary = {
  turn: 'turn round',
  turns: 'turns rounds',
  turnOver: 'turn_over turn_lost turn_ends',
  pig: 'a_pig',
  player: 'player',
  score: 'score scored points point pts',
  thisTurn: `this_turn for_turn the_turn turn_score turn_total turn_points round_score round_total round_points
    this_round at_risk pot running`,
  banked: 'bank banked overall grand game final now',
  hold: 'hold holds held holding saved stop stopped for_turn',
  holdKey: 'h',
  roll: 'to_roll',
  finish: 'finished finish reached game_over it_took game_end made_it got_to',
  goal: 'goal objective first_to reach reached target or_more or_above',
  rival: 'computer cpu opponent player_2 player_two ai bot',
};
export const LEXICON = new Lexicon([VOCABULARY]);

const POINTS: Cues = {
  before: { score: 7, thisTurn: 7, sum: 7, banked: 6, hold: 6, turn: 2, lose: -7, goal: -6 },
  after: { score: 6, thisTurn: 4, goal: -9, turns: -9 },
  near: { lose: -4, goal: -3 },
  signs: { drawn: -6 },
};
const TOTAL: Cues = {
  before: { thisTurn: -6, hold: -3 },
  near: { thisTurn: -5, turn: -1, banked: 1, sum: 1 },
  after: { thisTurn: -6 },
  later: { thisTurn: -6 },
};

export const ROLES: Roles = {
  ...diceRoles({
    before: { rolled: 3, oneDie: 2, score: -3, thisTurn: -3, turn: -3, sum: -3 },
    after: { score: -5, turns: -6 },
    // A 1 often has a statement of its own.
    signs: { fixed: 2, literal: 4 },
  }),
  turn: {
    meaning: 'the turn’s number',
    mark: ['heading', 'turn'],
    most: 999,
    cues: [
      NOT_PLAY,
      { before: { turn: 11, player: -9 }, near: { score: -6 }, signs: { any: -3, label: 9, fixed: -4 } },
    ],
  },
  points: {
    meaning: 'the points of this turn',
    mark: ['score', 'turn’s points'],
    most: 99,
    cues: [
      NOT_PLAY,
      POINTS,
      { before: { sum: -3, banked: -2 }, near: { thisTurn: 2, turn: 2, sum: -2, banked: -2 } },
    ],
  },
  total: { meaning: 'the total score', mark: ['score', 'total'], most: 199, cues: [NOT_PLAY, POINTS, TOTAL] },
  totalIfHeld: {
    meaning: 'the total that a hold would give',
    mark: ['score', 'total if held'],
    most: 199,
    cues: [NOT_PLAY, POINTS, TOTAL, { signs: { any: -4, hedged: 9 } }],
    isRare: true,
  },
  turnsTaken: {
    meaning: 'the number of turns taken',
    mark: ['score', 'turns'],
    most: 999,
    cues: [
      {
        before: { turns: 7 },
        after: { turns: 8, turn: 6, score: -9 },
        signs: { any: -3, typed: -9, label: -9, supposed: -9, spelt: -3, prose: -2 },
      },
    ],
  },
  hold: {
    meaning: 'you held',
    mark: ['heading', 'hold'],
    cues: [
      {
        near: { hold: 6 },
        after: { holdKey: 6 },
        granted: { hold: 8, roll: -8 },
        refused: { roll: 4, goOn: 4, hold: -8 },
        signs: { any: -4.5, reply: 2, hedged: -9, opening: -5, prompt: -9 },
      },
    ],
  },
  bust: {
    meaning: 'you rolled a 1',
    mark: ['heading', 'turn lost'],
    cues: [
      {
        near: { turnOver: 7, pig: 10 },
        signs: { any: -5, foreign: 1, lost: 5, hedged: -9, opening: -9, prompt: -9 },
      },
    ],
  },
  finish: {
    meaning: 'the game is over',
    mark: ['result', 'end'],
    cues: [
      {
        near: { finish: 10, rival: -6 },
        signs: {
          any: -6,
          won: 10,
          byStranger: 10,
          cheer: 8,
          foreign: 3,
          hedged: -5,
          opening: -5,
          prose: -2,
          prompt: -4,
          reply: -3,
        },
      },
    ],
  },
};
