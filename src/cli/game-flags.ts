// What the commands that take a game share.
import { Argument, Option } from 'commander';
import { GAME_IDS, loadGame } from '../lib/catalogue.ts';
import type { Game } from '../lib/engine/game.ts';
import { InputError, listOf } from '../lib/base/input-error.ts';
import { readSetup, type SetupText } from '../lib/engine/read-setup.ts';
import { DEFAULT_SETUP, TIE_RULES, type Setup } from '../lib/engine/setup.ts';
import { parseId } from '../lib/base/parse.ts';

const GAMES = await Promise.all(GAME_IDS.map((id) => loadGame(id)));

export function gameArgument(): Argument {
  return new Argument('<game>', listOf(GAME_IDS));
}

export function scenarioOption(): Option {
  return new Option('--scenario <id>', 'a marked edit to the listing; see below');
}

export function tiesOption(): Option {
  const rules = `${listOf(TIE_RULES)} (default: ${DEFAULT_SETUP.ties})`;
  return new Option('--ties <rule>', `Chicago: which player a tie goes to: ${rules}`);
}

export function scenarioHelp(): string {
  const lines = GAMES.filter(({ scenarios }) => scenarios.length > 0).map(
    ({ id, scenarios }) => `  ${id.padEnd(9)}${scenarios.map((scenario) => scenario.id).join(', ')}`,
  );
  return ['', 'Values of --scenario:', ...lines].join('\n');
}

/** Refuses with every problem at once, one on each line. */
export async function readGame(id: string, flags: SetupText): Promise<{ game: Game; setup: Setup }> {
  const game = await loadGame(parseId('game', id, GAME_IDS));
  const { setup, problems } = readSetup(game, flags);
  if (problems.length > 0) throw new InputError(problems.map(({ message }) => message).join('\n'));
  return { game, setup };
}
