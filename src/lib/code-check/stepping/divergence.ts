// What the rules make of a student's dice, and where the run stops following them.
import type { TraceEvent } from '../../compiler/recording.ts';
import type { TracedRoll } from '../../debugger/rolls.ts';
import type { Game } from '../../engine/game.ts';
import { Run } from '../../engine/run.ts';
import { DEFAULT_SETUP, MOST_GAMES, type Setup } from '../../engine/setup.ts';
import type { Step } from '../../engine/step.ts';
import type { OutputReport } from '../../output-check/report.ts';
import type { RunSpec } from '../report.ts';
import { eventPrinting } from './traced-rolls.ts';

/** What the rules make of a student's dice. */
export interface RulesGame {
  readonly setup: Setup;
  /** Our step after each roll, from 0. It stops short if the rules' game ends sooner. */
  readonly afterRoll: readonly Step[];
  /** The same, at the first choice that follows each. */
  readonly asking: readonly (Step | undefined)[];
  readonly ended: boolean;
}

/** `diceAfter` were drawn in a part of the run that is not compared. They tell how many games it plays. */
export function playByRules(
  game: Game,
  tracedRolls: readonly TracedRoll[],
  { input = [] }: RunSpec,
  diceAfter: number = 0,
): RulesGame {
  const whole = tracedRolls.filter(({ threw, dice }) => !threw && dice.length === game.dicePerRoll);
  const impossible = whole.findIndex(({ dice }) => dice.some(({ face }) => face < 1 || face > 6));
  const dice = whole.slice(0, impossible >>> 0).flatMap((traced) => traced.dice.map(({ face }) => face));
  const choices = game.choices && input.join('').replace(/\s/g, '');

  function play(setup: Setup): RulesGame {
    const run = Run.of(game, setup);
    const [afterRoll, asking]: Step[][] = [[], []];
    let last = run.locate({ roll: 0 });
    for (let cursor: typeof last | undefined = last; cursor; cursor = run.next(cursor, 'roll')) {
      last = cursor;
      const step = run.step(cursor);
      afterRoll[step.roll] = step;
      if (step.choice !== undefined) asking[step.roll] ??= step;
    }
    return { setup, afterRoll, asking, ended: run.chapter(last.chapter).ending.kind === 'exited' };
  }

  const single = play({ ...DEFAULT_SETUP, dice, choices });
  const rollsPerGame = single.afterRoll.length - 1;
  const games = Math.min(Math.round((dice.length + diceAfter) / game.dicePerRoll / rollsPerGame), MOST_GAMES);
  return single.ended && games > 1 && game.options.includes('games')
    ? play({ ...single.setup, games })
    : single;
}

/** The part of a run that is compared with the rules. */
export interface Traced {
  readonly trace: readonly TraceEvent[];
  readonly stdout: string;
}

export interface Divergence {
  /** The index of a trace event. */
  readonly at: number;
  readonly message: string;
}

/** A program that prints only its result is judged as if it had printed the dice that it drew. */
function withRollsAdded(
  judge: (text: string) => OutputReport,
  { trace, stdout }: Traced,
  rolls: readonly TracedRoll[],
): Divergence | undefined {
  const last = rolls.at(-1);
  if (!last) return undefined;
  const printed = rolls.map(({ dice }) => `Rolled ${dice.map(({ face }) => face).join(' + ')}\n`).join('');
  const tailStart = trace[last.to].outputLength;
  const { verdict, line = 0, message } = judge(printed + stdout.slice(tailStart));
  if (verdict !== 'violation') return undefined;
  const linesBefore = stdout.slice(0, tailStart).split('\n').length - 1;
  if (line <= rolls.length) return { message, at: rolls[line - 1].from };
  return { message, at: eventPrinting(trace, stdout, linesBefore + line - rolls.length) };
}

export function findDivergence(
  game: string,
  judge: (text: string) => OutputReport,
  execution: Traced,
  report: OutputReport,
  tracedRolls: readonly TracedRoll[],
  rules: RulesGame,
): Divergence | undefined {
  const { trace, stdout } = execution;
  if (report.line !== undefined)
    return { at: eventPrinting(trace, stdout, report.line), message: report.message };
  const rolls = tracedRolls.filter(({ threw }) => !threw);
  if (report.games.length === 0 && game === 'dra') return withRollsAdded(judge, execution, rolls);
  const extra =
    rules.ended && report.verdict !== 'consistent' ? rolls.at(rules.afterRoll.length - 1) : undefined;
  return extra && { at: extra.from, message: 'By the rules the game is over, but your program rolls again.' };
}
