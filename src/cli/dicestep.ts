#!/usr/bin/env node
import { CommanderError } from 'commander';
import { InputError } from '../lib/base/input-error.ts';
import { createProgram } from './program.ts';

const WRONG_USAGE = 2;

// A reader such as `head` may leave before the output ends.
for (const stream of [process.stdout, process.stderr])
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit();
    if (stream === process.stdout) console.error(`error: The output cannot be written (${error.code}).`);
    process.exit(WRONG_USAGE);
  });

// Setting exitCode, unlike calling exit(), lets piped output drain first.
try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  } else if (error instanceof InputError) {
    for (const line of error.message.split('\n')) console.error(`error: ${line}`);
    process.exitCode = WRONG_USAGE;
  } else throw error;
}
