import { doubleClick } from './mouse.ts';
import { expect, test } from './stepper.ts';

test('A clicker alone plays Pig to the end: Forward rolls, and the blank button holds', async ({
  stepper,
}) => {
  await stepper.open('pig/?dice=4,1,6,6,6,2');
  await stepper.press('PageDown', 'PageDown');
  await stepper.expectState('bust');
  await stepper.press('PageDown', 'PageDown', 'PageDown', 'b');
  await stepper.expectState('held');
  await expect(stepper.region('Game').getByRole('definition')).toHaveText(['2', '0', '12']);
  await stepper.press('PageDown', 'PageDown', 'PageDown', '.', 'PageDown');
  await stepper.expectState('finished');
  await stepper.expectParameter('choices', 'rrrrhrrh');
  await expect(stepper.output).toContainText('You finished in 3 turns!');
  await expect(stepper.button('Hold')).toBeDisabled();
});

test('The same choice again keeps the later ones, and another replaces them', async ({ page, stepper }) => {
  await stepper.open('pig/?dice=4,6,5,2&choices=rrhr');
  await stepper.press('r', 'ArrowRight', 'ArrowRight');
  await stepper.expectState('held');
  await stepper.expectParameter('choices', 'rrhr');
  await stepper.expectParameter('roll', '2');
  const view = await stepper.view();
  await page.reload();
  await stepper.expectState('held');
  expect(await stepper.view()).toEqual(view);
  await stepper.press('ArrowLeft');
  await stepper.button('Roll').click();
  await stepper.expectParameter('choices', 'rrr');
  await expect(stepper.region('Game').getByRole('definition')).toHaveText(['1', '15', '0']);
});

test('With real dice, Roll asks for the face, and the class can still hold instead', async ({
  page,
  stepper,
}) => {
  await stepper.open('pig/?dice=');
  await stepper.press('r');
  await expect(stepper.field('Next roll?')).toBeFocused();
  await page.keyboard.type('5');
  await stepper.press('Enter');
  await stepper.expectDice('5');
  await stepper.press('r');
  await expect(stepper.field('Next roll?')).toBeFocused();
  await stepper.press('h');
  await expect(stepper.output).toContainText('Total score: 5');
});

test('A double click on Hold holds once', async ({ stepper }) => {
  await stepper.open('pig/?dice=4,6,5&choices=r&roll=1');
  await doubleClick(stepper.button('Hold'));
  await stepper.expectParameter('choices', 'rh');
});

test('A typed seed starts a new game, unless its choices were typed first', async ({ stepper }) => {
  await stepper.open('pig/?seed=23&choices=rrh&roll=2');
  await stepper.type('Seed', '5\n');
  await stepper.expectParameter('choices', null);
  await stepper.type('Choices', 'rhr\n');
  await stepper.type('Seed', '6\n');
  await stepper.expectParameter('seed', '6');
  await stepper.expectParameter('choices', 'rhr');
  await stepper.button('Undo').click();
  await stepper.expectParameter('choices', 'rrh');
});
