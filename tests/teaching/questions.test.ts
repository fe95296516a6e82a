import { expect, test } from 'vitest';
import type { Game } from '../../src/lib/engine/game.ts';
import { questionsOf } from '../../src/lib/teaching/prediction/questions.ts';
import type { Setup } from '../../src/lib/engine/setup.ts';
import { chicago, dra, EVERY_SCENARIO, pig, runOf, setupWith } from '../support/runs.ts';

function ask(game: Game, changes: Partial<Setup>) {
  const run = runOf(game, changes);
  return [...questionsOf(run.chapter(0), game.diagram(setupWith(changes)), run.listing).values()];
}
const answers = (game: Game, changes: Partial<Setup>) =>
  ask(game, changes).map(({ options, answer }) => options[answer].label);

test('Each roll is a question, answered as the rules say', () => {
  expect(answers(dra, { dice: [3, 1, 5, 6, 2, 2] })).toEqual(['key set', 'rolling', 'lose']);
  expect(answers(dra, { dice: [5, 6] })).toEqual(['win']);
  expect(answers(chicago, { dice: [1, 1, 1, 2, 1, 1, 2, 1] })).toEqual(['hit', 'miss', 'miss', 'hit']);
  expect(answers(pig, { dice: [4, 1, 6], choices: 'rrrh' })).toEqual(['choosing', 'bust', 'choosing']);
});

test.each([
  ['no-dice', ['exception in main']],
  ['by-value', ['exception in main']],
  ['uncaught', ['none']],
  ['rethrow', [...Array(3).fill('out_of_range in roll_dice'), 'exception in main']],
])('The throws of %s are answered with their handlers', (scenario, expected) => {
  expect(answers(dra, { scenario, seed: 1 })).toEqual(expected);
});

test.each(EVERY_SCENARIO)(
  'Every throw in $name is asked about, without its catcher',
  ({ game, scenario }) => {
    for (let seed = 1; seed <= 5; seed++) {
      const changes = { scenario: scenario.id, seed };
      const throws = ask(game, changes).filter(({ kind }) => kind === 'handler');
      expect(throws).toHaveLength(runOf(game, changes).chapter(0).exceptions.length);
      for (const { step } of throws) expect(step.flight).toMatchObject({ catcher: undefined, handlers: [] });
    }
  },
);

test.each([dra, chicago, pig])(
  '$title waits on the same line and in the same state whatever the dice',
  (game) => {
    const views = new Set<string>();
    for (let first = 1; first <= 6; first++)
      for (let second = 1; second <= 6; second++) {
        const [{ step, options }] = ask(game, { dice: [first, second], choices: game.choices && 'r' });
        views.add(
          JSON.stringify([step.file, step.line, step.stop, step.machine, step.caption.headline, options]),
        );
      }
    expect(views.size).toBe(1);
  },
);
