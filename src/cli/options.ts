// Flags that several commands share. Values stay text, for the core's readers to judge.
import { Argument, Option } from 'commander';
import { InputError } from '../lib/base/input-error.ts';
import { parseItem } from '../lib/base/parse.ts';
import { listOf } from '../lib/base/words.ts';
import { GAME_IDS, loadGame } from '../lib/catalogue.ts';
import type { Game } from '../lib/engine/game.ts';
import { readSetup, type SetupText } from '../lib/engine/read-setup.ts';
import { DEFAULT_SETUP, TIE_RULES, type Setup } from '../lib/engine/setup.ts';

export const GAMES = await Promise.all(GAME_IDS.map(loadGame));

export const gameArgument = (): Argument => new Argument('<game>', listOf(GAME_IDS));
export const gameOption = (ids: readonly string[]): Option =>
  new Option('--game <id>', `${listOf(ids)} (default: work it out)`);
export const scenarioOption = (): Option =>
  new Option('--scenario <id>', 'a marked edit to the listing; see below');
export const seedOption = (note: string): Option =>
  new Option('--seed <n>', `the value given to srand: any integer, such as 23, -1 or 0x2A (${note})`);
export const rngOption = (): Option =>
  new Option('--rng <id>', 'whose rand() to use; see below').default(DEFAULT_SETUP.rng, DEFAULT_SETUP.rng);

export function tiesOption(): Option {
  const rules = `${listOf(TIE_RULES)} (default: ${DEFAULT_SETUP.ties})`;
  return new Option('--ties <rule>', `Chicago: which player a tie goes to: ${rules}`);
}

/** Refuses with every problem at once, one on each line. */
export function readGame(id: string, flags: SetupText): { game: Game; setup: Setup } {
  const game = parseItem('game', id, GAMES);
  const { setup, problems } = readSetup(game, flags);
  if (problems.length > 0) throw new InputError(problems.map(({ message }) => message).join('\n'));
  return { game, setup };
}

export const jsonOption = (row: string): Option =>
  new Option('--json', `print an array with one object for each ${row}`).conflicts('csv');

export const DEFAULT_SECONDS = 90;
export const timeLimitOption = (what: string): Option =>
  new Option('--time-limit <seconds>', `the longest that ${what} may take (default: ${DEFAULT_SECONDS})`);

export const rubricOption = (): Option =>
  new Option(
    '--rubric <file>',
    'the points for each check, as the page "Mark a class" saves them (default: one each)',
  );
