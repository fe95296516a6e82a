#!/usr/bin/env node
import { CommanderError } from 'commander';
import { description, name, version } from '../../package.json';
import { InputError } from '../lib/base/input-error.ts';
import { listOf, quote } from '../lib/base/words.ts';
import { autograderCommand } from './commands/autograder.ts';
import { checkCommand } from './commands/check.ts';
import { diceCommand } from './commands/dice.ts';
import { findCommand } from './commands/find.ts';
import { runCommand } from './commands/run.ts';
import { serveCommand } from './commands/serve.ts';
import { sourceCommand } from './commands/source.ts';
import { testCommand } from './commands/test.ts';
import { traceCommand } from './commands/trace.ts';
import { documented } from './help.ts';
import { printable, WRONG_USAGE } from './output.ts';

const program = documented(name, [], {
  '': 'serve the site on this computer',
  'dice --seed 23 --count 6': 'the first six faces for srand(23)',
  'run dra --seed 23': "what DrA's game prints for that seed",
  'source dra --out dra': 'write its C++ files into a folder',
  'find dra --key 6': 'the smallest seeds whose key is 6',
  'check run.txt': "check a program's output against the rules",
  'test my-project': 'compile its source code and test every rule',
})
  .description(description)
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: (text, write) => write(text.split('\n').map(printable).join('\n')) })
  .showHelpAfterError('Add --help to see what is allowed.');
for (const command of [
  serveCommand,
  diceCommand,
  runCommand,
  sourceCommand,
  findCommand,
  checkCommand,
  testCommand,
  traceCommand,
  autograderCommand,
])
  program.addCommand(command.copyInheritedSettings(program), { isDefault: command === serveCommand });

// Commander hands any word that is not a command to the default one.
program.hook('preSubcommand', (_, command) => {
  const [word] = program.args;
  if (command !== serveCommand || word === undefined || word === 'serve' || word.startsWith('-')) return;
  const known = listOf(program.commands.map((one) => one.name()));
  throw new InputError(`${quote(word)} is not a command. Use ${known}.`);
});

// A reader such as `head` may leave before the output ends.
for (const stream of [process.stdout, process.stderr])
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit();
    if (stream === process.stdout) console.error(`error: The output cannot be written (${error.code}).`);
    process.exit(WRONG_USAGE);
  });

// Setting exitCode, unlike calling exit(), lets piped output drain first.
try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  } else if (error instanceof InputError) {
    for (const line of error.message.split('\n')) console.error(`error: ${line}`);
    process.exitCode = WRONG_USAGE;
  } else throw error;
}
