import { expect, it } from 'vitest';
import { GAME_IDS, loadCheckers, loadGame } from '../../src/lib/catalogue.ts';
import { markedGames } from '../../src/lib/code-check/marks/scheme.ts';
import { commonMistakes } from '../../src/lib/teaching/common-mistakes.ts';
import { readLink } from '../../src/lib/teaching/game-link.ts';
import { readLessonLink } from '../../src/lib/teaching/lessons/link.ts';

const games = await Promise.all(GAME_IDS.map(loadGame));
const failing = (game: string, ...checks: object[]) => ({
  game,
  verdict: 'fail',
  causes: [],
  mistakes: [...new Set(checks.flatMap(({ mistake }) => mistake ?? []))],
  checks: checks.map((check) => ({ group: 'rules', passed: false, ...check })),
});

it('One slip counts once, and the commonest comes first', () => {
  const craps = failing(
    'dra',
    { id: 'seven-wins', mistake: 'craps-rules' },
    { id: 'key-loses', mistake: 'craps-rules' },
  );
  const copy = { ...failing('dra', { id: 'fair-dice' }), causes: [{ isAboutCopy: true }] };
  expect(
    commonMistakes([copy, craps, undefined, craps], games).map(({ madeBy, link }) => [madeBy, link.path]),
  ).toEqual([
    [[1, 3], 'lessons/?lesson=not-craps'],
    [[0], 'lessons/?lesson=copies'],
  ]);
});

it('Every check of every game leads to a lesson or a seed that opens', async () => {
  for (const [id, { checks }] of markedGames(await loadCheckers()))
    for (const check of checks) {
      const [{ link }] = commonMistakes([failing(id, { ...check, group: check.group ?? 'rules' })], games);
      const [page, query] = link.path.split('/');
      const parameters = new Map(new URLSearchParams(query));
      const read =
        page === 'lessons' ? readLessonLink(parameters) : readLink(await loadGame(page), parameters);
      expect([read.problems, Boolean(read.view ?? read.rule)], link.path).toEqual([[], true]);
    }
});
