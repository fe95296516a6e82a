// All the script that a game page fetches, preloads and inline script included, each file gzipped alone.
import { gzipSync } from 'node:zlib';
import type { Response } from '@playwright/test';
import { GAME_IDS } from '../../src/lib/catalogue.ts';
import { openGame, withTab } from './browser.ts';
import { report } from './report.ts';

for (const game of GAME_IDS)
  await withTab(async (page) => {
    const responses = new Map<string, Response>();
    page.on('response', (response) => responses.set(response.url(), response));
    await openGame(page, `${game}/?seed=23`);
    // Script that loads only on first use counts too.
    for (const key of ['PageDown', 'End', '?']) await page.keyboard.press(key);
    await page.waitForLoadState('networkidle');

    const fetched = [...responses.values()].filter((one) =>
      one.headers()['content-type']?.includes('javascript'),
    );
    if (fetched.length === 0) throw new Error(`No script was seen to load for /${game}/`);
    const inline = await page.locator('script:not([src])').allTextContents();
    const scripts = [...(await Promise.all(fetched.map((one) => one.body()))), inline.join('')];
    const bytes = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);
    report(`/${game}/, gzipped script in ${fetched.length} files`, bytes / 1000, { unit: 'KB', atMost: 100 });
  });
