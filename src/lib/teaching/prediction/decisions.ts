import type { Chapter } from '../../engine/step.ts';

/** The machine's answer to one roll, by the indexes of its steps. */
export interface Decision {
  readonly edge: string;
  /** The dice have landed, and no condition has looked at them yet. */
  readonly landed: number;
  /** The first step that shows the edge. */
  readonly shown: number;
}

const CONDITION_NOTE = / is (true|false)$/;

/** One for each roll that did not throw. */
export function decisionsOf({ steps, rolls }: Chapter): Decision[] {
  const undecided = new Set(rolls.filter(({ threw }) => !threw).map(({ roll }) => roll));
  const decisions: Decision[] = [];
  for (let shown = 1; shown < steps.length; shown++) {
    const { dice, roll, machine } = steps[shown];
    const edge = machine.taken.at(steps[shown - 1].machine.taken.length);
    if (edge === undefined || dice.length === 0 || !undecided.delete(roll)) continue;
    let landed = shown - 1;
    while (CONDITION_NOTE.test(steps[landed].note ?? '')) landed--;
    decisions.push({ edge, landed, shown });
  }
  return decisions;
}
