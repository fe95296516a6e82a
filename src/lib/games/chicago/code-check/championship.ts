// Tests worldChampionship.
import { listOf } from '../../../base/words.ts';
import { fail, pass, untested, type Fault, type Rule } from '../../../code-check/grading.ts';
import type { Check } from '../../../code-check/report.ts';
import { timeFor } from '../../../code-check/run-spec.ts';
import { DICE_PER_GAME, PLAYERS, TURNS_PER_GAME, type ChicagoEdge } from '../machine.ts';
import { PLAYER_NAMES } from '../narration.ts';
import type { GameFindings } from './game.ts';
import { facesFor, ONE_WINS, planOf, TIED, TWO_WINS, winnerOfPlan, type Plan } from './plans.ts';
import { mentions, type Reading, type Runner } from './runner.ts';

const GAMES: Rule<ChicagoEdge> = {
  id: 'championship-games',
  title: 'worldChampionship plays that many games',
  edges: ['nextGame', 'lastGame'],
};
const WINS: Rule<ChicagoEdge> = {
  id: 'championship-wins',
  title: 'worldChampionship prints each player’s wins',
  edges: ['countOne', 'countTwo', 'countTie'],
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
function rightTotals(plans: readonly Plan[], tie: GameFindings['tie']): number[][] {
  const takers = tie?.goesTo === undefined ? [undefined, ...PLAYERS] : [tie.goesTo];
  return takers.map((taker) =>
    PLAYERS.map((player) => plans.filter((plan) => (winnerOfPlan(plan) ?? taker) === player).length),
  );
}

function winsFault(
  plans: readonly Plan[],
  { closing, closingText }: Reading,
  tie: GameFindings['tie'],
): Fault | 'unread' | undefined {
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
  if (right.some((totals) => mentions(closingText, totals))) return 'unread';
  return {
    message: `${should}, but worldChampionship does not print them.`,
    hint: 'Print both players’ wins once, after the loop.',
  };
}

export function championshipChecks(runner: Runner, tie: GameFindings['tie']): Check[] {
  const name = 'worldChampionship';
  const refusal = runner.refusal(name, CHAMPIONSHIP_RULES);
  if (refusal) return refusal;
  const stopped = (fault: Fault): Check[] => [
    ...runner.failAll(name, [GAMES], fault),
    untested(WINS, `Not tested until ${name} plays the right number of games.`),
  ];
  let wins: Check | undefined;
  for (const [run, series] of SERIES.entries()) {
    const scripted = series.filter((plan) => tie || plan !== TIED);
    const games = runner.raw ? scripted.length : run * 3 + 1;
    const called = runner.call({ name, args: [games] }, scripted.flatMap(facesFor), timeFor(run));
    if (called.fault) return stopped(called.fault);
    const reading = runner.read(called.execution.stdout);
    const played = runner.raw ? called.drawn / DICE_PER_GAME : reading.turns.length / TURNS_PER_GAME;
    if (played !== games)
      return stopped({
        message: `${name}(${games}) plays ${played > games ? `more than ${gamesText(games)}` : gamesText(played)}.`,
        hint: 'Every call of playerVSplayer plays a new game, even inside an if. Call it once each time round, and check where the loop starts and stops.',
        // With no loop yet, it is unfinished and not mistaken.
        mistake: runner.candidate.source.functions.some(
          (one) => one.name === name && one.words.has('playerVSplayer'),
        )
          ? MISTAKE
          : undefined,
        run: called.spec,
      });
    const plans = runner.raw
      ? scripted
      : Array.from({ length: games }, (_, game) => planOf(reading.turns.slice(game * TURNS_PER_GAME)));
    const fault = winsFault(plans, reading, tie);
    if (fault === 'unread')
      wins ??= untested(
        WINS,
        'The totals could not be read. Word them as the handout does: “Player 1 Total Wins: 4”.',
      );
    else if (fault && wins?.passed !== false)
      wins = fail(WINS, { ...fault, run: called.spec, place: runner.placeOf(name) });
  }
  const run = runner.runs.at(-1)?.spec;
  const message = `It is right in all ${SERIES.length} championships tried.`;
  return [pass(GAMES, message, run), wins ?? pass(WINS, message, run)];
}
