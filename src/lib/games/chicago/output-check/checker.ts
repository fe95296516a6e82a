import { NOT_PART_OF_GAME } from '../../../output-check/checker.ts';
import type { Judgement, OutputChecker, Text } from '../../../output-check/checker.ts';
import { CUT_SHORT_HINT, keepsMark, mark, wholeLine } from '../../../output-check/findings.ts';
import type { Finding, Mark, Note, ReadRoll } from '../../../output-check/report.ts';
import { reseedingOverall } from '../../../output-check/reseeding.ts';
import { ROUNDS, type ChicagoEdge } from '../machine.ts';
import { PLAYER_NAMES } from '../narration.ts';
import { factsIn, type Fact } from './facts.ts';
import { judgeLoneTurn, Referee } from './judge.ts';
import { differencesFromSamples } from './samples.ts';
import { gatherTurns, misreadTurn, sumOf, type Turn } from './turns.ts';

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

export function resemblance(text: string): number {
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

const ROLES: Readonly<Record<Fact['kind'], Mark['role']>> = {
  round: 'heading',
  goal: 'heading',
  turn: 'heading',
  face: 'die',
  sum: 'sum',
  total: 'score',
  score: 'score',
  result: 'result',
  wins: 'score',
};

const SECOND_DIE = /\b((die|dice|d)[ _#]*(2|two)|second)\b\D{0,400}$/i;

function labelOf({ kind, player }: Fact): string {
  if (kind === 'result') return player === undefined ? 'tie' : `${PLAYER_NAMES[player]} wins`;
  return kind === 'face' ? 'die' : kind;
}

/** Faces with no turn around them are rollDie being tested, each a roll of its own. */
function rollsOf(turn: Turn, bare: boolean): ReadRoll[] {
  const faces = turn.faces.map(({ value }) => value);
  if (bare && !turn.sum) return turn.faces.map(({ line, value }) => ({ line, faces: [value], sum: value }));
  if (faces.length === 1 && !turn.sum) return [];
  return [
    {
      line: (turn.sum ?? turn.faces[1]).line,
      faces: faces.length === 2 ? faces : undefined,
      sum: sumOf(turn),
    },
  ];
}

function allFollowed(turns: readonly Turn[], games: number): Finding {
  const last = turns.at(-1);
  if (!last)
    return {
      verdict: 'unreadable',
      message: 'No dice were found in this text.',
      hint: 'Print each die as the handout does, as in “Die 1 Value: 6”. If the dice are there, mark them.',
    };
  if (games > 0)
    return {
      verdict: 'consistent',
      message:
        games === 1 ? 'This game follows Chicago’s rules.' : `All ${games} games follow Chicago’s rules.`,
    };
  if (!turns.some(({ score }) => score))
    return {
      verdict: 'consistent',
      message:
        'These look like single dice from rollDie, and every face is from 1 to 6. There is no turn or game here to check.',
    };
  if (!last.score)
    return { verdict: 'incomplete', message: 'The last turn has dice but no score.', hint: CUT_SHORT_HINT };
  return {
    verdict: 'consistent',
    message:
      'Each turn scores either 0 or the sum of its dice. With no whole game here, that is all that can be checked.',
  };
}

function tieNotes({ ties }: Referee): Note[] {
  return [...ties].map(([player, line]) => ({
    id: 'tie',
    line,
    message: `This game is a tie, and the program ${player === undefined ? 'calls it a draw' : `gives it to ${PLAYER_NAMES[player]}`}. The handout does not say what a tie does, so that is accepted.`,
  }));
}

/** A game has two turns in a round. A loop that tests playerTurn has one, or the same round throughout. */
function hasSharedRounds(turns: readonly Turn[]): boolean {
  const [first, second, third] = turns.slice(0, 3).map(({ heading }) => heading?.value);
  return turns.length < 2 || turns.some(({ heading }) => !heading) || (first === second && third !== first);
}

function judge(text: Text): Judgement {
  const facts = factsIn(text);
  const items = gatherTurns(facts);
  const turns = items.filter((item) => item.kind === 'play');
  const hasResults = items.some(({ kind }) => kind === 'result');
  const sharedRounds = hasSharedRounds(turns);
  const firstHeaded = turns.find(({ heading, goal, named }) =>
    heading
      ? named || hasResults || heading.value < ROUNDS[0] || (sharedRounds && heading.value === ROUNDS[0])
      : named && goal,
  );
  const firstInGame = firstHeaded ?? (hasResults ? turns.at(0) : undefined);
  const second = turns.at(0)?.faces.at(1);
  const inPairs = second && SECOND_DIE.test(text.lines[second.line - 1].slice(0, second.start));
  const bare = !firstInGame && !inPairs && turns.every(({ score, named }) => !score && !named);

  const referee = new Referee();
  const games: ReadRoll[][] = [];
  let violation: Finding | undefined;
  let replayed: ReadRoll[] | undefined;
  let inGame = false;
  let startsGame = true;
  for (const item of items) {
    inGame ||= item === firstInGame;
    if (item.kind === 'play') {
      if (startsGame || item === firstInGame) games.push([]);
      games[games.length - 1].push(...rollsOf(item, bare));
    }
    startsGame = item.kind === 'result' || (startsGame && item.kind !== 'play');
    if (violation) continue;
    if (item.kind === 'play') violation = inGame ? referee.turn(item) : judgeLoneTurn(item);
    else if (item.kind === 'result') violation = referee.result(item);
    else violation = item.kind === 'wins' ? referee.wins(item) : referee.score(item);
    replayed = inGame && (firstHeaded?.heading?.value ?? 0) <= ROUNDS[0] ? games.at(-1) : undefined;
  }
  const found = violation ?? referee.close() ?? referee.unfinished ?? allFollowed(turns, referee.games);
  const finding = bare ? found : (misreadTurn(turns, found) ?? found);

  const marks: Mark[] = [];
  for (const fact of facts)
    if (keepsMark(marks.length, fact, finding))
      marks.push(
        mark(
          text.corrections.has(fact.line) ? wholeLine(text.lines, fact.line) : fact,
          ROLES[fact.kind],
          labelOf(fact),
        ),
      );
  const rolls = replayed?.filter(({ line }) => line <= (finding.line ?? Infinity));
  const notes = [...tieNotes(referee), ...differencesFromSamples(items, text.lines)];
  return { finding, games, marks, covered: [...referee.covered], replay: rolls && { rolls }, notes };
}

export const checker: OutputChecker<ChicagoEdge> = {
  resemblance,
  judge,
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
    { id: 'round', label: 'A round’s heading', numbers: [1, 1] },
    { id: 'dice', label: 'One die, or two', numbers: [1, 2] },
    { id: 'score', label: 'The turn’s score', numbers: [1, 1] },
    { id: 'total-one', label: 'Player One’s total', numbers: [1, 1] },
    { id: 'total-two', label: 'Player Two’s total', numbers: [1, 1] },
    { id: 'one-wins', label: 'Player One wins', numbers: [0, 0] },
    { id: 'two-wins', label: 'Player Two wins', numbers: [0, 0] },
    { id: 'tie', label: 'A tie', numbers: [0, 0] },
    NOT_PART_OF_GAME,
  ],
};
