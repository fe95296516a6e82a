// What is said beside the verdict on a run of DrA's game.
import { abridged } from '../../../output-check/summary.ts';
import type { Note, ReadRoll } from '../../../output-check/report.ts';
import type { Statement } from '../../../output-check/text/statements.ts';
import { has } from '../../../output-check/text/tokens.ts';
import { isWin } from './plays.ts';
import type { Game } from './referee.ts';

const MOST_ROLLS = 14;
const MOST_GAMES = 3;

function describe({ plays, key, result }: Game): string {
  const sums = plays.map(({ roll }, i) => (i === 0 && key ? `${roll.sum} (the key)` : String(roll.sum)));
  const ending = result
    ? `and were told that you ${isWin(result) ? 'won' : 'lost'}`
    : 'with no result after it';
  return `rolled ${abridged(sums, MOST_ROLLS).join(', ')}${sums.length > 1 ? ',' : ''} ${ending}.`;
}

/** Of many games, only the one that the verdict is about. */
export function summaryOf(games: readonly Game[], focus: number): string {
  if (games.length < 2) return games.map((game) => `You ${describe(game)}`).join('');
  if (games.length > MOST_GAMES)
    return `In game ${focus + 1} of ${games.length} you ${describe(games[focus])}`;
  return games.map((game, i) => `In game ${i + 1} you ${describe(game)}`).join(' ');
}

export function notesFor(statements: readonly Statement[], games: readonly (readonly ReadRoll[])[]): Note[] {
  if (games.length === 0) return [];
  const lastRoll = games.at(-1)?.at(-1)?.line ?? 0;
  // A pause after the last roll only keeps the window open.
  const asks = ({ piece: { tokens, isPrompt }, line }: Statement): boolean =>
    has(tokens, 'pause') ? line <= lastRoll : isPrompt;
  const notes = [
    {
      id: 'wager',
      line: statements.find(({ tokens }) => has(tokens, 'money') && !has(tokens, 'rival'))?.line,
      message: 'The handout’s game has no wagers or money.',
    },
    { id: 'input', line: statements.find(asks)?.line, message: 'The handout’s game asks for no input.' },
    {
      id: 'several-games',
      line: games.at(1)?.[0].line,
      message: `The handout asks for one game a run, and there are ${games.length} here. That is fine if you pasted several runs.`,
    },
  ];
  return notes.filter(({ line }) => line !== undefined);
}
