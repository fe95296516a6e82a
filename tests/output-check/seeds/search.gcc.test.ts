import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { compareSeed } from '../../../src/lib/output-check/seeds/compare.ts';
import { searchSeeds } from '../../../src/lib/output-check/seeds/search.ts';
import { reasonToSkip } from '../../support/compilers.js';
import { scratchFolder } from '../../support/folders.ts';
import { compile } from '../../support/native.ts';
import { NOW, pairsOf } from '../../support/printed-rolls.ts';

const PROGRAM = String.raw`#include <cstdio>
#include <cstdlib>
int main(int argc, char** argv) {
  if (argc > 1) srand(atol(argv[1]));
  for (int i = 0; i < 16; i++) printf("%d ", rand() % 6 + 1);
}`;

it.skipIf(reasonToSkip('compiler'))("The seed of a compiled program's dice is found", () => {
  const { program } = compile({ 'dice.cpp': PROGRAM }, scratchFolder());
  const rolls = (...seed: number[]) =>
    pairsOf(
      String(execFileSync(program, seed.map(String)))
        .trim()
        .split(' ')
        .map(Number),
    );
  for (const seed of [517, 99_999, NOW - 80_000])
    expect(searchSeeds(rolls(seed), { around: NOW }).matches).toMatchObject([{ seed }]);
  const [{ rng, unseeded }] = searchSeeds(rolls(), { around: NOW }).matches;
  expect(unseeded).toBe(true);
  expect(compareSeed(rolls(NOW), { seed: 23, rng, around: NOW }).cause).toMatchObject({
    id: 'reseeded',
    proved: true,
  });
});
