// Turning what runs showed into checks.
import type { Execution } from '../compiler/types.ts';
import type { Check, RunSpec } from './report.ts';
import type { CodeNote } from './submission/submission.ts';

/** A check before it has been tried. */
export interface Rule<Edge extends string = string> extends Pick<Check, 'id' | 'title'> {
  readonly group?: Check['group'];
  readonly edges?: readonly Edge[];
}

export type Fault = Pick<Check, 'message' | 'hint' | 'mistake' | 'place' | 'run'> & {
  /** The run needed more than DiceStep gives, so the rule is untested and not failed. */
  readonly isOurLimit?: boolean;
};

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

export function fail(rule: Rule, { message, hint, mistake, place, run, isOurLimit }: Fault): Check {
  return { ...checkOf(rule, isOurLimit ? null : false, message), hint, mistake, place, run };
}

export const untested = (rule: Rule, message: string): Check => checkOf(rule, null, message);
export const allUntested = (rules: readonly Rule[], message: string): Check[] =>
  rules.map((rule) => untested(rule, message));

export const drawsIn = ({ calls }: Pick<Execution, 'calls'>): number =>
  calls.filter(({ kind }) => kind === 'rand').length;

/** Such a run takes about a second, so no more like it should be tried. */
export const hitLimit = ({ ending }: Execution): boolean =>
  ['endless-loop', 'endless-output', 'out-of-memory', 'beyond-limit'].includes(ending.kind);

/** Clock readings far apart, since close seeds start some generators alike. */
export const timeFor = (run: number): number => 1_700_000_000 + run * 1_234_577;

export const FACE_HINT =
  'What are the smallest and the largest values that your expression can give? They must be 1 and 6.';

export const RESEEDED_HINT = 'Make and seed the generator once, and let every roll use that one.';

export const UNSCRIPTED: CodeNote = {
  id: 'unscripted-dice',
  message:
    'The dice do not come from one rand() call each, so they could not be chosen. The output of many runs was checked instead, which covers only the paths that luck took.',
};
