import { expect, test } from 'vitest';
import { checkOutput } from '../support/output-check.ts';

const lines = (...all: string[]) => all.join('\n');

/** Answers as a student would who knows what each line means. `truth` maps words on a line to an answer's label. */
function converse(text: string, truth: Record<string, string>, options = {}) {
  const answers = [];
  for (let report = checkOutput(text, options); ; report = checkOutput(text, { ...options, answers })) {
    const { question } = report;
    if (!question || answers.length > 6) return { report, answers };
    const line = report.lines[question.line - 1];
    const labels = Object.entries(truth).flatMap(([words, label]) => (line.includes(words) ? label : []));
    answers.push(question.answers.find(({ label }) => labels.includes(label)) ?? question.answers.at(-1));
  }
}

const SPANISH = { Sacaste: 'A new roll', clave: 'The key', Ganaste: 'You won', Perdiste: 'You lost' };
const spanish = (sums: number[], result: string) =>
  lines(
    'Juego de dados',
    ...sums.flatMap((sum, i) => [
      `Sacaste ${sum}`,
      ...(i === 0 && sums.length > 1 ? [`La clave es ${sum}`] : []),
    ]),
    result,
  );

test.each([
  [[8, 5, 7], '¡Ganaste!', 'consistent', undefined],
  [[8, 5, 8], 'Perdiste.', 'consistent', undefined],
  [[11], '¡Ganaste!', 'consistent', undefined],
  [[11], 'Perdiste.', 'violation', undefined],
  [[8, 5, 7], 'Perdiste.', 'violation', 'craps-rules'],
  [[9, 4, 9], '¡Ganaste!', 'violation', 'craps-rules'],
])('The rolls %j and %s, in Spanish, are asked about and then %s', (sums, result, verdict, mistake) => {
  const text = spanish(sums, result);
  expect(checkOutput(text).verdict).toBe('unreadable');
  const { report, answers } = converse(text, SPANISH);
  expect([report.verdict, report.mistake]).toEqual([verdict, mistake]);
  expect(report.games.flat().map(({ sum }) => sum)).toEqual(sums);
  expect(answers.length).toBeLessThanOrEqual(3);
});

test('Answers hold for a later run with other numbers', () => {
  const { answers } = converse(spanish([8, 5, 7], '¡Ganaste!'), SPANISH);
  expect(checkOutput(spanish([10, 3, 12, 9, 7], '¡Ganaste!'), { answers })).toMatchObject({
    verdict: 'consistent',
  });
  expect(checkOutput(spanish([10, 3, 10], '¡Ganaste!'), { answers })).toMatchObject({
    mistake: 'craps-rules',
    line: 6,
  });
});

test.each([
  ['🎉', 'consistent'],
  ['💀', 'violation'],
])('A game in emoji that ends in %s takes one click', (picture, verdict) => {
  const text = lines('🎲 2 + 4 = 6', '🔑 6', '🎲 5 + 4 = 9', '🎲 1 + 6 = 7', picture);
  expect(checkOutput(text).question).toMatchObject({
    line: 5,
    text: expect.stringMatching(/^Does this line mean that you/),
  });
  const { report, answers } = converse(text, { '🎉': 'You won', '💀': 'You lost' });
  expect([report.verdict, answers.length]).toEqual([verdict, 1]);
});

test('Chicago in Spanish is checked after a few clicks', () => {
  const turn = (player, [a, b], round) => [
    `Jugador ${player}`,
    `Dado: ${a}`,
    `Dado: ${b}`,
    `Puntos: ${a + b === round ? round : 0}`,
  ];
  const rounds = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].flatMap((round) => [
    `Ronda ${round}`,
    ...turn('A', [1 + (round % 3), 1 + ((round * 5) % 6)], round),
    ...turn('Z', round === 8 ? [5, 3] : [1 + ((round * 3) % 5), round === 7 ? 1 : 6 - (round % 4)], round),
  ]);
  const total = (at: number) =>
    rounds
      .filter((line) => line.startsWith('Puntos'))
      .reduce((sum, line, i) => sum + (i % 2 === at ? Number(line.slice(8)) : 0), 0);
  const winner = total(0) > total(1) ? 'first' : 'second';
  const text = lines(
    ...rounds,
    `Marcador del primero: ${total(0)}`,
    `Marcador del segundo: ${total(1)}`,
    'Gana el mejor',
  );
  const truth = {
    Ronda: 'The round’s number',
    Dado: 'One die',
    Puntos: 'The score of one turn',
    Marcador: 'A player’s total score',
  };
  const verdictIf = (who) =>
    converse(text, { ...truth, Gana: `The ${who} player won` }, { game: 'chicago' }).report;
  expect(total(0)).not.toBe(total(1));
  expect(verdictIf(winner).verdict).toBe('consistent');
  expect(verdictIf(winner === 'first' ? 'second' : 'first').mistake).toBe('wrong-winner');
});

test('A question marks its number, and the answer settles the verdict either way', () => {
  const text = lines('First roll: 6', 'You rolled 6. You lose.');
  const { question, replay, covered } = checkOutput(text);
  expect(question).toMatchObject({ line: 2, start: 11, end: 12, text: expect.stringMatching(/^Is this 6 /) });
  expect([replay, covered]).toEqual([undefined, []]);
  expect(converse(text, { rolled: 'A new roll', lose: 'You lost' }).report.verdict).toBe('consistent');
  expect(
    converse(text, { rolled: 'The roll before it, added up or repeated', lose: 'You lost' }).report.verdict,
  ).toBe('violation');
});

test.each([
  ['an unknown label', ['Dice polished: 2', 'You rolled 5', 'Next 6', 'Next 7', 'You win']],
  ['a thrown number', ['Sum = 4', 'Key = 4', 'Sum = 4', 'throwing 2', 'Player lost']],
  ['a flag', ['sum is 5', 'key is 5', 'firstRoll = 0', 'sum is 5', 'You lost']],
  ['another language', ['Dado 1: 2', 'Dado 2: 3', 'Suma: 5', 'Dado 1: 3', 'Dado 2: 4', 'Suma: 7', 'You win']],
])('A correct game with %s is cleared or asked about', (_, all) => {
  const { verdict, question } = checkOutput(lines(...all));
  expect(question ? 'asked' : verdict).toMatch(/asked|consistent/);
});

test('Unknown words do not excuse a fault that is there without them', () => {
  const text = lines(
    'Zorble: 2',
    'Rolled 2 + 2 = 4',
    'Key: 4',
    'Rolled 5 + 5 = 10',
    'Rolled 3 + 4 = 7',
    'You lose',
  );
  expect(checkOutput(text)).toMatchObject({ verdict: 'violation', mistake: 'craps-rules', line: 6 });
});

test('A text that keeps a score is not failed as DrA, unless DrA is chosen', () => {
  const text = lines('Turn', 'Rolled 7', 'Score 0', 'Rolled 5', 'Score 0', 'Rolled 9', 'Score 0', 'You lose');
  expect(checkOutput(text.replace('You lose', '')).verdict).toBe('unreadable');
  expect(checkOutput(text, { game: 'dra' }).verdict).toBe('violation');
});

test.each([
  ['3 7 2', 1],
  ['0', 1],
  ['4\n2\n7', 3],
  ["Round 2:\nPlayer One's Turn:\nDie 1 Value: 7\nDie 2 Value: 1\nRound Score: 0", 3],
])('The bad face in Chicago’s %j is not put down to a misreading', (text, line) => {
  expect(checkOutput(text, { game: 'chicago' })).toMatchObject({ mistake: 'face-out-of-range', line });
});

test.each(['¡Ganaste!', 'Perdiste.'])(
  'Of a roll and %s, the result is asked about, with no hint',
  (result) => {
    const { question, marks } = checkOutput(lines('Tiraste 2 y 5, suma 7', result));
    expect(marks.filter(({ line }) => line === 2)).toEqual([]);
    expect(question).toMatchObject({ line: 2, text: 'Does this line mean that you won, or that you lost?' });
    expect(checkOutput(lines('Tiraste 1 y 2, suma 3', result)).question.answers).toEqual(question.answers);
  },
);

test('Chicago with running totals, in Spanish, is not accused as either game', () => {
  const totals = { Maya: 0, Tom: 0 };
  const rounds = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].flatMap((goal) => [
    `Ronda ${goal - 1} (objetivo ${goal})`,
    ...['Maya', 'Tom'].flatMap((name, i) => {
      const [a, b] = [1 + ((goal * (i + 2)) % 6), 1 + ((goal * goal + i) % 5)];
      totals[name] += a + b === goal ? goal : 0;
      return [`${name} tira ${a} y ${b} = ${a + b}.`, `Total de ${name}: ${totals[name]}`];
    }),
  ]);
  expect(totals.Maya + totals.Tom).toBeGreaterThan(0);
  expect(checkOutput(lines(...rounds)).verdict).not.toBe('violation');
  expect(checkOutput(lines(...rounds), { game: 'chicago' }).verdict).not.toBe('violation');
});
