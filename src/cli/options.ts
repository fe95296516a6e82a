// Flags and help that several commands share. Values stay text, for the core's readers to judge.
import { Argument, Option } from 'commander';
import { InputError } from '../lib/base/input-error.ts';
import { parseItem } from '../lib/base/parse.ts';
import { listOf } from '../lib/base/words.ts';
import { GAME_IDS, loadGame } from '../lib/catalogue.ts';
import { PLATFORMS, RNG_IDS } from '../lib/dice/platforms.ts';
import type { Game } from '../lib/engine/game.ts';
import { readSetup, type SetupText } from '../lib/engine/read-setup.ts';
import { DEFAULT_SETUP, TIE_RULES, type Setup } from '../lib/engine/setup.ts';

const GAMES = await Promise.all(GAME_IDS.map(loadGame));

export const gameArgument = (): Argument => new Argument('<game>', listOf(GAME_IDS));
export const gameOption = (): Option =>
  new Option('--game <id>', `${listOf(GAME_IDS)} (default: work it out)`);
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

const section = (heading: string, lines: readonly string[]): string =>
  [`\n${heading}:`, ...lines].join('\n  ');

export const RNG_HELP = section(
  'Values of --rng',
  RNG_IDS.map((id) => id.padEnd(8) + PLATFORMS[id].label),
);
export const SCENARIO_HELP = section(
  'Values of --scenario',
  GAMES.filter(({ scenarios }) => scenarios.length > 0).map(
    ({ id, scenarios }) => id.padEnd(9) + scenarios.map((scenario) => scenario.id).join(', '),
  ),
);

/** The help that follows a command's options: these sections, and then each example's arguments and what it does. */
export function helpText(sections: readonly string[], examples: Readonly<Record<string, string>>): string {
  const width = Math.max(...Object.keys(examples).map(({ length }) => length));
  const lines = Object.entries(examples).map(([args, does]) => `dicestep ${args.padEnd(width)}  # ${does}`);
  return [...sections, section('Examples', lines)].join('\n');
}

export const exitHelp = (...meanings: string[]): string =>
  section(
    'Exit status',
    meanings.map((meaning, status) => `${status}  ${meaning}`),
  );
