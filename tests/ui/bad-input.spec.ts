import { expect, test } from './stepper.ts';

const BAD_LINKS: Record<string, RegExp[]> = {
  'dra/?seed=banana&rng=amiga&scenario=oops&roll=-2&line=x&present=yes': [
    /"banana".*integer/,
    /"amiga".*glibc, msvc, apple, cygwin, newlib or musl/,
    /"oops".*bad-face/,
    /"-2".*roll.*0 or more/,
    /"x".*line/,
    /"yes".*present/,
  ],
  'dra/?dice=31,47': [/"7".*1 to 6/],
  'dra/?dice=31&scenario=bad-face': [/Typed dice.*bad-face/],
  'dra/?seed=<b>bold</b>&games=3': [/"<b>bold<\/b>"/, /games/],
  'chicago/?games=1001&ties=maybe&scenario=rethrow': [
    /"1001".*1 to 1,000/,
    /"maybe".*two, one or draw/,
    /"rethrow".*bad-round/,
  ],
};

for (const [link, messages] of Object.entries(BAD_LINKS))
  test(`The link ${link} names each mistake, keeps its text and still plays`, async ({ page, stepper }) => {
    await stepper.open(link);
    for (const message of messages) await expect(stepper.alert).toContainText(message);
    const typed = new URLSearchParams(link.split('?')[1]);
    for (const [name, text] of typed) expect(new URL(page.url()).searchParams.get(name)).toBe(text);
    for (const [name, label] of Object.entries({ seed: 'Seed', dice: 'Rolls' }))
      if (typed.has(name)) await expect(stepper.field(label)).toHaveValue(typed.get(name)!);
    await stepper.button('Go to the end').click();
    await expect(stepper.output).not.toBeEmpty();
  });

const BAD_FIELDS = [
  { link: 'dra/?seed=23&roll=1', field: 'Seed', bad: '2.5', message: /"2\.5".*integer/, good: '25' },
  { link: 'dra/?dice=31,35&roll=1', field: 'Rolls', bad: '31,80', message: /"8".*1 to 6/, good: '31,34' },
  { link: 'dra/?dice=31&roll=1', field: 'Next roll?', bad: '4', message: /"4".*1 to 6/, good: '43' },
  { link: 'chicago/?seed=23&roll=1', field: 'Games', bad: '0', message: /"0".*1 to 1,000/, good: '2' },
  {
    link: 'chicago/?seed=23&games=5&roll=1',
    field: 'Go to game',
    bad: '6',
    message: /"6".*1 to 5/,
    good: '5',
  },
];

for (const { link, field, bad, message, good } of BAD_FIELDS)
  test(`A mistake in the field "${field}" is named and kept, until it is mended`, async ({ stepper }) => {
    await stepper.open(link);
    for (const key of ['Enter', 'PageDown']) {
      await stepper.type(field, bad);
      await stepper.press(key);
      await expect(stepper.alert).toContainText(message);
      await expect(stepper.field(field)).toHaveValue(bad);
      await expect(stepper.field(field)).toHaveAttribute('aria-invalid', 'true');
      await stepper.expectRoll(1);
    }
    await stepper.type(field, good);
    await stepper.press('Enter');
    await expect(stepper.alert).toHaveCount(0);
  });

test('A scenario that changes rand() is refused for typed dice, which are kept', async ({ stepper }) => {
  await stepper.open('dra/?dice=31,35');
  await stepper.select('Scenario').selectOption('bad-face');
  await expect(stepper.alert).toContainText(/Typed dice.*bad-face/);
  await expect(stepper.field('Rolls')).toHaveValue('31,35');
  await expect(stepper.select('Scenario')).toHaveValue('');
});

test('A roll or line past the end shows the nearest step', async ({ stepper }) => {
  for (const [position, state] of Object.entries({ 'roll=999': 'win', 'roll=1&line=999': 'keySet' })) {
    await stepper.open(`dra/?seed=23&${position}`);
    await stepper.expectState(state);
    await expect(stepper.alert).toHaveCount(0);
  }
});
