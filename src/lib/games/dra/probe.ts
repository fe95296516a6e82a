import type { DiceEvent, DiceProbe } from '../../dice/probe.ts';
import type { CallStack } from '../../engine/call-stack.ts';
import type { Recorder } from '../../engine/recorder.ts';
import { CHECKING_DICE, pickCaption, RESEED_CAPTION } from './narration.ts';

/** Follows `Die` and `Dice` through Die.cpp and Dice.cpp. */
export function draProbe(recorder: Recorder, stack: CallStack): DiceProbe {
  function report(event: DiceEvent): unknown {
    switch (event.type) {
      case 'reseeded':
        recorder.say(RESEED_CAPTION);
        return stack.call('Die::Die', () => {
          recorder.line('die-srand', 'rand() starts again');
          recorder.assign('die-starts', 'value', 1);
        });
      case 'checkedEmpty':
        recorder.say(CHECKING_DICE);
        return recorder.test('check-empty', 'empty()', event.empty);
      case 'picked':
        recorder.say(pickCaption(event.index));
        recorder.set('die', `dice[${event.index}]`);
        recorder.line('each-die', `die ${event.index + 1}`);
        return recorder.line('roll-die');
      case 'drew':
        return recorder.drew('draw', event.draw);
      case 'checkedFace':
        return recorder.test('check-face', `${event.face} < 1 || ${event.face} > 6`, event.bad);
      case 'stored':
        return recorder.assign('store-face', 'value', event.face);
      case 'throwing':
        return stack.throwing(event.from === 'Die::roll' ? 'throw-face' : 'throw-empty', event.error);
    }
  }
  return { within: (member, body) => stack.call(member, body), report };
}
