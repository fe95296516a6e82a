import { chromium, type Browser, type Page } from '@playwright/test';
import { browserLaunchOptions } from '../support/browser.js';
import { serveSite } from '../support/server.ts';

export interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Times are in microseconds; `tdur` is the part of `dur` in which the thread was running. */
  ts: number;
  dur?: number;
  tdur?: number;
  args: {
    data?: { type?: string };
    dumps?: { process_totals?: { private_footprint_bytes?: string } };
  };
}

/** Serves the built site and opens a blank 1280×720 tab, for as long as `use` runs. */
export async function withTab(use: (page: Page, browser: Browser) => Promise<void>) {
  const { url, stop } = await serveSite();
  try {
    const browser = await chromium.launch(await browserLaunchOptions());
    try {
      const viewport = { width: 1280, height: 720 };
      // Saving the site for offline use would count as script that the page fetched.
      await use(await browser.newPage({ baseURL: url, viewport, serviceWorkers: 'block' }), browser);
    } finally {
      await browser.close();
    }
  } finally {
    await stop();
  }
}

export async function openGame(page: Page, link: string) {
  await page.goto(link);
  await page.waitForSelector('[data-state][aria-current="step"]');
  await page.evaluate(() => document.fonts.ready);
}

export async function goToGame(page: Page, game: number) {
  await page.getByRole('textbox', { name: 'Go to game' }).fill(String(game));
  await page.keyboard.press('Enter');
}

/** Chromium's own record of what happens during `action`. */
export async function trace(browser: Browser, categories: string[], action: () => Promise<unknown>) {
  await browser.startTracing(undefined, { categories });
  await action();
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  return events.sort((a, b) => a.ts - b.ts);
}
