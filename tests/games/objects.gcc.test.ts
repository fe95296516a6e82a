// The boxes and arrows that the stepper draws, held to a native build of the listing.
import { describe, expect, it } from 'vitest';
import { Run } from '../../src/lib/engine/run.ts';
import type { Step } from '../../src/lib/engine/step.ts';
import type { Variable } from '../../src/lib/engine/value.ts';
import { reasonToSkip } from '../support/compilers.js';
import { scratchFolder } from '../support/folders.ts';
import { traceUnderGdb, type Json } from '../support/gdb-variables.ts';
import { compile, execute, filesOf, hostSetup } from '../support/native.ts';
import { chicago, dra, pig, setupWith } from '../support/runs.ts';

const withParts = (variable: Variable): Variable[] => [
  variable,
  ...(variable.parts ?? []).flatMap(withParts),
];
const everythingIn = ({ stack }: Step) => stack.flatMap(({ variables }) => variables.flatMap(withParts));

/** As the gdb script writes it: a reference is what its arrow leads to. */
function jsonOf({ kind, text, parts = [], target }: Variable, step: Step): Json {
  if (kind === 'link')
    return jsonOf(
      everythingIn(step).find(({ id }) => id === target)!,
      step,
    );
  if (kind === 'list') return parts.map((part) => jsonOf(part, step));
  if (kind === 'object') return Object.fromEntries(parts.map((part) => [part.name, jsonOf(part, step)]));
  return kind === 'unset' ? null : text!.startsWith("'") ? text![1] : JSON.parse(text!);
}

describe.skipIf(reasonToSkip('debugger') || process.platform !== 'linux')('Against gdb,', () => {
  it.each([
    ['DrA', dra, {}],
    ['DrA with copies', dra, { scenario: 'copies' }],
    ['Chicago', chicago, {}],
    ['Pig', pig, { choices: 'rrh'.repeat(20) }],
  ])('each variable of %s is what the line finds there, or leaves there', async (_, game, changes) => {
    const setup = setupWith({ seed: 23, ...changes });
    const run = Run.of(game, setup);
    const files = Object.entries(filesOf(run.listing)).map(([name, text]) => ({ name, text }));
    const { steps: real } = await traceUnderGdb(files, scratchFolder(), { seed: 23, input: setup.choices });
    let [at, compared] = [0, 0];
    for (const step of run.chapter(0).steps.filter(({ kind }) => kind === 'line')) {
      const { name, variables } = step.stack.at(-1)!;
      // A call is shown again as it returns, and gdb does not stop on a heading or on `while (true)`.
      const next = real.findIndex((one, i) => i >= at && one.function.startsWith(name));
      const here = real.findIndex(
        (one, i) => i >= at && i <= next + 2 && one.file === step.file && one.line === step.line,
      );
      if (here < 0) continue;
      at = here;
      const after = real.find((one, i) => i > here && one.function === real[here].function);
      const shown = variables.filter(({ isDestroyed, name }) => !isDestroyed && name !== 'Die()');
      const ours = Object.fromEntries(shown.map((variable) => [variable.name, jsonOf(variable, step)]));
      const theirs = (key: string) => [real[here].variables[key], after?.variables[key]];
      for (const [key, value] of Object.entries(ours)) {
        // The counter that ends a loop is out of scope before gdb stops again.
        if (key === 'round' && value === 13) continue;
        expect.soft(theirs(key), `${key} at ${step.file}:${step.line}`).toContainEqual(value);
        compared++;
      }
    }
    expect(at).toBeGreaterThan(real.length - 5);
    expect(compared).toBeGreaterThan(real.length);
  });
});

const COUNTER = `#include <cstdio>
struct Counted {
    static inline int alive = 0;
    Counted() { alive++; }
    Counted(const Counted&) { alive++; }
    ~Counted() { alive--; }
};
#define COUNT std::printf("alive %d\\n", Counted::alive);
`;
/** Each is counted as it is reached, which is after the line before it. */
const COUNTED_LINES = {
  'Die.cpp': ['value = 1;', 'value = face;', 'return value;'],
  'Dice.cpp': ['dice.push_back(die);', 'if (dice.empty())'],
  'Dice_game.cpp': ['return sum;', 'if (sum == 7 || sum == 11)'],
};

describe.skipIf(reasonToSkip('compiler'))('Built by g++ with a Die that counts its copies,', () => {
  it.each([undefined, 'copies'])(
    'DrA (scenario: %s) has as many Die objects alive as are drawn',
    (scenario) => {
      const folder = scratchFolder();
      const setup = { ...hostSetup(folder), seed: 23, scenario };
      const run = Run.of(dra, setup);
      const listed = filesOf(run.listing);
      const files = {
        ...listed,
        'Die.h': listed['Die.h'].replace('class Die', `${COUNTER}class Die : Counted`),
      };
      for (const [file, lines] of Object.entries(COUNTED_LINES))
        for (const line of lines)
          files[file] = files[file].replace(
            line,
            line.includes('push_back') ? `${line} COUNT` : `COUNT ${line}`,
          );
      const { stdout } = execute(compile(files, folder, ['g++', '-std=c++17']).program, ['23']);

      const drawn = run
        .chapter(0)
        .steps.filter(
          ({ kind, file, line }) =>
            kind === 'line' && COUNTED_LINES[file].includes(listed[file].split('\n')[line - 1].trim()),
        )
        .map((step) => everythingIn(step).filter(({ name }) => name === 'value').length);
      expect(drawn).toEqual([...stdout.matchAll(/alive (\d+)/g)].map(([, count]) => Number(count)));
      expect(new Set(drawn)).toEqual(new Set([1, 2, 3, 4]));
    },
  );
});
