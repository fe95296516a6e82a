// The memory of the code page, with its worker, through the download and two builds of five files.
// The peak is the largest private footprint in samples taken one after another, with no collection forced.
import { listingFiles } from '../support/listing-files.ts';
import { withTab } from './browser.ts';
import { footprint } from './footprint.ts';
import { report } from './report.ts';

await withTab(async (page, browser) => {
  async function peakUntilPassed() {
    const answer = page.locator('[data-testid="verdict"][data-stale="false"]');
    const deadline = Date.now() + 180_000;
    let peak = 0;
    do peak = Math.max(peak, await footprint(browser));
    while ((await answer.count()) === 0 && Date.now() < deadline);
    if ((await answer.getAttribute('data-verdict')) !== 'pass') throw new Error(await answer.innerText());
    return peak;
  }

  const target = { unit: 'MB', under: 1000 };
  await page.goto('code/', { waitUntil: 'networkidle' });
  await page.getByLabel('Choose files').setInputFiles(listingFiles('dra'));
  await page.getByRole('button', { name: 'Download the compiler' }).click();
  report('peak through the first five-file build', await peakUntilPassed(), target);

  await page.getByRole('textbox', { name: 'Code of' }).press('Enter');
  await page.keyboard.press('Control+Enter');
  report('peak through a rebuild after an edit', await peakUntilPassed(), target);
});
