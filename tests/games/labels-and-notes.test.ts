// Labels, captions and the notes beside conditions restate the rules in words. These tests tie them to the machines.
import { describe, expect, test } from 'vitest';
import { lineText } from '../../src/lib/cpp/listing.ts';
import { draMachine } from '../../src/lib/games/dra/machine.ts';
import { moveCaption, READY, rollingCaption } from '../../src/lib/games/dra/narration.ts';
import { pigMachine } from '../../src/lib/games/pig/machine.ts';
import { range, SUMS } from '../support/referee.ts';
import { chicago, dra, EVERY_SCENARIO, pig, runOf, setupWith, stepsOf } from '../support/runs.ts';

const numbersIn = (text: string) => (text.match(/\d+/g) ?? []).map(Number);

function numberedLabels(game) {
  const labels = game
    .diagram(setupWith({ games: 2 }))
    .edges.map(({ id, label = '' }) => [id, numbersIn(label)]);
  return Object.fromEntries(labels.filter(([, numbers]) => numbers.length > 0));
}

describe('In DrA', () => {
  const roll = (key: number | undefined, sum: number) =>
    draMachine.ask(key ? 'rolling' : 'firstRoll', { key }, { type: 'ROLL', sum });
  const sumsTaking = (edge: string, key?: number) => SUMS.filter((sum) => roll(key, sum).edge === edge);

  test('each label lists the sums that take its edge', () => {
    expect(numberedLabels(dra)).toEqual({
      firstWin: sumsTaking('firstWin'),
      firstLose: sumsTaking('firstLose'),
      setKey: sumsTaking('setKey'),
      sevenWins: sumsTaking('sevenWins', 4),
    });
  });

  test('the captions name the sums that win, and then those that lose', () => {
    expect(numbersIn(READY.detail)).toEqual([...sumsTaking('firstWin'), ...sumsTaking('firstLose')]);
    for (const edge of ['firstWin', 'firstLose'])
      for (const sum of sumsTaking(edge))
        expect(numbersIn(moveCaption(roll(undefined, sum), sum, false).detail)).toEqual(sumsTaking(edge));
    for (const key of sumsTaking('setKey')) {
      const endings = [...sumsTaking('sevenWins', key), ...sumsTaking('keyLoses', key)];
      expect(numbersIn(rollingCaption({ key }).detail)).toEqual(endings);
      expect(numbersIn(moveCaption(roll(undefined, key), key, false).detail)).toEqual(endings);
    }
  });
});

test('In Pig, the labels give the faces and the score that take each edge', () => {
  const at = (score: number) => ({ turn: 1, score, turnScore: 0 });
  const facesTaking = (edge: string) =>
    range(1, 6).filter((face) => pigMachine.ask('choosing', at(0), { type: 'ROLL', face }).edge === edge);
  const goal = range(0, 200).find(
    (score) => pigMachine.ask('held', at(score), { type: 'NEXT' }).edge === 'finish',
  );
  const { addFace, ...others } = numberedLabels(pig);
  expect(range(addFace[0], addFace[1])).toEqual(facesTaking('addFace'));
  expect(others).toEqual({ rollOne: facesTaking('rollOne'), afterHold: [goal], finish: [goal] });
});

test('In Chicago, no label has a number of its own', () => {
  expect(numberedLabels(chicago)).toEqual({});
});

const tokensOf = (condition: string) => condition.match(/'(\\?.)+?'|[\w.]+(\(\))?|[<>=!]=|\|\||\S/g)!;
const isName = (token: string) => /^[a-z_]/i.test(token);

test.each([
  { name: 'dra', game: dra, setup: {} },
  { name: 'pig', game: pig, setup: { choices: 'rrxhrrrh'.repeat(20) } },
  ...['one', 'two', 'draw'].map((ties) => ({
    name: `chicago ties=${ties}`,
    game: chicago,
    setup: { ties, games: 2 },
  })),
  ...EVERY_SCENARIO.map(({ name, game, scenario }) => ({ name, game, setup: { scenario: scenario.id } })),
])(
  'In $name, each note is its line’s condition with the values put in, and works out as it says',
  ({ game, setup }) => {
    const notes = new Set<string>();
    for (const seed of range(1, game === chicago ? 12 : 60)) {
      const run = runOf(game, { seed, ...setup });
      for (const { note = '', file, line } of stepsOf(run)) {
        const [, condition, stated] = /^(.*) is (true|false)$/.exec(note) ?? [];
        if (!condition || notes.has(`${line} ${note}`)) continue;
        notes.add(`${line} ${note}`);
        const code = lineText(run.listing.files.find(({ name }) => name === file)!.lines[line - 1]);
        const written = tokensOf((/;(.*);/.exec(code) ?? /\((.*)\)/.exec(code))![1]);
        const noted = tokensOf(condition);
        expect(noted, code).toEqual(written.map((token, i) => (isName(token) ? noted[i] : token)));
        // These two ask about things that the note does not show.
        if (!/^(argc|empty)/.test(condition)) expect(String(eval(condition)), note).toBe(stated);
      }
    }
    expect(notes.size).toBeGreaterThan(0);
  },
);
