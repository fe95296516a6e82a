// What the handout asks of a run: one game of DrA's, with no input.
import { fail, pass, untested } from '../../../code-check/grading.ts';
import type { Check } from '../../../code-check/report.ts';
import { drawsIn, hitLimit, runSpec } from '../../../code-check/run-spec.ts';
import type { HostCall } from '../../../compiler/types.ts';
import { placeOf } from '../../../cpp/listing.ts';
import { announcesResult } from './announcements.ts';
import { exited, type CountedRun, type Runner } from './runner.ts';

const AGREEMENTS = ['y', 'Y', 'yes', '1', 'r', ''];

const waits = ({ kind, value }: HostCall): boolean =>
  kind === 'input' || (kind === 'system' && /^\s*(pause|read)\b/i.test(String(value)));

/** The first wait for input that is not a closing pause. */
function earlyInput({ execution: { calls, stdout } }: CountedRun): HostCall | undefined {
  const index = calls.findIndex(waits);
  if (index < 0) return undefined;
  const { outputLength } = calls[index];
  const goesOn = calls.slice(index).some(({ kind }) => kind === 'rand');
  const resultFollows =
    announcesResult(stdout.slice(outputLength)) && !announcesResult(stdout.slice(0, outputLength));
  return goesOn || resultFollows ? calls[index] : undefined;
}

/** Says yes to the question that ends a run, to see whether it plays on. */
function replayed({ candidate }: Runner, { spec, execution, draws }: CountedRun): Check['run'] {
  const asked = execution.calls.find(({ kind }) => kind === 'input');
  for (const answer of asked ? AGREEMENTS : []) {
    const again = { ...spec, input: [`${answer}\n`] };
    const replay = runSpec(candidate.program, again);
    const drawsMore = replay.ending.kind === 'out-of-dice' || drawsIn(replay) > draws;
    if (drawsMore || announcesResult(replay.stdout.slice(asked?.outputLength))) return again;
    if (hitLimit(replay)) break;
  }
  return undefined;
}

export function oneGameCheck(runner: Runner, several?: CountedRun): Check {
  const check = { id: 'one-game', group: 'handout', title: 'One game, with no input' } as const;
  const hint =
    'The handout’s program plays one game by itself and ends. Only a pause at the very end may wait for a key.';
  for (const run of runner.runs) {
    const input = earlyInput(run);
    if (!input) continue;
    const message = 'It waits for input before the game is over.';
    return fail(check, { message, hint, place: placeOf(input.stack.at(-1)), run: run.spec });
  }
  const finished = runner.runs.find(exited);
  const run = several?.spec ?? (finished && replayed(runner, finished));
  const message = several ? 'It plays several games in one run.' : 'It offers to play another game.';
  if (run) return fail(check, { message, hint, run });
  return finished
    ? pass(check, 'It plays one game and asks for nothing.')
    : untested(check, 'Not tested, because no run reached its end.');
}

/** By what it asks, since Pig's functions may be left unused in a finished game. */
export function playsPig({ candidate }: Runner): boolean {
  const { ending, terminal } = runSpec(candidate.program, { seed: 1, input: ['r\n'] });
  const asks = ending.kind === 'waiting-for-input';
  return asks && /\bhold\b|\(h\)old/i.test(terminal.slice(-300));
}

export function starterCheck(isPig: boolean): Check {
  const rule = { id: 'not-pig', group: 'handout', title: 'It is no longer the Pig starter' } as const;
  if (!isPig) return pass(rule, 'It does not play Pig.');
  return fail(rule, {
    message:
      'This is still Pig, the program that you were given to start from: it asks whether to roll or hold.',
    hint: 'Keep the Die and Dice classes, and replace the game in Dice_game.cpp with DrA’s.',
  });
}
