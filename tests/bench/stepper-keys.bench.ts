// Key press to paint on the game pages. The method is in presses.ts.
import { goToGame, openGame, withTab } from './browser.ts';
import { painted, percentile, reportPresses, thereAndBack, type Press } from './presses.ts';
import { report } from './report.ts';

const PASSES = 3;

await withTab(async (page, browser) => {
  for (const [name, link, steps] of [
    ['DrA by roll', 'dra/?seed=23', 7],
    ['DrA by line', 'dra/?seed=23&roll=1&line=0', 12],
    ['DrA through an exception', 'dra/?seed=1&scenario=no-dice', 8],
    ['Chicago by roll', 'chicago/?seed=23', 22],
  ] as const) {
    await openGame(page, link);
    const presses = [];
    while (presses.length < 80) presses.push(...(await thereAndBack(page, browser, steps)));
    reportPresses(name, presses);
  }

  await openGame(page, 'chicago/?seed=23&games=1000');
  // This ends the page's playing ahead, which would slow game 1 and so flatter the ratio.
  await goToGame(page, 1000);
  // The two take turns, so that a busy machine slows both alike. 22 rolls reach the next game.
  const played: Record<number, Press[]> = { 1: [], 999: [] };
  for (let pass = 0; pass < PASSES; pass++)
    for (const game of [1, 999]) {
      await goToGame(page, game);
      await painted(page);
      played[game].push(...(await thereAndBack(page, browser, 22)));
    }
  for (const game of [1, 999]) reportPresses(`Game ${game} of 1,000`, played[game]);
  const ratio = percentile(played[999], 'work', 0.5) / percentile(played[1], 'work', 0.5);
  report('median work, game 999 over game 1', ratio, { unit: 'times', atMost: 1.5 });
});
