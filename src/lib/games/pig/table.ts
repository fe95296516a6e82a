import { pigMachine, type PigEvent, type PigMove } from './machine.ts';

export const START: PigMove = pigMachine.start().current();

/** Far more than one turn can make. The table stops here, so a stuck program cannot fill it. */
const MOST_POINTS = 500;
const moves = new Map<string, Required<PigMove>>();

/** What the machine does with an event that it takes. Far quicker than running it. */
export function moveAfter({ state, context }: PigMove, event: PigEvent): Required<PigMove> {
  const [score, turnScore] = [context.score, context.turnScore].map((points) =>
    Math.min(points, MOST_POINTS),
  );
  const key = `${state} ${score} ${turnScore} ${event.type === 'ROLL' ? event.face : event.type}`;
  let move = moves.get(key);
  if (!move) moves.set(key, (move = pigMachine.ask(state, { turn: 0, score, turnScore }, event)));
  return { ...move, context: { ...move.context, turn: context.turn + move.context.turn } };
}
