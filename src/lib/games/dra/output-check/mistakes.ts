// What to tell a student about each way of breaking DrA's rules. Hints ask and point; they do not give the code.
import { allOf, withArticle } from '../../../base/words.ts';
import { CUT_SHORT_HINT, violation } from '../../../output-check/findings.ts';
import type { Finding, Span } from '../../../output-check/report.ts';
import { outcomeOf } from '../table.ts';

type At = Pick<Span, 'line'>;

const verb = (won: boolean): string => (won ? 'wins' : 'loses');
const noun = (won: boolean): string => (won ? 'a win' : 'a loss');

const KEY_HINT = 'The key is set once, from the first roll. Look for an assignment to it inside your loop.';

export const FIRST_ROLL_HINT =
  'Five sums end the game on the first roll. Check that your tests name all five, each with its own ==, and that the loop runs only for the rest.';

export function keyOverwritten(at: At, key: number, now: number): Finding {
  return violation(
    at,
    'key-overwritten',
    `The key has changed to ${now}. It should stay ${key} for the whole game.`,
    KEY_HINT,
  );
}

export function wrongKey(at: At, key: number, printed: number): Finding {
  const message = `The key is printed as ${printed}, but the first roll was ${key}, so the key should be ${key}.`;
  return violation(
    at,
    undefined,
    message,
    'The key is the first sum itself. Check that you store the sum that you printed, and do not roll again to get it.',
  );
}

export function playedOnAfterFirstRoll(at: At, sum: number, won: boolean, namedKey: boolean): Finding {
  return violation(
    at,
    sum === 7 && !namedKey ? 'rolls-after-end' : 'first-roll-made-key',
    `A first roll of ${sum} ${verb(won)} at once, but the game goes on${namedKey ? ` with ${sum} as its key` : ''}.`,
    FIRST_ROLL_HINT,
  );
}

export function rolledAfterEnd(at: At, sum: number, won: boolean): Finding {
  return violation(
    at,
    'rolls-after-end',
    `The dice are rolled again after ${won ? withArticle(sum) : `the key, ${sum}, came up`}. That roll should have ended the game in ${noun(won)}.`,
    'Two sums must stop the loop. Try its condition by hand with each of them, and look hard at && against ||.',
  );
}

export function forgotKey(at: At, key: number): Finding {
  const message = `The dice are rolled again after the key, ${key}, came up. That should have lost; the game ends only when a sum comes twice running.`;
  return violation(at, 'key-overwritten', message, KEY_HINT);
}

export function oppositeResult(at: At, sums: readonly number[], won: boolean): Finding {
  const sum = sums[sums.length - 1];
  if (sums.length === 1)
    return violation(
      at,
      undefined,
      `A first roll of ${sum} ${verb(won)}, but the program announces ${noun(!won)}.`,
      'Check which message goes with which of your first-roll tests.',
    );
  return violation(
    at,
    'craps-rules',
    `After the first roll, ${won ? 'a 7' : `the key (${sum})`} ${verb(won)}, but the program announces ${noun(!won)}.`,
    'That is the rule of ordinary craps, and DrA’s game is the other way round. Read again what the handout says about the later rolls.',
  );
}

export function earlyResult(at: At, sums: readonly number[], won: boolean, neverLoops = false): Finding {
  const [key] = sums;
  const sum = sums[sums.length - 1];
  if (sums.length === 1)
    return violation(
      at,
      undefined,
      `A first roll of ${sum} becomes the key and the game goes on, but the program announces ${noun(won)}.`,
      'Check your first-roll tests. In C++, sum == 7 || 11 is always true, and = is not ==.',
    );
  const message = `${sum} is neither 7 nor the key (${key}), so the dice should be rolled again, but the program announces ${noun(won)}.`;
  if (outcomeOf(undefined, sum).result === (won ? 'win' : 'lose') && !(neverLoops && sums.length === 2))
    return violation(
      at,
      'first-roll-rules-in-loop',
      message,
      `${sum} ${verb(won)} on the first roll only. Are your first-roll tests inside the loop, or in a function that every roll goes through?`,
    );
  if (sums.length === 2)
    return violation(
      at,
      'no-loop',
      message,
      'A game can take any number of rolls. Is the second roll inside a loop, and does anything leave that loop on its first pass?',
    );
  if (!won && sum === sums.at(-2))
    return violation(
      at,
      'key-overwritten',
      message,
      `${sum} matches the roll before it, not the first. ${KEY_HINT}`,
    );
  return violation(
    at,
    undefined,
    message,
    'Only two sums may end the loop. Put a breakpoint after it and look at the sum and the key. If your program does not print its last roll, print that too.',
  );
}

/** A loop that prints nothing and a loop that never runs leave the same text. */
export function noLaterRolls(at: At): Finding {
  return {
    verdict: 'unreadable',
    message: `Line ${at.line} gives the result straight after the key. Either the later rolls are not printed, or the game ends without making any, which would be wrong.`,
    hint: 'Print every roll in your loop. If you do already, the loop never ran: the first sum equals the key, so try your loop’s condition by hand with that sum.',
  };
}

export function bothResults(at: At, won: boolean): Finding {
  return violation(
    at,
    undefined,
    `The game is ${noun(won)}, but the program goes on to announce ${noun(!won)} as well.`,
    'Exactly one result should be printed. Look for a missing else, break or return.',
  );
}

export function noVerdict(sum: number, won: boolean): Finding {
  return {
    verdict: 'incomplete',
    mistake: 'no-verdict',
    message: `The roll of ${sum} ${verb(won)} the game, but no result was found after it.`,
    hint: 'Print whether the player won or lost on every path that ends the game. If you do, mark that line as the result.',
  };
}

export function cutShort(key: number): Finding {
  return {
    verdict: 'incomplete',
    message: `The rules are followed so far, but the game stops before its end: the key is ${key}, and neither it nor a 7 has come up.`,
    hint: CUT_SHORT_HINT,
  };
}

export function nothingWrong(games: number, announces: boolean): Finding {
  if (games > 0)
    return {
      verdict: 'consistent',
      message:
        games === 1 ? 'This game follows DrA’s rules.' : `${allOf(games, 'games')} follow DrA’s rules.`,
    };
  return {
    verdict: 'unreadable',
    message: announces
      ? 'There is a result but no rolls, so there is nothing to check it against.'
      : 'No rolls were found in this text.',
    hint: 'Print every roll: add this line after each one, with the name of your own variable for the sum. If the rolls are there, mark them.',
    code: 'cout << "Rolled " << sum << endl;',
  };
}
