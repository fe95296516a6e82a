import { Dice, Die, type DiceEvent, type DiceProbe } from '../../dice/dice.ts';
import { CallStack, type Handler } from '../../engine/call-stack.ts';
import { abandonHandler, recordSeeding } from '../../engine/main-function.ts';
import type { Recorder } from '../../engine/recorder.ts';
import type { Setup } from '../../engine/setup.ts';
import type { Ending } from '../../engine/step.ts';
import { draMachine, type DraEdge, type DraEvent, type DraMove } from './machine.ts';
import * as narration from './narration.ts';
import { CHECKING_DICE, pickCaption, RESEED_CAPTION } from './narration.ts';
import type { DraParts, RetryHandler } from './scenarios.ts';

export const MAX_FAILURES = 3;

function describe(dice: Dice): () => readonly number[] {
  return () => dice.faces();
}

/** Dice_game.cpp, function for function. It compares no sums: each `if` asks which edge the machine took. */
export function playDra(recorder: Recorder, setup: Setup, parts: DraParts): Ending {
  const machine = draMachine.start();
  const stack = new CallStack(recorder, () => send('ABANDON'));
  const probe = draProbe(recorder, stack);

  function show(move: DraMove): void {
    recorder.move(move, narration.annotate(move.context));
  }

  function send(type: Exclude<DraEvent['type'], 'ROLL'>): void {
    show(machine.send({ type }));
  }

  function nextRoll(): void {
    recorder.nextRoll(narration.rollingCaption(machine.current().context));
  }

  function showRoll(dice: Dice): number {
    const [first, second] = dice.faces();
    recorder.set('both', describe(dice));
    recorder.line('copy-dice');
    recorder.assign('first-face', 'first', first);
    recorder.assign('second-face', 'second', second);
    recorder.say(narration.sumCaption(first, second));
    recorder.assign('add-faces', 'sum', first + second);
    recorder.print('print-roll', `Rolled ${first} + ${second} = ${first + second}\n`);
    recorder.line('return-sum');
    return first + second;
  }

  function rollDice(dice: Dice): number {
    let failures = 0;
    const retry = ({ name, type, prefix }: RetryHandler): Handler<undefined> => ({
      anchor: `${name}-catch`,
      type,
      entered(error): void {
        recorder.set('error', `"${error.message}"`);
        send('CATCH');
      },
      body(error): undefined {
        recorder.say(narration.failureCaption(++failures, MAX_FAILURES));
        recorder.print(`${name}-print`, `${prefix}: ${error.message}\n`);
        recorder.assign(`${name}-count`, 'failures', failures);
        if (recorder.test(`${name}-check`, `${failures} == ${MAX_FAILURES}`, failures === MAX_FAILURES))
          throw stack.throwing(`${name}-rethrow`, error, true);
        recorder.frame.variables.delete('error');
      },
    });
    recorder.set('dice', describe(dice));
    recorder.say(narration.TRYING);
    recorder.assign('no-failures', 'failures', 0);
    for (;;) {
      recorder.line('retry-loop');
      const sum = stack.attempt<number | undefined>(() => {
        recorder.line('roll-all');
        dice.rollAll();
        recorder.say(narration.SHOWING);
        recorder.line('show-roll');
        return stack.call('show_roll', () => showRoll(dice));
      }, parts.retryHandlers.map(retry));
      if (sum !== undefined) return sum;
      nextRoll();
      send('RETRY');
    }
  }

  function buildDice(name: string, addAnchors: readonly string[]): Dice {
    const dice = new Dice(probe);
    stack.own(name, 'Dice', describe(dice));
    recorder.line(`make-${name}`);
    for (const anchor of parts.addsDice ? addAnchors : []) {
      if (parts.reseedsWhenBuilt) recorder.line(anchor);
      recorder.at(anchor);
      dice.addDie(new Die(recorder.source, parts, probe));
      recorder.line(anchor, 'adds a die');
    }
    return dice;
  }

  function roll(anchor: string, dice: Dice): { sum: number; move: DraMove } {
    recorder.at(anchor);
    const sum = stack.call('roll_dice', () => rollDice(dice));
    recorder.assign(anchor, 'sum', sum);
    return { sum, move: machine.send({ type: 'ROLL', sum }) };
  }

  function reveal({ sum, move }: ReturnType<typeof roll>): void {
    show(move);
    recorder.say(narration.moveCaption(move, sum, parts.reseedsWhenBuilt));
    recorder.logRoll(move.edge === 'setKey' ? `key ${sum}` : String(sum));
  }

  /** An `if` that returns. The diagram moves once the code has ruled out every other edge. */
  function ends(
    rolled: ReturnType<typeof roll>,
    edge: DraEdge,
    condition: string,
    isLastTest: boolean,
  ): boolean {
    const taken = rolled.move.edge === edge;
    if (taken || isLastTest) reveal(rolled);
    if (!recorder.test(`${edge}-if`, condition, taken)) return false;
    recorder.decided();
    recorder.line(`${edge}-return`);
    return true;
  }

  function playGame(): boolean {
    let dice = buildDice('dice', ['add-first', 'add-second']);
    recorder.say(narration.READY);
    recorder.line('first-roll');
    nextRoll();
    const first = roll('first-roll', dice);
    const key = first.sum;
    if (ends(first, 'firstWin', `${key} == 7 || ${key} == 11`, false)) return true;
    if (ends(first, 'firstLose', `${key} == 2 || ${key} == 3 || ${key} == 12`, true)) return false;
    recorder.assign('set-key', 'key', key);
    recorder.print('print-key', `Key: ${key}\n`);
    for (;;) {
      nextRoll();
      send('AGAIN');
      recorder.line('game-loop');
      if (parts.buildsDiceInLoop) dice = buildDice('fresh', ['add-first-fresh', 'add-second-fresh']);
      recorder.line('later-roll');
      const later = roll('later-roll', dice);
      if (ends(later, 'sevenWins', `${later.sum} == 7`, false)) return true;
      if (ends(later, 'keyLoses', `${later.sum} == ${key}`, true)) return false;
    }
  }

  function playAndReport(): Ending {
    recorder.line('play');
    if (stack.call('play_game', playGame)) recorder.print('print-win', 'You win!\n');
    else recorder.print('print-lose', 'You lose.\n');
    return recorder.exit('exit-success', 0);
  }

  return stack.call('main', () => {
    show(machine.current());
    recordSeeding(recorder, setup);
    const handler = abandonHandler(recorder, () => send('ABANDON'), parts.mainCatches === 'by value');
    return stack.attempt(playAndReport, parts.mainCatches === 'nothing' ? [] : [handler]);
  });
}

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
