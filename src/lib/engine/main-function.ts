// The parts of `main` that every listing has.
import { shortType, StdException, type Thrown } from '../dice/exceptions.ts';
import type { Handler } from './call-stack.ts';
import { Reference } from './memory.ts';
import type { Recorder } from './recorder.ts';
import type { Setup } from './setup.ts';
import type { Caption, Ending } from './step.ts';

export function recordSeeding(recorder: Recorder, { dice, seed }: Setup): void {
  if (!dice) recorder.set('seed', seed);
  if (recorder.resumed) return;
  recorder.say(
    dice
      ? { headline: 'Real dice stand in for rand().', detail: 'Each face that you type is used in turn.' }
      : { headline: `srand(${seed}) picks the dice.`, detail: 'The same seed always gives the same rolls.' },
  );
  recorder.line('srand');
}

export const referenceTo = ({ cppType }: Thrown): Reference => new Reference(`the ${shortType(cppType)}`);

const ABANDONED: Caption = {
  headline: 'The game is abandoned.',
  detail: 'main prints the message and returns 1, which means failure.',
};
const SLICED: Caption = {
  headline: 'e is a sliced copy, so g++ loses the message.',
  detail:
    'Only the exception part was copied. Clang loses the message too; Visual Studio keeps it in that part.',
};

/** `catch (const exception& e)` in `main`, or the same by value. */
export function abandonHandler(
  recorder: Recorder,
  abandon: () => void,
  byValue: boolean = false,
): Handler<Ending> {
  const what = (error: Thrown): string => (byValue ? 'std::exception' : error.message);
  return {
    anchor: 'main-catch',
    type: StdException,
    entered(error): void {
      recorder.set(
        'e',
        byValue
          ? {
              cppType: 'exception',
              members: (): Record<string, string> => ({ 'what()': `"${what(error)}"` }),
            }
          : referenceTo(error),
      );
      abandon();
    },
    body(error): Ending {
      recorder.say(byValue ? SLICED : ABANDONED);
      recorder.print('print-abandoned', `Game abandoned: ${what(error)}\n`);
      return recorder.exit('exit-failure', 1);
    },
  };
}
