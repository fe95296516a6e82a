import { shortType } from '../dice/exceptions.ts';
import { PLATFORMS } from '../dice/platforms.ts';
import { addUp } from '../dice/source.ts';
import { scenarioOf, type Game } from '../engine/game.ts';
import type { Setup } from '../engine/setup.ts';
import type { Chapter, MachineView, Step } from '../engine/step.ts';
import { decisionsOf } from './prediction/decisions.ts';

export interface TraceTable {
  readonly title: string;
  /** Enough to play the same game again. */
  readonly source: string;
  readonly states: readonly string[];
  /** A sentence for each move between two rows, which the machine makes without a roll. */
  readonly asides: readonly string[];
  readonly columns: readonly string[];
  /** How many columns, from the left, are printed on a blank table too. */
  readonly given: number;
  readonly rows: readonly (readonly string[])[];
  /** Absent while the game is unfinished. */
  readonly result?: string;
}

/** A roll, or a choice that moves the machine without one. */
interface Row {
  readonly roll: string;
  readonly input: string;
  readonly sum: string;
  readonly before: number;
  readonly after: number;
}

const NOTHING = '–';

function rollMoves(chapter: Chapter): Row[] {
  const { steps, rolls, exceptions } = chapter;
  const decisions = new Map(decisionsOf(chapter).map((made) => [steps[made.shown].roll, made]));
  return rolls.map(({ roll, faces }, index) => {
    const decision = decisions.get(roll);
    const thrown = exceptions.find((exception) => exception.roll === roll);
    return {
      roll: String(index + 1),
      input: faces.join(', ') || 'none',
      sum: thrown ? shortType(thrown.type) : String(addUp(faces)),
      before: decision?.landed ?? steps.findIndex((step) => step.roll === roll && step.kind === 'throw'),
      after: decision?.shown ?? steps.findLastIndex((step) => step.roll === roll),
    };
  });
}

function choiceMoves(game: Game, { choices = '' }: Setup, steps: readonly Step[]): Row[] {
  return steps.flatMap(({ choice, roll, machine }, before) => {
    const made =
      choice === undefined ? undefined : game.choices?.find(({ input }) => input === choices[choice]);
    if (!made) return [];
    const after = steps.findIndex((step, index) => index > before && step.machine.state !== machine.state);
    if (after < 0 || steps[after].roll !== roll) return [];
    return [{ roll: NOTHING, input: made.label.toLowerCase(), sum: NOTHING, before, after }];
  });
}

/** What a game keeps besides its state. */
function valuesOf({ board, figures, stateNotes = {} }: MachineView): (readonly [string, string])[] {
  if (figures) return figures.map(({ name, value }) => [name, String(value)]);
  const noted = (name: string): string =>
    Object.values(stateNotes)
      .find((note) => note?.startsWith(`${name} = `))
      ?.split(' = ')[1] ?? NOTHING;
  if (!board) return [['Key', noted('key')]];
  return [['Goal', noted('goal')], ...board.rows.map(({ name, total }) => [name, String(total)] as const)];
}

function sourceOf(game: Game, setup: Setup, chapterIndex: number): string {
  const scenario = scenarioOf(game.scenarios, setup);
  return [
    setup.dice ? 'Real dice' : `Seed ${setup.seed} on ${PLATFORMS[setup.rng].label}`,
    setup.games !== undefined && `Game ${chapterIndex + 1} of ${setup.games}`,
    game.options.includes('ties') &&
      (setup.ties === 'draw' ? 'A tie is a draw' : `A tie goes to player ${setup.ties}`),
    scenario && `The edit: ${scenario.description}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The table of one traced game, with its answers. */
export function traceTable(game: Game, setup: Setup, chapter: Chapter, chapterIndex: number = 0): TraceTable {
  const { steps, ending } = chapter;
  const { states } = game.diagram(setup);
  const stateAt = (index: number): string =>
    states.find(({ id }) => id === steps[index].machine.state)?.label ?? '';
  const moves = [...rollMoves(chapter), ...choiceMoves(game, setup, steps)].sort((a, b) => a.after - b.after);
  const hasSum = game.dicePerRoll > 1;
  // A championship goes on past the game's own result.
  const last = steps.find(({ machine }) => states.some(({ id, final }) => final && id === machine.state));
  const asides = moves.slice(1).flatMap(({ before }, index) => {
    const [from, to] = [stateAt(moves[index].after), stateAt(before)];
    return from === to ? [] : `From “${from}” the game moves on to “${to}” without a roll.`;
  });
  const isTie = last?.machine.state === 'tie';
  return {
    title: `${game.title}: trace table`,
    source: sourceOf(game, setup, chapterIndex),
    states: states.map(({ label }) => label),
    asides: [...new Set(asides)],
    columns: [
      'Roll',
      ...(hasSum ? ['Dice', 'Sum'] : ['Die']),
      'State before',
      'State after',
      ...valuesOf(steps[0].machine).map(([name]) => name),
    ],
    given: 2,
    rows: moves.map(({ roll, input, sum, before, after }) => [
      roll,
      input,
      ...(hasSum ? [sum] : []),
      stateAt(before),
      stateAt(after),
      ...valuesOf(steps[after].machine).map(([, value]) => value),
    ]),
    result:
      ending.kind === 'waiting' || !last
        ? undefined
        : last.caption.headline + (isTie ? ` ${last.caption.detail}` : ''),
  };
}
