// The DrA simulation against the loop that a student would write in C. Both play the same games from the same seed,
// must count the same wins, and are timed by CPU time, best of several turns.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { roller } from '../../src/lib/dice/bulk-rolls.ts';
import { DRA } from '../../src/lib/games/dra/odds/exact.ts';
import { draSimulation } from '../../src/lib/games/dra/odds/simulation.ts';
import { report } from './report.ts';

const TURNS = 3;
const GAMES = 10_000_000;
const SEED = 23;

const LOOP = String.raw`#include <stdio.h>
#include <stdlib.h>
#include <time.h>
static int roll(void) { return rand() % 6 + 1 + rand() % 6 + 1; }
static int play(void) {
  int key = roll();
  if (key == 7 || key == 11) return 1;
  if (key == 2 || key == 3 || key == 12) return 0;
  for (;;) {
    int sum = roll();
    if (sum == 7) return 1;
    if (sum == key) return 0;
  }
}
int main(void) {
  int wins = 0;
  clock_t start = clock();
  srand(${SEED});
  for (int game = 0; game < ${GAMES}; game++) wins += play();
  printf("%d %f", wins, (double)(clock() - start) / CLOCKS_PER_SEC);
}`;

function simulate(games: number) {
  const start = process.cpuUsage();
  const { wins } = draSimulation(DRA, roller('glibc', SEED))(games);
  const { user, system } = process.cpuUsage(start);
  return { wins, seconds: (user + system) / 1e6 };
}

const peakMegabytes = () => process.resourceUsage().maxRSS / 1024;
simulate(GAMES / 10);
const peakBefore = peakMegabytes();
simulate(GAMES);
report('growth in peak memory from 1 to 10 million games', peakMegabytes() - peakBefore, {
  unit: 'MB',
  under: 5,
});

const folder = mkdtempSync(join(tmpdir(), 'dicestep-bench-'));
try {
  const program = join(folder, 'loop');
  execFileSync('gcc', ['-O2', '-x', 'c', '-', '-o', program], { input: LOOP });
  let [ours, theirs] = [Infinity, Infinity];
  for (let turn = 0; turn < TURNS; turn++) {
    const simulated = simulate(GAMES);
    const [wins, seconds] = String(execFileSync(program)).split(' ').map(Number);
    if (wins !== simulated.wins)
      throw new Error(`C counted ${wins} wins and we ${simulated.wins}. Does this gcc use glibc?`);
    [ours, theirs] = [Math.min(ours, simulated.seconds), Math.min(theirs, seconds)];
  }
  report('DrA simulation', GAMES / ours / 1e6, { unit: 'million games/s' });
  report('gcc -O2 loop', GAMES / theirs / 1e6, { unit: 'million games/s' });
  report('DrA simulation against that loop', theirs / ours, { unit: 'times', atLeast: 1 });
} finally {
  rmSync(folder, { recursive: true, force: true });
}
