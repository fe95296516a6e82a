// Tries each small change against the runs that fail and the runs that pass.
import type { Point } from '../../compiler/points.ts';
import type { Probe, RunOptions } from '../../compiler/types.ts';
import type { Trial } from '../testing/examine.ts';
import { failureIn } from '../testing/failures.ts';
import { isFinished, type Runner, type TestRun } from '../testing/runner.ts';
import type { Change } from './change.ts';

/** The work allowed, in steps of the program. Counting it, and not the time, gives the same answer on any machine. */
const MOST_WORK = 1_500_000;
/** What starting a run and reading its output cost, in the same units. */
const WORK_PER_RUN = 400;
const MOST_LINES = 3;
/** A slip this much less likely than one that has been found is not worth naming. */
const WORTH_NAMING = 0.72;
/** Nor is an unlikely one that explains only some of the failures. */
const WORTH_NAMING_IN_PART = 0.7;

interface Tried extends Trial {
  readonly plain: TestRun;
  /** The rule that it fails, if it fails. */
  readonly fails?: string;
  readonly mostSteps: number;
}

export interface Repair {
  readonly change: Change;
  /** Every trial passes with it, and not only those of the first rule that fails. */
  readonly mendsAll: boolean;
}

function failureOf({ judge }: Trial, run: TestRun): string | undefined {
  if (failureIn(run) ?? run.execution.exceptions.some(({ error }) => error)) return 'error';
  const { findings, isMisled } = judge(run, true);
  return findings.at(0)?.rule ?? (isMisled ? 'misled' : undefined);
}

export class Experiments {
  readonly failing: Tried[];
  readonly passing: Tried[];
  #work = 0;

  constructor(
    private readonly runner: Runner,
    trials: readonly Trial[],
  ) {
    const tried = trials.map((trial): Tried => {
      const { faces, raws, moves, call } = trial.play;
      const known = runner.recall(trial.play);
      const size = (faces ?? raws?.slice(0, 20) ?? moves)?.length ?? 50 * (call?.times ?? 1);
      const mostSteps = 1500 + 150 * size + (known && isFinished(known) ? 2 * known.execution.steps : 0);
      const plain = known ?? runner.attempt(trial.play, { mostSteps });
      return { ...trial, plain, mostSteps, fails: failureOf(trial, plain) };
    });
    this.failing = tried.filter(({ fails }) => fails);
    this.passing = tried.filter(({ fails }) => !fails);
  }

  run(trial: Tried, options: RunOptions): TestRun {
    const run = this.runner.attempt(trial.play, { mostSteps: trial.mostSteps, ...options });
    this.#work += WORK_PER_RUN + run.execution.steps;
    return run;
  }

  /** Those of the likeliest lines first, and one for each. */
  repairs(changes: readonly Change[]): Repair[] {
    const [first, ...others] = this.failing;
    const own = [...others.filter(({ fails }) => fails === first.fails), ...this.passing];
    const rest = others.filter(({ fails }) => fails !== first.fails);
    const found: Repair[] = [];
    const whole = (): Repair[] => found.filter(({ mendsAll }) => mendsAll);
    for (const change of changes.toSorted((a, b) => b.odds - a.odds)) {
      const [best] = whole();
      if (
        this.#work > MOST_WORK ||
        whole().length === MOST_LINES ||
        change.odds < (best?.change.odds ?? 0) * WORTH_NAMING
      )
        break;
      const onLine = found.filter(
        ({ change: { place } }) => place.line === change.place.line && place.file === change.place.file,
      );
      if (onLine.some(({ mendsAll }) => mendsAll) || !this.#passes(change, first)) continue;
      // Once a whole repair is known, the quickest way to rule a change out is by another failure.
      if (
        best ? !this.#passesAll(change, rest) || !this.#passesAll(change, own) : !this.#passesAll(change, own)
      )
        continue;
      const mendsAll = best !== undefined || this.#passesAll(change, rest);
      if (mendsAll || (onLine.length === 0 && change.odds >= WORTH_NAMING_IN_PART))
        found.push({ change, mendsAll });
    }
    // Where nearly everything fails, mending one rule is too easily done by luck.
    return whole().length > 0 || this.passing.length < this.failing.length / 4 ? whole() : found;
  }

  /** How many times the run comes to a change's points before the change first makes a difference. */
  firstEffect({ points, start }: Change): number {
    const at = start();
    let [visits, first] = [0, Infinity];
    const probe: Probe = {
      points,
      at(point: Point, value, a, b, running) {
        const writes = running.writes;
        const changed = at(point, value, a, b, running);
        if (changed !== value || running.writes > writes) first = Math.min(first, visits);
        visits++;
        return changed;
      },
    };
    this.run(this.failing[0], { probe });
    return first;
  }

  #passes({ points, start }: Change, trial: Tried): boolean {
    const run = this.run(trial, { probe: { points, at: start() } });
    const [now, before] = [run.execution, trial.plain.execution];
    const isSame =
      now.terminal === before.terminal &&
      JSON.stringify([now.ending, now.error]) === JSON.stringify([before.ending, before.error]);
    return isSame && run.dice.length === trial.plain.dice.length ? !trial.fails : !failureOf(trial, run);
  }

  /** A trial that rules one change out is likely to rule out the next, so it moves to the front. */
  #passesAll(change: Change, trials: Tried[]): boolean {
    const failed = trials.findIndex((trial) => !this.#passes(change, trial));
    if (failed > 0) trials.unshift(...trials.splice(failed, 1));
    return failed < 0;
  }
}
