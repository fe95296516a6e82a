import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { SITE } from '../../src/tasks/built.js';
import { staticHost } from '../support/static-host.ts';

const NEEDED = 'allow-scripts allow-same-origin allow-forms allow-downloads allow-modals';

test.use({ serviceWorkers: 'allow' });

for (const [kind, headers] of Object.entries({
  'A plain host': {},
  'A host open to all origins': { 'Access-Control-Allow-Origin': '*' },
}))
  test(`${kind}: a sandboxed frame says what it needs, and works when given it`, async ({ page }) => {
    const host = await staticHost({ '/': SITE }, headers);
    const faults: string[] = [];
    page.on('pageerror', ({ message }) => /service ?worker/i.test(message) && faults.push(message));
    const frame = page.frameLocator('iframe');
    const embed = (sandbox: string) =>
      page.setContent(
        `<iframe sandbox="${sandbox}" width="1200" height="700" src="${host.origin}/dra/?seed=23&roll=1"></iframe>`,
      );
    try {
      await page.goto(`${host.origin}/llvm-licence.txt`);
      await embed('allow-scripts');
      await expect(frame.getByRole('alert')).toContainText(NEEDED);
      await expect(frame.getByText('Loading…')).toBeHidden();
      // The site is saved for offline use after a moment.
      await page.waitForTimeout(2000);
      expect(faults).toEqual([]);
      await embed(NEEDED);
      await expect(frame.getByTestId('output')).toContainText('Key: 4');
      await expect(frame.getByRole('alert')).toHaveCount(0);
    } finally {
      host.stop();
    }
  });

test('A page opened as a file says that it needs a server', async ({ page }) => {
  await page.goto(pathToFileURL(`${SITE}/dra/index.html`).href);
  await expect(page.getByText('cannot run from a file')).toBeVisible();
});

test('A browser that is too old is told which will do', async ({ page }) => {
  await page.addInitScript(() => delete HTMLElement.prototype.popover);
  await page.goto('');
  await expect(page.getByText('Chrome or Edge 114, Firefox 125 or Safari 17')).toBeVisible();
});
