import vectors from '../fixtures/rand-known-answers.json' with { type: 'json' };
import { pickWithMouse } from './mouse.ts';
import { expect, test } from './stepper.ts';

const PLATFORMS = vectors.generators.filter((known) => 'rand_max' in known);

test('Each platform rolls its known dice', async ({ stepper }) => {
  await stepper.open('dra/?seed=12345');
  for (const { id, seeds } of PLATFORMS) {
    await stepper.select('Platform').selectOption(id);
    await stepper.press('PageDown');
    await stepper.expectDice(seeds['12345'].dice.slice(0, 2));
  }
});

test('Seeds work as people type them', async ({ stepper }) => {
  await stepper.open('dra/?seed=1');
  for (const [text, seed] of [
    ['0x2A', '42'],
    ['-1', '4294967295'],
    [' 42 ', '42'],
    ['1,234', '1234'],
  ]) {
    await stepper.type('Seed', text);
    await stepper.press('Enter');
    await stepper.expectParameter('seed', seed);
    await stepper.expectRoll(0);
    await expect(stepper.alert).toHaveCount(0);
  }
});

test('New seed starts again with a fresh seed, written into the address', async ({ stepper }) => {
  await stepper.open('dra/?seed=4294967295&roll=1');
  await stepper.button('New seed').click();
  await expect(stepper.field('Seed')).not.toHaveValue('4294967295');
  await stepper.expectParameter('seed', await stepper.field('Seed').inputValue());
  await stepper.expectState('firstRoll');
});

test('A rule is shown on whichever platform is chosen, before or after it', async ({ stepper }) => {
  const RULES = {
    'Win on the first roll': /^Rolled \d \+ \d = (7|11)\nYou win!\n$/,
    'The key loses': /Key: (\d+)\n.*= \1\nYou lose/s,
    'A late 11 does nothing': /Key: .*= 11\nRolled/s,
  };
  await stepper.open('dra/?seed=23');
  for (const [label, output] of Object.entries(RULES)) {
    await stepper.select('Show a rule').selectOption({ label });
    for (const platform of [undefined, 'msvc', 'apple', 'musl']) {
      if (platform) await stepper.select('Platform').selectOption(platform);
      await stepper.press('End');
      expect(await stepper.output.textContent(), `${label} on ${platform}`).toMatch(output);
    }
  }
});

test('A tie is found on Windows and on macOS', async ({ stepper }) => {
  for (const rng of ['msvc', 'apple']) {
    await stepper.open(`chicago/?seed=23&rng=${rng}`);
    await stepper.select('Show a rule').selectOption({ label: 'A tie' });
    await stepper.press('End');
    await stepper.expectState('tie');
    await stepper.expectParameter('rng', rng);
    await expect(stepper.output).toContainText(/Player 1 score: (\d+)\s+Player 2 score: \1\s/);
  }
});

test('Typed dice that run out ask for the next roll', async ({ page, stepper }) => {
  await stepper.open('dra/?dice=31,35');
  await stepper.press('PageDown', 'PageDown');
  await expect(stepper.field('Next roll?')).toBeFocused();
  await page.keyboard.type('5 6');
  await stepper.press('Enter');
  await stepper.expectDice('56');
  await stepper.expectState('rolling');
  await page.keyboard.type('22');
  await stepper.press('PageDown');
  await stepper.expectState('lose');
  await stepper.expectParameter('dice', '31,35,56,22');
  await expect(stepper.field('Next roll?')).toBeHidden();
});

test('A clicker can go back from the question about the next roll', async ({ stepper }) => {
  await stepper.open('dra/?dice=31,35&roll=2');
  for (const key of ['PageUp', 'ArrowLeft']) {
    await expect(stepper.field('Next roll?')).toBeFocused();
    await stepper.press(key);
    await stepper.expectState('keySet');
    await stepper.press('PageDown');
  }
});

test('Real dice can be typed one roll at a time from the start', async ({ page, stepper }) => {
  await stepper.open('chicago/?seed=23');
  await stepper.button('Real dice').click();
  await expect(stepper.field('Next roll?')).toBeFocused();
  await page.keyboard.type('11\n34\n');
  await expect(stepper.output).toContainText(/Round Score: 2.*Die 2 Value: 4\s+Round Score: 0/s);
  await stepper.expectParameter('dice', '11,34');
  await stepper.expectParameter('seed', null);
});

test('A rule or a scenario outlives a reload, and is found again on another platform', async ({
  page,
  stepper,
}) => {
  for (const [menu, option, output] of [
    ['Show a rule', 'key-loses', /Key: (\d+)\n.*= \1\nYou lose/s],
    ['Scenario', 'bad-face', /Bad roll/],
  ] as const) {
    await stepper.open('dra/?seed=23');
    await pickWithMouse(stepper.select(menu), option);
    for (const platform of ['msvc', 'apple', 'musl']) {
      await stepper.expectParameter('seed', await stepper.field('Seed').inputValue());
      await page.reload();
      await expect(stepper.select(menu)).toHaveValue(option);
      await pickWithMouse(stepper.select('Platform'), platform);
      await stepper.press('End');
      expect(await stepper.output.textContent(), platform).toMatch(output);
      await stepper.expectParameter('rng', platform);
    }
  }
});

test('A found story outlives a reload and a change of platform, and so does its form', async ({
  page,
  stepper,
}) => {
  const openFinder = async () => {
    await stepper.button(/^Teach/).click();
    await stepper.button('Find a seed…').click();
  };
  await stepper.open('dra/?seed=23');
  await openFinder();
  await stepper.select('Key').selectOption('10');
  await stepper.field('Number of rolls').fill('5');
  await stepper
    .button(/^Seed \d+/)
    .first()
    .click();
  await stepper.expectParameter('story', 'key:10,rolls:5');
  const seed = stepper.parameter('seed')!;
  await page.reload();
  await pickWithMouse(stepper.select('Platform'), 'msvc');
  await expect(stepper.field('Seed')).not.toHaveValue(seed);
  await stepper.press('End');
  await expect(stepper.output).toContainText('Key: 10');
  await stepper.expectRoll(5);
  await openFinder();
  await expect(stepper.select('Key')).toHaveValue('10');
  await expect(stepper.field('Number of rolls')).toHaveValue('5');
});

test('A rare story goes back to the seed finder, which shows its progress', async ({ page, stepper }) => {
  await stepper.open('dra/?seed=1&story=rolls:60');
  await pickWithMouse(stepper.select('Platform'), 'msvc');
  await expect(page.getByRole('dialog')).toContainText(/About 1 game in \d+ million/);
  await stepper.expectParameter('story', null);
});

test('Dismissing a bad seed puts the seed in use back in its box', async ({ stepper }) => {
  await stepper.open('dra/?seed=23');
  await stepper.type('Seed', 'six\n');
  await stepper.button('Dismiss').click();
  await expect(stepper.field('Seed')).toHaveValue('23');
});
