// Runs one program many times: it gives each die its face, answers prompts, and keeps every run.
import type { Asking, Execution, HostCall, Program, RunOptions } from '../../compiler/types.ts';
import type { SourceText } from '../../cpp/syntax.ts';
import { FACES } from '../../dice/source.ts';
import type { RunSpec } from '../report.ts';
import { hitLimit, pathOf, rawFor, runSpec, spareRaw } from '../run-spec.ts';
import { Answers, type Phase } from './answers.ts';
import { Draws } from './draws.ts';

/** What a program is given in one run. With neither faces nor raws, its dice are left to luck. */
export interface Play extends Pick<RunSpec, 'seed' | 'time' | 'call'> {
  readonly faces?: readonly number[];
  /** The `rand()` value for each die, before it is known which faces they give. */
  readonly raws?: readonly number[];
  /** Typed in turn after the opening, and then the run is stopped. Without these, every prompt is answered. */
  readonly moves?: readonly string[];
  /** The rule that it is meant to test, if only one. */
  readonly rule?: string;
}

export interface TestRun {
  readonly play: Play;
  /** Repeats it exactly. */
  readonly spec: RunSpec;
  readonly execution: Execution;
  /** The draws that were dice. */
  readonly dice: readonly HostCall[];
  /** The place at which it drew with no dice left. */
  readonly wanted?: string;
  /** How many of the lines typed were not guesses of ours. */
  readonly given: number;
  /** It had announced a result when it last read, and rolled no more. */
  readonly isOver: boolean;
}

/** What a game can tell from a stretch of output. */
export interface Reader {
  /** The rolls in it, or nothing if it has none. */
  rolls(text: string): string;
  /** The result that it announces, or nothing. */
  result(text: string): string;
}

/** Thrown to give up testing a program that hangs, since each such run takes about a second. */
export class Stuck extends Error {}

const MOST_ANSWERS = 150;
const MOST_ANSWERS_TO_LEAVE = 30;
const MOST_SPARE_DRAWS = 2000;
/** Enough for any game that is not slowed on purpose. */
export const QUICK_STEPS = 200_000;

export const wantsMoreDice = ({ execution }: TestRun): boolean => execution.ending.kind === 'out-of-dice';
export const isFinished = ({ execution }: TestRun): boolean =>
  ['exited', 'returned'].includes(execution.ending.kind);
/** It was given an answer that may have kept it from its game: a guess of ours, or one of the student's. */
export const wasPrompted = ({ spec, play, given }: TestRun): boolean =>
  (spec.input?.length ?? 0) > (play.moves ? given : 0);
export const valuesOf = ({ execution: { ending } }: TestRun): readonly (number | undefined)[] =>
  ending.kind === 'returned' ? ending.values : [];
/** Counting one that it asked for in vain. */
export const diceWanted = (run: TestRun): number => run.dice.length + Number(wantsMoreDice(run));
export const alike = (a: TestRun, b: TestRun): boolean =>
  a.dice.length === b.dice.length &&
  a.execution.terminal === b.execution.terminal &&
  valuesOf(a).join() === valuesOf(b).join();

/** What the terminal shows between two dice, counted from 1; or from one die to the end. */
export function printedAfter({ dice, execution }: TestRun, die: number, until?: number): string {
  const lengthAt = (nth: number): number => (nth < 1 ? 0 : (dice.at(nth - 1)?.terminalLength ?? Infinity));
  return execution.terminal.slice(lengthAt(die), until === undefined ? until : lengthAt(until));
}

export class Runner {
  readonly runs: TestRun[] = [];
  readonly answers: Answers;
  readonly draws: Draws;
  /** The `rand()` value for each face, from 1. */
  raws: readonly number[] = FACES.map(rawFor);
  readonly #known = new Map<string, TestRun>();
  #isSlow = false;

  constructor(
    readonly program: Program,
    files: readonly SourceText[],
    readonly reader: Reader,
    /** Typed first in each run of the whole program. */
    public opening: readonly string[],
  ) {
    this.answers = new Answers(files);
    this.draws = new Draws(reader, (play, supply) => this.attempt(play, {}, supply));
  }

  /** The run is kept, and counts against the program if it goes wrong. */
  run(play: Play): TestRun {
    const known = this.recall(play);
    if (known) return known;
    let run = this.tryOut(play);
    if (run.execution.steps > QUICK_STEPS && !this.#isSlow) {
      this.#isSlow = true;
      run = this.tryOut(play);
    }
    this.runs.push(run);
    this.#known.set(this.#keyOf(play), run);
    if (hitLimit(run.execution) || run.execution.ending.kind === 'stack-overflow') throw new Stuck();
    return run;
  }

  recall(play: Play): TestRun | undefined {
    return this.#known.get(this.#keyOf(play));
  }

  #keyOf(play: Play): string {
    return JSON.stringify([play, play.faces && this.raws, this.opening]);
  }

  /** From now on, `attempt` takes no draw for a spare. */
  countEveryDraw(): void {
    this.draws.spares.clear();
    this.#known.clear();
  }

  /** As `run`, but not kept. Any draw at a new place is first found to be a die or a spare. */
  tryOut(play: Play): TestRun {
    for (;;) {
      const run = this.attempt(play);
      if (!this.draws.learnFrom(run)) return run;
    }
  }

  /** Runs it as it stands. `supply` may give a value in place of the play's. */
  attempt(play: Play, options: RunOptions = {}, supply?: (path: string) => number | undefined): TestRun {
    const { faces, seed, time, call } = play;
    const raws = play.raws ?? faces?.map((face) => this.raws[face - 1]);
    const script = { raw: [] as number[], faces: [] as number[] };
    let [dice, spares] = [0, 0];
    let wanted: string | undefined;
    const typist = new Typist(this, play);

    const rand = ({ stack, output }: Asking): number | undefined => {
      const path = pathOf(stack);
      const isSpare = this.draws.spares.has(path);
      if (isSpare && spares === MOST_SPARE_DRAWS) return undefined;
      const raw = supply?.(path) ?? (isSpare ? spareRaw(spares++) : raws?.[dice++]);
      if (raw === undefined) return void (wanted = path);
      script.raw.push(raw);
      script.faces.push(isSpare ? 0 : (faces?.[dice - 1] ?? (raw % 6) + 1));
      if (!isSpare) typist.rolled(output);
      return raw;
    };
    const base = { ...(raws ? {} : { seed }), time, call };
    const execution = runSpec(this.program, base, {
      ...(raws && { rand }),
      input: (asking) => typist.type(asking),
      runsOn: true,
      mostSteps: this.#isSlow ? undefined : QUICK_STEPS,
      ...options,
    });
    const draws = execution.calls.filter(({ kind }) => kind === 'rand');
    return {
      play,
      spec: { ...base, ...(raws && { script }), ...(typist.typed.length > 0 && { input: typist.typed }) },
      execution,
      dice: raws ? draws.filter((_, i) => script.faces[i] > 0) : draws,
      wanted,
      given: typist.given.length,
      isOver: typist.phase === 'over',
    };
  }
}

/** Types into one run. */
class Typist {
  readonly typed: string[] = [];
  readonly given: readonly string[];
  phase: Phase = 'before';
  #rolledAt = 0;
  #answeredAt = 0;
  #answersToLeave = 0;
  readonly #refusals = new Map<string, number>();

  constructor(
    private readonly runner: Runner,
    private readonly play: Play,
  ) {
    this.given = [...(play.call ? [] : runner.opening), ...(play.moves ?? [])];
  }

  rolled(output: string): void {
    [this.#rolledAt, this.phase] = [output.length, 'during'];
    this.#refusals.clear();
  }

  type(asking: Asking): string | undefined {
    const answer = this.given.at(this.typed.length) ?? (this.play.moves ? undefined : this.#guess(asking));
    if (answer !== undefined) this.typed.push(`${answer}\n`);
    return answer === undefined ? answer : `${answer}\n`;
  }

  #guess(asking: Asking): string | undefined {
    const { answers, reader, draws } = this.runner;
    const printed = asking.output.slice(this.#answeredAt);
    // Dice that are not drawn from the script show only in the output.
    const isUnseen = draws.dice.size === 0 || !(this.play.faces ?? this.play.raws);
    if (isUnseen && this.phase !== 'over' && reader.rolls(printed))
      this.rolled(asking.output.slice(0, this.#answeredAt));
    if (
      this.phase === 'during' &&
      reader.result(asking.output.slice(Math.max(this.#rolledAt, this.#answeredAt)))
    )
      this.phase = 'over';
    this.#answeredAt = asking.output.length;
    if (
      this.typed.length >= MOST_ANSWERS ||
      (this.phase === 'over' && ++this.#answersToLeave > MOST_ANSWERS_TO_LEAVE)
    )
      return undefined;
    const prompt = Answers.promptAt(asking, this.phase);
    const refusals = this.#refusals.get(prompt) ?? 0;
    this.#refusals.set(prompt, refusals + 1);
    return answers.answer(asking, this.phase, printed, refusals);
  }
}
