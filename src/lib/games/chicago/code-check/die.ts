// Tests rollDie.
import { FACE_HINT } from '../../../code-check/testing/calibration.ts';
import type { Judge, Rule, Suite } from '../../../code-check/testing/rules.ts';
import { valuesOf } from '../../../code-check/testing/runner.ts';
import { FACES, isFace } from '../../../dice/source.ts';

export const DIE: Rule = {
  id: 'roll-die',
  title: 'rollDie gives every face from 1 to 6',
  holds: 'Each face from 1 to 6 comes up about as often, and nothing else does.',
};
const NAME = 'rollDie';
const IN_TURN = [...FACES, ...FACES.toReversed(), ...FACES.flatMap((face) => [face, face])];

const scripted: Judge = (run) => ({
  shows: [DIE.id],
  findings: [],
  isMisled: valuesOf(run).join() !== run.play.faces?.join(),
});

const sampled: Judge = (run) => {
  const sums = valuesOf(run).map((value) => value ?? NaN);
  const bad = sums.findIndex((value) => !Number.isInteger(value) || !isFace(value));
  const finding = {
    rule: DIE.id,
    message: `On call ${bad + 1}, ${NAME} returns ${Number.isNaN(sums[bad]) ? 'nothing' : sums[bad]}. A face must be from 1 to 6.`,
    hint: FACE_HINT,
    mistake: 'face-out-of-range',
    shortest: { ...run.play, call: { name: NAME, times: bad + 1 } },
    rank: bad,
  } as const;
  return { shows: [], findings: bad < 0 ? [] : [finding], sums, parts: sums.map(String) };
};

export const DIE_SUITE: Suite = {
  tests: NAME,
  rules: [DIE],
  scripted: {
    plays: () => [FACES, IN_TURN].map((faces) => ({ faces, call: { name: NAME, times: faces.length } })),
    judge: (runs) => (runs.some((run) => scripted(run).isMisled) ? undefined : scripted),
  },
  sampled: {
    play: () => ({ call: { name: NAME, times: 600 } }),
    runs: [3, 3],
    judge: () => sampled,
    reseeds: DIE.id,
  },
};
