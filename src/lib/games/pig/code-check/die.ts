// Finds how to make a student's Pig roll, and how it turns rand() into a face.
import { listOf } from '../../../base/words.ts';
import { FACE_HINT, type TestRun } from '../../../code-check/common-checks.ts';
import { fail, pass, untested } from '../../../code-check/grading.ts';
import type { Check } from '../../../code-check/report.ts';
import { drawsIn, rawFor } from '../../../code-check/run-spec.ts';
import { srand } from '../../../dice/generators.ts';
import { FACES, isFace } from '../../../dice/source.ts';
import { DIE } from './rules.ts';
import { factsOf, type Runner } from './runner.ts';

const OPENINGS = [[], ['\n'], ['Sam\n'], ['Sam\n', '\n']];
const SAMPLES = 60;

function faceShown(runner: Runner, tried: TestRun): number | undefined {
  const asked = runner.before(tried, 0);
  return (
    asked &&
    factsOf(tried.execution.stdout.slice(asked.text.length)).find(({ role }) => role === 'die')?.value
  );
}

/** Sets the runner's opening and discarded draws. `none` if typing r never rolls. */
export function findRoll(runner: Runner): 'scripted' | 'unscripted' | 'none' {
  for (const opening of OPENINGS) {
    runner.opening = opening;
    const tried = runner.run({ seed: 1, input: runner.inputFor('r') });
    const asked = runner.before(tried, 0);
    if (runner.failedRuns.length > 0) break;
    if (!asked) continue;
    const draws = drawsIn(tried.execution) - asked.draws;
    if (draws === 1) runner.dice = { mapping: 'unknown', discarded: asked.draws };
    if (draws === 1) return 'scripted';
    if (draws > 1 || faceShown(runner, tried) !== undefined) return 'unscripted';
  }
  return 'none';
}

/** Sets the runner's mapping. */
export function dieCheck(runner: Runner): Check {
  const generator = srand('glibc', 1);
  const rawOf = new Map<number, number>();
  const roll = (raw: number): TestRun => runner.run(runner.specFor(String((raw % 6) + 1), () => raw));
  for (const raw of [...FACES.map(rawFor), ...Array.from({ length: SAMPLES }, () => generator.next())]) {
    const tried = roll(raw);
    if (runner.failedRuns.length > 0)
      return untested(DIE, 'Not tested, because a run did not reach its end.');
    const face = faceShown(runner, tried);
    // A 1 may be reported only as the end of the turn.
    if (face === undefined && raw === rawFor(1)) rawOf.set(1, raw);
    else if (face === undefined)
      return untested(DIE, 'No die could be read in the output. Print each roll, as in “Die: 4”.');
    else if (!isFace(face))
      return fail(DIE, {
        message: `When rand() gives ${raw}, the die shows ${face}. A face must be from 1 to 6.`,
        hint: FACE_HINT,
        mistake: 'face-out-of-range',
        run: tried.spec,
      });
    else if (!rawOf.has(face)) rawOf.set(face, raw);
    if (FACES.every((one) => rawOf.get(one) === rawFor(one))) {
      runner.dice = { ...runner.dice, mapping: faceShown(runner, roll(1)) === 2 ? 'modulo' : 'scaled' };
      break;
    }
  }
  const absent = FACES.filter((face) => !rawOf.has(face));
  if (absent.length > 0)
    return fail(DIE, {
      message: `In over ${SAMPLES} rolls, the die never shows ${listOf(absent, 'and')}.`,
      hint: FACE_HINT,
    });
  runner.raw = (face): number => rawOf.get(face) ?? 0;
  return pass(DIE, 'Each face comes up, and nothing else does.');
}
