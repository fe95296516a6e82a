// What to tell a student about each way of breaking Chicago's rules.
import { violation } from '../../../output-check/findings.ts';
import type { Finding } from '../../../output-check/report.ts';
import type { Player } from '../machine.ts';
import { PLAYER_NAMES } from '../narration.ts';
import type { Fact } from './facts.ts';

const ROUNDS_HINT =
  'There are eleven rounds, and each one’s number is its goal. Check where your for loop starts, and < against <=.';

export function wrongHeading(at: Fact, expected: number | undefined): Finding {
  const should =
    expected === undefined
      ? 'The game should have ended after round 12.'
      : `It should be round ${expected}: the rounds run from 2 to 12.`;
  return violation(at, 'wrong-rounds', `This is round ${at.value}. ${should}`, ROUNDS_HINT);
}

export function endedEarly(at: Fact, round: number): Finding {
  return violation(
    at,
    'wrong-rounds',
    `The game ends before round ${round} has been played in full. It should go on to round 12.`,
    ROUNDS_HINT,
  );
}

export function wrongPlayer(at: Fact, expected: Player): Finding {
  return violation(
    at,
    undefined,
    `It should be ${PLAYER_NAMES[expected]}’s turn here.`,
    'In every round, Player One has one turn and then Player Two has one.',
  );
}

export function wrongTurnScore(at: Fact, sum: number, round: number | undefined, expected: number): Finding {
  if (round === undefined)
    return violation(
      at,
      'score-on-miss',
      `The dice make ${sum}, so the turn scores ${sum} or 0, not ${at.value}.`,
      'A turn scores only when the sum equals the round, and then it scores just that.',
    );
  if (expected === 0)
    return violation(
      at,
      'score-on-miss',
      `The dice make ${sum} and the goal is ${round}, so the turn should score 0, not ${at.value}.`,
      'Check the test in playerTurn: it needs == and not =, and the score must start at 0 on every turn.',
    );
  return violation(
    at,
    undefined,
    `The dice make ${sum}, which is the goal, so the turn should score ${expected}, not ${at.value}.`,
    'Check that playerTurn is given this round’s number, and that it compares the same two dice that it prints.',
  );
}

export interface Scores {
  readonly total: number;
  readonly latest: number;
  /** What the player had at the end of earlier games, if it was never cleared. */
  readonly carried: number;
}

export function wrongTotal(at: Fact, player: Player, { total, latest, carried }: Scores): Finding {
  const message = `${PLAYER_NAMES[player]}’s turns add up to ${total}, but the score is printed as ${at.value}.`;
  if (carried > 0 && at.value === total + carried)
    return violation(
      at,
      'scores-not-reset',
      message,
      `The extra ${carried} is from earlier games. Each game’s scores must start at 0: are they global or static?`,
    );
  if (at.value === latest)
    return violation(
      at,
      'score-not-accumulated',
      message,
      'That is only the latest round’s score. Each turn must be added to the total, not replace it.',
    );
  return violation(
    at,
    undefined,
    message,
    'Check that the total starts at 0, and that each turn is added once, to the right player.',
  );
}

export function wrongWinner(at: Fact, totals: readonly number[], winner: Player): Finding {
  const says = at.player === undefined ? 'a tie' : PLAYER_NAMES[at.player];
  return violation(
    at,
    'wrong-winner',
    `The scores are ${totals[0]} and ${totals[1]}, so ${PLAYER_NAMES[winner]} wins, but the program announces ${says}.`,
    'The higher total wins. Check which way your comparison points, and which message goes with it.',
  );
}

export function wrongWins(at: Fact, player: Player, won: number): Finding {
  return violation(
    at,
    'win-totals-wrong',
    `${PLAYER_NAMES[player]} won ${won} of the games shown, but the total is printed as ${at.value}.`,
    'Start both counts at 0, call playerVSplayer once for each game, and keep what it returns to compare.',
  );
}
