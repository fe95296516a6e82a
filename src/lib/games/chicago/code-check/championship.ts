// Tests worldChampionship.
import { chunks } from '../../../base/collections.ts';
import { listOf } from '../../../base/words.ts';
import type { Fault, Judge, Rule, Suite } from '../../../code-check/testing/rules.ts';
import { diceWanted } from '../../../code-check/testing/runner.ts';
import { DICE_PER_GAME, PLAYERS, TURNS_PER_GAME, type ChicagoEdge } from '../machine.ts';
import { PLAYER_NAMES } from '../narration.ts';
import type { Tie } from './game.ts';
import { facesFor, ONE_WINS, planOf, sumsOf, TIED, TWO_WINS, winnerOfPlan, type Plan } from './plans.ts';
import { mentions, type Reading, type Readings } from './reading.ts';

const NAME = 'worldChampionship';
const GAMES: Rule<ChicagoEdge> = {
  id: 'championship-games',
  title: 'worldChampionship plays that many games',
  edges: ['nextGame', 'lastGame'],
};
const WINS: Rule<ChicagoEdge> = {
  id: 'championship-wins',
  title: 'worldChampionship prints each player’s wins',
  edges: ['countOne', 'countTwo', 'countTie'],
  needs: [GAMES.id],
};
export const CHAMPIONSHIP_RULES: readonly Rule[] = [GAMES, WINS];

const SERIES: readonly (readonly Plan[])[] = [
  [ONE_WINS],
  [TWO_WINS],
  [ONE_WINS, TWO_WINS, TWO_WINS],
  [TWO_WINS, ONE_WINS, TIED, ONE_WINS, ONE_WINS],
];
const MISTAKE = 'win-totals-wrong';
const HINT =
  'Start both counts at 0, call playerVSplayer once for each game, and keep what it returns to compare.';

const gamesText = (count: number): string => (count === 1 ? '1 game' : `${count || 'no'} games`);

/** A draw may count for nobody, or go to whichever player the last `else` counts. */
function rightTotals(plans: readonly Plan[], tie: Tie): number[][] {
  const takers = tie.goesTo === undefined ? [undefined, ...PLAYERS] : [tie.goesTo];
  return takers.map((taker) =>
    PLAYERS.map((player) => plans.filter((plan) => (winnerOfPlan(plan) ?? taker) === player).length),
  );
}

function winsFault(plans: readonly Plan[], { closing, closingText }: Reading, tie: Tie): Fault | undefined {
  const right = rightTotals(plans, tie);
  const printed = PLAYERS.map(
    (player) => closing.findLast((fact) => fact.role === 'wins' && fact.player === player)?.value,
  );
  if (right.some((totals) => totals.join() === printed.join())) return undefined;
  const winners = plans
    .map(winnerOfPlan)
    .map((winner) => (winner === undefined ? 'a tie' : `a win for ${PLAYER_NAMES[winner]}`));
  const should = `After ${listOf(winners, 'and')}, the totals should be ${right[0].join(' and ')}`;
  if (!printed.includes(undefined))
    return {
      message: `${should}, but worldChampionship prints ${printed.join(' and ')}.`,
      hint: HINT,
      mistake: MISTAKE,
    };
  if (right.some((totals) => mentions(closingText, totals)))
    return {
      isUnsure: true,
      message: 'The totals could not be read. Word them as the handout does: “Player 1 Total Wins: 4”.',
    };
  return {
    message: `${should}, but worldChampionship does not print them.`,
    hint: 'Print both players’ wins once, after the loop.',
  };
}

export function championshipSuite(readings: Readings, tie: Tie): Suite {
  const judge: Judge = (run, isQuick) => {
    const [{ faces, call }, { stdout }] = [run.play, run.execution];
    const games = call?.args?.[0] ?? 0;
    const reading = (): Reading => readings.of(stdout, !isQuick);
    const played = faces ? diceWanted(run) / DICE_PER_GAME : reading().turns.length / TURNS_PER_GAME;
    if (played !== games) {
      const message = `${NAME}(${games}) plays ${played > games ? `more than ${gamesText(games)}` : gamesText(played)}.`;
      const hint =
        'Every call of playerVSplayer plays a new game, even inside an if. Call it once each time round, and check where the loop starts and stops.';
      return { shows: [], findings: [{ rule: GAMES.id, message, hint, mistake: MISTAKE }] };
    }
    const plans = chunks(
      sumsOf(faces, () => reading().turns),
      TURNS_PER_GAME,
    ).map(planOf);
    const lastLines = stdout.trimEnd().split('\n').slice(-6).join('\n');
    if (isQuick && !rightTotals(plans, tie).some((totals) => mentions(lastLines, totals)))
      return { shows: [], findings: [], isMisled: true };
    const fault = winsFault(plans, reading(), tie);
    return { shows: [GAMES.id, WINS.id], findings: fault ? [{ ...fault, rule: WINS.id }] : [] };
  };
  return {
    tests: NAME,
    rules: CHAMPIONSHIP_RULES,
    scripted: {
      plays: () =>
        SERIES.map((plans) => ({
          faces: plans.flatMap(facesFor),
          call: { name: NAME, args: [plans.length] },
        })),
      judge: () => judge,
    },
    sampled: {
      play: (index) => ({ call: { name: NAME, args: [index * 3 + 1] } }),
      runs: [4, 4],
      judge: () => judge,
    },
  };
}
