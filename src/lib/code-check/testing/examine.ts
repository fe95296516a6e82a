// Tests one program against one game's rules.
import type { RunError } from '../../compiler/types.ts';
import { FACES } from '../../dice/source.ts';
import type { Candidate, CodeChecker, Exam } from '../checker.ts';
import type { Check, DiceUse } from '../report.ts';
import { rawFor } from '../run-spec.ts';
import type { CodeNote } from '../submission/submission.ts';
import { calibrate, type Calibration, type DieTest } from './calibration.ts';
import { failureIn, faultFor } from './failures.ts';
import { findAnswers } from './prompts.ts';
import { fail, grade, pass, untested, waitingFor } from './rules.ts';
import type { Fault, Finding, Judge, Judged, Suite } from './rules.ts';
import { isFinished, Runner, Stuck, wasPrompted, type Play, type TestRun } from './runner.ts';
import { sample } from './sampling.ts';
import { SEEDS_ONCE, seedingFindings } from './seeding.ts';

/** A play that a right program gets through, and how to tell whether it has. */
export interface Trial {
  readonly play: Play;
  readonly judge: Judge;
}

export interface Examined {
  readonly checks: readonly Check[];
  readonly notes: readonly CodeNote[];
  readonly dice: DiceUse;
  readonly needsAnswers: boolean;
  /** The rest is for finding the cause of a failure. */
  readonly runner: Runner;
  readonly error?: RunError;
  /** The one that a failure is shown by comes first. */
  readonly trials: readonly Trial[];
  /** Functions that passed when they were tested alone. */
  readonly trusted: readonly string[];
}

export const RUNS_TO_END = {
  id: 'runs-to-end',
  title: 'It runs to its end, with no run-time error',
} as const;

const UNSCRIPTED: CodeNote = {
  id: 'unscripted',
  message:
    'The dice do not come from one rand() call each, so they could not be chosen. The output of many runs was checked instead, which covers only the paths that luck took.',
};
const UNANSWERED: Fault = {
  message: 'Not tested, because DiceStep could not work out what to type at the program’s prompts.',
  hint: 'Take the prompts out, or give the answers that lead to the first roll.',
};
const UNKNOWN_FACES: Fault = {
  message:
    'It prints no rolls, and it is not clear which face each rand() value gives, so the rules could not be judged.',
  hint: 'Print every roll, and check it again.',
};

/** Whether a guess at a prompt was the last thing to happen, so that what followed may be its doing. */
function followsGuess({ execution: { calls, error }, spec, given }: TestRun): boolean {
  const last = calls.slice(0, error?.after).findLast(({ kind }) => kind === 'input' || kind === 'rand');
  return last?.kind === 'input' && (spec.input?.length ?? 0) > given && error?.kind !== 'missing-return';
}

class Examination {
  readonly checks: Check[] = [];
  readonly trials: Trial[] = [];
  readonly trusted: string[] = [];
  readonly findings: Finding[] = [];
  calibration: Calibration = { mapping: 'unknown' };
  isSampled = false;
  /** Each refusal by `at` that led to a broken rule. */
  readonly #blamed = new Map<TestRun, Fault>();
  readonly #die: DieTest;

  constructor(
    private readonly candidate: Candidate,
    private readonly runner: Runner,
    private readonly exam: Exam,
    diceCheck: string,
  ) {
    this.#die = { ...exam.die, rule: diceCheck };
  }

  /** The program's own failure in a run. */
  #ownFailureIn(run: TestRun): Fault | undefined {
    const found = failureIn(run) ?? this.#blamed.get(run);
    const fault = found && (this.exam.excuse ? this.exam.excuse(found, run) : found);
    return fault && { ...fault, run: run.spec, isUnsure: fault.isUnsure || followsGuess(run) };
  }

  /** A sure one before any other, and then the one with the fewest dice. */
  get failure(): (Fault & { readonly shownBy: TestRun }) | undefined {
    const all = this.runner.runs.flatMap((run) => {
      const fault = this.#ownFailureIn(run);
      return fault ? { ...fault, shownBy: run } : [];
    });
    const rank = ({ isUnsure, error, shownBy }: (typeof all)[number]): number =>
      (isUnsure ? 2e6 : error ? 0 : 1e6) + (shownBy.play.faces ? 0 : 0.5) + shownBy.dice.length;
    return all.sort((a, b) => rank(a) - rank(b)).at(0);
  }

  /** Every run so far was kept from the game by a prompt. */
  get isUnanswered(): boolean {
    const { runs, reader } = this.runner;
    const isKeptOut = (run: TestRun): boolean =>
      wasPrompted(run) &&
      ((!isFinished(run) && !run.isOver && followsGuess(run)) ||
        (run.dice.length === 0 && !reader.rolls(run.execution.terminal)));
    return (
      runs.some((run) => !run.spec.call && isKeptOut(run)) &&
      !this.checks.every(({ passed }) => passed !== null)
    );
  }

  run(): void {
    let blocked: Fault | undefined;
    for (const suite of this.exam.suites) {
      const refusal = this.exam.refusal ?? suite.refusal ?? blocked;
      const checks = refusal
        ? suite.rules.map((rule) => untested(rule, refusal.message, refusal.hint))
        : this.#testUnlessStuck(suite);
      this.checks.push(...checks);
      const isClean = checks.every(({ passed }) => passed) && !this.failure;
      if (isClean && suite.tests) this.trusted.push(suite.tests);
      if (!isClean || refusal) blocked ??= { message: `Not tested until ${suite.tests} passes its checks.` };
    }
  }

  #testUnlessStuck(suite: Suite): Check[] {
    try {
      return this.#test(suite);
    } catch (error) {
      if (!(error instanceof Stuck)) throw error;
      this.#keepUsualTrials(suite);
      return grade(
        suite.rules,
        [],
        [],
        this.failure?.isUnsure
          ? { message: 'Not tested, because a run did not reach its end.' }
          : waitingFor(RUNS_TO_END),
      );
    }
  }

  #test(suite: Suite): Check[] {
    const { runner } = this;
    const hasDice = suite.rules.some(({ id }) => id === this.#die.rule);
    if (hasDice) this.calibration = calibrate(runner, this.#die);
    const { fault, raws, isGuess, mapping } = this.calibration;
    const isUpset =
      !raws && this.failure?.error && runner.runs.some(({ execution }) => execution.ending.kind === 'error');
    if (fault || isUpset) {
      const findings = fault ? this.#unlessUpset([{ ...fault, rule: this.#die.rule }], fault.shownBy) : [];
      this.#keepUsualTrials(suite);
      return grade(
        suite.rules,
        [],
        findings,
        findings.length > 0
          ? { message: 'Not tested, because the dice are wrong.' }
          : waitingFor(RUNS_TO_END),
      );
    }

    runner.raws = raws ?? runner.raws;
    const runs = raws && !this.isSampled ? suite.scripted.plays().map((play) => runner.run(play)) : undefined;
    const judge = runs && suite.scripted.judge(runs);
    if (!runs || !judge) return this.#sample(suite);
    const judged: Judged[] = runs.map((run) => ({ ...judge(run), run }));
    if (isGuess && judged.some(({ findings }) => findings.some(({ isUnsure }) => !isUnsure)))
      return grade(suite.rules, [], [], UNKNOWN_FACES);
    const checks = this.#grade(suite, judged, judge, [], {
      message: 'Not tested, because no game got that far.',
    });
    const at = checks.findIndex(({ id }) => id === this.#die.rule);
    if (at < 0) return checks;
    // A formula that is known exactly has been shown to be fair. Any other must be sampled.
    const fair = mapping === 'unknown' ? sample(runner, suite, this.#die, this.candidate.source) : undefined;
    const rule = suite.rules[at];
    return checks.with(
      at,
      fair
        ? grade([rule], fair.judged, fair.findings, fair.unseen)[0]
        : pass(rule, 'Each die takes its own rand(), and has six equally likely faces.', checks[at].run),
    );
  }

  #sample(suite: Suite): Check[] {
    this.isSampled = true;
    this.calibration = { mapping: 'unknown' };
    const { judged, judge, findings, unseen } = sample(this.runner, suite, this.#die, this.candidate.source);
    const isIdle = judged.length === 0 && findings.length > 0;
    if (isIdle) this.isSampled = false;
    const checks = this.#grade(
      suite,
      judged,
      judge,
      isIdle ? this.#unlessUpset(findings, this.runner.runs[this.runner.runs.length - 1]) : findings,
      unseen,
    );
    if (findings.length > 0 && !this.candidate.source.words.has('uniform_int_distribution'))
      this.#keepUsualTrials(suite);
    return checks;
  }

  #grade(
    suite: Suite,
    all: readonly Judged[],
    judge: Judge | undefined,
    first: readonly Finding[],
    unseen: Fault,
  ): Check[] {
    const judged = all.map((one) => {
      const findings = this.#unlessUpset(one.findings, one.run);
      const isCutShort = findings.length < one.findings.length || one.run.execution.ending.kind === 'error';
      return { ...one, findings, shows: isCutShort ? [] : one.shows };
    });
    const ranked = judged
      .flatMap(({ findings, run }) =>
        findings.map((finding) => ({ ...finding, shortest: finding.shortest ?? run.play })),
      )
      .sort(
        (a, b) => Number(a.isUnsure ?? false) - Number(b.isUnsure ?? false) || (a.rank ?? 0) - (b.rank ?? 0),
      );
    const ordered = [...first, ...(first.length > 0 ? [] : (suite.order?.(ranked) ?? ranked))];
    const shown = suite.rules.flatMap(({ id }) => ordered.find(({ rule }) => rule === id) ?? []);
    const findings = shown.map((finding) => ({
      ...finding,
      run: finding.run ?? (finding.shortest && this.runner.attempt(finding.shortest).spec),
    }));
    this.findings.push(...first);
    const checks = grade(
      suite.rules,
      judged,
      findings,
      this.failure && !this.failure.isUnsure ? waitingFor(RUNS_TO_END) : unseen,
    );
    const failed = checks.filter(({ passed }) => passed === false);
    const headline = findings.find(
      ({ rule }) => rule === (failed.find(({ mistake }) => mistake) ?? failed.at(0))?.id,
    );
    if (judge)
      this.trials.unshift(
        ...[...(headline?.shortest ? [headline.shortest] : []), ...all.map(({ run }) => run.play)].map(
          (play) => ({ play, judge }),
        ),
      );
    return checks;
  }

  /** A rule that goes wrong in a run with an error is that error's doing. */
  #unlessUpset(findings: readonly Finding[], run: TestRun): Finding[] {
    const refused = run.execution.exceptions.find(({ error }) => error)?.error;
    if (refused && findings.some(({ isUnsure }) => !isUnsure)) this.#blamed.set(run, faultFor(refused));
    const isKeptOut = run.execution.ending.kind === 'waiting-for-input' && !run.isOver && !run.play.moves;
    return failureIn(run) || this.#blamed.has(run) || isKeptOut ? [] : [...findings];
  }

  /** Where its own dice are not known, a mended program would most likely have the usual ones. */
  #keepUsualTrials({ scripted }: Suite): void {
    if (!this.calibration.raws) this.runner.raws = FACES.map(rawFor);
    const judge = scripted.judge([]);
    if (judge) this.trials.unshift(...scripted.plays().map((play) => ({ play, judge })));
  }
}

/** `answers` are typed first in each run. */
export function examine(checker: CodeChecker, candidate: Candidate, answers: readonly string[]): Examined {
  const runner = new Runner(candidate.program, candidate.files, checker.reader(candidate), answers);
  const exam = checker.exam(candidate, runner);
  if (exam.games && !exam.refusal) findAnswers(runner, exam.games);
  const examination = new Examination(candidate, runner, exam, checker.diceCheck);
  examination.run();
  const { calibration, trials, trusted, findings, isSampled, isUnanswered } = examination;
  const rules = examination.checks.map((check) =>
    isUnanswered && check.passed === null ? { ...check, ...UNANSWERED } : check,
  );
  const handout = exam.handout?.(rules) ?? { checks: rules, notes: [] };

  const { failure } = examination;
  const ends = failure
    ? fail(RUNS_TO_END, failure)
    : runner.runs.length > 0 && candidate.program.hasMain
      ? pass(RUNS_TO_END, 'No run crashed, hung or met a run-time error.')
      : untested(
          RUNS_TO_END,
          exam.refusal?.message ??
            'There is no main yet, so your functions were tested one by one. A whole program needs int main().',
        );
  const seeding = seedingFindings(
    runner.runs,
    findings.find(({ rule }) => rule === SEEDS_ONCE.id),
  );
  const shownBy =
    failure && trials.length > 0
      ? [{ play: failure.shownBy.play, judge: (): ReturnType<Judge> => ({ shows: [], findings: [] }) }]
      : [];
  return {
    checks: [ends, ...handout.checks, seeding.check],
    notes: [
      ...(isSampled && !isUnanswered ? [UNSCRIPTED] : []),
      ...(calibration.notes ?? []),
      ...seeding.notes,
      ...handout.notes,
    ],
    dice: {
      mapping: runner.raws.join() === FACES.map(rawFor).join() ? calibration.mapping : 'unknown',
      spares: [...runner.draws.spares],
    },
    needsAnswers: isUnanswered,
    runner,
    error: failure?.error,
    trials: [...shownBy, ...trials],
    trusted,
  };
}
