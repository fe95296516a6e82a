import { describe, expect, it } from 'vitest';
import { summarise } from '../../src/lib/engine/play.ts';
import { reasonToSkip } from '../support/compilers.js';
import { scratchFolder } from '../support/folders.ts';
import { throwsUnderGdb } from '../support/gdb.ts';
import { argumentsFor, compile, filesOf, GAMES, hostSetup } from '../support/native.ts';

const scenarios = GAMES.flatMap((game) =>
  game.scenarios.map(({ id }) => [`${game.id} with ${id}`, game, id] as const),
);

describe.skipIf(reasonToSkip('debugger'))('Under gdb,', () => {
  it.each(scenarios)('%s has the same stack at each throw, and the same catch lines', (_, game, scenario) => {
    const folder = scratchFolder();
    const base = { ...hostSetup(folder), scenario };
    const files = filesOf(game.listing(base));
    const { program } = compile(files, folder, ['g++', '-g', '-O0']);

    // Starting gdb is slow, so of 300 seeds only those run that throw or catch somewhere new.
    const seen = new Set<string>();
    const lengths = game.options.includes('games') ? [undefined, 3] : [undefined];
    const runs = lengths
      .flatMap((games) => Array.from({ length: 300 }, (_, seed) => ({ ...base, seed, games })))
      .map((setup) => ({ setup, exceptions: summarise(game, setup).exceptions }))
      .filter(({ exceptions }) => {
        const before = seen.size;
        if (exceptions.length === 0) seen.add('nothing thrown');
        for (const { stack, caughtAt } of exceptions) seen.add(JSON.stringify([stack, caughtAt]));
        return seen.size > before;
      });

    const real = throwsUnderGdb(
      program,
      Object.keys(files),
      runs.map(({ setup }) => argumentsFor(setup)),
    );
    expect(real).toHaveLength(runs.length);
    runs.forEach(({ setup, exceptions }, i) => {
      const run = `arguments: ${argumentsFor(setup).join(' ')}`;
      expect(
        exceptions.map(({ stack, caughtAt }) => ({ stack, caughtAt })),
        run,
      ).toEqual(real[i]);
      expect(
        exceptions.map(({ thrownAt }) => thrownAt),
        run,
      ).toEqual(real[i].map(({ stack: [{ file, line }] }) => ({ file, line })));
    });
  });
});
