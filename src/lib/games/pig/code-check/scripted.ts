// Judges scripted games by the dice drawn, the moves asked for and the text.
import { fail, pass, untested, type Fault } from '../../../code-check/grading.ts';
import type { Check } from '../../../code-check/report.ts';
import { drawsIn } from '../../../code-check/run-spec.ts';
import type { MistakeId } from '../../../output-check/mistakes.ts';
import { describe, isRoll, outcomeOf, RULES, type PigRule } from './rules.ts';
import { factsOf, type Runner } from './runner.ts';

/** One more roll, which is made only if the game is still on. */
const PROBE = '2';

const lastLine = (text: string): string => text.trimEnd().split('\n').at(-1) ?? '';

function faultIn(runner: Runner, moves: string, rule: PigRule, soundSoFar: boolean): Fault | undefined {
  const tried = runner.run(runner.specFor(moves + PROBE));
  const { stdout, ending } = tried.execution;
  const fault = (message: string, mistake?: MistakeId): Fault => ({
    message: `${describe(moves)} ${message}`,
    hint: rule.hint,
    mistake,
    run: runner.specFor(moves),
  });
  const allDraws = drawsIn(tried.execution) + Number(ending.kind === 'out-of-dice');
  const atEnd = runner.before(tried, moves.length) ?? { draws: allDraws, text: stdout };

  const report = runner.checkRun(atEnd.text);
  if (report.verdict === 'violation') return fault(report.message, report.mistake);

  const wrongEnd = soundSoFar ? rule.mistake : undefined;
  for (const [index, move] of [...moves].entries()) {
    const asked = runner.before(tried, index);
    if (!asked)
      return fault(
        `The game ends before move ${index + 1}, when only ${outcomeOf(moves.slice(0, index)).banked} should be banked.`,
        wrongEnd,
      );
    const draws = (runner.before(tried, index + 1)?.draws ?? allDraws) - asked.draws;
    if (draws !== Number(isRoll(move)))
      return fault(
        `Move ${index + 1} rolls ${draws === 1 ? 'a die' : `${draws} dice`}. It should roll ${isRoll(move) ? 'one' : 'none'}.`,
      );
  }
  // An offer to play again may take the extra move as a yes.
  const offersAnother =
    factsOf(atEnd.text).some(({ role }) => role === 'finish') &&
    lastLine(atEnd.text) !== lastLine(runner.before(tried, 0)?.text ?? '');
  const ended = allDraws === atEnd.draws || offersAnother;
  const { over, banked } = outcomeOf(moves);
  if (ended === over) return undefined;
  return fault(
    over ? `That banks ${banked}, but the game goes on.` : `That banks only ${banked}, but the game ends.`,
    wrongEnd,
  );
}

export function scriptedChecks(runner: Runner): Check[] {
  const checks: Check[] = [];
  for (const rule of RULES) {
    const failures = checks.filter(({ passed }) => passed === false);
    let fault: Fault | undefined;
    for (const moves of rule.games)
      if (runner.failedRuns.length === 0) fault ??= faultIn(runner, moves, rule, failures.length === 0);
    // A later failure is most likely the first one again, unless it is known as another mistake.
    const isNew = failures.every(({ mistake }) => fault?.mistake && mistake && mistake !== fault.mistake);
    if (runner.failedRuns.length > 0)
      checks.push(untested(rule, 'Not tested, because a run did not reach its end.'));
    else if (!fault)
      checks.push(
        pass(rule, `${describe(rule.games[0])} It follows the rule.`, runner.specFor(rule.games[0])),
      );
    else
      checks.push(
        isNew
          ? fail(rule, fault)
          : untested(rule, `Not tested until this check passes: ${failures[0].title}.`),
      );
  }
  return checks;
}
