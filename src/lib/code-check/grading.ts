// Turning what runs showed into checks.
import type { Check, RunSpec } from './report.ts';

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
