import { expect, it } from 'vitest';
import { isNoNewer, updated } from '../../../src/lib/code-check/class/late-work.ts';

const handIn = (texts: Record<string, string>) => ({
  submission: { name: '', notes: [], files: Object.entries(texts).map(([name, text]) => ({ name, text })) },
});
const OLD = handIn({ 'Die.h': 'a', 'main.cpp': 'b' });

it('One mended file joins the others, with a note', () => {
  expect(updated(OLD, handIn({ 'Die.h': 'c' })).submission).toMatchObject({
    files: handIn({ 'Die.h': 'c', 'main.cpp': 'b' }).submission.files,
    notes: [{ message: 'main.cpp came from the earlier hand-in.' }],
  });
});

it('Another program replaces it all, and the same files change nothing', () => {
  expect(updated(OLD, handIn({ 'game.cpp': 'c' }))).toEqual(handIn({ 'game.cpp': 'c' }));
  expect(updated(OLD, handIn({ 'Die.h': 'a' }))).toBeUndefined();
});

it.each([
  ['999', '1000', true],
  ['1000', '1000', true],
  ['1000', '999', false],
  [undefined, '999', false],
])('It is told whether hand-in %s is no newer than %s', (handedIn, old, expected) => {
  expect(isNoNewer({ handedIn }, { handedIn: old })).toBe(expected);
});
