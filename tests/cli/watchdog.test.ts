import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { Watchdog } from '../../src/cli/code-check/watchdog.ts';

const asScript = (source: string) => new URL(`data:text/javascript,${encodeURIComponent(source)}`);

/** Does what the submission's name says. */
const THREAD = asScript(`
  import { parentPort } from 'node:worker_threads';
  parentPort.on('message', async ({ submission: { name } }) => {
    while (name === 'hang compiling');
    parentPort.postMessage({ kind: 'built' });
    while (name === 'hang running');
    if (name === 'crash') throw new Error('no memory');
    parentPort.postMessage({ kind: 'done', result: name });
  });
  parentPort.postMessage({ kind: 'ready' });`);

const job = (name: string) => ({ submission: { name, files: [], notes: [] } });

it('A hang or a crash has its own message, and the next submission is still tested', async () => {
  const watchdog = new Watchdog(THREAD, 2);
  onTestFinished(() => watchdog.stop());
  const outcomes = [];
  for (const name of ['hang compiling', 'hang running', 'crash', 'fine'])
    outcomes.push(await watchdog.check(job(name)));
  expect(outcomes).toEqual([
    { failure: expect.stringMatching(/^Compiling it took over 2 s/) },
    { failure: expect.stringMatching(/^Running it took over 2 s/) },
    { failure: expect.stringContaining('no memory') },
    { result: 'fine' },
  ]);
});

it('Stopping it ends the wait for a submission, however long its limit', async () => {
  const watchdog = new Watchdog(THREAD, 3600);
  await watchdog.check(job('fine'));
  const waiting = watchdog.check(job('hang compiling'));
  await watchdog.stop();
  expect(await waiting).toHaveProperty('failure');
});

it('Stopping it while the compiler loads leaves no thread running', async () => {
  const watchdog = new Watchdog(THREAD, 3600, () => sleep(50));
  const waiting = watchdog.check(job('fine')).catch(() => 'stopped');
  await watchdog.stop();
  expect(await waiting).toBe('stopped');
});

it('A compiler that cannot be loaded is not held against a student', async () => {
  const watchdog = new Watchdog(asScript('throw new Error("no such file")'), 2);
  await expect(watchdog.check(job('fine'))).rejects.toThrow(/compiler cannot be loaded \(no such file\)/);
});
