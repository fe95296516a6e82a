import { Dice, Die } from '../../dice/dice.ts';
import { CallStack, type Handler } from '../../engine/call-stack.ts';
import { abandonHandler, recordSeeding, referenceTo } from '../../engine/main-function.ts';
import { Reference } from '../../engine/memory.ts';
import type { Recorder } from '../../engine/recorder.ts';
import type { Setup } from '../../engine/setup.ts';
import type { Ending } from '../../engine/step.ts';
import { draMachine, type DraEdge, type DraEvent, type DraMove } from './machine.ts';
import * as narration from './narration.ts';
import * as objects from './object-narration.ts';
import { draProbe } from './probe.ts';
import type { DraParts, RetryHandler } from './scenarios.ts';

export const MAX_FAILURES = 3;

/** Dice_game.cpp, function for function. It compares no sums: each `if` asks which edge the machine took. */
export function playDra(recorder: Recorder, setup: Setup, parts: DraParts): Ending {
  const machine = draMachine.start();
  const stack = new CallStack(recorder, () => send('ABANDON'));
  const probe = draProbe(recorder, stack, parts.reseedsWhenBuilt);
  /** What the copies rolled, when the dice themselves did not. */
  let lost: readonly number[] | undefined;

  function show(move: DraMove): void {
    recorder.move(move, narration.annotate(move.context));
  }

  function send(type: Exclude<DraEvent['type'], 'ROLL'>): void {
    show(machine.send({ type }));
  }

  function nextRoll(): void {
    recorder.nextRoll(narration.rollingCaption(machine.current().context));
  }

  function readFace(name: string, die: Die): number {
    const face = recorder.inner(() => {
      recorder.line(`${name}-face`);
      return die.getValue();
    });
    recorder.assign(`${name}-face`, name, face);
    return face;
  }

  function showRoll(dice: Dice): number {
    recorder.set('dice', new Reference(dice));
    const both = recorder.inner(() => {
      recorder.line('copy-dice');
      return dice.getDice();
    });
    recorder.say(objects.HOLDING_COPIES);
    recorder.line('copy-dice');
    const [first, second] = [readFace('first', both[0]), readFace('second', both[1])];
    recorder.say(narration.sumCaption(first, second));
    recorder.assign('add-faces', 'sum', first + second);
    recorder.print('print-roll', `Rolled ${first} + ${second} = ${first + second}\n`);
    recorder.line('return-sum', `returns ${first + second}`);
    recorder.destroy('both');
    recorder.inner(() => recorder.line('show-roll-end', 'both is destroyed', objects.COPIES_DESTROYED));
    return first + second;
  }

  function rollDice(dice: Dice): number {
    let failures = 0;
    const retry = ({ name, type, prefix }: RetryHandler): Handler<undefined> => ({
      anchor: `${name}-catch`,
      type,
      entered(error): void {
        recorder.set('error', referenceTo(error));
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
    recorder.set('dice', new Reference(dice));
    recorder.say(narration.TRYING);
    recorder.assign('no-failures', 'failures', 0);
    for (;;) {
      recorder.line('retry-loop');
      const sum = stack.attempt<number | undefined>(() => {
        recorder.line('roll-all');
        dice.rollAll();
        if (parts.rollsCopies)
          lost = recorder.loseDraws(dice.members().dice.map((die) => die.members().value ?? 0));
        recorder.say(objects.SHOWING);
        recorder.line('show-roll');
        return stack.call('show_roll', () => showRoll(dice));
      }, parts.retryHandlers.map(retry));
      if (sum !== undefined) return sum;
      nextRoll();
      send('RETRY');
    }
  }

  function buildDice(name: string, addAnchors: readonly string[]): Dice {
    const dice = new Dice(probe, parts.rollsCopies);
    stack.own(name, 'Dice', dice);
    recorder.line(`make-${name}`, '', objects.made(name));
    for (const [index, anchor] of (parts.addsDice ? addAnchors : []).entries()) {
      const die = recorder.inner(() => {
        recorder.line(anchor, '', objects.ADDING);
        return new Die(recorder.source, parts, probe);
      }, !parts.reseedsWhenBuilt);
      recorder.inner(() => dice.addDie(die));
      recorder.line(anchor, 'adds a die', objects.added(index + 1));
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
    const caption = narration.moveCaption(move, sum, parts.reseedsWhenBuilt);
    recorder.say(lost ? { ...caption, detail: objects.lostRoll(lost) } : caption);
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
