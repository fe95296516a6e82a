import { FAIR_DIE } from '../../dice/source.ts';
import { CallStack } from '../../engine/call-stack.ts';
import { ChoiceReader } from '../../engine/choices.ts';
import { recordSeeding } from '../../engine/main-function.ts';
import { Reference } from '../../engine/memory.ts';
import type { Recorder } from '../../engine/recorder.ts';
import type { Setup } from '../../engine/setup.ts';
import type { Ending } from '../../engine/step.ts';
import { pigMachine, WINNING_SCORE, type PigContext, type PigMove } from './machine.ts';
import * as narration from './narration.ts';

const BANNER = `Pig: bank ${WINNING_SCORE} points in as few turns as you can.
Each roll adds to the turn's points, but a 1 wipes them out.
Hold to bank them.

`;

/** pig.cpp, function for function. It works out no scores: each comes from the machine. */
export function playPig(recorder: Recorder, setup: Setup): Ending {
  const machine = pigMachine.start();
  const stack = new CallStack(recorder);
  const input = new ChoiceReader(recorder, setup.choices);
  /** The C++ struct, which follows the machine a line at a time. */
  const game = { turn: 1, score: 0, turn_score: 0, turn_over: false, game_over: false };
  const instance = { cppType: 'Game', members: (): typeof game => game };

  function show(move: PigMove): PigContext {
    recorder.move(move, narration.annotate(move));
    return move.context;
  }

  function store<Member extends keyof typeof game>(
    anchor: string,
    member: Member,
    value: (typeof game)[Member],
  ): void {
    game[member] = value;
    recorder.line(anchor, `${member} = ${value}`);
  }

  function call(anchor: string, name: string, body: () => void): void {
    recorder.line(anchor);
    stack.call(name, body);
  }

  function callWithGame(anchor: string, name: string, body: () => void): void {
    call(anchor, name, () => {
      recorder.set('game', new Reference(instance));
      body();
    });
  }

  function rollDie(): void {
    const draw = recorder.source.draw(FAIR_DIE);
    const { face } = draw;
    recorder.drew('draw', draw);
    recorder.print('print-die', `Die: ${face}\n`);
    const before = machine.current().context;
    const move = machine.send({ type: 'ROLL', face });
    const bust = recorder.test('if-one', `${face} == 1`, move.edge === 'rollOne');
    const after = show(move);
    recorder.logRoll(bust ? 'bust' : `+${face}`);
    recorder.say(bust ? narration.bustCaption(before) : narration.addedCaption(face, after));
    store(bust ? 'wipe' : 'add-face', 'turn_score', after.turnScore);
    if (!bust) return;
    store('bust-ends-turn', 'turn_over', true);
    recorder.print('print-bust', 'Turn over. No score.\n\n');
    recorder.pause();
  }

  function holdTurn(): void {
    const held = show(machine.send({ type: 'HOLD' }));
    recorder.say(narration.heldCaption(held));
    store('bank', 'score', held.score);
    store('hold-ends-turn', 'turn_over', true);
    recorder.print('print-turn-score', `Score for turn: ${held.turnScore}\n`);
    recorder.print('print-score', `Total score: ${held.score}\n\n`);
    recorder.pause();
  }

  function followChoice(byte: number): void {
    const choice = String.fromCharCode(byte);
    const literal = narration.charLiteral(byte);
    if (choice === 'r') recorder.nextRoll(narration.ROLLING);
    else recorder.say(choice === 'h' ? narration.HOLDING : narration.invalidCaption(byte));
    recorder.assign('read', 'choice', literal);
    if (recorder.test('if-roll', `${literal} == 'r'`, choice === 'r'))
      callWithGame('roll', 'roll_die', rollDie);
    else if (recorder.test('if-hold', `${literal} == 'h'`, choice === 'h'))
      callWithGame('hold', 'hold_turn', holdTurn);
    else recorder.print('print-invalid', 'Invalid choice. Try again.\n');
    recorder.frame.variables.delete('choice');
  }

  function takeTurn(): void {
    store('reset-score', 'turn_score', machine.current().context.turnScore);
    store('reset-over', 'turn_over', false);
    recorder.print('print-turn', `TURN ${game.turn}\n`);
    while (recorder.test('turn-loop', `!${game.turn_over}`, !game.turn_over)) {
      recorder.print('prompt', 'Roll or hold? (r/h): ');
      followChoice(input.read('read'));
    }
  }

  function playGame(): void {
    recorder.set('game', instance);
    recorder.say(narration.turnCaption(machine.current()));
    recorder.line('make-game');
    while (recorder.test('game-loop', `!${game.game_over}`, !game.game_over)) {
      callWithGame('take-turn', 'take_turn', takeTurn);
      const move = machine.send({ type: 'NEXT' });
      const finished = move.edge === 'finish';
      show(move);
      recorder.say(finished ? narration.finishedCaption(move.context) : narration.turnCaption(move));
      if (recorder.test('if-enough', `${game.score} >= ${WINNING_SCORE}`, finished)) {
        recorder.decided();
        store('end-game', 'game_over', true);
      } else store('next-turn', 'turn', move.context.turn);
    }
    recorder.print('print-finished', `You finished in ${game.turn} turns!\n\n`);
  }

  return stack.call('main', () => {
    show(machine.current());
    recordSeeding(recorder, setup);
    call('rules', 'display_rules', () => recorder.print('print-rules', BANNER));
    call('play', 'play_game', playGame);
    recorder.print('print-over', 'Game over!\n');
    return recorder.exit('exit-success', 0);
  });
}
