import { NOT_PART_OF_GAME, type OutputChecker } from '../../../output-check/checker.ts';
import { reseedingOverall } from '../../../output-check/reseeding.ts';
import type { ChicagoEdge } from '../machine.ts';
import { judge } from './judge.ts';
import { namesIn } from './names.ts';
import { LEXICON, ROLES } from './roles.ts';

/** "Roll 4: 6", where the number cannot be more than one die's. */
const LONE_FACE = /^ ?(roll|die|throw|call|test)?[ #]{0,2}\d{1,4} ?[:=)] ?[0-6] ?$/gm;
const ENOUGH_FACES = 6;
const CLOSING_PAUSE = /press (any key|enter|return).*|^[-=]{3,}$/gm;

/** Points kept over rounds that start at 2, or a table of them, whatever the players are called. */
function scoresRounds(opening: string): boolean {
  if (/(?<!any )\bkey\b/.test(opening) || !/\b(scor\w+|points|pts)\b/.test(opening)) return false;
  const rounds = [...opening.matchAll(/\b(?:round|goal|target)(?: is)?\W{0,3}(\d+)/g)].map(
    (found) => found[1],
  );
  return [...new Set(rounds)].slice(0, 2).join() === '2,3' || /^\W*round\b[^\n:.]*\bplayer\b/m.test(opening);
}

function resemblance(text: string): number {
  const opening = text.replace(CLOSING_PAUSE, '');
  if (/^[\s,]*([0-7][\s,]+)+[0-7]?\s*$/.test(opening.slice(0, 2000)) && !/7/.test(opening)) return 3;
  const signs = [
    /\bchicago\b/,
    /\bround score\b/,
    /\bdie ?[12] value\b/,
    /\broll ?die\b(?!s)/,
    /\b(player ?(one|1|a)|p1|first player)\b/,
    /\b(player ?(two|2|b)|p2|second player)\b/,
  ];
  const [named, roundScore, dieValue, rollDie, one, two] = signs.map((sign) => sign.test(opening));
  const decided = /\b(key|point|win|wins|won|lose|loses|lost|total|sum)\b/.test(opening);
  if ((one && two) || roundScore || named || scoresRounds(opening)) return 6;
  if (
    /\bplayerturn\b|\bgoal\b[^]*\bscore\b/.test(opening) &&
    !/\b(key|point|wins?|won|lose|lost)\b/.test(opening)
  )
    return 3;
  const faces = opening.match(LONE_FACE)?.length ?? 0;
  const onlyFaces = faces >= ENOUGH_FACES && !/[:=)] ?([7-9]|\d\d) ?$/m.test(opening);
  return (dieValue || rollDie || onlyFaces || (one && /\bround\b/.test(opening))) && !decided ? 3 : 0;
}

export const checker: OutputChecker<ChicagoEdge> = {
  resemblance,
  lexicon: LEXICON,
  roles: ROLES,
  prepare(lines) {
    const { shown, words } = namesIn(lines);
    return { names: words, judge: (facts, ledger) => judge(facts, ledger, lines, shown) };
  },
  reseeding: reseedingOverall,
  edges: [
    'beginRound',
    'oneHits',
    'oneMisses',
    'twoHits',
    'twoMisses',
    'nextRound',
    'oneAhead',
    'twoAhead',
    'level',
  ],
  meanings: [
    { id: 'round', label: 'A round’s heading', numbers: [1, 1], roles: ['round'] },
    { id: 'dice', label: 'One die, or two', numbers: [1, 2], roles: ['die', 'die'] },
    { id: 'score', label: 'The turn’s score', numbers: [1, 1], roles: ['score'] },
    { id: 'total-one', label: 'Player One’s total', numbers: [1, 1], roles: ['total'], player: 0 },
    { id: 'total-two', label: 'Player Two’s total', numbers: [1, 1], roles: ['total'], player: 1 },
    { id: 'one-wins', label: 'Player One wins', numbers: [0, 0], says: 'oneWins' },
    { id: 'two-wins', label: 'Player Two wins', numbers: [0, 0], says: 'twoWins' },
    { id: 'tie', label: 'A tie', numbers: [0, 0], says: 'tie' },
    NOT_PART_OF_GAME,
  ],
};
