import { strToU8 } from 'fflate';
import { expect, it } from 'vitest';
import { loadCheckers } from '../../../src/lib/catalogue.ts';
import { feedbackText } from '../../../src/lib/code-check/marks/feedback.ts';
import { gradescopeResults } from '../../../src/lib/code-check/marks/gradescope.ts';
import { markOf } from '../../../src/lib/code-check/marks/mark.ts';
import { withRemark } from '../../../src/lib/code-check/marks/override.ts';
import { readRubric, rubricText } from '../../../src/lib/code-check/marks/rubric.ts';
import {
  doubtAbout,
  equalRubric,
  gamesOfClass,
  markedGames,
} from '../../../src/lib/code-check/marks/scheme.ts';
import { marksTable } from '../../../src/lib/code-check/marks/table.ts';
import { untestedRow } from '../../../src/lib/code-check/rows.ts';

const games = markedGames(await loadCheckers());
const points = { ...equalRubric(games).dra, 'seven-wins': 2.5, 'five-files': 0 };
const scheme = { games, rubric: { dra: points } };

/** A failing row of DrA's, in which each check passes unless it is given. */
const rowWith = (checks: Record<string, object>, rest = {}) => ({
  ...untestedRow('Zoë', 'It is wrong.'),
  game: 'dra',
  verdict: 'fail',
  checks: games.get('dra').checks.map(({ id, title, group = 'rules' }) => ({
    id,
    title,
    group,
    passed: true,
    message: `On ${id}.`,
    ...checks[id],
  })),
  ...rest,
});
const [FAILED, UNTESTED] = [{ passed: false }, { passed: null }];
const UNBUILT = { verdict: 'compile-error', checks: [] };

it.each([
  ['a pass', rowWith({}, { verdict: 'pass' }), 14.5],
  ['a failed rule', rowWith({ 'seven-wins': FAILED }), 12],
  [
    'rules that its own fault kept from being tested',
    rowWith({ 'fair-dice': FAILED, 'seven-wins': UNTESTED }),
    11,
  ],
  ['the starter', rowWith({ 'not-pig': FAILED, 'seven-wins': UNTESTED }), 11],
  ['code that does not build', rowWith({}, UNBUILT), 0],
  ['an inconclusive answer', rowWith({ 'seven-wins': UNTESTED }, { verdict: 'inconclusive' }), null],
  ['a prompt that DiceStep could not answer', rowWith({ 'one-game': FAILED, 'seven-wins': UNTESTED }), null],
  [
    'words that DiceStep could not read',
    rowWith({ 'key-loses': FAILED, 'seven-wins': { ...UNTESTED, isUnsure: true } }),
    null,
  ],
  ['another game', rowWith({}, { game: 'pig', verdict: 'pass' }), null],
  ['no source', untestedRow('Zoë', 'There is none.'), null],
  [
    'a build that lacks an earlier attempt’s file',
    rowWith({}, { ...UNBUILT, notes: [{ id: 'earlier-files', message: 'Left out Die.h.' }] }),
    null,
  ],
])('The mark for %s', (_, row, score) => {
  const mark = markOf(row, scheme);
  expect(mark).toMatchObject({ score, maxScore: 14.5 });
  expect(Boolean(mark.review)).toBe(score === null);
});

it('A game that few of a class hand in is not the assignment', () => {
  expect(gamesOfClass(['pig', ...Array(5).fill('dra')])).toEqual(['dra']);
  expect(doubtAbout('pig', ['pig', ...Array(5).fill('dra')], games)).toMatch(/looks like DrA.*marked as Pig/);
  expect(gamesOfClass(['chicago', 'dra', 'dra'])).toEqual(['dra', 'chicago']);
});

it.each([
  [{ text: '7,5', outOf: 20 }, 7.5],
  [{ text: '0', outOf: 20 }, 0],
  [{ text: '7', outOf: 14 }, 10],
  [{ text: ' ', outOf: 20 }, 18],
  [{ text: '21', outOf: 20 }, 21],
  [{ text: 'A', outOf: 20 }, null],
  [{ text: '7', outOf: 20, isOutdated: true }, null],
])('The marker’s %j makes 18 of 20 into %s', (override, score) => {
  expect(withRemark({ score: 18, maxScore: 20 }, { override, comment: 'Hm' })).toMatchObject({
    score,
    comment: 'Hm',
  });
});

it('A rubric is read back as it was saved, also after Notepad', () => {
  const text = rubricText(scheme.rubric);
  for (const bytes of [strToU8(text), Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le')])
    expect(readRubric(bytes, games)).toEqual(scheme.rubric);
});

const rubricOf = (dra: object) => JSON.stringify({ version: 1, points: { dra } });

it.each([
  ['', /is empty/],
  ['%PDF-1.4', /is a PDF/],
  ['check,points', /not valid JSON/],
  ['[]', /no "version"/],
  ['{"version":2}', /version "2"/],
  ['{"version":1,"points":{}}', /no "points"/],
  ['{"version":1,"points":{"craps":{}}}', /"craps" is not a game/],
  [rubricOf({ ...points, seven: 1 }), /no check "seven"/],
  [rubricOf({ ...points, 'set-key': undefined }), /no points for "set-key"/],
  [rubricOf({ ...points, 'set-key': -1 }), /"set-key" is worth "-1"/],
  [rubricOf({ ...points, 'set-key': null }), /"set-key" is worth "null"/],
  [rubricOf(Object.fromEntries(Object.keys(points).map((id) => [id, 0]))), /every check of dra is worth 0/],
])('Rubric %# is refused with its cause', (text, cause) => {
  expect(() => readRubric(strToU8(text), games)).toThrow(cause);
});

const WRONG = rowWith(
  {
    'seven-wins': {
      ...FAILED,
      message: 'It prints "<b>\x1b[2J".',
      run: { script: { faces: [1, 3, 0, 3, 4] } },
    },
    'key-loses': UNTESTED,
  },
  { works: 'The dice work.', causes: [{ file: 'game.cpp', line: 22, message: 'Look here.' }] },
);
const marked = (row, name = 'Zoë') => ({
  student: { key: '', name, id: '7' },
  row,
  mark: markOf(row, scheme),
});

it('Feedback says what works, what fails, the dice and the line', () => {
  const one = marked(WRONG);
  expect(feedbackText({ ...one, mark: { ...one.mark, comment: 'Nearly.\nSee me.' } }, scheme))
    .toBe(`Feedback for Zoë
Mark: 11 of 14.5 (76%)
Tested as: DrA

From your marker
  Nearly.
  See me.

What works
  The dice work. 12 of 14 checks pass.

What fails
  Failed: A later 7 wins (2.5 points)
    It prints "<b>\uFFFD[2J".
    The dice: 1 and 3, then 3 and 4.
  Not tested, and so not passed: 1 other check (1 point)

The line to look at
  game.cpp:22: Look here.
`);
});

it('Feedback keeps the reason why a person marked it, and says nothing of the marker’s slips', () => {
  const one = marked(rowWith({}, { game: 'pig', verdict: 'pass' }));
  const textWith = (text: string) =>
    feedbackText({ ...one, mark: withRemark(one.mark, { override: { text, outOf: 14.5 } }) }, scheme);
  expect(textWith('3')).toMatch(/3 of 14.5.*given by your marker.*tested as Pig, but the assignment is DrA/s);
  expect(textWith('3/14')).not.toContain('number');
});

it('Gradescope’s tests add up to the score, pass or fail, and are text', () => {
  const { score, tests, output_format } = gradescopeResults(marked(WRONG), scheme);
  const sum = (field: string) => tests.reduce((total, test) => total + test[field], 0);
  expect([score, sum('score'), sum('max_score'), output_format]).toEqual([11, 11, 14.5, 'text']);
  expect(new Set(tests.map((test) => `${test.status} ${test.output_format}`))).toEqual(
    new Set(['passed text', 'failed text']),
  );
});

it('Gradescope is told of no failure in work that waits for a person', () => {
  expect(gradescopeResults(marked(untestedRow('Zoë', 'Too slow.')), scheme)).toMatchObject({
    score: 0,
    tests: [],
    output: expect.stringMatching(/That is not your mark.*Too slow/s),
  });
});

it('The table has a column for each check, and names stay text', () => {
  const { header, line } = marksTable(['dra', 'dra'], scheme);
  expect(header).toMatch(
    /^path,game,verdict,mistakes,runs-to-end,.*,seeds-once,message,compiler,notes,causes,id,score,maxScore,review,comment\r\n$/,
  );
  expect(line(marked(untestedRow('=1+1', 'Too large.')))).toBe(
    `'=1+1,,inconclusive,${','.repeat(15)}Too large.,,,,7,,14.5,Too large.,\r\n`,
  );
  expect(line(marked(WRONG))).toMatch(
    /^Zoë,dra,fail,,(pass,){6}fail,untested,.*,game.cpp:22: Look here.,7,11,14.5,,\r\n$/,
  );
});
