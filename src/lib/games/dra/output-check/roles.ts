// What the numbers and words of DrA's game can mean, and the cues for each.
import {
  diceRoles,
  NOT_PLAY,
  sumRoles,
  type Cues,
  type Role,
  type Roles,
} from '../../../output-check/reading/roles.ts';
import { Lexicon } from '../../../output-check/text/tokens.ts';
import type { Vocabulary } from '../../../output-check/text/vocabulary.ts';

const VOCABULARY: Vocabulary = {
  key: 'key keys 🔑',
  roll: 'first_roll',
  firstRoll: 'first_roll',
  point: 'point mark target goal avoid avoiding dodge match watch_out magic',
  value: 'score scored',
  money: 'bank pot',
  count: 'wins',
  wins: 'wins games_won',
  losses: 'losses games_lost',
  rival: 'house computer dealer casino cpu opponent banker bank dra dr machine robot',
  after: 'after in took on_roll',
  newGame: 'game play_again another_game another_round new_game',
  again: 'again another',
  title: 'of_craps play_craps playing_craps to_craps',
};
export const LEXICON = new Lexicon([VOCABULARY]);

const KEY: Cues = {
  before: { key: 8.5, point: 7.5, firstRoll: 7.5, win: -3, lose: -3, sum: -2, rolled: -2, roll: -2, die: -3 },
  near: { key: 7 },
  after: { key: 9, point: 8 },
  signs: {
    any: -1,
    hedged: 7,
    supposed: 4,
    advised: 7,
    leading: -2,
    withResult: -1,
    equated: -4,
    paired: -2,
    listed: -4,
    drawn: -6,
  },
};
const NOT_KEY: Cues = {
  before: { key: -1, win: -3, lose: -3 },
  near: { key: -2 },
  after: { key: -1, point: -1 },
};

const RESULT: Cues = {
  near: { goOn: -1.5, shell: -9, close: -1, money: -0.5 },
  signs: {
    any: -6,
    outright: 4,
    foreign: 3,
    numbered: -0.4,
    needless: -1.4,
    opening: -3,
    rule: -6,
    hedged: -9,
    tally: -9,
    negated: -2.5,
    unaddressed: -7.5,
    prose: -2,
    prompt: -3,
    reply: -2,
  },
};
const WIN: Cues = { signs: { won: 12, cheer: 8, byStranger: 10 } };
const LOSS: Cues = { signs: { lost: 12, pity: 8, byStranger: 10 } };
/** "You hit your key, so you lose" may be the only word of that roll. */
const ON_KEY: Cues = {
  near: { key: 15, point: 15, not: -9 },
  later: { key: 9, point: 9, rolled: 5, not: -9 },
  signs: { any: -16 },
};
const AHEAD: Cues = { signs: { any: -3.5, beforeRoll: 2, foreign: -5 } };

const tally = (meaning: string, word: string): Role => ({
  meaning,
  most: Infinity,
  cues: [{ before: { [word]: 8 }, near: { money: -9 }, signs: { any: -6, hedged: -9, label: -9 } }],
  isRare: true,
});

export const ROLES: Roles = {
  ...sumRoles(NOT_KEY),
  ...diceRoles({ ...NOT_KEY, before: { key: -4, point: -3, firstRoll: -3, win: -3, lose: -3 } }),
  key: { meaning: 'the key', mark: ['key', 'key'], most: 12, cues: [NOT_PLAY, KEY] },
  keyRoll: {
    meaning: 'the first roll, which becomes the key',
    mark: ['key', 'key'],
    most: 12,
    cues: [NOT_PLAY, KEY, { before: { firstRoll: -7.5 }, signs: { any: -2.5, hedged: -4 } }],
    isRare: true,
  },
  win: { meaning: 'you won', mark: ['result', 'win'], cues: [RESULT, WIN] },
  lose: { meaning: 'you lost', mark: ['result', 'lose'], cues: [RESULT, LOSS] },
  winAhead: {
    meaning: 'you won with the roll after it',
    mark: ['result', 'win'],
    cues: [RESULT, WIN, AHEAD],
    isRare: true,
  },
  loseAhead: {
    meaning: 'you lost with the roll after it',
    mark: ['result', 'lose'],
    cues: [RESULT, LOSS, AHEAD],
    isRare: true,
  },
  winOnKey: {
    meaning: 'the key came up, unprinted, and you won',
    mark: ['result', 'key, win'],
    cues: [RESULT, WIN, ON_KEY],
    isRare: true,
  },
  loseOnKey: {
    meaning: 'the key came up, unprinted, and you lost',
    mark: ['result', 'key, lose'],
    cues: [RESULT, LOSS, ON_KEY],
    isRare: true,
  },
  wins: tally('the number of games won', 'wins'),
  losses: tally('the number of games lost', 'losses'),
  newGame: {
    meaning: 'one game is over, or another begins',
    cues: [
      {
        near: { shell: 25, close: 5, newGame: 7, again: 5.5, pause: -8, roll: -3 },
        signs: { any: -10, prompt: 9, prose: -3 },
      },
    ],
    isRare: true,
  },
};
