import { Dice, Die, type DiceEvent, type DiceMember, type DiceProbe } from '../../dice/dice.ts';
import { InvalidArgument } from '../../dice/exceptions.ts';
import { CallStack } from '../../engine/call-stack.ts';
import { abandonHandler, recordSeeding } from '../../engine/main-function.ts';
import { Halt, type Recorder } from '../../engine/recorder.ts';
import type { Setup } from '../../engine/setup.ts';
import type { Ending } from '../../engine/step.ts';
import { chicagoMachine, FIRST_ROUND, LAST_ROUND, totals, winnerOf } from './machine.ts';
import type { ChicagoContext, ChicagoMove, Player } from './machine.ts';
import * as calls from './call-narration.ts';
import * as narration from './narration.ts';
import type { ChicagoParts } from './scenarios.ts';

type Result = 'A' | 'B' | 'T';
const RESULT_LINES: Readonly<Record<Result, string>> = {
  A: 'Player One Wins!\n',
  B: 'Player Two Wins!\n',
  T: 'Tie game!\n',
};

/** chicago.cpp, function for function, for one game. Scores and winners come from the machine. */
export function playChicago(recorder: Recorder, setup: Setup, parts: ChicagoParts): Ending {
  const { games, ties } = setup;
  const machine = chicagoMachine.start(
    { games, ties, firstRound: parts.firstRound },
    recorder.resumed?.machine,
  );
  const stack = new CallStack(recorder);
  const probe = chicagoProbe(recorder, stack, parts.checksFace);
  const dice = new Dice(probe);
  dice.addDie(new Die(recorder.source, parts, probe));
  dice.addDie(new Die(recorder.source, parts, probe));

  function show(move: ChicagoMove): ChicagoMove {
    recorder.move(move, narration.annotate(move.context));
    return move;
  }

  const next = (): ChicagoMove => show(machine.send({ type: 'NEXT' }));
  const context = (): ChicagoContext => machine.current().context;

  function receive(anchor: string, parameter: string, argument: number): void {
    recorder.inner(() => recorder.assign(anchor, parameter, argument, calls.receives(parameter, argument)));
  }

  function giveBack(anchor: string, value: number | string): void {
    recorder.line(anchor, `returns ${value}`, calls.returns(recorder.frame.name, value));
  }

  function playerTurn(player: Player, round: number): number {
    receive('turn-start', 'round', round);
    const badRound = round < FIRST_ROUND || round > LAST_ROUND;
    if (parts.checksRound && recorder.test('check-round', `${round} < 2 || ${round} > 12`, badRound))
      throw stack.throwing('throw-round', new InvalidArgument('a goal is 2 to 12'));
    dice.rollAll();
    const [die1, die2] = dice.getDice().map((die) => die.getValue());
    recorder.assign('no-score', 'score', 0);
    const after = show(machine.send({ type: 'ROLL', sum: die1 + die2 })).context;
    const score = after.turns[player].at(-1) ?? 0;
    recorder.say(narration.rollCaption(player, die1 + die2, after));
    recorder.logRoll(`P${player + 1}: ${die1 + die2}`);
    if (recorder.test('hit-if', `${die1} + ${die2} == ${round}`, score > 0))
      recorder.assign('hit-score', 'score', score);
    recorder.print('print-die1', `Die 1 Value: ${die1}\n`);
    recorder.print('print-die2', `Die 2 Value: ${die2}\n`);
    recorder.print('print-score', `Round Score: ${score}\n`);
    giveBack('return-score', score);
    return score;
  }

  function takeTurn(player: Player, round: number): void {
    const number = player + 1;
    recorder.print(`print-turn${number}`, `${narration.PLAYER_NAMES[player]}'s Turn:\n`);
    recorder.line(`turn${number}`, `passes ${round}`, calls.calls('playerVSplayer', 'playerTurn', round));
    const score = stack.call('playerTurn', () => playerTurn(player, round));
    recorder.inner(() =>
      recorder.line(`turn${number}`, `gets ${score} back`, calls.addsBack(score, `score${number}`)),
    );
    recorder.assign(`turn${number}`, `score${number}`, totals(context())[player]);
  }

  function playRound(round: number): void {
    recorder.print('print-round', `Round ${round}:\n`);
    next();
    takeTurn(0, round);
    recorder.nextRoll(narration.turnCaption(1, round));
    takeTurn(1, round);
  }

  function announceWinner(finish: ChicagoMove): Result {
    const [score1, score2] = totals(finish.context);
    recorder.print('print-score1', `Player 1 score: ${score1}\n`);
    recorder.print('print-score2', `Player 2 score: ${score2}\n`);
    const result = (['A', 'B', 'T'] as const)[winnerOf([score1, score2], ties) ?? 2];
    if (ties === 'draw' && result !== 'T') recorder.test('tie-if', `${score1} == ${score2}`, false);
    show(finish);
    recorder.say(narration.resultCaption(finish.context));
    if (result === 'T') recorder.test('tie-if', `${score1} == ${score2}`, true);
    else recorder.test('one-if', `${score1} ${ties === 'one' ? '>=' : '>'} ${score2}`, result === 'A');
    if (games === undefined) recorder.decided();
    recorder.print(`print-${result}`, RESULT_LINES[result]);
    giveBack(`return-${result}`, `'${result}'`);
    return result;
  }

  function testRound(round: number, goesOn: boolean): void {
    recorder.set('round', round);
    recorder.test('round-loop', `${round} <= ${LAST_ROUND}`, goesOn);
  }

  function playerVSplayer(): Result {
    for (const name of ['score1', 'score2'])
      recorder.assign(`zero-${name}`, name, 0, calls.setsUp('playerVSplayer'));
    let { round } = context();
    if (!recorder.resumed) recorder.say(narration.readyCaption(context()));
    testRound(round, true);
    if (!recorder.resumed) recorder.nextRoll(narration.turnCaption(0, round));
    for (;;) {
      playRound(round++);
      const move = machine.send({ type: 'NEXT' });
      if (move.edge !== 'nextRound') {
        recorder.pause();
        testRound(round, false);
        recorder.frame.variables.delete('round');
        return announceWinner(move);
      }
      recorder.nextRoll(narration.turnCaption(0, round));
      show(move);
      testRound(round, true);
    }
  }

  function countWin(winner: Result): void {
    recorder.assign('next-game', 'winner', `'${winner}'`, calls.storesBack(`'${winner}'`, 'winner'));
    const { wins } = next().context;
    if (recorder.test('won-A-if', `'${winner}' == 'A'`, winner === 'A'))
      recorder.assign('count-A', 'wins1', wins[0]);
    else if (recorder.test('won-B-if', `'${winner}' == 'B'`, winner === 'B'))
      recorder.assign('count-B', 'wins2', wins[1]);
  }

  /** One pass of the loop. A later game is a chapter of its own, resumed from a checkpoint. */
  function worldChampionship(games: number): void {
    const { wins, game, round } = (recorder.resumed ? next() : machine.current()).context;
    if (recorder.resumed) recorder.set('games', games);
    else receive('championship-start', 'games', games);
    recorder.say(calls.setsUp('worldChampionship'));
    for (const player of [0, 1])
      if (recorder.resumed) recorder.set(`wins${player + 1}`, wins[player]);
      else recorder.assign(`zero-wins${player + 1}`, `wins${player + 1}`, 0);
    if (recorder.resumed) recorder.say(narration.turnCaption(0, round));
    recorder.set('game', game);
    recorder.test('game-loop', `${game} <= ${games}`, true);
    recorder.line('next-game', '', calls.calls('worldChampionship', 'playerVSplayer'));
    countWin(stack.call('playerVSplayer', playerVSplayer));

    const checkpoint = { rollsMade: recorder.roll, source: recorder.source, machine: machine.save() };
    const move = machine.send({ type: 'NEXT' });
    if (move.edge === 'nextGame') throw new Halt({ kind: 'continues', next: checkpoint });
    recorder.frame.variables.delete('winner');
    recorder.set('game', game + 1);
    show(move);
    recorder.say(narration.championshipCaption(move.context));
    recorder.test('game-loop', `${game + 1} <= ${games}`, false);
    recorder.decided();
    recorder.frame.variables.delete('game');
    move.context.wins.forEach((won, i) =>
      recorder.print(`print-wins${i + 1}`, `Player ${i + 1} Total Wins: ${won}\n`),
    );
  }

  function play(): Ending {
    const anchor = games === undefined ? 'one-game' : 'championship';
    recorder.at(anchor);
    if (!recorder.resumed) {
      recorder.test('championship-if', 'argc > 2', games !== undefined);
      if (games === undefined) recorder.line(anchor, '', calls.calls('main', 'playerVSplayer'));
      else recorder.line(anchor, `passes ${games}`, calls.calls('main', 'worldChampionship', games));
    }
    if (games === undefined) stack.call('playerVSplayer', playerVSplayer);
    else stack.call('worldChampionship', () => worldChampionship(games));
    return recorder.exit('exit-success', 0);
  }

  return stack.call('main', () => {
    show(machine.current());
    recordSeeding(recorder, setup);
    const handler = abandonHandler(recorder, () => show(machine.send({ type: 'ABANDON' })));
    return stack.attempt(play, parts.mainCatches ? [handler] : []);
  });
}

/** Chicago has no classes: a `Die` shows as `rollDie`, and `Dice` as the two calls to it in `playerTurn`. */
export function chicagoProbe(recorder: Recorder, stack: CallStack, checksFace: boolean): DiceProbe {
  let variable = '';
  let face = 0;

  function report(event: DiceEvent): void {
    if (event.type === 'picked') {
      variable = `die${event.index + 1}`;
      recorder.line(`roll-${variable}`, '', calls.calls('playerTurn', 'rollDie'));
    } else if (event.type === 'drew') {
      face = event.draw.face;
      recorder.drew('draw', event.draw);
    } else if (event.type === 'checkedFace' && checksFace) {
      recorder.test('check-face', `${face} < 1 || ${face} > 6`, event.bad);
    } else if (event.type === 'stored') {
      recorder.line('return-face', `returns ${face}`, calls.returns('rollDie', face));
    } else if (event.type === 'throwing') {
      stack.throwing('throw-face', event.error);
    }
  }

  return {
    report,
    within<Result>(member: DiceMember, _self: Die | Dice, body: () => Result): Result {
      if (member !== 'Die::roll') return body();
      const result = stack.call('rollDie', body);
      recorder.assign(`roll-${variable}`, variable, face, calls.storesBack(face, variable));
      return result;
    },
  };
}
