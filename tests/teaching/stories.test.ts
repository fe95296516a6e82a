import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/lib/base/input-error.ts';
import { GAME_IDS, loadGame, loadSeedQuery } from '../../src/lib/catalogue.ts';
import { RNG_IDS } from '../../src/lib/dice/platforms.ts';
import { playChapters, summarise } from '../../src/lib/engine/play.ts';
import { DEFAULT_SETUP } from '../../src/lib/engine/setup.ts';
import { sceneSetup } from '../../src/lib/teaching/lessons/lesson.ts';
import { LESSONS } from '../../src/lib/teaching/lessons/lessons.ts';
import { searchFor } from '../../src/lib/teaching/stories/search.ts';

const games = Object.fromEntries(await Promise.all(GAME_IDS.map(async (id) => [id, await loadGame(id)])));
const tellers = Object.fromEntries(
  await Promise.all(GAME_IDS.map(async (id) => [id, await loadSeedQuery(id)])),
);

const search = (id, story, setup = {}, wanted = 2) =>
  searchFor(games[id], tellers[id], { ...DEFAULT_SETUP, ...setup }, story, wanted);

function find(id, story, setup = {}, wanted = 2) {
  const running = search(id, story, setup, wanted);
  running.tryMore(300_000);
  expect(running.found, JSON.stringify(story)).toHaveLength(wanted);
  return running.found.map((found) => found.setup);
}

/** Judged from what the listing prints, not from the finder's tables. */
function plays(id, story, setup) {
  const { rolls, stdout, exceptions } = summarise(games[id], setup);
  const sums = rolls.map(([a, b]) => a + b);
  const points = (player, rounds) =>
    sums
      .slice(0, rounds * 2)
      .reduce((total, sum, i) => total + (i % 2 === player && sum === 2 + (i >> 1) ? sum : 0), 0);
  const lead = (rounds) => Math.sign(points(0, rounds) - points(1, rounds));
  const ended = !stdout.includes('abandoned') && /You (win|lose)/.test(stdout);
  const checks = {
    scenario: (scenario) => setup.scenario === scenario,
    result: (result) => stdout.includes(`You ${result}`),
    key: (key) => stdout.includes(`Key: ${key}\n`),
    rolls: (count) => rolls.length + new Set(exceptions.map(({ roll }) => roll)).size === Number(count),
    through: (sum) => sums.slice(1, ended ? -1 : undefined).includes(Number(sum)),
    throws: (roll) => exceptions.some((exception) => exception.roll === Number(roll)),
    winner: (winner) => lead(11) === { one: 1, two: -1, tie: 0 }[winner],
    hit: (round) => stdout.includes(`Round Score: ${round}\n`),
    comeback: () => lead(10) * lead(11) === -1,
  };
  return Object.entries(story).every(([field, value]) => checks[field](value));
}

const text = (min, max) => fc.integer({ min, max }).map(String);
const optional = (fields) => fc.record(fields, { requiredKeys: [] });
const dra = {
  result: fc.constantFrom('win', 'lose'),
  key: text(2, 12),
  rolls: text(1, 6),
  through: text(2, 12),
};
const scenarios = (id) => fc.constantFrom(...games[id].scenarios.map((scenario) => scenario.id));

test.each([
  ['DrA', 'dra', optional(dra), 150],
  [
    'DrA with a scenario',
    'dra',
    fc
      .tuple(
        scenarios('dra'),
        fc.oneof(
          ...Object.entries(dra).map(([field, values]) => optional({ [field]: values, throws: text(1, 3) })),
        ),
      )
      .map(([scenario, story]) => ({ ...story, scenario })),
    60,
  ],
  [
    'Chicago',
    'chicago',
    optional({
      winner: fc.constantFrom('one', 'two', 'tie'),
      hit: text(2, 12),
      comeback: fc.constant('yes'),
    }),
    60,
  ],
  [
    'Chicago with a scenario',
    'chicago',
    fc.record({ scenario: scenarios('chicago'), throws: text(1, 24) }),
    12,
  ],
])('In %s, a story is refused with a reason, or every seed found plays it', (_, id, stories, numRuns) => {
  let told = 0;
  fc.assert(
    fc.property(stories, fc.constantFrom(...RNG_IDS), (story, rng) => {
      try {
        for (const setup of find(id, story, { rng }))
          expect(plays(id, story, setup), `seed ${setup.seed}`).toBe(true);
        told++;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }),
    { seed: 4, numRuns, endOnFailure: true },
  );
  expect(told).toBeGreaterThan(numRuns / 6);
});

test('The seeds found are the smallest', () => {
  const story = { result: 'lose', through: '11' };
  const playing = Array.from({ length: 400 }, (_, i) => i + 1).filter((seed) =>
    plays('dra', story, { ...DEFAULT_SETUP, seed }),
  );
  expect(find('dra', story, {}, 5).map(({ seed }) => seed)).toEqual(playing.slice(0, 5));
});

test('The chance of a story is exact', () => {
  // A 4 (3 ways), an 11 (2 ways), then a 7 (6 ways).
  expect(search('dra', { key: '4', through: '11', rolls: '3', result: 'win' }).chance).toBeCloseTo(
    36 / 36 ** 3,
    12,
  );
});

test.each([
  ['dra', { key: '7' }, '7 cannot be the key'],
  ['dra', { key: '6', rolls: '1' }, 'at least 2 rolls'],
  ['dra', { key: '6', through: '6' }, 'the key ends it'],
  ['dra', { through: '7' }, 'a later 7 ends it'],
  ['dra', { rolls: '100' }, '4 billion seeds'],
  ['dra', { rolls: 'many' }, '"many"'],
  ['dra', { throws: '1' }, 'Pick a scenario'],
  ['dra', { scenario: 'no-dice', throws: '2' }, 'every game throws on roll 1'],
  ['dra', { scenario: 'reseed', key: '6', result: 'win' }, 'repeats the first'],
  ['dra', { winner: 'one' }, 'has no winner'],
  ['chicago', { winner: 'tie', comeback: 'yes' }, 'cannot be a tie'],
  ['chicago', { scenario: 'bad-face', hit: '5', throws: '7' }, 'before anyone can score'],
  ['chicago', { hit: '13' }, 'from 2 to 12'],
  ['chicago', { scenario: 'bad-round', edge: 'oneHits' }, 'cannot happen'],
])('In %s, %j is explained at once', (id, story, reason) => {
  expect(() => search(id, story)).toThrow(reason);
});

test.each([['dra'], ['dra', 'bad-face'], ['chicago', undefined, 5], ['pig']])(
  'Every edge of %s %s has a seed that takes it',
  (id, scenario, count) => {
    for (const { id: edge } of games[id].diagram({ ...DEFAULT_SETUP, scenario, games: count }).edges) {
      const [setup] = find(id, { edge, scenario }, { games: count }, 1);
      expect([...playChapters(games[id], setup)].flatMap(({ edges }) => edges)).toContain(edge);
    }
  },
);

test.each(LESSONS)('Every game of the lesson $id plays its story on every platform', ({ game, scenes }) => {
  for (const rng of RNG_IDS)
    for (const scene of scenes)
      expect(
        plays(game, scene.story, sceneSetup(games[game], tellers[game], scene, rng)),
        `${rng}: ${scene.line}`,
      ).toBe(true);
});

test('A Chicago preview gives the winner’s score first', () => {
  const running = search('chicago', { winner: 'two' }, {}, 5);
  running.tryMore(100);
  const margins = running.found
    .map(({ preview }) => /(\d+) to (\d+)$/.exec(preview)!)
    .map(([, a, b]) => a - b);
  expect(margins.filter((margin) => margin > 0)).toHaveLength(5);
});

test.each([
  ['dra', { scenario: 'bad-face', rolls: '6', result: 'win' }],
  ['dra', { scenario: 'bad-face', throws: '5', result: 'lose' }],
  ['dra', { scenario: 'wrong-type', throws: '4' }],
  ['chicago', { scenario: 'bad-face', throws: '9', hit: '5' }],
])('The estimate for %s %j is near the share of seeds that play it', (game, story) => {
  const running = search(game, story, {}, 60);
  running.tryMore(100_000);
  const ratio = running.chance / (running.found.length / running.tried);
  expect(ratio).toBeGreaterThan(0.6);
  expect(ratio).toBeLessThan(1.6);
});

test.each([
  [{ rolls: '100' }, /^About 1 game in 41 trillion does this\./],
  [{ scenario: 'wrong-type', throws: '100' }, /^Fewer than 1 game in 900 trillion/],
])('The hopeless story %j is refused in plain numbers', (story, message) => {
  expect(() => search('dra', story)).toThrow(message);
});
