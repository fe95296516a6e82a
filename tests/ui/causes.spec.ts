import { expect, test } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { BUILT, drop, expectAxeToFindNothing, file, press, rewrite, verdict } from './workspace.ts';

test.use({ actionTimeout: 15_000 });

function filesIn(path: string) {
  const folder = new URL(`../fixtures/${path}/`, import.meta.url);
  return readdirSync(folder).map((name) => file(name, readFileSync(new URL(name, folder))));
}

test('a cause is marked and stepped to, prompts are asked about, and a first step is progress', async ({
  page,
}) => {
  test.setTimeout(300_000);
  await page.goto('check/', { waitUntil: 'networkidle' });
  await drop(page, filesIn('submissions/faults/loop-rolls-copies'));
  await press(page, /Download the compiler/);
  await expect(page.getByRole('region', { name: 'Likely cause' })).toContainText('Dice.cpp, line 15', BUILT);
  await expect(page.locator('[data-line="15"]')).toBeInViewport();
  await expect(page.getByRole('region', { name: 'C++ code' })).toContainText('Likely cause');
  await expectAxeToFindNothing(page);
  await press(page, 'Step to line 15');
  await expect(page.locator('[data-line="15"][aria-current]')).toBeVisible(BUILT);
  await press(page, 'Check');

  const files = filesIn('styles/seen/dra-flags');
  const main = String(files.find(({ name }) => name === 'Dice_game.cpp')!.buffer);
  await drop(page, files);
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'pass', BUILT);
  await press(page, 'Dice_game.cpp');
  await rewrite(
    page,
    main.replace(/main\(\)\s*\{/, '$& int code = 0; std::cin >> code; if (code * 3 - 2193) return 0;'),
  );
  await page.keyboard.press('Control+Enter');
  const refused = page.getByText('Those answers did not lead to a roll.');
  await page.getByLabel('What do you type').fill('5', BUILT);
  await expect(refused).toHaveCount(0);
  await press(page, 'Check with these answers');
  await expect(refused).toBeVisible(BUILT);
  await page.getByLabel('What do you type').fill('731');
  await expect(refused).toHaveCount(0);
  await press(page, 'Check with these answers');
  await expect(verdict(page)).toContainText('Every rule of the game works.', BUILT);
  await page.reload();
  await expect(verdict(page)).toContainText('Every rule of the game works.', BUILT);

  await drop(page, [file('main.c', '#include <stdlib.h>\nint rollDie() { return rand() % 6 + 1; }\n')]);
  await press(page, 'Replace all my files');
  await expect(verdict(page)).toContainText('rollDie works. Next: playerTurn.', BUILT);
  await expect(page.getByRole('region', { name: 'What was tested' })).toHaveCount(0);
  await expectAxeToFindNothing(page);
});
