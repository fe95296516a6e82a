// Under glibc, rand() % 7 + 1 begins 1 4 7 2 1 3 1 5 7 for seed 4, and 6 3 4 5 for seed 42.
import { expect, SCENARIOS, test } from './stepper.ts';

test('Forward slows for the throw, each frame and the catch, then goes on by roll', async ({ stepper }) => {
  await stepper.open('dra/?scenario=bad-face&seed=4&roll=1');
  for (const [sentence, line] of [
    [/Die::roll throws out_of_range/, 'throw out_of_range('],
    [/Die::roll is unwound/, 'throw out_of_range('],
    [/Dice::roll_all is unwound/, 'die.roll();'],
    [/roll_dice catches/, 'catch (const out_of_range& error)'],
  ] as const) {
    await stepper.press('PageDown');
    await expect(stepper.sentence).toContainText(sentence);
    await expect(stepper.line).toContainText(line);
    await expect(stepper.stack).toContainText(/out_of_range.*no face 7/);
    await stepper.expectRoll(2);
  }
  await stepper.expectState('caught');
  await expect(stepper.code).toContainText(/return show_roll\(dice\);\s*\(skipped\)/);
  await expect(stepper.diagram.locator('[data-state="rolling"]')).toContainText('thrown here');
  await stepper.press('PageDown');
  await expect(stepper.output).toContainText('Bad roll: no face 7');
  for (const faces of ['21', '31']) {
    await stepper.press('PageDown');
    await stepper.expectDice(faces);
  }
});

test('A handler that does not match says why, and the destructor is seen to run', async ({ stepper }) => {
  await stepper.open('dra/?scenario=no-dice&seed=1');
  const story = [];
  while (await stepper.forward.isEnabled()) {
    await stepper.press('PageDown');
    story.push(await stepper.sentence.textContent());
  }
  expect(story.join('\n')).toMatch(
    /throws logic_error.*out_of_range does not match.*not the other way round.*~Dice\(\).*main catches/s,
  );
  await stepper.expectState('abandoned');
  await expect(stepper.region('Output')).toContainText(/there are no dice\s*exit status 1/);
});

test('An uncaught exception ends in std::terminate with the stack still whole', async ({ stepper }) => {
  await stepper.open('dra/?scenario=uncaught&seed=1');
  await stepper.press('End');
  await expect(stepper.sentence).toContainText('std::terminate');
  await expect(stepper.stack).toContainText(/Dice::roll_all.*roll_dice.*play_game.*main/s);
  await expect(stepper.stack).not.toContainText(/unwound|destroyed/);
  await expect(stepper.region('Output')).toContainText('exit status 134');
});

test('A link reloaded in mid-unwinding shows the same step, and goes on the same way', async ({
  page,
  stepper,
}) => {
  await stepper.open('dra/?scenario=no-dice&seed=1');
  await stepper.press('PageDown', 'PageDown', 'PageDown', 'PageDown');
  await expect(stepper.stack).toContainText('unwound');
  const here = await stepper.view();
  await stepper.press('PageDown');
  const next = await stepper.view();
  await stepper.press('PageUp');
  expect(await stepper.view()).toEqual(here);
  await page.reload();
  await expect(stepper.stack).toContainText('unwound');
  expect(await stepper.view()).toEqual(here);
  await stepper.press('PageDown');
  expect(await stepper.view()).toEqual(next);
});

test('Next throw goes to each throw in turn, and says when none is left', async ({ stepper }) => {
  await stepper.open('dra/?scenario=bad-face&seed=4');
  for (const roll of [2, 5]) {
    await stepper.button('Next throw').click();
    await stepper.expectRoll(roll);
    await expect(stepper.line).toContainText('throw out_of_range(');
  }
  await stepper.button('Next throw').click();
  await expect(stepper.sentence).toContainText(/Nothing is thrown/);
});

test('A typed seed that throws nothing says so, and another can be found', async ({ stepper }) => {
  await stepper.open('dra/?scenario=bad-face&seed=4');
  await expect(stepper.alert).toHaveCount(0);
  await stepper.type('Seed', '42');
  await stepper.press('Enter');
  await expect(stepper.alert).toContainText('Seed 42 throws nothing');
  await expect(stepper.field('Seed')).toHaveValue('42');
  await stepper.button(/^Find a seed/).click();
  await expect(stepper.alert).toHaveCount(0);
  await stepper.button('Next throw').click();
  await expect(stepper.line).toContainText('throw out_of_range(');
});

for (const [game, scenarios] of Object.entries(SCENARIOS))
  test(`Choosing any scenario of ${game} moves to a seed where it shows soon`, async ({ stepper }) => {
    await stepper.open(`${game}/?seed=42`);
    for (const scenario of scenarios) {
      await stepper.select('Scenario').selectOption(scenario);
      await stepper.expectParameter('scenario', scenario);
      if (scenario === 'reseed') {
        await stepper.press('PageDown', 'PageDown');
        await expect(stepper.output).toContainText(/(Rolled \d \+ \d = \d+)\s+Key: \d+\s+\1\s+You lose/);
      } else if (scenario === 'copies') {
        await stepper.press('PageDown');
        await expect(stepper.output).toContainText(/Rolled 1 \+ 1 = 2\s+You lose/);
      } else {
        await stepper.button('Next throw').click();
        await expect(stepper.line).toContainText('throw ');
        await expect.poll(() => stepper.parameter('roll')).toMatch(/^[123]$/);
      }
    }
  });

test('An edit is marked, with the warning that it causes', async ({ stepper }) => {
  await stepper.open('dra/?scenario=by-value&seed=1');
  await expect(stepper.code).toContainText(
    /catch \(exception e\)\s*\(edited\)\s*g\+\+ warns:.*-Wcatch-value/,
  );
});

test('With no scenario, the throw sites and handlers of DrA are still marked', async ({ stepper }) => {
  await stepper.open('dra/?seed=23');
  await expect(stepper.code.getByRole('img', { name: 'catch site' })).toHaveCount(2);
  for (const file of ['Dice_game.cpp', 'Dice.cpp', 'Die.cpp']) {
    await stepper.button(file).click();
    await expect(stepper.code.getByRole('img', { name: 'throw site' })).toHaveCount(1);
    await expect(stepper.code.locator('[aria-hidden="false"]')).toContainText('would be caught at');
  }
});
