import { expect, test } from 'vitest';
import { InputError } from '../../src/lib/base/input-error.ts';
import { loadCheckers, loadSeedQuery } from '../../src/lib/catalogue.ts';
import { checkCode } from '../../src/lib/code-check/check-code.ts';
import { playChapter, summarise } from '../../src/lib/engine/play.ts';
import { checkOutput } from '../../src/lib/output-check/check-output.ts';
import { searchFor } from '../../src/lib/teaching/stories/search.ts';
import { dra, pig, runOf, setupWith, stepsOf } from '../support/runs.ts';

/** None of the catalogue's tables of checkers, stories and odds has this id. */
const game = { ...dra, id: 'new', title: 'A new game' };
const checkers = await loadCheckers();

test('A game with no checker plays and steps', () => {
  expect(summarise(game, setupWith({ seed: 23 }))).toMatchObject({
    game: 'new',
    stdout: expect.stringMatching(/^Rolled 3 \+ 1/),
  });
  expect(stepsOf(runOf(game, { seed: 23 })).at(-1)).toMatchObject({
    kind: 'exit',
    machine: { state: 'win' },
  });
});

test.each([dra, pig])('Seeds are found for every edge of a copy of $title', async (original) => {
  const copy = { ...original, id: 'new' };
  const query = await loadSeedQuery(copy.id);
  const { edges } = copy.diagram(setupWith({}));
  expect(edges.length).toBeGreaterThan(3);
  for (const { id: edge } of edges) {
    const search = searchFor(copy, query, setupWith({}), { edge }, 1);
    search.tryMore(1000);
    expect(playChapter(copy, search.found[0].setup).edges, edge).toContain(edge);
  }
});

test('Asking to check it is refused in a sentence', async () => {
  expect(checkOutput(checkers.output, 'Rolled 3 + 4 = 7', { game: game.id })).toMatchObject({
    verdict: 'unreadable',
    message: 'DiceStep can play this game, but cannot check its output.',
  });
  await expect(checkCode(undefined, checkers, { files: [], notes: [] }, { game: game.id })).rejects.toThrow(
    new InputError('DiceStep can play this game, but cannot check its code.'),
  );
});
