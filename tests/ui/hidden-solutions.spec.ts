import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { SITE } from '../../src/tasks/built.js';
import { ROOT, runTool } from '../../src/tasks/run.js';
import { filesIn, pagesIn, staticHost } from '../support/static-host.ts';
import { SCENARIOS, stepperOn } from './stepper.ts';

let folder: string;
let host: Awaited<ReturnType<typeof staticHost>>;
let root: string;

test.beforeAll(async () => {
  test.setTimeout(300_000);
  folder = mkdtempSync(join(tmpdir(), 'dicestep-hidden-'));
  const settings = { NODE_ENV: 'production', DICESTEP_HIDE_SOLUTIONS: '1', DICESTEP_TEST_SITE: folder };
  const options = { env: { ...process.env, ...settings } };
  expect(runTool('vite', ['build', '--logLevel', 'error'], options)).toBe(true);
  host = await staticHost({ '/~teacher/dice/': folder });
  root = `${host.origin}/~teacher/dice/`;
});

test.afterAll(() => {
  host?.stop();
  rmSync(folder, { recursive: true });
});

/** Drops quotes, brackets, commas and colours, so that a line is found whether it is text or tokens. */
const squeeze = (text: string) =>
  text
    .replace(/,\s*["'`](keyword|type|string|number|comment|directive)["'`]\]/g, '')
    .replace(/[\s"'`\\[\],]/g, '');

function textOf(site: string) {
  const files = filesIn(site).filter((path) => !/^compiler\/|\.woff2$/.test(path));
  const text = files.map((path) => readFileSync(join(site, path), 'utf8')).join('\n');
  // JavaScript that returns the word "dice" is not the C++ `return dice;`.
  return squeeze(text.replace(/return`\w+`/g, ''));
}

/** Each line that tests, loops, assigns, counts, returns or prints. Very short ones occur in any JavaScript. */
function logicLines() {
  const games = join(ROOT, 'src/lib/games');
  return filesIn(games)
    .filter((path) => /\/cpp\//.test(path))
    .flatMap((path) => readFileSync(join(games, path), 'utf8').split('\n'))
    .map((line) => line.replace(/\/\/.*/, '').trim())
    .filter((line) => /^(if|else if|for|while|return|printf)\b|=|\+\+|<</.test(line))
    .filter((line) => squeeze(line).length > 9 && !/^(while \(true\)|return (true|false);)$/.test(line));
}

test('No line of logic is in the hidden build, though the same search finds each in the usual one', () => {
  const [usual, hidden] = [textOf(SITE), textOf(folder)];
  const lines = logicLines();
  expect(lines.length).toBeGreaterThan(100);
  expect(lines.filter((line) => !usual.includes(squeeze(line)))).toEqual([]);
  expect(lines.filter((line) => hidden.includes(squeeze(line)))).toEqual([]);
  for (const condition of ['}==7||${', '}<2||${', 'argc>2'])
    expect([usual.includes(condition), hidden.includes(condition)], condition).toEqual([true, false]);
});

test('Every page opens under a sub-path, and its links stay there', async ({ page }) => {
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  for (const path of pagesIn(folder)) {
    await page.goto(root + path);
    await expect(page.getByRole('navigation').first(), path).toBeVisible();
    const links = await page.evaluate(() => [...document.links].map(({ href }) => href));
    faults.push(...links.filter((link) => link.startsWith(host.origin) && !link.startsWith(root)));
  }
  expect([...faults, ...host.missing]).toEqual([]);
});

test('A game steps through the outline, and no condition is spelt out', async ({ page }) => {
  const stepper = stepperOn(page);
  await stepper.open(`${root}dra/?seed=23`);
  await stepper.press('End');
  await expect(stepper.output).toContainText('You win!');
  await expect(stepper.line).toHaveText(/^\s*63\s*…\s*ended · the condition is true\s*$/);
  await expect(stepper.code).toContainText('bool play_game()');
  await expect(stepper.code).toContainText('… play_game() …');
  await expect(stepper.code).toContainText('outline only');
  await expect(stepper.code).not.toContainText(/==|\bif\b|\bwhile\b/);
});

test('The listing cannot be opened in the editor', async ({ page }) => {
  await stepperOn(page).open(`${root}dra/?seed=23`);
  await expect(page.getByRole('link', { name: 'Edit this code' })).toHaveCount(0);
  await page.goto(`${root}code/?game=dra&seed=23`);
  await expect(page.getByRole('alert')).toContainText('hides the solutions');
});

test('Every scenario plays in the outline, with its throws and warnings', async ({ page }) => {
  const stepper = stepperOn(page);
  for (const [game, scenarios] of Object.entries(SCENARIOS))
    for (const scenario of scenarios) {
      await stepper.open(`${root}${game}/?scenario=${scenario}`);
      if (scenario === 'reseed' || scenario === 'copies') continue;
      await stepper.press('t');
      await expect(stepper.line, scenario).toContainText('throw ');
    }
  await stepper.open(`${root}dra/?scenario=wrong-order`);
  await stepper.button(/^Dice_game\.cpp/).click();
  await expect(stepper.code).toContainText('will be caught by earlier handler');
});
