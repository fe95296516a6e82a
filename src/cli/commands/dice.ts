import { parseSeed, parseWholeNumber } from '../../lib/base/parse.ts';
import { srand } from '../../lib/dice/generators.ts';
import { parseRng } from '../../lib/dice/platforms.ts';
import { documented, RNG_HELP } from '../help.ts';
import { rngOption, seedOption } from '../options.ts';
import { print } from '../output.ts';

const FACES_PER_WRITE = 32_768;

async function printDice(flags: { seed: string; rng: string; count: string }): Promise<void> {
  const rand = srand(parseRng(flags.rng), parseSeed(flags.seed));
  const count = parseWholeNumber('--count', flags.count, 0, Number.MAX_SAFE_INTEGER);
  for (let done = 0; done < count; done += FACES_PER_WRITE) {
    const faces = Array.from(
      { length: Math.min(FACES_PER_WRITE, count - done) },
      () => (rand.next() % 6) + 1,
    );
    await print(`${done > 0 ? ' ' : ''}${faces.join(' ')}`);
  }
  await print('\n');
}

export const diceCommand = documented('dice', [RNG_HELP], {
  'dice --seed 23 --count 6': 'as on Linux',
  'dice --seed 23 --count 6 --rng msvc': 'as on Windows',
})
  .description('print the faces that rand() % 6 + 1 gives for a seed')
  .addOption(seedOption('required').makeOptionMandatory())
  .addOption(rngOption())
  .requiredOption('--count <n>', 'how many faces to print (required)')
  .action(printDice);
