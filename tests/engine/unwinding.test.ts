import { describe, expect, it } from 'vitest';
import { lineText } from '../../src/lib/cpp/listing.ts';
import { playChapter, summarise } from '../../src/lib/engine/play.ts';
import { range } from '../support/referee.ts';
import { dra, EVERY_SCENARIO, runOf, setupWith, stepsOf } from '../support/runs.ts';

const INNER = 'catch (const out_of_range& error)';
const IN_MAIN = 'catch (const exception& e)';
const badFace = (handler: string) => [
  'throw std::out_of_range in Die::roll',
  'unwind Die::roll',
  'unwind Dice::roll_all',
  `${handler} in roll_dice`,
];
const toMain = (handler: string) => [
  'unwind roll_dice',
  'unwind play_game',
  'destroy in play_game',
  `${handler} in main`,
];
const NO_DICE = ['throw std::logic_error in Dice::roll_all', 'unwind Dice::roll_all', `no match: ${INNER}`];

// With seed 10, rand() % 7 + 1 gives a 7 and then a winning 1 and 6.
const STORIES: Record<string, { exitCode: number; story: string[] }> = {
  'dra bad-face': { exitCode: 0, story: badFace(INNER) },
  'dra rethrow': {
    exitCode: 1,
    story: [
      ...[1, 2, 3].flatMap(() => badFace(INNER)),
      'throw std::out_of_range in roll_dice',
      ...toMain(IN_MAIN),
    ],
  },
  'dra no-dice': { exitCode: 1, story: [...NO_DICE, ...toMain(IN_MAIN)] },
  'dra wrong-order': { exitCode: 0, story: badFace('catch (const exception& error)') },
  'dra by-value': { exitCode: 1, story: [...NO_DICE, ...toMain('catch (exception e)')] },
  'dra wrong-type': {
    exitCode: 134,
    story: [
      'throw const char* in Die::roll',
      `no match: ${INNER}`,
      `no match: ${IN_MAIN}`,
      'terminate in Die::roll',
    ],
  },
  'dra uncaught': { exitCode: 134, story: [NO_DICE[0], `no match: ${INNER}`, 'terminate in Dice::roll_all'] },
  'dra reseed': { exitCode: 0, story: [] },
  'dra copies': { exitCode: 0, story: [] },
  'chicago bad-round': {
    exitCode: 1,
    story: [
      'throw std::invalid_argument in playerTurn',
      'unwind playerTurn',
      'unwind playerVSplayer',
      `${IN_MAIN} in main`,
    ],
  },
  'chicago bad-face': {
    exitCode: 1,
    story: [
      'throw std::out_of_range in rollDie',
      'unwind rollDie',
      'unwind playerTurn',
      'unwind playerVSplayer',
      `${IN_MAIN} in main`,
    ],
  },
};

it('The scenarios are those that links may name', () => {
  expect(EVERY_SCENARIO.map(({ name }) => name)).toEqual(Object.keys(STORIES));
});

describe.each(EVERY_SCENARIO)('The scenario $name', ({ name, game, scenario }) => {
  it('throws, tries handlers, leaves frames and destroys in the order that C++ does', () => {
    const changes = { seed: 10, scenario: scenario.id };
    const run = runOf(game, changes);
    const story = stepsOf(run).flatMap(({ kind, flight, stack, file, line }) => {
      if (!flight) return [];
      const frame = stack.at(-1)!.name;
      const code = lineText(run.listing.files.find((one) => one.name === file)!.lines[line - 1]).trim();
      if (kind === 'throw') return `${code.slice(0, 5)} ${flight.type} in ${frame}`;
      if (kind === 'mismatch') return `no match: ${code}`;
      if (kind === 'unwind') return `unwind ${frame}`;
      return `${kind === 'catch' ? code : kind} in ${frame}`;
    });
    expect({ story, exitCode: summarise(game, setupWith(changes)).exitCode }).toEqual(STORIES[name]);
  });

  it('draws exactly the exception edges that 300 seeds take', () => {
    const idsIn = (setup: object) => game.diagram(setupWith(setup)).edges.map(({ id }) => id);
    const plain = idsIn({});
    const added = (ids: string[]) => new Set(ids.filter((id) => !plain.includes(id)));
    const listing = game.listing(setupWith({ scenario: scenario.id }));
    const taken = range(1, 300).flatMap(
      (seed) => playChapter(game, setupWith({ seed, scenario: scenario.id }), { listing }).edges,
    );
    expect(new Set(scenario.exceptionEdges)).toEqual(added(taken));
    expect(added(idsIn({ scenario: scenario.id }))).toEqual(added(taken));
  });
});

it('Catching by value loses the message that catching by reference keeps', () => {
  expect(summarise(dra, setupWith({ scenario: 'no-dice' })).stdout).toContain('there are no dice');
  expect(summarise(dra, setupWith({ scenario: 'by-value' })).stdout).toBe('Game abandoned: std::exception\n');
});

it('With the general handler first, the specific one is shown as never tried', () => {
  const caught = stepsOf(runOf(dra, { seed: 10, scenario: 'wrong-order' })).find(
    ({ kind }) => kind === 'catch',
  );
  expect(caught!.flight!.handlers.map(({ outcome }) => outcome)).toEqual(['matches', 'never tried']);
});
