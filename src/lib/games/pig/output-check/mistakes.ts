// What to tell a student about each way of breaking Pig's rules.
import { CUT_SHORT_HINT, violation } from '../../../output-check/findings.ts';
import type { Finding } from '../../../output-check/report.ts';
import type { Fact } from '../../../output-check/text/statements.ts';
import { WINNING_SCORE } from '../machine.ts';

const ADDING_HINT =
  'Follow the turn’s points and the total in the debugger. When is each one added to, and when is it set back to 0?';

export function playedOn(at: Fact, score: number): Finding {
  const message = `A new turn starts with ${score} banked. The game should have ended at ${WINNING_SCORE} or more.`;
  const mistake = score === WINNING_SCORE ? 'goal-off-by-one' : undefined;
  return violation(at, mistake, message, 'Check the test that ends the game: > against >=.');
}

export const wrongTurn = (at: Fact, turn: number): Finding =>
  violation(at, undefined, `This should be turn ${turn}, not ${at.value}.`, 'Count each turn once.');

export function rolledAfterOne(at: Fact): Finding {
  const message = 'The die is rolled again after a 1, which should have ended the turn.';
  return violation(at, undefined, message, 'A 1 must end the turn as well as wipe its points.');
}

export function wrongScore(at: Fact, what: string, expected: number, keptWiped: boolean): Finding {
  const message = `${what} should be ${expected}, not ${at.value}.`;
  if (!keptWiped) return violation(at, undefined, message, ADDING_HINT);
  const hint = 'Rolling a 1 must set the turn’s points back to 0.';
  return violation(
    at,
    'one-keeps-turn-score',
    `${message} It includes points from before a 1 was rolled.`,
    hint,
  );
}

export function endedEarly(at: Fact, score: number, hasUnheld: boolean): Finding {
  const ends = `The game ends with ${score} banked`;
  return hasUnheld
    ? violation(at, undefined, `${ends}. Points count only once they are held.`, ADDING_HINT)
    : violation(at, undefined, `${ends}, short of ${WINNING_SCORE}.`, 'Check the test that ends the game.');
}

export function wrongCount(at: Fact, turns: number): Finding {
  const hint = 'Check whether the count goes up once more after the last turn.';
  return violation(at, undefined, `The game took ${turns} turns, not ${at.value}.`, hint);
}

export const cutShort = (score: number): Finding => ({
  verdict: 'incomplete',
  message: `The rules are followed so far, but the output stops with ${score} banked and no end announced.`,
  hint: CUT_SHORT_HINT,
});

export const NO_ROLLS: Finding = {
  verdict: 'unreadable',
  message: 'No rolls were found in this text.',
  hint: 'Print the die after each roll. If the rolls are there, mark them.',
};

export const STARTS_LATE: Finding = {
  verdict: 'incomplete',
  message: 'The text starts part of the way through a game, so its scores cannot be checked.',
  hint: 'Paste the output from turn 1 on. If it really starts later, check where your count of turns starts.',
};

export const HIDDEN_HOLDS: Finding = {
  verdict: 'unreadable',
  message: 'Some points outlast a 1, and the text does not show whether you had held them.',
  hint: 'Print a line, such as "You hold", each time that the player holds.',
};

export const TWO_PLAYERS: Finding = {
  verdict: 'unreadable',
  message: 'This looks like Pig for two players. DiceStep checks the game for one player.',
  hint: `In that game you take every turn yourself, until you have banked ${WINNING_SCORE}.`,
};
