// What is said beside the verdict on a run of Chicago.
import { counted, listOf } from '../../../base/words.ts';
import type { Note, ReadRoll } from '../../../output-check/report.ts';
import { abridged } from '../../../output-check/summary.ts';
import { PLAYERS, type Player } from '../machine.ts';
import type { Names } from './names.ts';
import type { Game } from './referee.ts';
import { winnerIn, type Turn } from './turns.ts';

export const describeFaces = (rolls: readonly ReadRoll[]): string =>
  `The dice show ${abridged(
    rolls.map(({ sum }) => String(sum)),
    14,
  ).join(', ')}.`;

export function describeTurns(turns: readonly Turn[]): string {
  const each = turns.map(({ roll, score }) => `${roll.sum}${score ? ` (scoring ${score.value})` : ''}`);
  return `In ${counted(turns.length, 'turn')} the dice make ${abridged(each, 8).join(', ')}.`;
}

/** Of several games, only the one that the verdict is about. */
export function describeGames(games: readonly Game[], focus: number, names: Names): string {
  const { turns, hits, totals, shown, result } = games[focus];
  const [one, two] = PLAYERS.map((player) => {
    // A program may number its rounds from 1, so they go by their goals.
    const goals = listOf(abridged(hits[player].map(String), 11), 'and');
    return `${names[player]} hit ${goals || 'no goal'}${shown[player] ? `, and is shown with ${totals[player]}` : ''}`;
  });
  const winner = result && winnerIn(result);
  const ending = !result
    ? 'No result follows.'
    : winner === undefined
      ? 'It is called a tie.'
      : `The winner is given as ${names[winner]}.`;
  const which = games.length > 1 ? `Game ${focus + 1} of ${games.length}` : 'The game';
  return `${which} has ${counted(turns.length, 'turn')}. ${one}. ${two}. ${ending}`;
}

export function tieNotes(ties: ReadonlyMap<Player | undefined, number>, names: Names): Note[] {
  return [...ties].map(([player, line]) => ({
    id: 'tie',
    line,
    message: `This game is a tie, and the program ${player === undefined ? 'calls it a draw' : `gives it to ${names[player]}`}. The handout does not say what a tie does, so that is accepted.`,
  }));
}
