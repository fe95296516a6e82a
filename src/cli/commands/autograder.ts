import { parseId } from '../../lib/base/parse.ts';
import { idsWithChecker } from '../../lib/catalogue.ts';
import { documented } from '../help.ts';
import { gameArgument, rubricOption } from '../options.ts';
import { printable } from '../output.ts';

async function autograder(game: string, { out, rubric }: { out: string; rubric?: string }): Promise<void> {
  // Loaded here, so that other commands start without it.
  const { writeAutograder } = await import('../gradescope/autograder.ts');
  await writeAutograder(parseId('game', game, idsWithChecker('code')), out, rubric);
  console.error(`Wrote ${printable(out)}. Upload it in Gradescope, under Configure Autograder.`);
}

export const autograderCommand = documented('autograder', [], {
  'autograder dra --out autograder.zip': 'with one point for each check',
  'autograder chicago --rubric rubric.json --out autograder.zip': 'with your own points',
})
  .description('write the zip that Gradescope builds an autograder from')
  .addArgument(gameArgument())
  .addOption(rubricOption())
  .requiredOption('--out <file>', 'the zip to write')
  .action(autograder);
