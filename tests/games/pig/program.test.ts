import { describe, expect, it } from 'vitest';
import { RNG_IDS } from '../../../src/lib/dice/platforms.ts';
import { seedShowing, summarise } from '../../../src/lib/engine/play.ts';
import { readSetup } from '../../../src/lib/engine/read-setup.ts';
import { START } from '../../../src/lib/engine/run.ts';
import { readLink, writeLink } from '../../../src/lib/teaching/game-link.ts';
import { dra, pig, runOf, setupWith, stepsOf, walk } from '../../support/runs.ts';

const ASK = 'Roll or hold? (r/h): ';

function played(dice: number[], choices: string) {
  const { stdout } = summarise(pig, setupWith({ dice, choices }));
  return stdout.slice(stdout.indexOf('TURN 1'));
}

it('A whole game has the wording of the starter program', () => {
  expect(played([4, 5, 1, 6, 5], 'rrhrrrh')).toBe(`TURN 1
${ASK}Die: 4
${ASK}Die: 5
${ASK}Score for turn: 9
Total score: 9

TURN 2
${ASK}Die: 1
Turn over. No score.

TURN 3
${ASK}Die: 6
${ASK}Die: 5
${ASK}Score for turn: 11
Total score: 20

You finished in 3 turns!

Game over!
`);
});

it('Neither 19 banked nor 24 unheld ends the game', () => {
  expect(played([6, 6, 5, 2], 'rrrrh')).toContain('Total score: 19\n\nTURN 2');
  expect(played([6, 6, 6, 6, 1], 'rrrrr')).toContain('No score.\n\nTURN 2');
});

it.each([
  ['R', 1],
  [' \t\n', 0],
  ['é', 2],
  ['🎲', 4],
])('The input %j is %i invalid choices', (choices, count) => {
  expect(played([], choices)).toBe(`TURN 1\n${`${ASK}Invalid choice. Try again.\n`.repeat(count)}${ASK}`);
});

it('Forward halts at each choice and at the end of each turn, with the turn, its score and the score', () => {
  const run = runOf(pig, { dice: [4, 6, 3, 1], choices: 'rrhrr' });
  const stops = walk(run, 'roll', run.locate(START)).map((cursor) => {
    const { state, figures } = run.step(cursor).machine;
    return `${state} ${figures!.map(({ value }) => value).join(' ')}`;
  });
  // prettier-ignore
  expect(stops).toEqual([
    'choosing 1 0 0', 'choosing 1 4 0', 'choosing 1 10 0', 'held 1 0 10',
    'choosing 2 0 10', 'choosing 2 3 10', 'bust 2 0 10', 'choosing 3 0 10',
  ]);
});

it('Making another choice never changes an earlier step', () => {
  const choices = 'rrhxrrrrhhrrrh';
  const all = stepsOf(runOf(pig, { seed: 23, choices }));
  for (let made = 0; made < choices.length; made++) {
    const some = stepsOf(runOf(pig, { seed: 23, choices: choices.slice(0, made) }));
    expect(all.slice(0, some.length)).toEqual(some);
  }
});

it('A link escapes its choices just as a browser would leave them', () => {
  const { modes } = readLink(pig, new Map());
  const link = writeLink(pig, { setup: setupWith({ choices: "r&#'é h" }), position: START, modes });
  expect(link).toBe('?seed=1&choices=r%26%23%27%C3%A9+h');
  expect(new URL(link, 'http://localhost/').search).toBe(link);
});

it('Choices are refused when there are too many, or the game reads none', () => {
  expect(readSetup(pig, { choices: 'r'.repeat(10_001) }).problems[0].message).toMatch(/10,001.*10,000/);
  expect(readSetup(dra, { choices: 'r' }).problems[0].message).toMatch(/no choices setting/);
});

const SHOWN: Record<string, RegExp> = {
  bust: /^TURN 1\n(.*Die: [2-6]\n){3}.*Die: 1\n/m,
  bank: /Total score: [1-9]\d*\n\nTURN 2\n.*Die: [2-6]\n.*Die: 1\n/,
  'not-held': /^TURN 1\n(.*Die: [2-6]\n){4}.*Die: 1\n/m,
  'one-turn': /finished in 1 turns/,
  'hold-nothing': /Score for turn: 0\n/,
  invalid: /Die: [2-6]\n.*Invalid choice.*\n.*Die: [2-6]\n/,
};

describe.each(RNG_IDS)('On %s', (rng) => {
  it.each(pig.showcases)('the seed and choices found for $id show it', (rule) => {
    const seed = seedShowing(pig, setupWith({ rng }), rule);
    const { stdout, rolls } = summarise(pig, setupWith({ rng, seed, choices: rule.choices }));
    expect(stdout).toMatch(SHOWN[rule.id]);
    if (rule.id === 'not-held') expect(rolls.flat().reduce((sum, face) => sum + face)).toBeGreaterThan(20);
  });
});
