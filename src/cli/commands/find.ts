import { parseWholeNumber } from '../../lib/base/parse.ts';
import { loadSeedQuery } from '../../lib/catalogue.ts';
import { rarityOf, searchFor, type StorySearch } from '../../lib/teaching/stories/search.ts';
import { documented, RNG_HELP, SCENARIO_HELP } from '../help.ts';
import { gameArgument, readGame, rngOption, scenarioOption } from '../options.ts';
import { print } from '../output.ts';

const MOST_SEEDS = 1000;
const SEEDS_PER_BATCH = 200;
const PROGRESS_MS = 2000;

type Flags = Readonly<Partial<Record<string, string>>> & { rng: string; count: string };

function progressOf({ tried, chance }: StorySearch): string {
  const rarity = chance ? ` ${rarityOf(chance)}` : '';
  return `${tried.toLocaleString('en')} seeds tried.${rarity} Press Ctrl+C to stop.`;
}

async function find(id: string, { rng, count, json, comeback, games, ...asked }: Flags): Promise<void> {
  const { game, setup } = readGame(id, { rng, games });
  const wanted = parseWholeNumber('--count', count, 1, MOST_SEEDS);
  const story = { ...asked, comeback: comeback && 'yes' };
  const search = searchFor(game, await loadSeedQuery(game.id), setup, story, wanted);
  let printed = 0;
  for (let reported = Date.now(); !search.done;) {
    search.tryMore(SEEDS_PER_BATCH);
    // Each seed is printed as it is found, so stopping a rare search loses nothing.
    for (; !json && printed < search.found.length; printed++)
      await print(`${search.found[printed].setup.seed}\t${search.found[printed].preview}\n`);
    if (Date.now() - reported < PROGRESS_MS) continue;
    console.error(progressOf(search));
    reported = Date.now();
  }
  if (search.found.length === 0) console.error('No seed does this on that platform.');
  const rows = search.found.map(({ setup: { seed, rng, scenario = null }, preview }) => ({
    game: game.id,
    seed,
    rng,
    scenario,
    preview,
  }));
  if (json) await print(`${JSON.stringify(rows)}\n`);
}

export const findCommand = documented('find', [RNG_HELP, SCENARIO_HELP], {
  'find dra --result lose --key 6 --through 11': 'a late 11, then the key',
  'find dra --scenario bad-face --throws 2': 'an exception on the second roll',
  'find chicago --winner tie --rng msvc': 'a tie on Windows',
})
  .description('find the smallest seeds whose game goes as you say')
  .addArgument(gameArgument())
  .addOption(rngOption())
  .option('--result <win|lose>', 'DrA: how it ends')
  .option('--key <n>', 'DrA: the key')
  .option('--rolls <n>', 'DrA: how many rolls it takes')
  .option('--through <n>', 'DrA: a later sum that does not end it')
  .option('--winner <one|two|tie>', 'Chicago: how it ends')
  .option('--hit <round>', 'Chicago: someone scores in this round')
  .option('--comeback', 'Chicago: the winner is behind until the last round')
  .addOption(scenarioOption())
  .option('--throws <roll>', 'with a scenario: this roll throws')
  .option('--edge <id>', 'it takes this transition of the diagram')
  .option('--games <n>', "Chicago, with --edge: include a championship's transitions")
  .option('--count <n>', 'how many seeds to find', '5')
  .option('--json', 'print an array of objects')
  .action(find);
