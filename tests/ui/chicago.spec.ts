import { chicagoRolls, expect, test } from './stepper.ts';

test('The scoreboard shows all eleven rounds and both totals', async ({ stepper }) => {
  await stepper.open(`chicago/?dice=${chicagoRolls([2, 9], [5])}`);
  await expect(stepper.scoreboard.getByRole('columnheader')).toHaveText(
    'Round 2 3 4 5 6 7 8 9 10 11 12 Total'.split(' '),
  );
  await stepper.press('End');
  await expect(stepper.scoreboard.getByRole('cell')).toHaveText(
    '2 0 0 0 0 0 0 9 0 0 0 11 0 0 0 5 0 0 0 0 0 0 0 5'.split(' '),
  );
  await expect(stepper.output).toContainText('Player 1 score: 11 Player 2 score: 5 Player One Wins!');
});

test('A tie is a state of its own, and the setting says what follows', async ({ stepper }) => {
  await stepper.open(`chicago/?dice=${chicagoRolls([9], [4, 5])}`);
  for (const [ties, line] of Object.entries({
    one: 'Player One Wins!',
    draw: 'Tie game!',
    two: 'Player Two Wins!',
  })) {
    await stepper.select('Ties').selectOption(ties);
    await stepper.button('Go to the end').click();
    await stepper.expectState('tie');
    await expect(stepper.output).toContainText(line);
  }
});

// Under glibc, seed 23 begins 31 35 35 14 42 56 34 64.
test('One can jump to an earlier round or roll', async ({ stepper }) => {
  await stepper.open('chicago/?seed=23&roll=22');
  await stepper.select('Jump to an earlier roll').selectOption('6');
  await stepper.expectDice('56');
  await stepper.button('Go to round 3').click();
  await stepper.expectRoll(3);
  await stepper.expectDice('35');
});

test('One can jump to any game of a championship, and step across games', async ({ stepper }) => {
  await stepper.open('chicago/?seed=23');
  await stepper.type('Games', '40');
  await stepper.press('Enter');
  await stepper.type('Go to game', '30');
  await stepper.press('Enter');
  await stepper.expectRoll(29 * 22 + 1);
  const first = await stepper.view();
  await stepper.press('PageUp');
  await stepper.expectRoll(29 * 22);
  await expect(stepper.field('Go to game')).toHaveValue('29');
  await stepper.press('PageDown');
  expect(await stepper.view()).toEqual(first);
  await stepper.press('PageDown', 'PageDown', 'PageDown');
  await stepper.button('Go to round 3').click();
  await stepper.expectRoll(29 * 22 + 3);

  await stepper.button('Go to the end').click();
  const output = (await stepper.output.textContent())!;
  const [one, two] = [/Player One Wins!/g, /Player Two Wins!/g].map((line) => output.match(line)!.length);
  expect(one + two).toBe(40);
  expect(output).toContain(`Player 1 Total Wins: ${one}\nPlayer 2 Total Wins: ${two}\n`);
});

test('The last roll has a step of its own, so a winning 12 is said to score', async ({ stepper }) => {
  await stepper.open(`chicago/?dice=${chicagoRolls([9], [12])}&roll=21`);
  await stepper.press('PageDown');
  await expect(stepper.sentence).toContainText('Player Two rolls 12 and scores 12!');
  await stepper.press('PageDown');
  await expect(stepper.sentence).toContainText('Player Two wins, 12 to 9.');
});

test('Go to game starts the game on show again, skips no roll, and forgets an old refusal', async ({
  stepper,
}) => {
  await stepper.open('chicago/?seed=23&games=9&roll=30');
  await stepper.type('Go to game', '2\n');
  await stepper.expectRoll(23);
  await stepper.type('Go to game', '4');
  await stepper.press('PageDown');
  await stepper.expectRoll(67);
  for (const [button, roll] of [
    [stepper.forward, 68],
    [stepper.button('Dismiss'), 68],
  ] as const) {
    await stepper.type('Go to game', '99\n');
    await expect(stepper.alert).toContainText('from 1 to 9');
    await button.click();
    await stepper.expectRoll(roll);
    await expect(stepper.alert).toHaveCount(0);
    await expect(stepper.field('Go to game')).toHaveValue('4');
  }
});
