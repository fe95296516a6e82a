import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, type Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { canvasZip, fixtureFiles } from '../support/classes.ts';
import { dicestep } from '../support/cli.ts';
import { BUILT, expectAxeToFindNothing, file, press, rewrite, verdict } from './workspace.ts';

const BASE = fixtureFiles('submissions/dra/base');
const CRAPS = fixtureFiles('submissions/dra/base', 'submissions/dra/craps-rules');
const ESSAY = [{ name: 'essay.pdf', text: '' }];

const rows = (page: Page) => page.getByRole('table', { name: 'Students' }).locator('tbody tr');
const names = (page: Page) => rows(page).locator('td:first-child button');
const markOf = (page: Page, name: string) =>
  page.getByRole('textbox', { name: `Mark for ${name}`, exact: true });
const commentOf = (page: Page, name: string) =>
  page.getByRole('textbox', { name: `Comment for ${name}`, exact: true });

async function downloaded(page: Page, button: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return download.path();
}

test('A zip of 60 students becomes a zip of feedback and a filled gradebook, across a cancel and a reload', async ({
  page,
}) => {
  test.setTimeout(600_000);
  // Programs in C build quickest.
  const right = fixtureFiles('submissions/chicago/plain-c');
  const wrong = right.map(({ name, text }) => ({ name, text: text.replace('% 6 + 1', '% 7 + 1') }));
  await page.goto('grade/');
  await page
    .getByLabel('Choose files')
    .setInputFiles(file('submissions.zip', canvasZip([right, right, right, wrong, ESSAY], 60)));
  await expect(rows(page)).toHaveCount(60);
  await expect(markOf(page, 's1')).toHaveValue('18', BUILT);
  await press(page, 'Cancel');
  await page.reload();
  await expect(markOf(page, 's1')).toHaveValue('18');
  await press(page, /^Test the other \d+$/);
  await expect(
    page.getByText('60 students: 36 pass, 12 have something to fix and 12 have no automatic mark.'),
  ).toBeVisible({ timeout: 500_000 });

  await expect(markOf(page, 's5')).toHaveValue('');
  await markOf(page, 's5').fill('9');
  await commentOf(page, 's5').fill('Bien, Zoë: use <vector>.');
  await page.reload();
  await expect(page.getByText('11 students need a person.')).toBeVisible();

  const feedback = unzipSync(readFileSync(await downloaded(page, 'Download feedback')));
  expect(Object.keys(feedback)).toEqual(
    Array.from({ length: 60 }, (_, i) => `s${i + 1}_${1001 + i}_${50_000 + i * 10}_feedback.txt`),
  );
  const texts = Object.values(feedback).map((bytes) => strFromU8(bytes));
  expect(texts.filter((text) => text.includes('Mark: 18 of 18'))).toHaveLength(36);
  expect(texts[3]).toMatch(/What fails.*line.* to look at.*\.c:\d+: /s);
  expect(texts[4]).toMatch(/Mark: 9 of 18.*Bien, Zoë: use <vector>\./s);
  expect(texts[9]).toContain('Mark: none yet');
  expect(readFileSync(await downloaded(page, 'Download CSV'), 'utf8')).toMatch(
    /^\uFEFFpath,.*,1005,9,18,[^,]*,"Bien, Zoë/s,
  );

  const book = 'Student,ID,Section,Lab (7)\nPoints Possible,,,100\nA,1001,X,\nE,1005,X,\nJ,1010,X,\n';
  await page.getByLabel('Fill in my gradebook').setInputFiles(file('book.csv', book));
  await expect(page.getByText(/not found in the gradebook: s2 \(1002\); s3/)).toBeVisible();
  expect(readFileSync(await downloaded(page, 'Download the gradebook'), 'utf8')).toBe(
    book.replace('1001,X,', '1001,X,100').replace('1005,X,', '1005,X,50'),
  );
});

test('A marker sorts, opens a student, changes the points, and takes late work', async ({
  page,
  context,
}) => {
  test.setTimeout(300_000);
  await page.goto('code/');
  await page
    .getByLabel('Choose files')
    .setInputFiles(file('submissions.zip', canvasZip([BASE, CRAPS, ESSAY])));
  await press(page, 'Mark the class');
  await expect(page.getByText('3 students: 1 passes')).toBeVisible(BUILT);
  await expectAxeToFindNothing(page);

  await test.step('sorting and filtering', async () => {
    await press(page, 'Mark');
    await expect(names(page)).toHaveText(['s3', 's2', 's1']);
    await markOf(page, 's1').click();
    await page.keyboard.type('1.5');
    await page.keyboard.press('Tab');
    await page.keyboard.type('Too short');
    await expect(commentOf(page, 's1')).toHaveValue('Too short');
    await expect(names(page)).toHaveText(['s3', 's2', 's1']);
    await expect(markOf(page, 's1')).toHaveValue('1.5');
    await press(page, 'Go back to 14');
    await press(page, /^Show the 1 student: The rules of ordinary craps/);
    await expect(names(page)).toHaveText(['s2']);
    const [lesson] = await Promise.all([
      context.waitForEvent('page'),
      page.getByRole('link', { name: 'Lesson: Why this is not craps' }).click(),
    ]);
    await expect(lesson).toHaveURL(/lesson=not-craps/);
    await lesson.close();
    await press(page, 'Show everyone');
  });

  await test.step('the cause, the debugger and back', async () => {
    await press(page, 's2');
    await expect(page).toHaveURL(/grade\/\?student=2$/);
    await expect(verdict(page)).toContainText('Dice_game.cpp, line 22');
    await expectAxeToFindNothing(page);
    await press(page, 'Step to line 22');
    await expect(page.locator('[data-line="22"][aria-current]')).toBeVisible(BUILT);
    await commentOf(page, 's2').fill('See line 22.');
    await press(page, 'Check');
    await rewrite(page, BASE.find(({ name }) => name === 'Dice_game.cpp').text);
    await press(page, 'Check my changes');
    await expect(verdict(page)).toHaveAttribute('data-verdict', 'pass', BUILT);
    await expect(markOf(page, 's2')).toHaveValue('12');
    expect(await page.evaluate(() => sessionStorage.getItem('dicestep:code'))).toBeNull();
    await press(page, 'Next student');
    await expect(verdict(page)).toHaveAttribute('data-verdict', 'pass');
    await page.goBack();
    await expect(names(page)).toHaveText(['s3', 's2', 's1']);
    await expect(commentOf(page, 's2')).toHaveValue('See line 22.');
  });

  await test.step('points, which the command line reads', async () => {
    await page.getByText('Points per check').click();
    await page.getByLabel('A later 7 wins').fill('x');
    await expect(page.getByRole('alert')).toContainText('It still counts as 1');
    await page.getByLabel('A later 7 wins').fill('7');
    await expect(markOf(page, 's1')).toHaveValue('20');
    const rubric = await downloaded(page, 'Save the rubric');
    const program = join(import.meta.dirname, '../fixtures/submissions/dra/base');
    expect(JSON.parse(dicestep('test', program, '--rubric', rubric, '--json').stdout)).toMatchObject([
      { score: 20, maxScore: 20 },
    ]);
    await press(page, 'Make every check worth 1');
    await page.getByLabel('Open a rubric').setInputFiles(file('notes.json', '{'));
    await expect(page.getByRole('alert')).toContainText('not valid JSON');
    await page.getByLabel('Open a rubric').setInputFiles(rubric);
    await expect(markOf(page, 's1')).toHaveValue('20');
  });

  await test.step('late work', async () => {
    async function handIn(name: string) {
      await page.getByLabel('Add a late hand-in').setInputFiles(BASE.map((one) => file(one.name, one.text)));
      await page.getByLabel('Student’s name').fill(name);
      await press(page, 'Add to the class');
    }
    await handIn('<b>Zoë</b>');
    await expect(markOf(page, '<b>Zoë</b>')).toHaveValue('20', BUILT);
    await markOf(page, 's3').fill('0');
    await handIn('s3');
    await expect(page.getByText('Newer work came in after the mark was given.')).toBeVisible(BUILT);
    await press(page, 'Go back to 20');
    await expect(page.getByText('4 students: 3 pass')).toBeVisible();
    await page
      .getByLabel('Add a late hand-in')
      .setInputFiles(file('submissions.zip', canvasZip([BASE, CRAPS, ESSAY])));
    await press(page, 'Add to this class');
    await expect(page.getByText('None of that is newer')).toBeVisible();
    await expect(markOf(page, 's3')).toHaveValue('20');
  });

  await test.step('a second tab follows the first', async () => {
    const other = await context.newPage();
    await other.goto('grade/');
    await commentOf(other, 's1').fill('From the other tab');
    await expect(commentOf(page, 's1')).toHaveValue('From the other tab');
    await press(other, 'Clear the class');
    await press(other, 'Remove it all');
    await expect(page.getByText('Drop the class’s download here')).toBeVisible();
  });
});

test('A class dropped on /check/ is offered, and the offer can be declined', async ({ page }) => {
  await page.goto('check/', { waitUntil: 'networkidle' });
  const zip = file('submissions.zip', canvasZip([BASE, CRAPS]));
  await page.getByLabel('Choose files').setInputFiles(zip);
  await expect(page.getByRole('dialog')).toContainText('the work of 2 students');
  await press(page, 'No, it is one person’s work');
  await expect(page).toHaveURL(/code\/$/);
  await expect(page.getByRole('group', { name: 'Files' })).toBeVisible();
});

test('What is not a class is refused with its cause', async ({ page }) => {
  await page.goto('grade/');
  await page.getByLabel('Choose files').setInputFiles(file('submissions.zip', 'not a zip'));
  await expect(page.getByRole('alert')).toContainText('damaged or is not a zip');
  await expectAxeToFindNothing(page);
});
