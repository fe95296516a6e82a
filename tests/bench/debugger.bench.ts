// Key press to paint on /code/, by the method in presses.ts: in DrA's listing, and early and late in a long run.
// Then the tab's private memory, with its worker, sampled through that run being recorded again.
import { withTab } from './browser.ts';
import { footprint } from './footprint.ts';
import { painted, percentile, reportPresses, thereAndBack, type Press } from './presses.ts';
import { report } from './report.ts';

const LONG_RUN = `#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;
void count(vector<int>& counts, int face)
{
    counts[face - 1]++;
}
int main()
{
    vector<int> counts(6);
    for (int roll = 0; roll < 100000; roll++)
    {
        count(counts, rand() % 6 + 1);
        if (roll % 100 == 0)
            cout << roll << endl;
    }
}
`;

await withTab(async (page, browser) => {
  page.setDefaultTimeout(180_000);
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const place = page.getByRole('slider', { name: 'Place in the run' });
  async function goTo(step: number) {
    await place.fill(String(step));
    await place.blur();
    await painted(page);
  }

  await page.goto('code/?game=dra&seed=23');
  await press('Step');
  await goTo(20);
  await thereAndBack(page, browser, 20);
  reportPresses('DrA by line', await thereAndBack(page, browser, 50));

  await press('Run');
  await page
    .getByLabel('Choose files')
    .setInputFiles({ name: 'long.cpp', mimeType: 'text/plain', buffer: Buffer.from(LONG_RUN) });
  await page.getByText('no rules to check').waitFor();
  await press('Step');
  const presses: Record<number, Press[]> = { 10: [], 100_000: [] };
  for (let pass = 0; pass < 3; pass++)
    for (const step of [10, 100_000]) {
      await goTo(step);
      presses[step].push(...(await thereAndBack(page, browser, 14)));
    }
  for (const step of [10, 100_000]) reportPresses(`From step ${step.toLocaleString('en')}`, presses[step]);
  const ratio = percentile(presses[100_000], 'work', 0.5) / percentile(presses[10], 'work', 0.5);
  report('median work, step 100,000 over step 10', ratio, { unit: 'times', atMost: 1.5 });

  let peak = 0;
  for (let run = 0; run < 5; run++) {
    await press('Run');
    do peak = Math.max(peak, await footprint(browser));
    while (await page.getByRole('button', { name: 'Cancel' }).isVisible());
  }
  report('peak memory through five more runs', peak, { unit: 'MB', under: 1000 });
});
