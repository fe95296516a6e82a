import { diagramFaults } from './diagram-faults.ts';
import { expect, SCENARIOS, test } from './stepper.ts';

// Seed 46 makes the key 10 and a thousand games fill the counter, which gives the widest labels.
const PAGES = [
  { link: 'dra/?seed=46', scenarios: SCENARIOS.dra },
  { link: 'chicago/?seed=4&ties=one', scenarios: SCENARIOS.chicago },
  { link: 'chicago/?seed=4&games=2', scenarios: SCENARIOS.chicago },
  { link: 'chicago/?seed=4&games=1000&ties=draw', scenarios: [] },
  { link: 'pig/?dice=6,6,6,6&choices=rrrrh', scenarios: [] },
];

for (const { link, scenarios } of PAGES)
  test(`Nothing collides in any diagram of ${link}`, async ({ page, stepper }) => {
    await stepper.open(link);
    await page.evaluate(() => document.fonts.ready);
    for (const scenario of ['', ...scenarios]) {
      if (scenario) await stepper.select('Scenario').selectOption(scenario);
      for (const [moment, key] of Object.entries({ start: 'Home', throw: 't', end: 'End' })) {
        await stepper.press(key);
        expect
          .soft(await stepper.diagram.evaluate(diagramFaults), `${scenario} at the ${moment}`)
          .toEqual([]);
      }
    }
  });

test('The geometry check notices a diagram that has been spoiled', async ({ stepper }) => {
  await stepper.open('dra/?seed=23');
  await stepper.diagram.evaluate((svg: SVGSVGElement) => {
    const { width } = svg.viewBox.baseVal;
    const { y, height } = svg.querySelector<SVGRectElement>('[data-state="keySet"] rect')!.getBBox();
    svg.querySelector('[data-to="win"] path')!.setAttribute('d', `M0 ${y + height / 2 - 9}H${width}`);
    svg.querySelector('[data-state="lose"] text')!.textContent = 'a name too long for its state';
    svg.querySelector('[data-to="keySet"] text')!.textContent = 'a label too long for its edge';
  });
  expect((await stepper.diagram.evaluate(diagramFaults)).join('\n')).toMatch(
    /crosses keySet.*crosses "a label.*overlaps "a label.*does not fit lose/s,
  );
});
