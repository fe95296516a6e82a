import { draMachine, type DraEdge } from './machine.ts';

export const SUMS: readonly number[] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

export interface Outcome {
  readonly edge: DraEdge;
  /** Set if the roll ends the game. */
  readonly result?: 'win' | 'lose';
  /** The key after the roll, if there is one. */
  readonly key?: number;
}

const rows = new Map<number | undefined, readonly Outcome[]>();

function rowFor(key: number | undefined): Outcome[] {
  return SUMS.map((sum) => {
    const from = key === undefined ? 'firstRoll' : 'rolling';
    const { edge, state, context } = draMachine.ask(from, { key }, { type: 'ROLL', sum });
    return { edge, key: context.key, result: state === 'win' || state === 'lose' ? state : undefined };
  });
}

/** What the machine does with a sum, on the first roll (no key) or later. Far quicker than running it. */
export function outcomeOf(key: number | undefined, sum: number): Outcome {
  let row = rows.get(key);
  if (!row) rows.set(key, (row = rowFor(key)));
  return row[sum - SUMS[0]];
}

/** Whether a first roll with this sum becomes the key. */
export function canBeKey(sum: number): boolean {
  return SUMS.includes(sum) && outcomeOf(undefined, sum).key !== undefined;
}
