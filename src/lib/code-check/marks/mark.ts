// What a result is worth, and when only a person can say.
import { listOf } from '../../base/words.ts';
import { addUp } from '../../dice/source.ts';
import { EARLIER_FILES, UNSURE_FILES, type Student } from '../class/student.ts';
import type { CodeRow } from '../rows.ts';
import { onlyGame, type MarkedGames, type Rubric, type Scheme } from './scheme.ts';

export interface Mark {
  /** Null while it waits for a person. */
  readonly score: number | null;
  /** Null if the game is not known. */
  readonly maxScore: number | null;
  /** Why it has no automatic mark. */
  readonly review?: string;
  /** Why the marker's own does not count. It is for them, and not for the student. */
  readonly problem?: string;
  /** A person gave the score. */
  readonly isOverridden?: boolean;
  readonly comment?: string;
}

export interface Marked {
  readonly student: Student;
  readonly row: CodeRow;
  readonly mark: Mark;
}

export const inHundredths = (points: number): number => Math.round(points * 100) / 100;

/** A check that went untested costs its points only if the student's own fault is what stopped it. */
function untestedByUs({ game, checks }: CodeRow, games: MarkedGames): string | undefined {
  const gates = games
    .get(game ?? '')
    ?.checks.filter(({ group = 'rules', isPrerequisite }) => group === 'rules' || isPrerequisite);
  const isStopped = checks.some(
    ({ id, passed }) => passed === false && gates?.some((gate) => gate.id === id),
  );
  const untested = checks.filter(({ passed }) => passed === null);
  const open = untested.find(({ isUnsure }) => isUnsure) ?? (isStopped ? undefined : untested.at(0));
  return open && `Not every rule could be tested. ${open.message}`;
}

function reviewOf(row: CodeRow, { games, rubric }: Scheme): string | undefined {
  const { game, verdict, message, notes } = row;
  if (verdict === 'inconclusive' || !game) return message;
  const nameOf = (id: string): string => games.get(id)?.name ?? id;
  if (!(game in rubric))
    return `It was tested as ${nameOf(game)}, but the assignment is ${listOf(Object.keys(rubric).map(nameOf))}.`;
  const files = notes.find(
    ({ id }) => id === UNSURE_FILES || (id === EARLIER_FILES && verdict === 'compile-error'),
  );
  return files?.message ?? (verdict === 'fail' ? untestedByUs(row, games) : undefined);
}

/** What each of the row's checks earns. */
export function pointsEarned({ game, checks }: CodeRow, rubric: Rubric): { earned: number; worth: number }[] {
  return checks.map(({ id, passed }) => {
    const worth = rubric[game ?? '']?.[id] ?? 0;
    return { earned: passed ? worth : 0, worth };
  });
}

export function markOf(row: CodeRow, scheme: Scheme): Mark {
  const { rubric } = scheme;
  const points = rubric[row.game ?? ''] ?? rubric[onlyGame(rubric) ?? ''];
  const maxScore = points ? inHundredths(addUp(Object.values(points))) : null;
  const review = reviewOf(row, scheme);
  if (review !== undefined) return { score: null, maxScore, review };
  return { score: inHundredths(addUp(pointsEarned(row, rubric).map(({ earned }) => earned))), maxScore };
}

export const markText = ({ score, maxScore }: Mark): string =>
  score === null ? 'none yet' : `${score}${maxScore === null ? '' : ` of ${maxScore}`}`;
