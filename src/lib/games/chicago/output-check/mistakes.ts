// What to tell a student about each way of breaking Chicago's rules.
import { allOf } from '../../../base/words.ts';
import { CUT_SHORT_HINT, violation } from '../../../output-check/findings.ts';
import type { Finding } from '../../../output-check/report.ts';
import type { Fact } from '../../../output-check/text/statements.ts';
import type { Player } from '../machine.ts';
import type { Names } from './names.ts';
import type { Turn } from './turns.ts';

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

export function wrongPlayer(at: Fact, expected: string): Finding {
  return violation(
    at,
    undefined,
    `This turn should go to ${expected}.`,
    'In every round, the first player has one turn and then the second has one.',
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

export function wrongTotal(at: Fact, player: string, { total, latest, carried }: Scores): Finding {
  const message = `The turns for ${player} add up to ${total}, but the score is printed as ${at.value}.`;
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

export function wrongWinner(
  at: Fact,
  totals: readonly number[],
  winner: Player,
  said: Player | undefined,
  names: Names,
): Finding {
  const says = said === undefined ? 'a tie' : names[said];
  return violation(
    at,
    'wrong-winner',
    `The scores are ${totals[0]} and ${totals[1]}, so the winner is ${names[winner]}, but the program announces ${says}.`,
    'The higher total wins. Check which way your comparison points, and which message goes with it.',
  );
}

export function wrongWins(at: Fact, player: string, won: number): Finding {
  return violation(
    at,
    'win-totals-wrong',
    `${player} won ${won} of the games shown, but the total is printed as ${at.value}.`,
    'Start both counts at 0, call playerVSplayer once for each game, and keep what it returns to compare.',
  );
}

export const STARTS_LATE: Finding = {
  verdict: 'incomplete',
  message:
    'The text starts part of the way through a game, so its totals cannot be checked. The turns shown follow the rules.',
  hint: 'Paste the output from Round 2 on. If it really starts later, check where your loop starts.',
};

/** With no round left, only the result is missing. */
export function cutShort(round: number | undefined): Finding {
  const message = round
    ? `The rules are followed so far, but the output stops in round ${round}.`
    : 'All eleven rounds are played, but no winner is announced.';
  return { verdict: 'incomplete', message, hint: CUT_SHORT_HINT };
}

export const LONE_FACES: Finding = {
  verdict: 'consistent',
  message:
    'These look like single dice from rollDie, and every face is from 1 to 6. There is no turn or game here to check.',
};

export function nothingWrong(turns: readonly Turn[], games: number): Finding {
  const consistent = (message: string): Finding => ({ verdict: 'consistent', message });
  if (turns.length === 0)
    return {
      verdict: 'unreadable',
      message: 'No dice were found in this text.',
      hint: 'Print each die as the handout does, as in “Die 1 Value: 6”. If the dice are there, mark them.',
    };
  if (games > 0)
    return consistent(
      games === 1 ? 'This game follows Chicago’s rules.' : `${allOf(games, 'games')} follow Chicago’s rules.`,
    );
  if (!turns.some(({ score }) => score)) return LONE_FACES;
  if (!turns.at(-1)?.score)
    return { verdict: 'incomplete', message: 'The last turn has dice but no score.', hint: CUT_SHORT_HINT };
  return consistent(
    'Each turn scores either 0 or the sum of its dice. With no whole game here, that is all that can be checked.',
  );
}
