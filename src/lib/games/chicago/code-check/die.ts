// Tests rollDie, and learns from it how to script the dice.
import { listOf } from '../../../base/words.ts';
import { FACE_HINT, RESEEDED_HINT } from '../../../code-check/common-checks.ts';
import { pass, type Fault, type Rule } from '../../../code-check/grading.ts';
import type { Check, RunSpec } from '../../../code-check/report.ts';
import { rawFor, timeFor } from '../../../code-check/run-spec.ts';
import { srand } from '../../../dice/generators.ts';
import { FACES, isFace } from '../../../dice/source.ts';
import type { Called, Runner } from './runner.ts';

const RULE: Rule = { id: 'roll-die', title: 'rollDie gives every face from 1 to 6' };
const ROLLS = 600;
/** Over five standard deviations from a fair die's 100. */
const [FEWEST, MOST] = [52, 152];
const MOST_DISCARDED = 20;

const rolling = (times: number): NonNullable<RunSpec['call']> => ({ name: 'rollDie', times });

/** Fair values given as a script, so that a stray srand cannot repeat them. */
function fairScript(length: number): NonNullable<RunSpec['script']> {
  const generator = srand('glibc', 1);
  const raw = Array.from({ length }, () => generator.next());
  return { raw, faces: raw.map((value) => (value % 6) + 1) };
}

function faultIn(runner: Runner, { values, drawn, spec, execution }: Called): Fault | undefined {
  const firstCalls = (times: number): RunSpec => ({
    script: fairScript(Math.ceil(drawn / ROLLS) * times),
    call: rolling(times),
  });
  if (execution.ending.kind === 'out-of-dice')
    return {
      message: 'rollDie keeps calling rand() without returning.',
      hint: 'One call is enough for one die.',
      run: spec,
    };
  if (values[0] === undefined)
    return { message: 'rollDie returns nothing.', hint: 'It must return the face as an int.' };
  if (new Set(values).size === 1) {
    const later = [1, 2, 3, 4, 5, 6].map((run) => ({ ...firstCalls(2), time: timeFor(run) }));
    const moved = drawn === 0 && later.find((run) => runner.run(run).values[0] !== values[0]);
    if (moved)
      return {
        message:
          'rollDie gives the same face until the clock changes, so its generator is seeded again for every roll.',
        hint: RESEEDED_HINT,
        mistake: 'reseed-every-roll',
        run: moved,
      };
    return {
      message: `rollDie always returns ${values[0]}.`,
      hint: 'Each call should work out a new face from rand(), and return it.',
      run: firstCalls(2),
    };
  }
  const bad = values.findIndex((value) => !Number.isInteger(value) || !isFace(value ?? 0));
  if (bad >= 0) {
    const raw = drawn === ROLLS ? spec.script?.raw[bad] : undefined;
    return {
      message: `${raw === undefined ? `On call ${bad + 1}` : `When rand() gives ${raw}`}, rollDie returns ${values[bad]}. A face must be from 1 to 6.`,
      hint: FACE_HINT,
      mistake: 'face-out-of-range',
      run:
        raw === undefined
          ? firstCalls(bad + 1)
          : { script: { raw: [raw], faces: [(raw % 6) + 1] }, call: rolling(1) },
    };
  }
  const counts = FACES.map((face) => values.filter((value) => value === face).length);
  const absent = FACES.filter((face) => counts[face - 1] === 0);
  if (absent.length > 0)
    return {
      message: `In ${ROLLS} calls, rollDie never returns ${listOf(absent, 'and')}.`,
      hint: FACE_HINT,
      run: spec,
    };
  if (counts.some((count) => count < FEWEST || count > MOST))
    return {
      message: `rollDie is not fair: in ${ROLLS} calls, the faces 1 to 6 come up ${listOf(counts, 'and')} times.`,
      hint: 'Each face should come from as many rand() values as any other.',
      run: spec,
    };
  return undefined;
}

function learnDice(runner: Runner, { values, drawn, spec }: Called): void {
  const discarded = drawn - ROLLS;
  if (discarded < 0 || discarded > MOST_DISCARDED) return;
  const raws = spec.script?.raw.slice(discarded, drawn) ?? [];
  const fits = (faceOf: (raw: number) => number): boolean =>
    raws.every((raw, i) => faceOf(raw) === values[i]);
  const scaled = fits((raw) => Math.floor((raw / 2 ** 31) * 6) + 1) ? 'scaled' : 'unknown';
  const mapping = fits((raw) => (raw % 6) + 1) ? 'modulo' : scaled;
  runner.dice = { mapping, discarded };
  runner.raw = mapping === 'unknown' ? (face): number => raws[values.indexOf(face)] : rawFor;
  const trial = [...FACES, ...FACES.toReversed(), ...FACES.flatMap((face) => [face, face])];
  if (runner.call(rolling(trial.length), trial).values.join() === trial.join()) return;
  runner.dice = { mapping: 'unknown', discarded: 0 };
  runner.raw = undefined;
}

export function dieChecks(runner: Runner): Check[] {
  const refusal = runner.refusal('rollDie', [RULE]);
  if (refusal) return refusal;
  const sample = runner.run({ script: fairScript(ROLLS * 6), call: rolling(ROLLS) });
  const fault = sample.fault ?? faultIn(runner, sample);
  if (fault) return runner.failAll('rollDie', [RULE], fault);
  learnDice(runner, sample);
  const run = runner.call(rolling(FACES.length), FACES).spec;
  return [
    pass(
      RULE,
      `In ${ROLLS} calls, each face from 1 to 6 comes up about as often, and nothing else does.`,
      run,
    ),
  ];
}
