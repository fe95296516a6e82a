import { summarise } from '../../lib/engine/play.ts';
import type { SetupText } from '../../lib/engine/read-setup.ts';
import { freshSeed, MOST_GAMES } from '../../lib/engine/setup.ts';
import { documented, RNG_HELP, SCENARIO_HELP } from '../help.ts';
import { gameArgument, readGame, rngOption, scenarioOption, seedOption, tiesOption } from '../options.ts';
import { print } from '../output.ts';

async function run(id: string, flags: SetupText & { json?: boolean }): Promise<void> {
  const { game, setup } = readGame(id, { ...flags, seed: flags.seed ?? String(freshSeed()) });
  if (flags.seed === undefined)
    console.error(`Seed ${setup.seed}. Add --seed ${setup.seed} to get this run again.`);
  const summary = summarise(game, setup);
  await print(flags.json ? `${JSON.stringify(summary)}\n` : summary.stdout);
  if (flags.json) return;
  process.stderr.write(summary.stderr);
  if (summary.inputEnded)
    console.error('\nThe input ended before the game did. Give more with --choices, as in --choices rrh.');
  if (summary.exitCode !== 0) console.error(`The C++ program ends with exit status ${summary.exitCode}.`);
}

export const runCommand = documented('run', [RNG_HELP, SCENARIO_HELP], {
  'run dra --seed 23 --rng msvc': 'as on Windows',
  'run dra --scenario no-dice --json': 'with its exception',
  'run chicago --games 9 --ties draw': 'a championship',
  'run pig --seed 23 --choices rrh': 'two rolls and a hold',
})
  .description("print exactly what a game's C++ listing prints")
  .addArgument(gameArgument())
  .addOption(seedOption('default: a fresh one'))
  .addOption(rngOption())
  .addOption(scenarioOption())
  .option('--games <n>', `Chicago: play a championship of 1 to ${MOST_GAMES.toLocaleString('en')} games`)
  .addOption(tiesOption())
  .option('--choices <text>', 'Pig: what the player types, as in rrh (r rolls, h holds)')
  .option('--json', 'print the rolls, output, exit status and exceptions as one JSON object')
  .action(run);
