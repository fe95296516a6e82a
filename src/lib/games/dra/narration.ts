import type { Annotations, Caption } from '../../engine/step.ts';
import type { DraContext, DraMove } from './machine.ts';
import { outcomeOf } from './table.ts';

export const READY: Caption = {
  headline: 'Ready for the first roll.',
  detail: '7 or 11 wins. 2, 3 or 12 loses. Any other sum becomes the key.',
};

export function rollingCaption({ key }: DraContext): Caption {
  return key === undefined
    ? { headline: 'The first roll is on its way.', detail: READY.detail }
    : { headline: 'Another roll is on its way.', detail: `7 wins. The key, ${key}, loses.` };
}

export const TRYING: Caption = {
  headline: 'roll_dice tries to roll.',
  detail: 'Its dice is a reference to the Dice in play_game. The try can catch a bad face.',
};

export function sumCaption(first: number, second: number): Caption {
  return {
    headline: `${first} + ${second} makes ${first + second}.`,
    detail: 'play_game decides what that means.',
  };
}

function whyNothingHappens(sum: number, key?: number): string {
  const { result } = outcomeOf(undefined, sum);
  return result
    ? `${sum} ${result}s only on the first roll.`
    : `The key stays ${key}. Only a 7 or another ${key} ends the game.`;
}

/** `repeated`: the roll was bound to equal the last, because the dice were seeded again. */
export function moveCaption({ edge, context: { key } }: DraMove, sum: number, repeated: boolean): Caption {
  switch (edge) {
    case 'firstWin':
      return {
        headline: `${sum} on the first roll. You win!`,
        detail: 'A first roll of 7 or 11 wins at once.',
      };
    case 'firstLose':
      return {
        headline: `${sum} on the first roll. You lose.`,
        detail: 'A first roll of 2, 3 or 12 loses at once.',
      };
    case 'setKey':
      return {
        headline: `${sum} becomes the key.`,
        detail: `From now on a 7 wins, and another ${sum} loses.`,
      };
    case 'sevenWins':
      return { headline: '7 came before the key. You win!', detail: 'In ordinary craps this 7 would lose.' };
    case 'keyLoses':
      return {
        headline: `The key, ${sum}, came up again. You lose.`,
        detail: repeated
          ? 'Die() seeded again with the same clock time, so this roll had to repeat the first.'
          : 'The key came before a 7. In ordinary craps that would win.',
      };
    default:
      return {
        headline: `${sum} is neither 7 nor the key. Roll again.`,
        detail: whyNothingHappens(sum, key),
      };
  }
}

export function failureCaption(failures: number, most: number): Caption {
  return failures < most
    ? {
        headline: 'The bad roll is reported and forgotten.',
        detail: `That is failure ${failures} of ${most}. The loop rolls both dice again.`,
      }
    : { headline: `That is ${most} bad rolls in a row.`, detail: 'Trying again is not helping.' };
}

export function annotate({ key }: DraContext): Annotations {
  return key === undefined
    ? {}
    : { key, stateNotes: { keySet: `key = ${key}` }, edgeLabels: { keyLoses: `the key, ${key}` } };
}
