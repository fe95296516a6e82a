import { parseSeed, parseWholeNumber } from '../../lib/base/parse.ts';
import { parseRng } from '../../lib/dice/platforms.ts';
import { documented, exitHelp, RNG_HELP } from '../help.ts';
import { DEFAULT_SECONDS, rngOption, seedOption, timeLimitOption } from '../options.ts';

type Flags = { rng: string } & Partial<
  Record<'seed' | 'input' | 'timeLimit', string> & Record<'json' | 'globals', boolean>
>;

async function trace(
  path: string,
  { seed, rng, input = '', timeLimit = `${DEFAULT_SECONDS}`, json, globals }: Flags,
): Promise<void> {
  // Loaded here, so that other commands start without it.
  const { traceProgram } = await import('../code-check/trace.ts');
  await traceProgram(path, {
    seed: seed === undefined ? undefined : parseSeed(seed),
    rng: parseRng(rng),
    input,
    json: json === true,
    globals: globals === true,
    seconds: parseWholeNumber('--time-limit', timeLimit, 1, 3600),
  });
}

const EXIT_HELP = exitHelp(
  'it was built and run, however it ended',
  'it does not build',
  'wrong usage, or the path cannot be opened',
);
export const traceCommand = documented('trace', [RNG_HELP, EXIT_HELP], {
  'trace my-project --seed 23': 'each line, and what it changed',
  'trace main.c --input "3 4" --json': 'each line, with all its variables',
})
  .description('run any C or C++ program, and print each line that it runs with the variables that changed')
  .argument('<path>', 'a folder, a zip or one file')
  .addOption(seedOption('default: what the program gives it'))
  .addOption(rngOption())
  .option(
    '--input <text>',
    'what is typed, with real line breaks, as in "$(cat in.txt)"; after it, the input ends',
  )
  .addOption(timeLimitOption('the build and the run'))
  .option('--json', 'print the output, and every step with its variables, as one JSON object')
  .option('--globals', 'with --json, give the global variables at each step too')
  .action(trace);
