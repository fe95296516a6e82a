import type { Dice, DiceEvent, DiceMember, Die, DiceProbe } from '../../dice/dice.ts';
import type { CallStack } from '../../engine/call-stack.ts';
import { Reference } from '../../engine/memory.ts';
import type { Recorder } from '../../engine/recorder.ts';
import * as says from './object-narration.ts';

/** The caller's name for the `Die` that is being built, until it becomes `add_die`'s parameter. */
const NEW_DIE = 'Die()';

/** Follows `Die` and `Dice` through Die.cpp and Dice.cpp. */
export function draProbe(recorder: Recorder, stack: CallStack, reseedsWhenBuilt: boolean): DiceProbe {
  let isFirstDie = true;

  function report(event: DiceEvent): unknown {
    switch (event.type) {
      case 'reseeded':
        recorder.say(says.RESEEDING);
        return recorder.line('die-srand', 'rand() starts again');
      case 'built':
        return recorder.inner(() => recorder.line('die-starts', 'value = 1', says.BUILT), !reseedsWhenBuilt);
      case 'received':
        isFirstDie = event.index === 0;
        recorder.caller.variables.delete(NEW_DIE);
        recorder.set('die', event.die);
        return recorder.line('add-die', 'by value', says.RECEIVED);
      case 'kept':
        recorder.line('keep-die', 'copies die', says.kept(isFirstDie));
        recorder.destroy('die');
        return recorder.line('add-die-end', 'die is destroyed', says.PARAMETER_DESTROYED);
      case 'checkedEmpty':
        recorder.say(says.CHECKING_DICE);
        return recorder.test('check-empty', 'empty()', event.empty);
      case 'picked':
        recorder.say(says.picked(event.index, event.isCopy));
        recorder.set('die', event.isCopy ? event.die : new Reference(event.die));
        recorder.line('each-die', `${event.isCopy ? 'copies' : 'refers to'} dice[${event.index}]`);
        return recorder.line('roll-die');
      case 'drew':
        return recorder.drew('draw', event.draw);
      case 'checkedFace':
        return recorder.test('check-face', `${event.face} < 1 || ${event.face} > 6`, event.bad);
      case 'stored':
        return recorder.line('store-face', `value = ${event.face}`, says.stored(event.face));
      case 'rolled':
        if (!event.isCopy) return undefined;
        recorder.destroy('die');
        recorder.line('roll-die', 'die is destroyed', says.copyDestroyed(event.index));
        return recorder.frame.variables.delete('die');
      case 'copied':
        // C++ builds a returned object in the variable that it initialises.
        recorder.caller.variables.set('both', event.copies);
        return recorder.line('return-dice', 'copies each Die', says.COPIED);
      case 'read':
        return recorder.line('return-value', `returns ${event.face}`, says.read(event.face));
      case 'throwing':
        return stack.throwing(event.from === 'Die::roll' ? 'throw-face' : 'throw-empty', event.error);
    }
  }

  return {
    report,
    within<Result>(member: DiceMember, self: Die | Dice, body: () => Result): Result {
      if (member === 'Die::Die') recorder.set(NEW_DIE, self);
      return stack.call(member, () => {
        recorder.set('this', new Reference(self));
        if (member === 'Die::Die') recorder.inner(() => recorder.line('die-constructor', '', says.BUILDING));
        return body();
      });
    },
  };
}
