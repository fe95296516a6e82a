// Key press to paint, read from Chromium's trace of the page's main thread.
// "Work" is that thread's CPU time in every task from the one that handles keydown to the one that
// paints the result: script, style, layout, paint and garbage collection. "Elapsed" is the same span
// by the clock, so it adds the wait for the next frame and any time lost to other programs.
// Neither includes rasterising, which is done on other threads, or the display's own delay.
// Nor is an animation running: one starts only when a step has stayed on screen for longer than here.
import type { Browser, Page } from '@playwright/test';
import { trace, type TraceEvent } from './browser.ts';
import { report } from './report.ts';

const FRAME_MS = 1000 / 60;
const TIMELINE = ['devtools.timeline', 'disabled-by-default-devtools.timeline'];

export type Press = { work: number; elapsed: number };

const end = ({ ts, dur = 0 }: TraceEvent) => ts + dur;

function pressesIn(events: TraceEvent[]): Press[] {
  const keydowns = events.filter(
    ({ name, args }) => name === 'EventDispatch' && args.data?.type === 'keydown',
  );
  return keydowns.map((keydown, index) => {
    const thread = events.filter(({ pid, tid }) => pid === keydown.pid && tid === keydown.tid);
    const paint = thread.find(({ name, ts }) => name === 'Paint' && ts > keydown.ts);
    if (!paint || paint.ts > (keydowns[index + 1]?.ts ?? Infinity)) throw new Error('A key painted nothing');
    const tasks = thread.filter(
      (task) => task.name === 'RunTask' && end(task) > keydown.ts && task.ts <= paint.ts,
    );
    return {
      work: tasks.reduce((sum, { tdur, dur = 0 }) => sum + (tdur ?? dur), 0) / 1000,
      elapsed: (end(tasks.at(-1)!) - keydown.ts) / 1000,
    };
  });
}

export const painted = (page: Page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 30))));

/** Goes forward and then back again, letting each step be painted. */
export async function thereAndBack(page: Page, browser: Browser, steps: number) {
  const keys = ['PageDown', 'PageUp'].flatMap((key) => Array<string>(steps).fill(key));
  const events = await trace(browser, TIMELINE, async () => {
    for (const key of keys) {
      await page.keyboard.press(key);
      await painted(page);
    }
  });
  const presses = pressesIn(events);
  if (presses.length !== keys.length) throw new Error(`${presses.length} of ${keys.length} keys were traced`);
  return presses;
}

export function percentile(presses: Press[], measure: keyof Press, share: number) {
  const sorted = presses.map((press) => press[measure]).sort((a, b) => a - b);
  return sorted[Math.ceil(share * sorted.length) - 1];
}

export function reportPresses(name: string, presses: Press[]) {
  const oneFrame = { unit: 'ms', atMost: FRAME_MS };
  console.log(`${name}, ${presses.length} presses`);
  report('work, median', percentile(presses, 'work', 0.5), oneFrame);
  report('work, 95th percentile', percentile(presses, 'work', 0.95), oneFrame);
  report('elapsed, median', percentile(presses, 'elapsed', 0.5), { unit: 'ms' });
}
