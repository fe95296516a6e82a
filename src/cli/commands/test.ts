import { Option } from 'commander';
import { InputError } from '../../lib/base/input-error.ts';
import { parseId, parseWholeNumber } from '../../lib/base/parse.ts';
import { idsWithChecker } from '../../lib/catalogue.ts';
import { documented, exitHelp } from '../help.ts';
import { DEFAULT_SECONDS, gameOption, jsonOption, rubricOption, timeLimitOption } from '../options.ts';

const GAMES = idsWithChecker('code');

type Flags = Partial<
  Record<'game' | 'timeLimit' | 'input' | 'jobs' | 'rubric' | 'feedback' | 'gradebook' | 'column', string> &
    Record<'class' | 'json' | 'csv' | 'gradescope', boolean>
>;

async function test(
  paths: string[],
  { game, input, jobs, timeLimit = `${DEFAULT_SECONDS}`, ...flags }: Flags,
): Promise<void> {
  if (flags.gradescope && paths.length > 1)
    throw new InputError('--gradescope takes one submission. Give one path.');
  if (flags.column !== undefined && flags.gradebook === undefined)
    throw new InputError('--column needs --gradebook.');
  // Loaded here, so that other commands start without it.
  const { testBatch } = await import('../code-check/batch.ts');
  await testBatch(paths, {
    ...flags,
    game: game === undefined ? undefined : parseId('game', game, GAMES),
    answers: input?.split(/\r?\n|,/),
    asClass: flags.class === true,
    format: (['json', 'csv', 'gradescope'] as const).find((format) => flags[format]) ?? 'text',
    seconds: parseWholeNumber('--time-limit', timeLimit, 1, 3600),
    jobs: jobs === undefined ? undefined : parseWholeNumber('--jobs', jobs, 1, 64),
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
  'test submissions.zip --class --feedback feedback --gradebook grades.csv': 'a class, to hand back',
})
  .description("compile C or C++ source code and test it against the game's rules")
  .argument('<path...>', 'a folder, a zip or one file; each is one submission')
  .addOption(gameOption(GAMES))
  .option(
    '--class',
    "each path is a whole class: a folder or zip for each student, or a course site's download",
  )
  .option(
    '--input <answers>',
    'what to type at the prompts before the first roll, with commas between, if DiceStep cannot work it out',
  )
  .addOption(timeLimitOption('one build, or its tests,'))
  .addOption(jsonOption('submission'))
  .option('--csv', 'print a table with a row for each submission and a column for each check')
  .option('--jobs <n>', 'how many submissions to test at once (default: one for each core)')
  .addOption(rubricOption())
  .option('--feedback <dir>', 'write a short text for each student there, named for the course site')
  .addOption(
    new Option(
      '--gradebook <file>',
      "print Canvas's gradebook or Moodle's grading worksheet, filled in",
    ).conflicts(['json', 'csv']),
  )
  .option('--column <title>', 'the assignment to fill, if the gradebook has several')
  .addOption(
    new Option('--gradescope', "print one submission's results.json, and exit with 0").conflicts([
      'json',
      'csv',
      'gradebook',
      'class',
    ]),
  )
  .action(test);
