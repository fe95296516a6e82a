import { expect, type Locator, type Page } from '@playwright/test';

async function centreOf(target: Locator) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await target.boundingBox())!;
  return [x + width / 2, y + height / 2] as const;
}

/** Two clicks on one spot, a human's gap apart, whatever has come to lie there by the second. */
export async function doubleClick(target: Locator) {
  const { mouse } = target.page();
  await mouse.move(...(await centreOf(target)));
  for (const clickCount of [1, 2]) {
    await mouse.down({ clickCount });
    await mouse.up({ clickCount });
    await target.page().waitForTimeout(120);
  }
}

/** Opens a menu with the mouse and picks from it. A native list is outside the page, so the pick is Playwright's. */
export async function pickWithMouse(menu: Locator, option: Parameters<Locator['selectOption']>[0]) {
  await menu.click();
  await menu.page().keyboard.press('Escape');
  await menu.selectOption(option);
  await expect(menu).toBeFocused();
}

/** The names of the controls that something else lies over, in the open dialog if there is one. */
export function coveredControls(page: Page) {
  return page.evaluate(() => {
    const scope = document.querySelector('dialog[open]') ?? document;
    return [...scope.querySelectorAll('a, button, select, textarea, summary, label.button')]
      .filter((control) => control.checkVisibility())
      .filter((control) => {
        control.scrollIntoView({ block: 'center' });
        const { x, y, width, height } = control.getClientRects()[0];
        return !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      })
      .map((control) => control.ariaLabel ?? control.textContent);
  });
}
