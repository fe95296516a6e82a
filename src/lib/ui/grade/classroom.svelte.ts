import { inNaturalOrder } from '$lib/base/words.ts';
import { GAME_IDS, loadCheckers, loadGame, type GameId } from '$lib/catalogue.ts';
import type { Checkers } from '$lib/code-check/checker.ts';
import { markOf, type Mark, type Marked } from '$lib/code-check/marks/mark.ts';
import { withRemark, type Remark } from '$lib/code-check/marks/override.ts';
import {
  equalRubric,
  gamesOfClass,
  limitedTo,
  markedGames,
  type Scheme,
} from '$lib/code-check/marks/scheme.ts';
import type { CodeReport } from '$lib/code-check/report.ts';
import { codeRow, untestedRow, type CodeRow } from '$lib/code-check/rows.ts';
import type { Submission } from '$lib/code-check/submission/submission.ts';
import type { Game } from '$lib/engine/game.ts';
import { createContext } from 'svelte';
import { setAtRisk } from '../shared/stored.ts';
import { loadStudents, NO_MARKING, savedMarking, saveStudents } from './saved-class.ts';
import type { Enrolled, Marking, Outcome } from './saved-class.ts';
import { Tester, type Job } from './tester.svelte.ts';

/** A row of the table. */
export interface Line extends Marked {
  readonly enrolled: Enrolled;
  readonly result?: CodeReport;
  readonly isUntested: boolean;
  /** Before the marker's word. */
  readonly automatic: Mark;
  readonly remark: Remark;
}

export type Newcomer = Omit<Enrolled, 'number'>;

export const [getClassroom, setClassroom] = createContext<Classroom>();

/** A class's work, its results, and what the marker has made of them. */
export class Classroom {
  enrolled: readonly Enrolled[] = $state.raw([]);
  marking: Marking = $state.raw(savedMarking().load() ?? NO_MARKING);
  /** False if a reload would lose something. */
  isKept = $state(true);
  readonly tester = new Tester(
    () => this.waiting,
    (job, outcome) => this.#record(job, outcome),
  );

  constructor(
    readonly checkers: Checkers,
    readonly games: readonly Game[],
  ) {}

  // Apart from the rest of the marking, so that typing a comment does not mark everyone again.
  readonly #game: Marking['game'] = $derived(this.marking.game);
  readonly #points: Marking['points'] = $derived(this.marking.points);

  /** The game that each student's work looks like. */
  readonly looks: readonly string[] = $derived(this.enrolled.flatMap(({ looksLike }) => looksLike ?? []));

  /** The games of the assignment, the commonest first. */
  readonly set: readonly string[] = $derived(this.#game ? [this.#game] : gamesOfClass(this.looks));

  readonly scheme: Scheme = $derived.by(() => {
    const games = markedGames(this.checkers);
    return { games, rubric: limitedTo(this.set, { ...equalRubric(games), ...this.#points }) };
  });

  readonly waiting: readonly Job[] = $derived(
    this.enrolled.flatMap(({ student: { key }, handIn, looksLike, tested }) => {
      const game = this.#game ?? looksLike;
      return game && 'submission' in handIn && tested?.game !== game
        ? { key, submission: handIn.submission, game }
        : [];
    }),
  );

  readonly #automatic: readonly Line[] = $derived(this.enrolled.map((enrolled) => this.#lineOf(enrolled)));

  readonly lines: readonly Line[] = $derived(
    this.#automatic.map((line) => {
      const remark = this.marking.remarks[line.student.key];
      return remark ? { ...line, remark, mark: withRemark(line.automatic, remark) } : line;
    }),
  );

  /** Reads what is stored, on arrival and when another tab has changed it. */
  async load(): Promise<void> {
    const [before, marking] = [this.marking, savedMarking().load() ?? NO_MARKING];
    this.marking = marking;
    if (this.enrolled.length > 0 && marking.roster === before.roster) return;
    this.tester.stop();
    this.#enrol(await loadStudents());
  }

  test(): void {
    if (this.marking.isPaused) this.change({ isPaused: false });
    void this.tester.start();
  }

  cancel(): void {
    this.tester.stop();
    this.change({ isPaused: true });
  }

  change(changes: Partial<Marking>): void {
    this.marking = { ...this.marking, ...changes };
    this.#noteKept(savedMarking().save(this.marking));
  }

  chooseGame(game?: GameId): void {
    this.change({ game });
    this.test();
  }

  remark(key: string, changes: Remark): void {
    const { remarks } = this.marking;
    this.change({ remarks: { ...remarks, [key]: { ...remarks[key], ...changes } } });
  }

  /** The points stay, since the next class is often another section of the same course. */
  async replace(newcomers: readonly Newcomer[], title: string, notes: readonly string[]): Promise<void> {
    this.tester.stop();
    this.#enrol(newcomers.map((newcomer, index) => ({ ...newcomer, number: index + 1 })));
    this.marking = { ...NO_MARKING, points: this.marking.points, title, notes };
    this.isKept = true;
    await this.#saveRoster();
  }

  /** Newer work takes the place of a student's old, and a mark that was given for the old then waits to be confirmed. */
  async add(newcomers: readonly Newcomer[], notes: readonly string[]): Promise<void> {
    const all = [...this.enrolled];
    for (const newcomer of newcomers) {
      const { key } = newcomer.student;
      const index = all.findIndex(({ student }) => student.key === key);
      const { override } = this.marking.remarks[key] ?? {};
      if (index < 0) all.push({ ...newcomer, number: all.length + 1 });
      else {
        all[index] = { ...newcomer, number: all[index].number };
        if (override) this.remark(key, { override: { ...override, isOutdated: true } });
      }
    }
    this.#enrol(all);
    this.change({
      notes: [...this.marking.notes, ...notes.filter((note) => !this.marking.notes.includes(note))],
    });
    await this.#saveRoster();
  }

  /** The marker has had one student's files checked again. */
  recheck({ student: { key }, looksLike }: Enrolled, submission: Submission, result: CodeReport): void {
    const game = this.#game ?? looksLike;
    if (game) this.#update(key, { handIn: { submission }, tested: { result, game } });
  }

  #record({ key, submission, game }: Job, outcome: Outcome): void {
    // A late hand-in, or another choice of game, may have overtaken it.
    if (this.waiting.some((job) => job.key === key && job.submission === submission && job.game === game))
      this.#update(key, { tested: { ...outcome, game } });
  }

  #update(key: string, changes: Partial<Enrolled>): void {
    this.enrolled = this.enrolled.map((one) => (one.student.key === key ? { ...one, ...changes } : one));
    void saveStudents(this.enrolled.filter(({ student }) => student.key === key)).then((isKept) =>
      this.#noteKept(isKept),
    );
  }

  #enrol(all: readonly Enrolled[]): void {
    this.enrolled = all.toSorted((a, b) => inNaturalOrder(a.student.name, b.student.name));
  }

  async #saveRoster(): Promise<void> {
    this.#noteKept(await saveStudents(this.enrolled, true));
    this.change({ roster: Date.now() });
    this.test();
  }

  #noteKept(isKept: boolean): void {
    this.isKept &&= isKept;
    setAtRisk('class', !this.isKept && this.enrolled.length > 0);
  }

  #lineOf(enrolled: Enrolled): Line {
    const { student, handIn, looksLike } = enrolled;
    const tested = enrolled.tested?.game === (this.#game ?? looksLike) ? enrolled.tested : undefined;
    const result = tested && 'result' in tested ? tested.result : undefined;
    function rowOf(): CodeRow {
      if (result) return codeRow(student.name, result);
      if ('refusal' in handIn) return untestedRow(student.name, handIn.refusal, handIn.notes);
      const message = tested && 'failure' in tested ? tested.failure : 'It has not been tested yet.';
      return untestedRow(student.name, message, handIn.submission.notes);
    }
    const row = rowOf();
    const [mark, isUntested] = [markOf(row, this.scheme), 'submission' in handIn && !tested];
    return { student, enrolled, row, result, isUntested, automatic: mark, mark, remark: {} };
  }
}

export async function openClassroom(): Promise<Classroom> {
  const classroom = new Classroom(
    ...(await Promise.all([loadCheckers(), Promise.all(GAME_IDS.map(loadGame))])),
  );
  await classroom.load();
  return classroom;
}
