import { NOT_PART_OF_GAME } from '../../../output-check/checker.ts';
import type { Judgement, OutputChecker, Text } from '../../../output-check/checker.ts';
import { keepsMark, mark, wholeLine } from '../../../output-check/findings.ts';
import type { Finding, Mark, ReadRoll } from '../../../output-check/report.ts';
import { reseedingOverall } from '../../../output-check/reseeding.ts';
import { pigMachine, type PigEdge } from '../machine.ts';
import { factsIn, lateFirstTurn, type Fact } from './facts.ts';
import { Referee } from './judge.ts';

const MARKS: Readonly<Record<Fact['kind'], readonly [Mark['role'], string]>> = {
  turn: ['heading', 'turn'],
  face: ['die', 'die'],
  banked: ['score', 'held'],
  points: ['score', 'turn’s points'],
  total: ['score', 'total'],
  finished: ['result', 'end'],
  turnsTaken: ['score', 'turns'],
};

const NO_ROLLS: Finding = {
  verdict: 'unreadable',
  message: 'No rolls were found in this text.',
  hint: 'Print the die after each roll. If the rolls are there, mark them.',
};

const STARTS_LATE: Finding = {
  verdict: 'incomplete',
  message: 'The text starts part of the way through a game, so its scores cannot be checked.',
  hint: 'Paste the output from turn 1 on. If it really starts later, check where your count of turns starts.',
};

function judge(text: Text): Judgement {
  const facts = factsIn(text);
  const covered = new Set<PigEdge>();
  const games: ReadRoll[][] = [[]];
  let referee = new Referee(covered);
  let found = lateFirstTurn(facts) && STARTS_LATE;
  let replayed = games[0];
  for (const fact of facts) {
    if (!found && referee.announced && (fact.kind === 'face' || fact.kind === 'turn')) {
      referee = new Referee(covered);
      games.push((replayed = []));
    }
    if (fact.kind === 'face')
      games[games.length - 1].push({ line: fact.line, faces: [fact.value], sum: fact.value });
    found ??= referee.take(fact);
  }
  if (games[0].length === 0) return { finding: NO_ROLLS, games: [], marks: [], covered: [], notes: [] };
  const finding = found ??
    referee.unfinished() ?? { verdict: 'consistent', message: 'This follows Pig’s rules.' };

  const marks: Mark[] = [];
  for (const fact of facts)
    if (keepsMark(marks.length, fact, finding))
      marks.push(
        mark(text.corrections.has(fact.line) ? wholeLine(text.lines, fact.line) : fact, ...MARKS[fact.kind]),
      );
  const replay = {
    rolls: replayed.filter(({ line }) => line <= (finding.line ?? Infinity)),
    choices: referee.choices,
  };
  const notes = [
    {
      id: 'starter',
      message: 'This is Pig. If the assignment is DrA’s game, this is still the starter program.',
    },
  ];
  return { finding, games, marks, covered: [...covered], replay, notes };
}

export const checker: OutputChecker<PigEdge> = {
  resemblance(opening) {
    const asks = /\br[)\]]?oll\b.{0,20}\bh[)\]]?old\b|\br'?( ?\/ ?| or )'?h\b/.test(opening);
    // A student who is half-way from Pig to DrA may still have the starter's banner and labels.
    const rollsPairs = /\bdie\b.{0,12}\d\W{1,4}die\b.{0,12}\d/.test(opening);
    const holds =
      asks ||
      (/\bscore for turn\b|\bpig\b|\byou held\b|\bholding (with|at)\b|\bturn (is )?over\b/.test(opening) &&
        !rollsPairs);
    const namesKey = /\bkey\b\W*(is\W*)?\d/.test(opening);
    return holds && /\bturn #?\d|\br\/h\b|\bscore\b/.test(opening) && !namesKey ? 7 : 0;
  },
  judge,
  reseeding: reseedingOverall,
  edges: pigMachine.graph.edges.map(({ id }) => id),
  handedInAs: { dra: 'This is still the starter program: it plays Pig, not DrA’s game.' },
  meanings: [
    { id: 'turn', label: 'A turn’s heading', numbers: [1, 1] },
    { id: 'die', label: 'A roll', numbers: [1, 1] },
    { id: 'banked', label: 'The points held', numbers: [1, 1] },
    { id: 'total', label: 'The total score', numbers: [1, 1] },
    { id: 'finished', label: 'The game ends', numbers: [0, 0] },
    NOT_PART_OF_GAME,
  ],
};
