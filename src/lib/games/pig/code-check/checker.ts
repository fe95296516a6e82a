import type { Candidate, CodeChecker, Findings } from '../../../code-check/checker.ts';
import { runsToEndCheck, seedingFindings, UNSCRIPTED } from '../../../code-check/common-checks.ts';
import { allUntested } from '../../../code-check/grading.ts';
import type { Check } from '../../../code-check/report.ts';
import { dieCheck, findRoll } from './die.ts';
import { DIE, RULES } from './rules.ts';
import { Runner } from './runner.ts';
import { scriptedChecks } from './scripted.ts';
import { unscriptedChecks } from './unscripted.ts';

function ruleChecks(runner: Runner, roll: ReturnType<typeof findRoll>): Check[] {
  if (roll === 'unscripted') return unscriptedChecks(runner);
  if (roll === 'none')
    return allUntested(
      [DIE, ...RULES],
      'Typing r does not roll a die, so the game could not be played. Pig reads r to roll and h to hold.',
    );
  const die = dieCheck(runner);
  return [
    die,
    ...(die.passed
      ? scriptedChecks(runner)
      : allUntested(RULES, `Not tested until this check passes: ${DIE.title}.`)),
  ];
}

function check(candidate: Candidate): Findings {
  const runner = new Runner(candidate);
  const roll = findRoll(runner);
  const rules = ruleChecks(runner, roll);
  const ends = runsToEndCheck(runner.failedRuns);
  const seeding = seedingFindings(runner.runs, runner.dice.discarded);
  return {
    checks: [...rules, ends.passed ? { ...ends, message: 'No run crashed or hung.' } : ends, seeding.check],
    notes: [...(roll === 'unscripted' ? [UNSCRIPTED] : []), ...seeding.notes],
    dice: runner.dice,
  };
}

export const checker: CodeChecker = {
  resemblance(_files, { words, code }) {
    const text = [...code.values()].join('\n');
    // A student who is half-way from Pig to DrA may still have the starter's names.
    if (words.has('key')) return 0;
    const asks = /\broll\b.{0,20}\bhold\b|\(r\)oll|\br\/h\b/i.test(text);
    return asks || (/'h'|"h"/i.test(text) && /'r'|"r"/i.test(text) && /hold|\bpig\b/i.test(text)) ? 7 : 0;
  },
  diceCheck: 'die-faces',
  check,
};
