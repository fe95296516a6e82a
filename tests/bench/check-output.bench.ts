// The checker's time must grow in step with the text, whatever the text is like. Long texts are timed by CPU time.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { loadGame } from '../../src/lib/catalogue.ts';
import { summarise } from '../../src/lib/engine/play.ts';
import { DEFAULT_SETUP } from '../../src/lib/engine/setup.ts';
import { checkOutput } from '../support/output-check.ts';
import { report } from './report.ts';

const TRANSCRIPTS = 'tests/fixtures/transcripts';
const FIVE_MB = 5_000_000;

async function listingOutput(id: 'dra' | 'chicago' | 'pig', seeds: number) {
  const game = await loadGame(id);
  return Array.from(
    { length: seeds },
    (_, seed) => summarise(game, { ...DEFAULT_SETUP, seed, choices: 'rrh'.repeat(60) }).stdout,
  ).join('');
}

const TEXTS: Record<string, () => string | Promise<string>> = {
  'DrA games': () => listingOutput('dra', 200),
  'Chicago games': () => listingOutput('chicago', 20),
  'a stuck loop': () => 'You rolled 2 and 3 = 5\n',
  'one endless line': () => 'Rolled 8.Key is 8.Rolled 5 ',
  'Pig games': () => listingOutput('pig', 50),
  'bare numbers': () => '8\n10\n',
};

const filled = (piece: string, length: number) =>
  piece.repeat(Math.ceil(length / piece.length)).slice(0, length);

function seconds(text: string) {
  const start = process.cpuUsage();
  checkOutput(text);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

/** By the clock, since the compiler's own threads would count as CPU time. The second of two checks, as in a page. */
function milliseconds(text: string) {
  checkOutput(text);
  const start = performance.now();
  checkOutput(text);
  return performance.now() - start;
}

// Peak memory belongs to a whole process, so each text gets its own.
const alone = process.env.DICESTEP_BENCH_TEXT;
if (alone) {
  const piece = await TEXTS[alone]();
  seconds(filled(piece, FIVE_MB / 100));
  const small = seconds(filled(piece, FIVE_MB / 10));
  const large = seconds(filled(piece, FIVE_MB));
  console.log(JSON.stringify({ small, large, megabytes: process.resourceUsage().maxRSS / 1024 }));
} else {
  const pastes = readdirSync(TRANSCRIPTS).filter((name) => name.endsWith('.txt'));
  const times = pastes.map((name) => milliseconds(readFileSync(`${TRANSCRIPTS}/${name}`, 'utf8')));
  times.sort((a, b) => a - b);
  report(`${pastes.length} usual pastes: median`, times[times.length >> 1], { unit: 'ms', atMost: 100 });
  report(`${pastes.length} usual pastes: slowest`, Math.max(...times), { unit: 'ms', atMost: 100 });
  for (const name of Object.keys(TEXTS)) {
    const env = { ...process.env, DICESTEP_BENCH_TEXT: name };
    const { small, large, megabytes } = JSON.parse(
      String(execFileSync(process.execPath, [process.argv[1]], { env })),
    );
    report(`${name}: 5 MB over 0.5 MB`, large / small, { unit: 'times', atMost: 12 });
    report(`${name}: time for 5 MB`, large, { unit: 's' });
    report(`${name}: peak memory of the process`, megabytes, { unit: 'MB', under: 300 });
  }
}
