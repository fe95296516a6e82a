// Marks classes of five-file DrA programs with the command line, as a TA would. No two share a source file.
// `taskset` gives it one core or two, so this needs Linux. The peak is the whole process's resident memory.
// The large class is the small one's twenty programs over again, so only its size differs.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CLI } from '../../src/tasks/built.js';
import { canvasZip, draPrograms } from '../support/classes.ts';
import { report } from './report.ts';

const folder = mkdtempSync(join(tmpdir(), 'dicestep-'));
process.on('exit', () => rmSync(folder, { recursive: true }));
const PEAK = join(folder, 'peak');
const AT_EXIT = `import fs from 'node:fs';
process.on('exit', () => fs.writeFileSync(${JSON.stringify(PEAK)}, String(process.resourceUsage().maxRSS)));`;

async function measured(cores: string, ...args: string[]) {
  const start = performance.now();
  const node = [process.execPath, '--import', `data:text/javascript,${encodeURIComponent(AT_EXIT)}`];
  const child = spawn('taskset', ['-c', cores, ...node, CLI, 'test', ...args], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [chunks] = await Promise.all([child.stdout.toArray(), once(child, 'exit')]);
  const kilobytes = Number(readFileSync(PEAK, 'utf8'));
  return {
    seconds: (performance.now() - start) / 1000,
    peak: (kilobytes * 1024) / 1e6,
    result: JSON.parse(Buffer.concat(chunks).toString()),
  };
}

async function classOf(count: number, cores: string) {
  const zip = join(folder, 'submissions.zip');
  writeFileSync(zip, canvasZip(draPrograms(), count));
  const run = await measured(cores, zip, '--class', '--json');
  if (run.result.filter(({ score }) => score !== null).length !== count)
    throw new Error('Not everyone got a mark.');
  return run;
}

function submission(name: string, files: { name: string; text: string }[]) {
  mkdirSync(join(folder, name));
  for (const file of files) writeFileSync(join(folder, name, file.name), file.text);
  return join(folder, name);
}

const alone = [];
for (const [index, files] of draPrograms().entries())
  if (index % 4 === 0) alone.push(await measured('0', submission(`s${index}`, files), '--gradescope'));
report(
  'one submission for Gradescope, the highest peak of five',
  Math.max(...alone.map(({ peak }) => peak)),
  { unit: 'MB', atMost: 768 * 0.85 },
);
report('the same, the longest on one core', Math.max(...alone.map(({ seconds }) => seconds)), { unit: 's' });

const macros = Array.from({ length: 12 }, (_, i) => `#define M${i + 1} ${`M${i} `.repeat(10)}`).join('\n');
const greedy = await measured(
  '0,1',
  submission('greedy', [
    { name: 'main.cpp', text: `#define M0 1,\n${macros}\nint all[] = { M12 };\nint main() {}\n` },
  ]),
  '--json',
);
if (!/more memory/.test(greedy.result[0].message)) throw new Error(greedy.result[0].message);
report('a build that eats memory', greedy.peak, { unit: 'MB', under: 1500 });

const [one, two] = [await classOf(60, '0'), await classOf(60, '0,1')];
if (JSON.stringify(one.result) !== JSON.stringify(two.result)) throw new Error('The cores changed a result.');
report('60 on one core', one.seconds, { unit: 's' });
report('60 on two cores', two.seconds, { unit: 's' });
report('two cores against one', two.seconds / one.seconds, { unit: 'times', atMost: 0.65 });

const large = await classOf(600, '0,1');
report('the peak for 60', two.peak, { unit: 'MB' });
report('the peak for 600', large.peak, { unit: 'MB' });
report('600 against 60', large.peak / two.peak, { unit: 'times', atMost: 1 });
