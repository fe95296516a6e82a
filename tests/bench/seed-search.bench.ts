// The glibc seed search against the plain way in C: call srand for each seed, and stop at the first wrong die.
// Both look through the same seeds for the same dice, and are timed by CPU time, best of several turns.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { STYLES } from '../../src/lib/output-check/seeds/recipe.ts';
import { scanSeeds } from '../../src/lib/output-check/seeds/scan.ts';
import { searchSeeds } from '../../src/lib/output-check/seeds/search.ts';
import { facesOf, NOW, pairsOf, rollsOf, sumsOnly } from '../support/printed-rolls.ts';
import { report } from './report.ts';

const TURNS = 3;
const RANGE = { first: NOW - 500_000, count: 1_000_000 };
const FACES = facesOf('glibc', NOW, 20);

const LOOP = String.raw`#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
  const int faces[] = {${FACES.join()}};
  unsigned found = 0;
  clock_t start = clock();
  for (unsigned seed = ${RANGE.first}u; seed < ${RANGE.first + RANGE.count}u; seed++) {
    int i = 0;
    srand(seed);
    while (i < ${FACES.length} && rand() % 6 + 1 == faces[i]) i++;
    if (i == ${FACES.length}) found = seed;
  }
  printf("%u %f", found, (double)(clock() - start) / CLOCKS_PER_SEC);
}`;

function cpuSeconds(work: () => unknown) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

const best = (turn: () => number) => Math.min(...Array.from({ length: TURNS }, turn));

// First, so that the search is timed below as it runs in use: after it has met every platform.
const unfindable = rollsOf('glibc', 123_456_789, 22);
for (const [name, rolls] of Object.entries({ faces: unfindable, sums: sumsOnly(unfindable) })) {
  const seconds = best(() => cpuSeconds(() => searchSeeds(rolls, { around: NOW })));
  report(`whole search, every platform, from ${name}`, seconds * 1000, { unit: 'ms' });
}

const ours = best(() =>
  cpuSeconds(() => {
    if (scanSeeds(pairsOf(FACES), 'glibc', RANGE, STYLES)[0]?.seed !== NOW)
      throw new Error('The seed was missed');
  }),
);
report('glibc search', RANGE.count / ours / 1e6, { unit: 'million seeds/s' });

const folder = mkdtempSync(join(tmpdir(), 'dicestep-bench-'));
try {
  const program = join(folder, 'loop');
  execFileSync('gcc', ['-O2', '-x', 'c', '-', '-o', program], { input: LOOP });
  const theirs = best(() => {
    const [found, seconds] = String(execFileSync(program)).split(' ').map(Number);
    if (found !== NOW) throw new Error('This benchmark needs a gcc that uses glibc');
    return seconds;
  });
  report('gcc -O2 loop over srand', RANGE.count / theirs / 1e6, { unit: 'million seeds/s' });
  report('glibc search against that loop', theirs / ours, { unit: 'times', atLeast: 3 });
} finally {
  rmSync(folder, { recursive: true, force: true });
}
