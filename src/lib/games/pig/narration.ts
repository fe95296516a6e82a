import { counted } from '../../base/words.ts';
import type { Annotations, Caption } from '../../engine/step.ts';
import { WINNING_SCORE, type PigContext, type PigMove } from './machine.ts';

export function annotate({ state, context }: PigMove): Annotations {
  return {
    figures: [
      { name: 'Turn', value: context.turn },
      // Once held, the turn's points are in the score and would seem to count twice.
      { name: 'Turn score', value: state === 'choosing' ? context.turnScore : 0 },
      { name: 'Score', value: context.score },
    ],
  };
}

export const ROLLING: Caption = {
  headline: 'The choice is r: roll.',
  detail: 'roll_die takes the game by reference, so its changes last.',
};

export const HOLDING: Caption = {
  headline: 'The choice is h: hold.',
  detail: 'hold_turn moves the turn’s points into the score.',
};

export function turnCaption({ edge, context: { turn, score } }: PigMove): Caption {
  const headline = `Turn ${turn}: roll or hold?`;
  if (!edge) return { headline, detail: `Bank ${WINNING_SCORE} points in as few turns as you can.` };
  const lastTurn = edge === 'afterBust' ? 'ended on a 1' : 'was held';
  return {
    headline,
    detail: `Turn ${turn - 1} ${lastTurn}. The score is ${score}, with ${WINNING_SCORE - score} still to bank.`,
  };
}

export function addedCaption(face: number, { score, turnScore }: PigContext): Caption {
  const total = score + turnScore;
  return {
    headline: `${turnScore} at stake. Roll or hold?`,
    detail:
      total >= WINNING_SCORE
        ? `The ${face} is added. Holding makes the score ${total} and ends the game. Until then it does not count.`
        : `The ${face} is added. Holding makes the score ${total}. Rolling a 1 loses the ${turnScore}.`,
  };
}

export function bustCaption({ score, turnScore }: PigContext): Caption {
  return {
    headline: turnScore > 0 ? `A 1 wipes out the turn’s ${turnScore} points.` : 'A 1 ends the turn at once.',
    detail:
      score > 0 ? `The ${score} already banked are safe.` : 'Nothing is banked, so the score stays at 0.',
  };
}

export function heldCaption({ score, turnScore }: PigContext): Caption {
  return turnScore > 0
    ? {
        headline: `Hold: ${turnScore} points are banked.`,
        detail: `The score is now ${score}, and the turn is over.`,
      }
    : {
        headline: 'Hold: there is nothing to bank.',
        detail: 'Holding on 0 is allowed, but it uses up a turn.',
      };
}

export function finishedCaption({ score, turn }: PigContext): Caption {
  return {
    headline: `Finished in ${counted(turn, 'turn')}, with ${score}.`,
    detail: `The hold left ${WINNING_SCORE} or more banked, which ends the game.`,
  };
}

/** A char holds one byte, so only printable ASCII can be shown as itself. */
export function charLiteral(byte: number): string {
  const character = String.fromCharCode(byte);
  if (!/[!-~]/.test(character)) return `'\\x${byte.toString(16).padStart(2, '0')}'`;
  return `'${character.replace(/['\\]/, '\\$&')}'`;
}

export function invalidCaption(byte: number): Caption {
  return {
    headline: `${charLiteral(byte)} is not a choice. Roll or hold?`,
    detail:
      byte > 0x7f
        ? 'A char holds one byte, so cin reads this character as several choices.'
        : 'Only a lower-case r or h counts. Nothing changes, and the loop asks again.',
  };
}
