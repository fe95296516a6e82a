import type { DiceEvent, DiceProbe } from '../../dice/probe.ts';
import type { CallStack } from '../../engine/call-stack.ts';
import type { Recorder } from '../../engine/recorder.ts';

/** Chicago has no classes: a `Die` shows as `rollDie`, and `Dice` as the two calls to it in `playerTurn`. */
export function chicagoProbe(recorder: Recorder, stack: CallStack, checksFace: boolean): DiceProbe {
  let variable = '';
  let face = 0;

  function report(event: DiceEvent): void {
    if (event.type === 'picked') {
      variable = `die${event.index + 1}`;
      recorder.line(`roll-${variable}`);
    } else if (event.type === 'drew') {
      face = event.draw.face;
      recorder.drew('draw', event.draw);
    } else if (event.type === 'checkedFace' && checksFace) {
      recorder.test('check-face', `${face} < 1 || ${face} > 6`, event.bad);
    } else if (event.type === 'stored') {
      recorder.line('return-face');
    } else if (event.type === 'throwing') {
      stack.throwing('throw-face', event.error);
    }
  }

  return {
    report,
    within(member, body): void {
      if (member === 'Dice::roll_all') return body();
      stack.call('rollDie', body);
      recorder.assign(`roll-${variable}`, variable, face);
    },
  };
}
