// How a game lists its rules, and how what its runs showed becomes a check for each.
import type { RunError } from '../../compiler/types.ts';
import type { Check, RunSpec } from '../report.ts';
import type { Play, TestRun } from './runner.ts';

/** A check before it has been tried. */
export interface Rule<Edge extends string = string> extends Pick<Check, 'id' | 'title'> {
  readonly group?: Check['group'];
  readonly edges?: readonly Edge[];
  /** Rules that come before it, whose failure would only show here again. */
  readonly needs?: readonly string[];
  /** For a demand of the handout: while it fails, some rules cannot be tested. */
  readonly isPrerequisite?: boolean;
  /** What to say when it holds. */
  readonly holds?: string;
}

export type Fault = Pick<Check, 'message' | 'hint' | 'mistake' | 'place' | 'run' | 'isUnwritten'> & {
  /** It may be DiceStep that falls short, so the rule is untested and not failed. */
  readonly isUnsure?: boolean;
  readonly error?: RunError;
};

/** A fault in one run. */
export interface Finding extends Fault {
  readonly rule: string;
  /** A shorter play that shows it too. */
  readonly shortest?: Play;
  /** Among the findings for one rule, the lowest is shown. */
  readonly rank?: number;
}

/** What one run shows. */
export interface Judgement {
  /** The rules that it tests and finds right. */
  readonly shows: readonly string[];
  readonly findings: readonly Finding[];
  /** What it prints is not what its dice should give. */
  readonly isMisled?: boolean;
  /** For dice that were not chosen: the sum of each roll, and the dice of each part that should differ from the next. */
  readonly sums?: readonly number[];
  readonly parts?: readonly string[];
}

/** With `isQuick`, any one finding will do. */
export type Judge = (run: TestRun, isQuick?: boolean) => Judgement;

export interface Judged extends Judgement {
  readonly run: TestRun;
}

/** Rules that are tested by the same runs. */
export interface Suite {
  readonly rules: readonly Rule[];
  /** Why it cannot be run, if it cannot. */
  readonly refusal?: Fault;
  /** The function that it tests alone. */
  readonly tests?: string;
  readonly scripted: {
    /** Shortest first. */
    plays(): readonly Play[];
    /** It may learn the program's wording from its runs. Undefined if they show that the script did not give the dice that were meant. */
    judge(runs: readonly TestRun[]): Judge | undefined;
  };
  /** For dice that cannot be chosen. */
  readonly sampled: {
    play(index: number): Play;
    /** It stops after the first number if each rule has been seen. */
    readonly runs: readonly [fewest: number, most: number];
    /** A fault is why these runs cannot be judged. */
    judge(runs: readonly TestRun[]): Judge | Fault;
    /** The check that fails if the parts of a run all have the same dice. */
    readonly reseeds?: string;
  };
  /** Puts the mistake that explains the others first, and names it in those. */
  order?(findings: readonly Finding[]): Finding[];
}

function checkOf(
  { id, title, edges, group = 'rules' }: Rule,
  passed: Check['passed'],
  message: string,
): Check {
  return { id, group, title, edges, passed, message };
}

export function pass(rule: Rule, message: string, run?: RunSpec): Check {
  return { ...checkOf(rule, true, message), run };
}

export function fail(
  rule: Rule,
  { message, hint, mistake, place, run, isUnsure, isUnwritten }: Fault,
): Check {
  const passed = isUnsure ? null : false;
  return {
    ...checkOf(rule, passed, message),
    hint,
    mistake: isUnsure ? undefined : mistake,
    place,
    run,
    isUnwritten,
    isUnsure: isUnsure || undefined,
  };
}

export const untested = (rule: Rule, message: string, hint?: string): Check => ({
  ...checkOf(rule, null, message),
  hint,
});

export const waitingFor = ({ title }: Pick<Rule, 'title'>): Fault => ({
  message: `Not tested until this check passes: ${title}.`,
});

/** `findings` are in the order in which to show them. `unseen` says why a rule has neither a finding nor a run. */
export function grade(
  rules: readonly Rule[],
  judged: readonly Judged[],
  findings: readonly Finding[],
  unseen: Fault,
): Check[] {
  const checks: Check[] = [];
  const hasFinding = (id: string): boolean => findings.some(({ rule }) => rule === id);
  for (const rule of rules) {
    const blocker = checks.find(({ id, passed }) => !passed && hasFinding(id) && rule.needs?.includes(id));
    const finding = findings.find((one) => one.rule === rule.id);
    const runs = judged.filter(({ shows }) => shows.includes(rule.id));
    const count = runs.length === 1 ? 'the one run that tests' : `all ${runs.length} runs that test`;
    if (blocker) checks.push(untested(rule, waitingFor(blocker).message));
    else if (finding) checks.push(fail(rule, finding));
    else if (runs.length > 0)
      checks.push(pass(rule, rule.holds ?? `It is right in ${count} it.`, runs[0].run.spec));
    else checks.push(untested(rule, unseen.message, unseen.hint));
  }
  return checks;
}
