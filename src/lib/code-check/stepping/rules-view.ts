import type { Game } from '../../engine/game.ts';
import { DEFAULT_SETUP, type Setup } from '../../engine/setup.ts';
import { Run } from '../../engine/run.ts';
import type { Step } from '../../engine/step.ts';
import type { RunSpec } from '../report.ts';
import type { Landing } from './traced-rolls.ts';

/** What the rules make of a student's dice. */
export interface RulesView {
  readonly setup: Setup;
  /** Our step after each roll, from 0. It stops short if the rules' game ends sooner. */
  readonly afterRoll: readonly Step[];
  readonly ended: boolean;
}

export function playByRules(game: Game, landings: readonly Landing[], { input = [] }: RunSpec): RulesView {
  const whole = landings.filter(({ threw, dice }) => !threw && dice.length === game.dicePerRoll);
  const impossible = whole.findIndex(({ dice }) => dice.some(({ face }) => face < 1 || face > 6));
  const dice = whole.slice(0, impossible >>> 0).flatMap((landing) => landing.dice.map(({ face }) => face));
  const choices = game.choices && input.join('').replace(/\s/g, '');

  function play(setup: Setup): RulesView {
    const run = Run.of(game, setup);
    const afterRoll: Step[] = [];
    let last = run.locate({ roll: 0 });
    for (let cursor: typeof last | undefined = last; cursor; cursor = run.next(cursor, 'roll')) {
      last = cursor;
      afterRoll[run.step(cursor).roll] = run.step(cursor);
    }
    return { setup, afterRoll, ended: run.chapter(last.chapter).ending.kind === 'exited' };
  }

  const single = play({ ...DEFAULT_SETUP, dice, choices });
  const rollsPerGame = single.afterRoll.length - 1;
  const games = Math.round(dice.length / game.dicePerRoll / rollsPerGame);
  return single.ended && games > 1 && game.options.includes('games')
    ? play({ ...single.setup, games })
    : single;
}
