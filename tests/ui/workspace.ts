// What the tests of /code/ share.
import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

export const BUILT = { timeout: 150_000 };
export const HELLO = '#include <stdio.h>\nint main(void)\n{\n    printf("Hello");\n    return 0;\n}\n';

export const verdict = (page: Page) => page.getByTestId('verdict');
export const editor = (page: Page) => page.getByRole('textbox', { name: 'Code of' });
export const fileTabs = (page: Page) => page.getByRole('group', { name: 'Files' }).getByRole('button');
export const press = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true }).first().click();
export const file = (name: string, text: string | Uint8Array) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(text),
});

export async function drop(page: Page, files: { name: string; buffer: Buffer }[]) {
  const dataTransfer = await page.evaluateHandle(
    (texts) => {
      const transfer = new DataTransfer();
      for (const [name, text] of texts) transfer.items.add(new File([text], name));
      return transfer;
    },
    files.map(({ name, buffer }) => [name, String(buffer)]),
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

export async function rewrite(page: Page, text: string) {
  await editor(page).press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

export async function stepUntil(page: Page, key: string, code: string) {
  await expect(async () => {
    await page.keyboard.press(key);
    expect(await page.locator('[data-line][aria-current]:visible', { hasText: code }).count()).toBe(1);
  }).toPass({ intervals: [0], timeout: 15_000 });
}

export async function expectAxeToFindNothing(page: Page) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect.soft(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  }
}

/** Whether the browser asks before the tab is closed. Call it last: a navigation straight after it can hang. */
export async function asksBeforeClosing(page: Page) {
  const asked = page.waitForEvent('dialog').then(
    (dialog) => dialog.dismiss().then(() => true),
    () => false,
  );
  await page.close({ runBeforeUnload: true });
  return asked;
}
