import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadGame } from '../../src/lib/catalogue.ts';
import type { Game } from '../../src/lib/engine/game.ts';
import { readLink, writeLink } from '../../src/lib/teaching/game-link.ts';
import type { Setup } from '../../src/lib/engine/setup.ts';
import { END, Run, START } from '../../src/lib/engine/run.ts';
import releasedLines from '../fixtures/released-lines.json';
import { dieOf, range } from '../support/referee.ts';
import { chicago, dra, EVERY_SCENARIO, pig, runOf, setupWith, stepsOf, walk } from '../support/runs.ts';

const faces = (count: number) => range(1, count).map(dieOf('msvc', 5));

const CASES: { name: string; game: Game; changes: Partial<Setup> }[] = [
  { name: 'DrA', game: dra, changes: { seed: 23 } },
  { name: 'DrA waiting for dice', game: dra, changes: { dice: [3, 1, 3, 5] } },
  { name: 'DrA with no dice typed yet', game: dra, changes: { dice: [] } },
  { name: 'Chicago', game: chicago, changes: { seed: 4294967295, rng: 'apple', ties: 'one' } },
  { name: 'a championship', game: chicago, changes: { seed: 23, games: 3, ties: 'draw' } },
  { name: 'a championship waiting between games', game: chicago, changes: { games: 2, dice: faces(44) } },
  { name: 'Pig', game: pig, changes: { dice: [4, 1, 6, 6, 6, 2], choices: 'rrhrrrrh' } },
  { name: 'Pig with odd input', game: pig, changes: { seed: 23, choices: "r&#%+ 'é🎲,=h" } },
  { name: 'Pig waiting for a die', game: pig, changes: { dice: [4], choices: 'rr' } },
  ...EVERY_SCENARIO.map(({ name, game, scenario }) => ({
    name,
    game,
    changes: { seed: 4, scenario: scenario.id },
  })),
];

describe.each(CASES)('In a run of $name', ({ game, changes }) => {
  const setup = setupWith(changes);
  const run = Run.of(game, setup);

  it('the link of every step leads back to that step', () => {
    const modes = readLink(game, new Map()).modes;
    const elsewhere = Run.of(game, setup);
    for (const cursor of walk(run, 'line')) {
      const link = writeLink(game, { setup, position: run.position(cursor), modes });
      const read = readLink(game, new Map(new URLSearchParams(link)));
      expect(read.problems).toEqual([]);
      expect({ ...read.setup, ...(setup.dice && { seed: setup.seed }) }).toEqual(setup);
      expect(elsewhere.locate(read.position), link).toEqual(cursor);
    }
  });

  it.each(['roll', 'line'] as const)('Back undoes Forward by %s, and Forward reaches the end', (grain) => {
    const cursors = walk(run, grain, run.locate(START));
    expect(cursors.slice(1).map((cursor) => run.previous(cursor, grain))).toEqual(cursors.slice(0, -1));
    expect(cursors.at(-1)).toEqual(run.locate(END));
  });

  // A game with choices also halts at each of them.
  if (!game.choices)
    it('Forward by roll misses no roll and no step of an exception, and otherwise halts once a roll', () => {
      const stops = walk(run, 'roll', run.locate(START)).map((cursor) => run.step(cursor));
      const inFlight = stops.filter(({ flight }) => flight);
      expect(inFlight).toEqual(stepsOf(run).filter(({ flight }) => flight));
      // Chicago's result has a step of its own, after the last roll's.
      const endsChicago = (roll: number) => stops[0].machine.board && roll > 0 && roll % 22 === 0;
      for (const roll of range(0, stops.at(-1)!.roll))
        if (!inFlight.some((step) => step.roll === roll))
          expect(stops.filter((step) => step.roll === roll)).toHaveLength(endsChicago(roll) ? 2 : 1);
    });

  it('every step is on a line of the listing, in a drawn state, by drawn transitions, with a sentence', () => {
    const { states, edges } = game.diagram(setup);
    for (const { file, line, machine, caption } of stepsOf(run)) {
      expect(run.listing.files.find(({ name }) => name === file)!.lines[line - 1].tokens).not.toEqual([]);
      expect(states.map(({ id }) => id)).toContain(machine.state);
      expect(edges.map(({ id }) => id)).toEqual(expect.arrayContaining([...machine.taken, ...machine.path]));
      expect(`${caption.headline} ${caption.detail}`).toMatch(/^\S.* \S/);
      expect(`${caption.headline} ${caption.detail}`).not.toMatch(/undefined|NaN/);
    }
  });
});

it.each([
  { name: 'DrA', game: dra, games: undefined, most: 8 },
  { name: 'a championship', game: chicago, games: 2, most: 46 },
])('Typing another roll of $name never changes an earlier step', ({ game, games, most }) => {
  const face = fc.integer({ min: 1, max: 6 });
  const rolls = fc.array(fc.tuple(face, face), { minLength: 1, maxLength: most, size: 'max' });
  const endOfAGame = range(0, 22).map((): [number, number] => [2, 2]);
  fc.assert(
    fc.property(rolls, (typed) => {
      const [before, after] = [typed.slice(0, -1), typed].map((some) =>
        stepsOf(runOf(game, { games, dice: some.flat() })),
      );
      expect(after.slice(0, before.length)).toEqual(before);
    }),
    { seed: 1, numRuns: 15, examples: [[endOfAGame], [[[3, 1]]]] },
  );
});

it('A position past the end is clamped, and a line stays within its roll', () => {
  const run = runOf(dra, { seed: 23 });
  expect(run.step(run.locate({ roll: 99, line: 0 }))).toMatchObject({ roll: 7, machine: { state: 'win' } });
  expect(run.locate({ roll: 2, line: 999 })).toEqual(run.locate({ roll: 2 }));
});

it.each(releasedLines)(
  'A released link into $game $setup.scenario opens on the line that it did',
  async ({ game, setup, rolls }) => {
    const run = runOf(await loadGame(game), setup);
    const opened = rolls.map((places, roll) =>
      places
        .split(' ')
        .map((_, line) => run.step(run.locate({ roll, line })))
        .map(({ file, line }) => `${file}:${line}`)
        .join(' '),
    );
    expect(opened).toEqual(rolls);
  },
);
