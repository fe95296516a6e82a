import { describe, expect, it } from 'vitest';
import { summarise } from '../../src/lib/engine/play.ts';
import { DEFAULT_SETUP, TIE_RULES, type Setup } from '../../src/lib/engine/setup.ts';
import { reasonToSkip } from '../support/compilers.js';
import { scratchFolder } from '../support/folders.ts';
import { argumentsFor, compile, execute, filesOf, GAMES, hostSetup } from '../support/native.ts';

const EDGE_SEEDS = [0, 123459876, 1798187000, 2 ** 31 - 1, 2 ** 31, 2 ** 31 + 1, 2 ** 32 - 2, 2 ** 32 - 1];
const SMALL_SEEDS = Array.from({ length: 100 }, (_, i) => i + 1);
const SPREAD_SEEDS = Array.from({ length: 92 }, (_, i) => Math.imul(i + 1, 2654435761) >>> 0);
const SEEDS = [...EDGE_SEEDS, ...SMALL_SEEDS, ...SPREAD_SEEDS];
const CHAMPIONSHIPS = [1, 2, 3, 9, 50].flatMap((games) =>
  [0, 23, 2 ** 32 - 1].map((seed) => ({ seed, games })),
);

/** Whole games, games cut short, and input with capitals, white space and characters of several bytes. */
const INPUTS = [
  'rrh'.repeat(40),
  'r\nr\nr\nr\nh\n'.repeat(30),
  'hrxrRh?rrrrrrh'.repeat(12),
  'r é\tr🎲\0\u00a0h\r\n'.repeat(20),
  'rrhr',
  'r'.repeat(30),
  '',
];

const WARNING = /^(\S+?):(\d+):\d+: warning: (.*) \[(-W[^\]=]+)=?\]$/gm;
const plainQuotes = (text: string) => text.replace(/[‘’]/g, "'");

const variants = GAMES.flatMap((game) =>
  [undefined, ...game.scenarios].flatMap((scenario) => {
    const hasTies = game.options.includes('ties');
    return (hasTies ? TIE_RULES : [DEFAULT_SETUP.ties]).map((ties) => {
      const name = [game.id, scenario && `with ${scenario.id}`, hasTies && `(ties: ${ties})`]
        .filter(Boolean)
        .join(' ');
      return [name, { game, scenario, ties }] as const;
    });
  }),
);

describe.skipIf(reasonToSkip('compiler'))('Built by g++,', () => {
  it.each(variants)(
    '%s has only its declared warning, and prints and exits as the TypeScript does on 200 seeds',
    (_, { game, scenario, ties }) => {
      const folder = scratchFolder();
      const base = { ...hostSetup(folder), scenario: scenario?.id, ties };
      const listing = game.listing(base);
      const { program, diagnostics } = compile(filesOf(listing), folder);

      const warning = scenario?.warning;
      if (warning) {
        const found = [...diagnostics.matchAll(WARNING)].map(([, file, line, text, flag]) => ({
          file,
          line: Number(line),
          text,
          flag,
        }));
        const declared = {
          ...listing.place(warning.anchor),
          text: plainQuotes(warning.text),
          flag: warning.flag.replace(/=$/, ''),
        };
        expect.soft(found).toEqual([declared]);
        expect.soft(diagnostics.match(/warning:/g)).toHaveLength(1);
      } else expect.soft(diagnostics).toBe('');

      const runs = [
        ...SEEDS.map((seed, i) => ({ seed, choices: game.choices && INPUTS[i % INPUTS.length] })),
        ...(game.options.includes('games') ? CHAMPIONSHIPS : []),
      ];
      for (const run of runs) {
        const setup: Setup = { ...base, ...run };
        const { stdout, exitCode } = summarise(game, setup);
        expect({ stdout, exitCode }, JSON.stringify(run)).toEqual(
          execute(program, argumentsFor(setup), setup.choices),
        );
      }
    },
  );
});

describe.skipIf(reasonToSkip('compiler'))('Built as C,', () => {
  it.each(TIE_RULES)("Chicago's plain listing (ties: %s) has no warning and prints the same", (ties) => {
    const chicago = GAMES.find(({ id }) => id === 'chicago')!;
    const folder = scratchFolder();
    const base = { ...hostSetup(folder), ties };
    const { program, diagnostics } = compile(filesOf(chicago.listing(base)), folder, [
      'gcc',
      '-x',
      'c',
      '-std=c99',
      '-pedantic',
    ]);
    expect(diagnostics).toBe('');
    for (const setup of [base, { ...base, seed: 23, games: 50 }])
      expect(execute(program, argumentsFor(setup))).toEqual({
        stdout: summarise(chicago, setup).stdout,
        exitCode: 0,
      });
  });
});
