// The rule checks. Every submission gets all of them, in this order.
import type { Fault, Rule } from '../../../code-check/grading.ts';
import type { Check } from '../../../code-check/report.ts';
import type { DraEdge } from '../machine.ts';

export const RULES = {
  dice: { id: 'fair-dice', title: 'Two fair dice, each 1 to 6' },
  printed: { id: 'printed-rolls', title: 'Printed sums and keys match the dice' },
  firstWin: { id: 'first-win', title: 'A first 7 or 11 wins', edges: ['firstWin'] },
  firstLose: { id: 'first-lose', title: 'A first 2, 3 or 12 loses', edges: ['firstLose'] },
  setKey: { id: 'set-key', title: 'Any other first sum is the key', edges: ['setKey', 'rollAgain'] },
  sevenWins: { id: 'seven-wins', title: 'A later 7 wins', edges: ['sevenWins'] },
  keyLoses: { id: 'key-loses', title: 'The key loses', edges: ['keyLoses'] },
  other: { id: 'roll-again', title: 'Any other later sum rolls again', edges: ['other'] },
} as const satisfies Record<string, Rule<DraEdge>>;

/** A transition's rule is named after its edge. */
export type RuleName = keyof typeof RULES;
export type Answer = Fault & Pick<Check, 'passed'>;
export type Answers = Partial<Record<RuleName, Answer>>;

export const TRANSITIONS = (Object.keys(RULES) as RuleName[]).filter((rule) => 'edges' in RULES[rule]);

export function failed({ message, hint, mistake, run, place }: Fault): Answer {
  return { passed: false, message, hint, mistake, run, place };
}

/** `untested` is the reason given for any rule with no answer. */
export function ruleChecks(answers: Answers, untested: Fault): Check[] {
  return (Object.keys(RULES) as RuleName[]).map((rule) => ({
    ...RULES[rule],
    group: 'rules',
    ...(answers[rule] ?? { ...untested, passed: null }),
  }));
}
