import { NOT_PART_OF_GAME } from '../../../output-check/checker.ts';
import type { Judgement, OutputChecker, Text } from '../../../output-check/checker.ts';
import { keepsMark, mark } from '../../../output-check/findings.ts';
import type { Finding, Mark, Note, ReadRoll } from '../../../output-check/report.ts';
import { chanceOfRepeats } from '../../../output-check/reseeding.ts';
import type { DraEdge } from '../machine.ts';
import { canBeKey, outcomeOf, SUMS } from '../table.ts';
import type { Play, PrintedGame } from './games.ts';
import { sumOf } from './mention.ts';
import { mentionsIn, type Extras } from './mentions.ts';
import { batchesOf, outranks, readGames } from './reading.ts';

/** Two games that each repeat their first pair are just beyond this. */
const BEYOND_CHANCE = 1 / 1000;

export function draReseeding(games: readonly (readonly ReadRoll[])[]): 'plain' | 'possible' | 'none' {
  const chances = games.filter((rolls) => rolls.length > 1).map(chanceOfRepeats);
  // One game with differing rolls proves that the dice move on.
  if (chances.includes(1)) return 'none';
  const withinGames = chances.reduce((product, chance) => product * chance, 1);
  const chance = Math.min(withinGames, chanceOfRepeats(games.flat()));
  if (chance < BEYOND_CHANCE) return 'plain';
  return chance < 1 ? 'possible' : 'none';
}

function nothingWrong(games: number, announces: boolean): Finding {
  if (games > 0)
    return {
      verdict: 'consistent',
      message: games === 1 ? 'This game follows DrA’s rules.' : `All ${games} games follow DrA’s rules.`,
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

function marksOf(play: Play): Mark[] {
  if (play.kind === 'result') return [mark(play, 'result', play.won ? 'win' : 'lose')];
  if (play.kind === 'key') return play.key ? [mark(play.key, 'key')] : [];
  if (play.kind !== 'roll') return [];
  return [
    ...play.faces.map((face) => mark(face, 'die')),
    ...(play.printedSum ? [mark(play.printedSum, 'sum')] : []),
  ];
}

function rollsOf(game: PrintedGame): ReadRoll[] {
  return game
    .filter((play) => play.kind === 'roll')
    .map((roll) => ({
      line: roll.line,
      sum: sumOf(roll),
      faces: roll.faces.length > 0 ? roll.faces.map(({ value }) => value) : undefined,
    }));
}

function handoutNotes({ wager, input }: Extras, games: readonly (readonly ReadRoll[])[]): Note[] {
  if (games.length === 0) return [];
  const notes = [
    { id: 'wager', line: wager, message: 'The handout’s game has no wagers or money.' },
    { id: 'input', line: input, message: 'The handout’s game asks for no input.' },
    {
      id: 'several-games',
      line: games.at(1)?.[0].line,
      message: `The handout asks for one game a run, and there are ${games.length} here. That is fine if you pasted several runs.`,
    },
  ];
  return notes.filter(({ line }) => line !== undefined);
}

function judge(text: Text): Judgement {
  const extras: Extras = {};
  const games: ReadRoll[][] = [];
  const marks: Mark[] = [];
  const covered = new Set<string>();
  let found: Finding | undefined;
  let replayed: readonly ReadRoll[] | undefined;
  let announces = false;

  for (const { mentions, midGame } of batchesOf(mentionsIn(text, extras))) {
    announces ||= mentions.some((mention) => mention.kind === 'result' && mention.strength === 'firm');
    const reading = readGames(mentions);
    const rolls = reading.games.map(rollsOf);
    if (midGame && games.length > 0) {
      games[games.length - 1].push(...(rolls.shift() ?? []));
      games.push(...rolls);
      continue;
    }
    games.push(...rolls);
    if (!found || outranks(reading.finding, found))
      [found, replayed] = [reading.finding, rolls[reading.focus]];
    for (const edge of reading.covered) covered.add(edge);
    for (const play of reading.games.flat())
      if (keepsMark(marks.length, play, found ?? {})) marks.push(...marksOf(play));
    if (reading.finding?.verdict === 'unreadable' && found === reading.finding)
      marks.push(...reading.doubts.map(({ at }) => mark(at, 'unsure')));
  }

  const finding = found ?? nothingWrong(games.length, announces);
  const distinct = new Map(marks.map((each) => [`${each.line}:${each.start}`, each]));
  const rolls = replayed?.filter(({ line }, i) => i === 0 || line <= (finding.line ?? Infinity));
  return {
    finding,
    games,
    marks: [...distinct.values()].sort((a, b) => a.line - b.line || a.start - b.start),
    covered: [...covered],
    replay: rolls && { rolls },
    notes: handoutNotes(extras, games),
  };
}

/** DrA prescribes no wording, so it is what a text is when it is nothing else, unless it keeps a score. */
function resemblance(opening: string): number {
  if (/\bkey\b(?! to (continue|close|exit))(?<!any key)|\bdra\b|\bcraps\b/.test(opening)) return 4;
  const keepsScore =
    (opening.match(/\b(scor\w+|points|hold)\b/g)?.length ?? 0) > 2 &&
    /\b(round|turn|goal|hold)\b/.test(opening);
  return keepsScore && !/\bpoint\b|(?<!, )\b(you|player) (win|won|lose|lost)/.test(opening) ? 0 : 1;
}

const KEYS = [undefined, ...SUMS.filter(canBeKey)];

export const checker: OutputChecker<DraEdge> = {
  resemblance,
  judge,
  reseeding: draReseeding,
  edges: [...new Set(KEYS.flatMap((key) => SUMS.map((sum) => outcomeOf(key, sum).edge))), 'rollAgain'],
  meanings: [
    { id: 'roll', label: 'A roll, given as its sum', numbers: [1, 1] },
    { id: 'dice', label: 'A roll, given as two dice (and then their sum)', numbers: [2, 3] },
    { id: 'die', label: 'One die', numbers: [1, 1] },
    { id: 'key', label: 'The key', numbers: [1, 1] },
    { id: 'win', label: 'The player wins', numbers: [0, 1] },
    { id: 'lose', label: 'The player loses', numbers: [0, 1] },
    { id: 'new-game', label: 'A new game starts', numbers: [0, 0] },
    NOT_PART_OF_GAME,
  ],
};
