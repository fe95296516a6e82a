// Checks that are the same for every game.
import { quote } from '../base/words.ts';
import type { Execution, ExecutionEnding } from '../compiler/types.ts';
import { placeOf } from '../cpp/listing.ts';
import { shortType } from '../dice/exceptions.ts';
import { fail, type Fault } from './grading.ts';
import type { Check, RunSpec } from './report.ts';
import type { CodeNote } from './submission/submission.ts';

export const FACE_HINT =
  'What are the smallest and the largest values that your expression can give? They must be 1 and 6.';

export const RESEEDED_HINT = 'Make and seed the generator once, and let every roll use that one.';

export const UNSCRIPTED: CodeNote = {
  id: 'unscripted-dice',
  message:
    'The dice do not come from one rand() call each, so they could not be chosen. The output of many runs was checked instead, which covers only the paths that luck took.',
};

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
    'waiting-for-input': [
      `The program is waiting for input${at}.`,
      'It was given all the input that this game takes. Remove the prompt, or the loop that repeats it.',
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

/** What went wrong with a run that did not reach its end. Running out of scripted dice is for each game to judge. */
export function failureOf({ ending, stack }: Execution): Fault | undefined {
  const frame = stack.at(-1);
  const wordings = wordingsFor(ending, frame ? ` in ${frame.name}, at ${frame.file}:${frame.line}` : '');
  const [message, hint] = wordings[ending.kind === 'beyond-limit' ? ending.limit : ending.kind] ?? [];
  if (message === undefined) return undefined;
  if (ending.kind !== 'beyond-limit') return { message, hint };
  const caveat = 'Your program may be right, but DiceStep could not finish checking it.';
  return { message: `${message} ${caveat}`, hint, isOurLimit: true };
}

export interface TestRun {
  readonly spec: RunSpec;
  readonly execution: Execution;
}

export function runsToEndCheck(runs: readonly TestRun[]): Check {
  const check = { id: 'runs-to-end', group: 'rules', title: 'It runs to its end' } as const;
  for (const { spec, execution } of runs) {
    const failure = failureOf(execution);
    if (failure) return fail(check, { ...failure, place: placeOf(execution.stack.at(-1)), run: spec });
  }
  return { ...check, passed: true, message: 'No run crashed, hung or waited for input.' };
}

/** Seeding again before the first roll does no harm. `discarded` draws are not yet a roll. */
export function seedingFindings(
  runs: readonly TestRun[],
  discarded: number = 0,
): { check: Check; notes: CodeNote[] } {
  const check = { id: 'seeds-once', group: 'handout', title: 'No reseeding between rolls' } as const;
  for (const { spec, execution } of runs) {
    const rolled = execution.calls.filter(({ kind }) => kind === 'rand').at(discarded);
    const later = rolled ? execution.calls.slice(execution.calls.indexOf(rolled)) : [];
    const lastDraw = later.findLastIndex(({ kind }) => kind === 'rand');
    const again = later.slice(0, Math.max(lastDraw, 0)).find(({ kind }) => kind === 'srand');
    if (!again) continue;
    const message = `srand is called again in ${again.stack.at(-1)?.name}, after the dice have started to roll. Within one second that repeats the same dice.`;
    const hint = 'Call srand once, at the top of main, and nowhere else.';
    const fault = { message, hint, place: placeOf(again.stack.at(-1)), run: spec };
    return { check: fail(check, { ...fault, mistake: 'reseed-every-roll' }), notes: [] };
  }
  const calls = runs.at(0)?.execution.calls ?? [];
  const seedings = calls.filter(({ kind }) => kind === 'srand');
  const notes: CodeNote[] = [];
  if (seedings.length > 1)
    notes.push({
      id: 'seeded-again',
      ...placeOf(seedings.at(-1)?.stack.at(-1)),
      message:
        'srand is called more than once before the first roll. That does no harm here, but it overrides any seed set earlier.',
    });
  if (seedings.length === 0 && calls.some(({ kind }) => kind === 'rand') && !runs[0].spec.call)
    notes.push({ id: 'never-seeded', message: 'srand is never called, so every run rolls the same dice.' });
  return { check: { ...check, passed: true, message: 'srand is not called between rolls.' }, notes };
}
