// Where a student's run and the rules go different ways.
import { checkOutput } from '../../output-check/check-output.ts';
import type { Report } from '../../output-check/report.ts';
import type { GameId } from '../../catalogue.ts';
import type { Execution } from '../../compiler/types.ts';
import { eventPrinting, type Landing } from './traced-rolls.ts';
import type { RulesView } from './rules-view.ts';

export interface Parting {
  /** The index of a trace event. */
  readonly at: number;
  readonly message: string;
}

/** A program that prints only its result is judged as if it had printed the dice that it drew. */
function withRollsAdded(
  game: GameId,
  { trace, stdout }: Execution,
  rolls: readonly Landing[],
): Parting | undefined {
  const last = rolls.at(-1);
  if (!last) return undefined;
  const printed = rolls.map(({ dice }) => `Rolled ${dice.map(({ face }) => face).join(' + ')}\n`).join('');
  const tailStart = trace[last.to].outputLength;
  const { verdict, line = 0, message } = checkOutput(printed + stdout.slice(tailStart), { game });
  if (verdict !== 'violation') return undefined;
  const linesBefore = stdout.slice(0, tailStart).split('\n').length - 1;
  return {
    message,
    at:
      line <= rolls.length
        ? rolls[line - 1].from
        : eventPrinting(trace, stdout, linesBefore + line - rolls.length),
  };
}

export function findParting(
  game: GameId,
  execution: Execution,
  report: Report,
  landings: readonly Landing[],
  rules: RulesView,
): Parting | undefined {
  const { trace, stdout } = execution;
  if (report.line !== undefined)
    return { at: eventPrinting(trace, stdout, report.line), message: report.message };
  const rolls = landings.filter(({ threw }) => !threw);
  if (report.games.length === 0 && game === 'dra') return withRollsAdded(game, execution, rolls);
  const extra =
    rules.ended && report.verdict !== 'consistent' ? rolls.at(rules.afterRoll.length - 1) : undefined;
  return extra && { at: extra.from, message: 'By the rules the game is over, but your program rolls again.' };
}
