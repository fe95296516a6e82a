import { chicagoRolls, expect, test, type Stepper } from './stepper.ts';

/** Goes forward to the end, and lists each transition that was highlighted on the way as "from>to". */
async function walk(stepper: Stepper, link: string) {
  await stepper.open(link);
  // One call, since a championship has too many steps for a round trip each.
  return stepper.forward.evaluate(async (forward: HTMLButtonElement) => {
    const taken: Record<string, string> = {};
    for (let steps = 0; steps < 500; steps++) {
      for (const { dataset } of document.querySelectorAll<SVGElement>('[data-edge][aria-current="step"]'))
        taken[dataset.edge!] = `${dataset.from}>${dataset.to}`;
      if (forward.disabled || forward.ariaDisabled === 'true') return taken;
      forward.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
    throw new Error(`${location.href} does not end`);
  });
}

const ONE_WINS = chicagoRolls([2, 9], [5]);
const TWO_WINS = chicagoRolls([3], [12]);
const TIE = chicagoRolls([9], [4, 5]);

// Under glibc, rand() % 7 + 1 begins 7 1 6 for seed 10, 1 4 7 for seed 4, and 3 7 7 7 for seed 55.
const DIAGRAMS = {
  DrA: ['dra/?dice=34', 'dra/?dice=66', 'dra/?dice=22,56,13', 'dra/?seed=23'],
  'DrA with a bad face': [10, 4, 55].map((seed) => `dra/?scenario=bad-face&seed=${seed}`),
  'DrA with the wrong type': [10, 4].map((seed) => `dra/?scenario=wrong-type&seed=${seed}`),
  'DrA with no dice': ['dra/?scenario=no-dice&seed=1'],
  Chicago: [ONE_WINS, TWO_WINS, TIE].map((dice) => `chicago/?dice=${dice}`),
  'a championship': [`chicago/?games=3&dice=${ONE_WINS},${TWO_WINS},${TIE}`],
  'Chicago with a bad face': [10, 4].map((seed) => `chicago/?scenario=bad-face&seed=${seed}`),
  'Chicago with a bad round': ['chicago/?scenario=bad-round&seed=1'],
};

for (const [name, links] of Object.entries(DIAGRAMS)) {
  const hasScenario = links[0].includes('scenario');

  test(`Every transition ${hasScenario ? 'added' : 'drawn'} for ${name} is taken`, async ({ stepper }) => {
    const taken = {};
    for (const link of links) Object.assign(taken, await walk(stepper, link));
    let drawn = await stepper.drawnEdges();
    if (hasScenario) {
      await stepper.select('Scenario').selectOption('');
      const plain = await stepper.drawnEdges();
      drawn = drawn.filter((id) => !plain.includes(id));
    }
    expect(drawn).not.toEqual([]);
    expect(Object.keys(taken)).toEqual(expect.arrayContaining(drawn));
  });
}

test('With no scenario, DrA is drawn with its five states and seven transitions', async ({
  page,
  stepper,
}) => {
  await stepper.open('dra/?seed=23');
  expect(await stepper.drawnStates()).toEqual(['firstRoll', 'keySet', 'lose', 'rolling', 'win']);
  const joins = await page
    .locator('[data-edge]')
    .evaluateAll((edges) => edges.map(({ dataset }) => `${dataset.from}>${dataset.to}`).sort());
  expect(joins).toEqual([
    'firstRoll>keySet',
    'firstRoll>lose',
    'firstRoll>win',
    'keySet>rolling',
    'rolling>lose',
    'rolling>rolling',
    'rolling>win',
  ]);
});

test('The roll after the key highlights "roll again" and its own transition', async ({ page, stepper }) => {
  const highlighted = () =>
    page
      .locator('[data-edge][aria-current="step"]')
      .evaluateAll((edges) => edges.map(({ dataset }) => `${dataset.from}>${dataset.to}`).sort());
  await stepper.open('dra/?seed=23');
  for (const [state, edges] of [
    ['keySet', ['firstRoll>keySet']],
    ['rolling', ['keySet>rolling', 'rolling>rolling']],
    ['rolling', ['rolling>rolling']],
  ] as const) {
    await stepper.forward.click();
    await stepper.expectState(state);
    expect(await highlighted()).toEqual(edges);
  }
});

test('The path so far looks different from a transition not yet taken', async ({ page, stepper }) => {
  await stepper.open('dra/?seed=23&roll=3');
  const width = (to: string) =>
    page
      .locator(`[data-from="firstRoll"][data-to="${to}"] path`)
      .evaluate((path) => parseFloat(getComputedStyle(path).strokeWidth));
  expect(await width('keySet')).toBeGreaterThan(await width('win'));
});
