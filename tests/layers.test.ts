import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { ROOT } from '../src/tasks/run.js';

const eslint = new ESLint({ cwd: ROOT, ruleFilter: ({ ruleId }) => ruleId === 'dicestep/layers' });

async function complaints(filePath: string, code: string) {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/${filePath}` });
  return messages.map(({ message }) => message);
}

const ONLY_THE_CATALOGUE = 'Only catalogue.ts imports a game';

test.each([
  ['lib/dice/a.ts', "import '../engine/game.ts';", 'dice may not import from engine'],
  ['lib/engine/a.ts', "import type { A } from '$lib/catalogue.ts';", 'may not import from catalogue.ts'],
  ['lib/output-check/a.ts', "export * from '../code-check/a.ts';", 'may not import from code-check'],
  ['lib/teaching/a.ts', 'await import(`../games/${id}/game.ts`);', ONLY_THE_CATALOGUE],
  ['lib/teaching/a.ts', "import.meta.glob('../games/*/stories.ts');", ONLY_THE_CATALOGUE],
  ['lib/games/pig/a.ts', "import '../dra/machine.ts';", ONLY_THE_CATALOGUE],
  ['cli/a.ts', "await import('../lib/games/dra/game.ts');", ONLY_THE_CATALOGUE],
  [
    'lib/ui/odds/A.svelte',
    "<script>import '../game/B.svelte';</script>",
    'ui/odds may not import from ui/game',
  ],
  ['lib/ui/shared/a.ts', "import '../check/a.ts';", 'ui/shared may not import from ui/check'],
  ['lib/ui/game/a.ts', "import '../../../cli/a.ts';", 'may not import from outside src/lib'],
  ['lib/helpers/a.ts', 'export {};', 'in no layer'],
])('Lint refuses, in %s: %s', async (file, code, message) => {
  expect(await complaints(file, code)).toEqual([expect.stringContaining(message)]);
});

test.each([
  ['lib/engine/a.ts', "import '../dice/dice.ts'; import './game.ts'; import 'xstate';"],
  ['lib/games/pig/odds/a.ts', "import '../machine.ts'; import '../../../teaching/a.ts';"],
  ['lib/catalogue.ts', "await import('./games/pig/game.ts');"],
  ['lib/ui/odds/a.ts', "import '../shared/a.ts'; import '$lib/catalogue.ts';"],
  ['routes/a.ts', "import '$lib/ui/odds/Odds.svelte';"],
])('Lint allows, in %s: %s', async (file, code) => {
  expect(await complaints(file, code)).toEqual([]);
});
