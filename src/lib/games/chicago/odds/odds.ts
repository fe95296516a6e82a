import { barPoints, cell, share, type Chart } from '../../../teaching/odds/chart.ts';
import { percent } from '../../../teaching/odds/exact.ts';
import type { GameOdds } from '../../../teaching/odds/odds.ts';
import { championChances, gameChances, meanScore, scoreChances } from './exact.ts';
import { chicagoSimulation, type ChicagoTally } from './simulation.ts';

/** Scores from here up share a bar. */
const HIGH_SCORE = 25;
/** Odd, so that only draws can leave a championship level. */
const LENGTHS = [1, 3, 5, 9, 15, 25, 51, 101];

const TIE_LINES = [
  { ties: 'one', name: 'Ties go to One', tone: 'first', mark: 'line' },
  { ties: 'draw', name: 'Ties are draws', tone: 'plain', mark: 'dashes' },
  { ties: 'two', name: 'Ties go to Two', tone: 'second', mark: 'line' },
] as const;

function withHighScoresJoined(amounts: Iterable<readonly [score: number, amount: number]>): number[] {
  const bars = new Array<number>(HIGH_SCORE + 1).fill(0);
  for (const [score, amount] of amounts) bars[Math.min(score, HIGH_SCORE)] += amount;
  return bars;
}

function scoreChart(results?: ChicagoTally): Chart {
  const exact = withHighScoresJoined(scoreChances().map(({ score, chance }) => [score, chance.valueOf()]));
  const seen = withHighScoresJoined(results?.scores.entries() ?? []).map((games) =>
    share(games, results?.games),
  );
  const labels = exact.map((_, score) => (score < HIGH_SCORE ? String(score) : `${score}+`));
  return {
    title: 'A player’s final score',
    notice: `The mean score is ${meanScore().toFraction()}, yet the commonest is 0 (${percent(exact[0])} of games), which is why ties are so frequent.`,
    x: { name: 'Score', ticks: [...labels.entries()].filter(([score]) => score % 5 === 0) },
    y: { name: 'Chance of this score', top: 0.4, step: 0.1 },
    series: [
      { name: 'Exact', tone: 'first', mark: 'bar', points: barPoints(exact), simulated: barPoints(seen) },
    ],
    columns: ['Score', 'Exact', 'Player One, simulated'],
    rows: labels.map((label, score) => [label, cell(exact[score]), cell(seen[score])]),
  };
}

function championshipChart(): Chart {
  const [one, draw, two] = TIE_LINES.map(({ ties }) => {
    const game = gameChances(ties);
    return LENGTHS.map((games) => championChances(game, games));
  });
  const last = LENGTHS.length - 1;
  return {
    title: 'How the tie rule tilts a championship',
    notice: `A plain if and else gives every tie to Player Two, who then takes ${percent(two[0].two)} of single games and ${percent(two[last].two)} of ${LENGTHS[last]}-game championships.`,
    x: {
      name: 'Games in the championship (log scale)',
      logTo: LENGTHS[last],
      ticks: LENGTHS.map((games) => [games, String(games)]),
    },
    y: { name: 'Chance that Player One is champion', top: 1, step: 0.25 },
    series: [one, draw, two].map((chances, line) => ({
      ...TIE_LINES[line],
      points: LENGTHS.map((games, i) => [games, chances[i].one]),
    })),
    columns: ['Games', ...TIE_LINES.map(({ name }) => name), 'Ends level, with draws'],
    rows: LENGTHS.map((games, i) => [
      String(games),
      ...[one[i].one, draw[i].one, two[i].one, draw[i].tie].map(cell),
    ]),
  };
}

/** These take long to work out and never change, so each is made once, when it is first shown. */
let fixed: { tie: string; championships: Chart } | undefined;

export const odds: GameOdds<ChicagoTally> = {
  chance({ board }) {
    if (!board) return undefined;
    const [first, second] = board.rows.map(({ scores, total }) => ({ turns: scores.length, total }));
    const { one, tie } = gameChances('draw', first, second);
    return `Chance that Player One wins outright: ${percent(one.valueOf())}. Tie: ${percent(tie.valueOf())}`;
  },
  simulation: (dice) => chicagoSimulation(dice()),
  section(_, results) {
    fixed ??= { tie: cell(gameChances('draw').tie.valueOf()), championships: championshipChart() };
    const headlines = [{ name: 'Chicago ends in a tie', exact: fixed.tie, seen: results?.ties }];
    return { heading: 'Chicago', headlines, charts: [scoreChart(results), fixed.championships] };
  },
};
