import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { DEFAULT_SETUP } from '../../src/lib/engine/setup.ts';
import { reasonToSkip } from '../support/compilers.js';
import { scratchFolder } from '../support/folders.ts';
import { compare, traceUnderGdb, type Json, type Source, type Step } from '../support/gdb-variables.ts';
import { filesOf, GAMES } from '../support/native.ts';
import { trace } from '../support/trace.ts';

interface Program {
  files: Source[];
  seed?: number;
  input?: string;
}

const FOLDER = fileURLToPath(new URL('../fixtures/programs/first-year', import.meta.url));
/** With it, bad-face throws and DrA's game goes past its first roll. */
const SEED = 5;

function fixture(program: string): Program {
  const all = readdirSync(join(FOLDER, program)).map((name) => ({
    name,
    text: readFileSync(join(FOLDER, program, name), 'utf8'),
  }));
  return {
    files: all.filter(({ name }) => name !== 'input.txt'),
    input: all.find(({ name }) => name === 'input.txt')?.text,
  };
}

function listing(id: string, scenario?: string): [string, Program] {
  const game = GAMES.find((game) => game.id === id)!;
  const files = Object.entries(filesOf(game.listing({ ...DEFAULT_SETUP, scenario }))).map(([name, text]) => ({
    name,
    text,
  }));
  const title = scenario ? `${id} with ${scenario}` : id;
  return [title, { files, seed: SEED, input: game.choices && 'xrrh'.repeat(20) }];
}

const PROGRAMS: [string, Program][] = [
  ...GAMES.map(({ id }) => listing(id)),
  listing('dra', 'bad-face'),
  listing('dra', 'no-dice'),
  ...readdirSync(FOLDER).map((name): [string, Program] => [name, fixture(name)]),
];

async function traceBoth({ files, ...options }: Program) {
  const [theirs, ours] = await Promise.all([
    traceUnderGdb(files, scratchFolder(), options),
    trace(files, options),
  ]);
  return { theirs, ours };
}

// The native side relies on glibc, for rand() and for marking memory as unset or freed.
describe.skipIf(reasonToSkip('debugger') || process.platform !== 'linux')('Against gdb,', () => {
  it.each(PROGRAMS)('%s has the same variables at each line', async (_, program) => {
    const { ours, theirs } = await traceBoth(program);
    const { faults, values, aligned, missed, extra } = compare(program.files, ours.steps, theirs.steps);
    expect.soft(ours.stdout).toBe(theirs.stdout);
    expect.soft(faults).toEqual([]);
    expect.soft(missed, 'Only gdb stops here').toEqual([]);
    expect.soft(extra, 'Only we stop here').toEqual([]);
    // The rest are braces, headers, catch lines and declarations with no code.
    expect.soft(aligned / theirs.steps.length).toBeGreaterThan(0.8);
    expect(values).toBeGreaterThan(aligned);
  });

  it('a wrong, hidden, missing or invented value is found, and so is a lost step', async () => {
    const program = fixture('gradebook');
    const { ours, theirs } = await traceBoth(program);
    const against = (steps: Step[]) => compare(program.files, steps, theirs.steps);
    function faultsWith(name: string, value?: Json) {
      const steps: Step[] = structuredClone(ours.steps);
      const { variables } = steps.find(({ line }) => line === 38)!;
      if (value === undefined) delete variables[name];
      else variables[name] = value;
      return against(steps).faults;
    }

    expect(faultsWith('bestIndex', -1)).toEqual([]);
    for (const value of [0, '-1', null, { '?': 'unreadable' }, undefined])
      expect(faultsWith('bestIndex', value)).toEqual([
        `grades.c:38 bestIndex: ours ${JSON.stringify(value)}, gdb's -1`,
      ]);
    expect(faultsWith('j', 0)).toEqual(["grades.c:38 j: ours 0, gdb's null"]);
    expect(faultsWith('total', 0)).toEqual(["grades.c:38 total: ours 0, gdb's undefined"]);
    expect(faultsWith('best', { name: null, marks: [null, 7, null], avg: null, grade: null })).toEqual([
      "grades.c:38 best.marks[1]: ours 7, gdb's null",
    ]);
    expect(against(ours.steps.filter(({ line }) => line !== 47)).missed).toContain('grades.c:47');
  });
});
