import type Fraction from 'fraction.js';
import { range } from '../../../base/collections.ts';
import { barPoints, cell, count, share, type Chart, type Series } from '../../../teaching/odds/chart.ts';
import { CERTAIN, fractionAndPercent, NEVER, percent, total } from '../../../teaching/odds/exact.ts';
import type { GameOdds } from '../../../teaching/odds/odds.ts';
import { chanceOfOutlasting, CRAPS, DRA, endingOn, keysOf, meanRolls, winChance } from './exact.ts';
import type { Rules } from './exact.ts';
import { draSimulation, LONG_GAME, type DraTally } from './simulation.ts';

const RIVALS = [
  { id: 'dra', name: 'DrA', tone: 'first', rules: DRA },
  { id: 'craps', name: 'Craps', tone: 'second', rules: CRAPS },
] as const;

/** DrA and craps, played with the same dice. */
interface Results extends Record<(typeof RIVALS)[number]['id'], DraTally> {
  readonly history: readonly { readonly games: number; readonly dra: number; readonly craps: number }[];
}

const COMPACT = new Intl.NumberFormat('en', { notation: 'compact' });
const LENGTHS = range(1, LONG_GAME);

function convergenceChart(wanted: number, results?: Results): Chart {
  const history = results?.history ?? [];
  const logTo = Math.max(wanted, 10);
  const decades = Array.from({ length: String(logTo).length }, (_, power) => 10 ** power);
  const digits = (index: number): number => String(history[index]?.games ?? '').length;
  const listed = history.filter((_, i) => i === history.length - 1 || digits(i) > digits(i - 1));
  return {
    title: 'The simulation closes in on the exact chance',
    notice:
      'A few games can show almost anything, and it takes 100 times as many to make the usual error 10 times smaller.',
    x: {
      name: 'Games played (log scale)',
      logTo,
      ticks: decades.map((games) => [games, COMPACT.format(games)]),
    },
    y: { name: 'Games won so far', top: 1, step: 0.25 },
    series: RIVALS.flatMap(({ id, name, tone, rules }): Series[] => [
      {
        name: `${name}, simulated`,
        tone,
        mark: 'line',
        points: history.map((at) => [at.games, at[id] / at.games]),
      },
      {
        name: `${name}, exact: ${percent(winChance(rules).valueOf())}`,
        tone,
        mark: 'dashes',
        points: [1, logTo].map((games) => [games, winChance(rules).valueOf()]),
      },
    ]),
    columns: ['Games played', ...RIVALS.map(({ name }) => `${name} won`)],
    rows: [
      ...listed.map((at) => [
        count(at.games),
        ...RIVALS.map(({ id }) => `${count(at[id])} (${cell(at[id] / at.games)})`),
      ]),
      ['Exact', ...RIVALS.map(({ rules }) => fractionAndPercent(winChance(rules), 2))],
    ],
  };
}

/** A pair of bars, and a row of the table, for each label. */
function sideBySide(
  heading: string,
  labels: readonly string[],
  exact: (rules: Rules, index: number) => Fraction,
  simulated: (tally: DraTally, index: number) => number | undefined,
  results?: Results,
): Pick<Chart, 'x' | 'series' | 'columns' | 'rows'> {
  const figures = RIVALS.map(({ id, name, tone, rules }) => ({
    name,
    tone,
    exact: labels.map((_, index) => exact(rules, index)),
    seen: labels.map((_, index) => results && simulated(results[id], index)),
  }));
  // A fraction of many digits says less than its percentage.
  const written = (chance: Fraction): string =>
    chance.d < 10_000n ? fractionAndPercent(chance, 2) : cell(chance.valueOf());
  return {
    x: { name: heading, ticks: [...labels.entries()] },
    series: figures.map(({ name, tone, exact, seen }) => ({
      name: `${name}, exact`,
      tone,
      mark: 'bar',
      points: barPoints(exact.map((chance) => chance.valueOf())),
      simulated: barPoints(seen),
    })),
    columns: [heading, ...RIVALS.flatMap(({ name }) => [`${name}, exact`, `${name}, simulated`])],
    rows: labels.map((label, i) => [
      label,
      ...figures.flatMap(({ exact, seen }) => [written(exact[i]), cell(seen[i])]),
    ]),
  };
}

function keyChart(results?: Results): Chart {
  const keys = keysOf(DRA).map(({ key }) => key);
  return {
    title: 'By key',
    notice:
      'A 7 is likelier than any key, so every key favours you in DrA and works against you in craps, and the rarer the key, the more so.',
    y: { name: 'Chance of winning with this key', top: 0.8, step: 0.2 },
    ...sideBySide(
      'Key',
      keys.map(String),
      (rules, index) => winChance(rules, keys[index]),
      ({ byKey }, index) => share(byKey[keys[index]]?.wins, byKey[keys[index]]?.games),
      results,
    ),
  };
}

function winsOn(rules: Rules, roll: number): Fraction {
  if (roll < LONG_GAME) return endingOn(rules, roll).wins;
  return winChance(rules).sub(total(LENGTHS.slice(0, -1).map((earlier) => winsOn(rules, earlier))));
}

function lengthChart(results?: Results): Chart {
  const mean = meanRolls(DRA);
  const bars = sideBySide(
    'Rolls in the game',
    LENGTHS.map((rolls) => (rolls < LONG_GAME ? String(rolls) : `${rolls}+`)),
    (rules, index) => winsOn(rules, LENGTHS[index]),
    ({ byLength, games }, index) => share(byLength[LENGTHS[index]]?.wins, games),
    results,
  );
  const lasting = (rolls: number): Fraction =>
    rolls < LONG_GAME ? endingOn(DRA, rolls).ends : chanceOfOutlasting(DRA, rolls - 1);
  return {
    ...bars,
    title: 'By game length',
    notice: `Both games take ${mean.toFraction()} (${mean.valueOf().toFixed(2)}) rolls on average and share their first roll, so all of DrA’s advantage comes in the loop.`,
    y: { name: 'Share of all games won on this roll', top: 0.25, step: 0.05 },
    columns: [...bars.columns, 'Won or lost on this roll'],
    rows: bars.rows.map((row, index) => [...row, cell(lasting(LENGTHS[index]).valueOf())]),
  };
}

export const odds: GameOdds<Results> = {
  chance({ state, key }) {
    const chance = state === 'win' ? CERTAIN : state === 'lose' ? NEVER : winChance(DRA, key);
    return `Chance of winning: ${fractionAndPercent(chance)}`;
  },
  simulation(dice) {
    const simulations = RIVALS.map(({ rules }) => draSimulation(rules, dice()));
    let history: Results['history'] = [];
    return (games) => {
      const [dra, craps] = simulations.map((playTo) => playTo(games));
      history = [...history, { games, dra: dra.wins, craps: craps.wins }];
      return { dra, craps, history };
    };
  },
  section: (wanted, results) => ({
    heading: 'DrA against ordinary craps',
    headlines: RIVALS.map(({ id, rules }) => ({
      name: id === 'dra' ? 'You win DrA’s game' : 'You win ordinary craps',
      exact: fractionAndPercent(winChance(rules), 2),
      seen: results?.[id].wins,
    })),
    lead: convergenceChart(wanted, results),
    charts: [keyChart(results), lengthChart(results)],
  }),
};
