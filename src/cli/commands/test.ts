import { parseId, parseWholeNumber } from '../../lib/base/parse.ts';
import { idsWithChecker } from '../../lib/catalogue.ts';
import { documented, exitHelp } from '../help.ts';
import { DEFAULT_SECONDS, gameOption, jsonOption, timeLimitOption } from '../options.ts';

const GAMES = idsWithChecker('code');

type Flags = Partial<
  Record<'game' | 'timeLimit' | 'input', string> & Record<'class' | 'json' | 'csv', boolean>
>;

async function test(
  paths: string[],
  { game, input, timeLimit = `${DEFAULT_SECONDS}`, ...flags }: Flags,
): Promise<void> {
  // Loaded here, so that other commands start without it.
  const { testBatch } = await import('../code-check/batch.ts');
  await testBatch(paths, {
    game: game === undefined ? undefined : parseId('game', game, GAMES),
    answers: input?.split(/\r?\n|,/),
    asClass: flags.class === true,
    format: flags.json ? 'json' : flags.csv ? 'csv' : 'text',
    seconds: parseWholeNumber('--time-limit', timeLimit, 1, 3600),
  });
}

const EXIT_HELP = exitHelp(
  'every submission passes',
  'some submission does not',
  'wrong usage, or a path cannot be opened',
);
export const testCommand = documented('test', [EXIT_HELP], {
  'test my-project': 'one program, from its folder',
  'test main.c --game chicago': 'one file',
  'test submissions.zip --class --csv': 'a class, as a spreadsheet',
})
  .description("compile C or C++ source code and test it against the game's rules")
  .argument('<path...>', 'a folder, a zip or one file; each is one submission')
  .addOption(gameOption(GAMES))
  .option(
    '--class',
    "each path is a whole class: a folder or zip for each student, or Canvas's, Blackboard's or Moodle's download",
  )
  .option(
    '--input <answers>',
    'what to type at the prompts before the first roll, with commas between, if DiceStep cannot work it out',
  )
  .addOption(timeLimitOption('one build, or its tests,'))
  .addOption(jsonOption('submission'))
  .option('--csv', 'print a table with a row for each submission and a column for each check')
  .action(test);
