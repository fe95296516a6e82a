import { anyOf } from '../../../base/patterns.ts';
import { NOT_PART_OF_GAME, type OutputChecker } from '../../../output-check/checker.ts';
import { reseedingOverall } from '../../../output-check/reseeding.ts';
import { pigMachine, type PigEdge } from '../machine.ts';
import { judge } from './judge.ts';
import { LEXICON, ROLES } from './roles.ts';

const RIVAL = /\b(computer|cpu|opponent|player ?(2|two))\b/i;

/** Rules may speak of an opponent, but only one who plays is named again and again. */
const hasRival = (lines: readonly string[]): boolean =>
  lines.slice(0, 600).filter((line) => RIVAL.test(line.slice(0, 200))).length > 5;

function resemblance(opening: string): number {
  const signs = [
    /\br[)\]]?oll\b\D{0,20}\bh[)\]]?old\b|\br'?( ?\/ ?| or )'?h\b/,
    anyOf('', [
      /\b(pig|hold|you held|holding (with|at)|score for turn|turn (is )?over)\b/,
      /\brolled (a )?1\b[^\d\n]{0,30}\bturn\b/,
    ]),
    /\bturn (total|score|points)\b/,
    /\bdie\b.{0,12}\d\W{1,4}die\b.{0,12}\d|\bd?\d ?(\+|and) ?\d/,
    /\b(key|point)\b\W*(is\W*)?\d/,
    /\bround\b/,
  ];
  const [asks, holds, countsTurn, rollsPairs, namesKey, hasRounds] = signs.map((sign) => sign.test(opening));
  // A student who is half-way from Pig to DrA may still have the starter's banner and labels.
  return !namesKey &&
    (asks ||
      (!rollsPairs && ((holds && /\b(turn|score|points)\b/.test(opening)) || (countsTurn && !hasRounds))))
    ? 7
    : 0;
}

export const checker: OutputChecker<PigEdge> = {
  resemblance,
  lexicon: LEXICON,
  roles: ROLES,
  prepare(lines) {
    const isForTwo = hasRival(lines);
    return { judge: (facts, ledger) => judge(facts, ledger, isForTwo) };
  },
  reseeding: reseedingOverall,
  edges: pigMachine.graph.edges.map(({ id }) => id),
  handedInAs: { dra: 'This is still the starter program: it plays Pig, not DrA’s game.' },
  meanings: [
    { id: 'turn', label: 'A turn’s heading', numbers: [1, 1], roles: ['turn'] },
    { id: 'die', label: 'A roll', numbers: [1, 1], roles: ['die'] },
    { id: 'banked', label: 'The points held', numbers: [1, 1], roles: ['points'], says: 'hold' },
    { id: 'total', label: 'The total score', numbers: [1, 1], roles: ['total'] },
    { id: 'finished', label: 'The game ends', numbers: [0, 0], says: 'finish' },
    NOT_PART_OF_GAME,
  ],
};
