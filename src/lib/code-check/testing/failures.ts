// What went wrong with a run, whatever the game.
import { quote } from '../../base/words.ts';
import type { Execution, ExecutionEnding, RunError } from '../../compiler/types.ts';
import { placeOf } from '../../cpp/listing.ts';
import { shortType } from '../../dice/exceptions.ts';
import type { Fault } from './rules.ts';
import type { TestRun } from './runner.ts';

type Limit = Extract<ExecutionEnding, { kind: 'beyond-limit' }>['limit'];

/** What happened and what to do about it. `at` says where. */
function wordingsFor(
  ending: ExecutionEnding,
  at: string,
): Partial<Record<ExecutionEnding['kind'] | Limit, readonly [message: string, hint: string]>> {
  const { path, cause, type, message } = { path: '', cause: '', type: '', message: '', ...ending };
  return {
    time: [
      `The program is too slow for DiceStep, which stopped it${at}.`,
      'If that loop only waits, or plays a great many games, make it shorter while you check.',
    ],
    output: [
      `The program prints more than the 4 MB that DiceStep keeps, and was stopped${at}.`,
      'Play fewer games while you check.',
    ],
    memory: [
      `The program asks for more than the 64 MB of memory that DiceStep gives${at}.`,
      'Check that the size is the one that you meant. If it is, make it smaller while you check.',
    ],
    files: [
      `The program stops because it cannot open ${quote(path)}${at}. DiceStep runs it in an empty folder.`,
      'Let the game go on when that file is missing, and check it again.',
    ],
    'endless-loop': [
      `The program is stuck in an endless loop${at}.`,
      'What must change for the loop’s condition to become false? Does the loop change it?',
    ],
    'endless-output': [
      `The program prints endless output${at}.`,
      'The loop that prints never ends. Does it roll again, and can its condition become false?',
    ],
    'stack-overflow': [
      `The stack overflows through runaway recursion${at}.`,
      'A function keeps calling itself. Check the case that should stop it.',
    ],
    'out-of-memory': [
      `The program runs out of memory${at}.`,
      'Something is allocated or added to a vector over and over. Check the loop around it.',
    ],
    crashed: [
      `The program crashes${at}: ${cause}.`,
      'Step through this run to the last line, and look at the values that it uses.',
    ],
    uncaught: [
      `An uncaught ${shortType(type)}${message && ` (“${message}”)`} ends the program${at}.`,
      'Find out why it is thrown, and put the call inside a try whose catch names that type.',
    ],
  };
}

const ERROR_HINTS: Readonly<Record<RunError['kind'], string>> = {
  index: 'The first index is 0, and the last is one less than the number of elements.',
  null: 'What should the pointer point to by the time that this line runs?',
  dangling: 'Nothing may be used once it has been deleted, or its function has returned.',
  unset: 'On your computer it may hold anything, so the program can seem to work and then not.',
  division: 'What should happen when there is nothing to divide by?',
  'missing-return': 'Follow each way through the function. Every one of them must end in a return.',
};

export const faultFor = (error: RunError): Fault => ({
  message: error.message,
  hint: ERROR_HINTS[error.kind],
  place: placeOf(error),
  error,
});

/** Running out of scripted dice is for each game to judge. */
export function failureOf({ ending, stack, error, exceptions }: Execution): Fault | undefined {
  const known = error ?? (ending.kind === 'uncaught' ? exceptions.at(-1)?.error : undefined);
  if (known) return faultFor(known);
  const frame = stack.at(-1);
  const wordings = wordingsFor(ending, frame ? ` in ${frame.name}, at ${frame.file}:${frame.line}` : '');
  const [message, hint] = wordings[ending.kind === 'beyond-limit' ? ending.limit : ending.kind] ?? [];
  if (message === undefined) return undefined;
  const place = placeOf(frame);
  if (ending.kind !== 'beyond-limit') return { message, hint, place };
  const caveat = 'Your program may be right, but DiceStep could not finish checking it.';
  return { message: `${message} ${caveat}`, hint, place, isUnsure: true };
}

export function failureIn({ execution, play: { call } }: TestRun): Fault | undefined {
  return call && execution.ending.kind === 'exited' && !execution.error
    ? {
        message: `${call.name} ends the whole program instead of returning.`,
        hint: 'Use return, not exit.',
        place: placeOf(execution.stack.at(-1)),
      }
    : failureOf(execution);
}
