// What is wrong with one call of playerVSplayer.
import type { Fault } from '../../../code-check/testing/rules.ts';
import { Ledger } from '../../../output-check/reading/ledger.ts';
import { DICE_PER_GAME, PLAYERS, TURNS_PER_GAME, type Player } from '../machine.ts';
import { PLAYER_NAMES } from '../narration.ts';
import { Referee } from '../output-check/referee.ts';
import { isResult, isTurn, winnerIn } from '../output-check/turns.ts';
import { totalsOf, winnerOfPlan, type Plan } from './plans.ts';
import { mentions, type Reading } from './reading.ts';

export interface PlayedGame {
  readonly plan: Plan;
  readonly returned?: number;
  readonly text: string;
  readonly reading: Reading;
  /** How many dice it rolled. */
  readonly dice: number;
}

export type GameFault = Fault & { readonly part: 'rounds' | 'totals' | 'result' };

const LETTERS = ['A', 'B'];
const ROUNDS_HINT =
  'There are eleven rounds, 2 to 12, with one call of playerTurn for each player. Check where the loop starts and stops, and what playerTurn is given.';

export function playerFor(returned: number | undefined): Player | undefined {
  return PLAYERS.find((player) => LETTERS[player].charCodeAt(0) === returned);
}

function asLetter(value: number | undefined): string {
  if (value === undefined) return 'nothing';
  return value > 32 && value < 127 ? `'${String.fromCharCode(value)}'` : `the value ${value}`;
}

/** The first printed line that breaks a rule. */
export function refereeFault({ items, isInDoubt }: Reading): GameFault | undefined {
  const ledger = new Ledger();
  const referee = new Referee(ledger, PLAYER_NAMES);
  for (const item of items) {
    if (item.role !== 'wins') referee.take(item);
    const found = ledger.fault && { ...ledger.fault, isUnsure: isInDoubt };
    if (!found) continue;
    if (found.mistake === 'wrong-winner') return { ...found, part: 'result' };
    if (!isTurn(item)) return { ...found, part: found.mistake === 'wrong-rounds' ? 'rounds' : 'totals' };
    // playerTurn has passed its own tests, so a wrong score means that it was given the wrong goal.
    const wrongGoal = found.mistake === 'wrong-rounds' || found.line === item.score?.line;
    return { ...found, part: 'rounds', ...(wrongGoal && { mistake: 'wrong-rounds', hint: ROUNDS_HINT }) };
  }
  return undefined;
}

function roundsFault({ dice, text, reading }: PlayedGame, scripted: boolean): GameFault | undefined {
  if (scripted ? dice !== DICE_PER_GAME : reading.turns.length !== TURNS_PER_GAME) {
    const turns = dice > DICE_PER_GAME ? 'more than' : `${dice / 2} turns, not`;
    const message = `playerVSplayer plays ${turns} the ${TURNS_PER_GAME} turns of a game.`;
    const isUnsure = !scripted && dice > DICE_PER_GAME && !reading.turns.some(({ heading }) => heading);
    return { part: 'rounds', message, hint: ROUNDS_HINT, mistake: 'wrong-rounds', isUnsure };
  }
  // The reader takes a number that never changes for part of the wording.
  const headings = [...text.matchAll(/^\W*?round[ #:]*(-?\d+)\W*$/gim)].map(([, number]) => Number(number));
  if (headings.length > 1 && (new Set(headings).size === 1 || headings.some((number) => number < 0)))
    return {
      part: 'rounds',
      message: `Its last round is headed “Round ${headings.at(-1)}”, not “Round 12”.`,
      hint: 'Each round’s heading shows that round’s goal.',
      mistake: 'wrong-rounds',
    };
  if (reading.turns.length === TURNS_PER_GAME) return undefined;
  return {
    part: 'rounds',
    isUnsure: true,
    message: 'What playerVSplayer prints could not be read. Word it as the handout does.',
  };
}

function totalsFault({ plan, reading }: PlayedGame): GameFault | undefined {
  const totals = totalsOf(plan);
  const stated = (player: Player): boolean =>
    reading.closing.some(
      (fact) => fact.player === player && !isResult(fact) && fact.value === totals[player],
    );
  if (PLAYERS.every(stated)) return undefined;
  if (mentions(reading.closingText, totals))
    return {
      part: 'totals',
      isUnsure: true,
      message: 'The final scores could not be read. Word them as the handout does: “Player 1 score: 20”.',
    };
  return {
    part: 'totals',
    message: `The final scores, ${totals.join(' and ')}, are not printed.`,
    hint: 'Add what each turn returns to that player’s total, and print both totals after the last round.',
  };
}

function resultFault({ plan, returned, reading }: PlayedGame): GameFault | undefined {
  const announced = reading.closing.findLast(isResult);
  const winner = winnerOfPlan(plan) ?? (announced && winnerIn(announced));
  const hint = 'The letter and the message must name the same player: A for Player One and B for Player Two.';
  // An unset variable holds a negative pattern.
  if (winner === undefined)
    return (returned ?? -1) >= 0
      ? undefined
      : {
          part: 'result',
          message: 'playerVSplayer returns no letter for this tie.',
          hint: 'Which branch runs when the scores are equal?',
        };
  if (playerFor(returned) !== winner)
    return {
      part: 'result',
      message: `The scores are ${totalsOf(plan).join(' and ')} and ${PLAYER_NAMES[winner]} wins, but playerVSplayer returns ${asLetter(returned)}, not '${LETTERS[winner]}'.`,
      hint,
      mistake: playerFor(returned) === undefined ? undefined : 'wrong-winner',
    };
  if (announced) return undefined;
  // The handout's sample names the winner, but does not say which function prints that line.
  return {
    part: 'result',
    isUnsure: true,
    message:
      'playerVSplayer returns the right letter, but no line such as “Player One Wins!” was found in what it prints. Print it there to have it checked.',
  };
}

/** The earliest fault only, since later ones follow from it. */
export function faultOf(game: PlayedGame, scripted: boolean): GameFault | undefined {
  return roundsFault(game, scripted) ?? refereeFault(game.reading) ?? totalsFault(game) ?? resultFault(game);
}
