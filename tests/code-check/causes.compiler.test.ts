import { describe, expect, test } from 'vitest';
import { loadSkeleton } from '../../src/lib/catalogue.ts';
import { checkCode } from '../../src/lib/code-check/check-code.ts';
import { record } from '../../src/lib/code-check/stepping/record.ts';
import faults from '../fixtures/submissions/faults/expected.json';
import { fixtureFiles } from '../support/classes.ts';
import { CHECKERS, sharedToolchain } from '../support/toolchain.ts';

/** Each edit replaces its first text with its second. */
function filesIn(path: string, ...edits: string[][]) {
  const files = fixtureFiles(path);
  for (const [from, to] of edits) {
    const file = files.find(({ text }) => text.includes(from))!;
    file.text = file.text.replace(from, to);
  }
  return files;
}

const checked = async (files, answers?: string[]) =>
  checkCode(await sharedToolchain(), CHECKERS, { name: 'student', files, notes: [], answers });
const resultOf = async (files, answers?: string[]) => (await checked(files, answers)).result;
const failedIn = ({ checks }) => checks.filter(({ passed }) => passed === false).map(({ id }) => id);
const untestedIn = ({ checks }) => checks.filter(({ passed }) => passed === null).map(({ id }) => id);
const placeOf = (files, code: string) => {
  const file = files.find(({ text }) => text.includes(code));
  return { file: file.name, line: file.text.slice(0, file.text.indexOf(code)).split('\n').length };
};

test.each(faults)(
  '$path gives its expected answer',
  async ({ path, game, verdict, mistake, onlyFails, cause }) => {
    const result = await resultOf(filesIn(`submissions/faults/${path}`));
    expect(result, result.message).toMatchObject({ game, verdict: verdict ?? 'inconclusive' });
    if (mistake !== undefined) expect(result.mistakes).toEqual(mistake ? [mistake] : []);
    if (onlyFails) expect([failedIn(result), untestedIn(result)]).toEqual([[onlyFails], []]);
    if (cause) expect(result.causes[0]).toMatchObject(cause);
    if (verdict === 'pass' || onlyFails) expect(result.causes).toEqual([]);
    const uncatchable = result.notes.filter(({ id }) => id === 'uncatchable-throw');
    if (path === 'handler-can-never-match')
      expect(uncatchable).toContainEqual(expect.objectContaining({ file: 'Die.cpp', line: 16 }));
    else expect(uncatchable).toEqual([]);
  },
);

const BASE = 'submissions/dra/base';

describe('The likeliest cause', () => {
  test.each([
    [
      'dra-flags',
      'sum = num1+num2;',
      'sum = num1+num1;',
      /`sum = num1\+num1` set `sum` to \d+, when `num1` was \d/,
    ],
    ['dra-flags', 'sum == 11', 'sum == 10', /`sum == 10` was false, when `sum` was 11/],
    [
      'dra-references',
      'int tot, int &keyNum, char &outcome) {',
      'int tot, int keyNum, char &outcome) {',
      /`keyNum` is a copy/,
      ['int &keyNum, char &outcome);', 'int keyNum, char &outcome);'],
    ],
    ['dra-references', 'tot == 7 || tot == 11', 'tot == 7 && tot == 11', /comes out the same/],
    ['dra-game-class', 'const int LUCKY = 7;', 'const int LUCKY = 8;', /`LUCKY` gets its value here/],
    ['dra-game-class', 'm_key = m_sum;', 'int m_key = m_sum;', /hides the member/],
    ['chicago-iostream', 'int oneWins = 0;', 'int oneWins;', /`oneWins` is declared here with no value/],
    ['chicago-iostream', 'runningTwo += player', 'runningTwo = player', /changed `runningTwo` from 3 to 0/],
    [
      'pig-struct',
      'if (g.score >= 20)',
      'if (g.score > 20)',
      /`g.score > 20` was false, when `g.score` was 20/,
    ],
    ['pig-struct', 'if (g.score >= 20)', 'if (g.score >= 20);', /semicolon/],
  ])('in %s, with %s made %s, is that line', async (style, from, to, message, ...more) => {
    const files = filesIn(`styles/seen/${style}`, [from, to], ...more);
    const { result, program } = await checked(files);
    const [cause] = result.causes;
    expect(cause).toMatchObject({ ...placeOf(files, to), message: expect.stringMatching(message) });
    expect(result.causes.length).toBeLessThanOrEqual(3);
    expect(result.mistakes.length).toBeLessThanOrEqual(1);
    expect(result.causes.map(({ message }) => message).join()).not.toContain(from);
    const { file, line } = placeOf(files, to);
    if (/^`/.test(cause.message) && !/copy|gets its/.test(cause.message))
      expect(record(program!, cause.run!).recording.events[cause.event!].site).toMatchObject({
        file,
        line: /no value/.test(cause.message) ? line + 1 : line,
      });
  });

  test('of craps’s rules is the two later tests', async () => {
    const files = filesIn(
      'styles/seen/dra-references',
      ['if (tot == keyNum)', 'if (tot == 7)  '],
      ['else if (tot == 7)\n', 'else if (tot == keyNum)\n'],
    );
    const { causes, mistakes } = await resultOf(files);
    expect(mistakes).toEqual(['craps-rules']);
    expect(causes).toMatchObject([placeOf(files, 'if (tot == 7)  '), placeOf(files, 'if (tot == keyNum)')]);
  });

  test('of a loop that sometimes ends too soon is its test, and not a missing loop', async () => {
    const files = filesIn(BASE, ['sum == key', 'sum >= key']);
    expect(await resultOf(files)).toMatchObject({ causes: [placeOf(files, 'sum >= key')], mistakes: [] });
  });

  test('of one wrong result is not craps', async () => {
    const files = filesIn(BASE, ['puts("You lose."); break;', 'puts("You win!"); break;']);
    expect(await resultOf(files)).toMatchObject({ verdict: 'fail', mistakes: [] });
  });

  test('of a total that only counts the rolls is the line that prints it', async () => {
    const counted = 'static int n = 0; n++;\nprintf("Roll #%d: [%d] [%d] total is %d\\n", n, a, b, n);';
    const files = filesIn(BASE, ['printf("You rolled %d + %d = %d\\n", a, b, sum);', counted]);
    expect((await resultOf(files)).causes[0]).toMatchObject(placeOf(files, 'printf("Roll #'));
  });

  test('is not guessed when no small change explains the failure', async () => {
    expect(await resultOf(filesIn('submissions/faults/first-roll-overrun-misnamed'))).toMatchObject({
      verdict: 'fail',
      causes: [],
    });
  });
});

test('An unset total fails as itself, and rules that it does not upset are still tested', async () => {
  const result = await resultOf(filesIn(BASE, ['int key = sum;', 'int key = sum, rolls; rolls++;']));
  expect([failedIn(result), untestedIn(result), result.mistakes]).toEqual([['runs-to-end'], [], []]);
  expect(result.message).toBe('`rolls` is used before it has been given a value.');
});

describe('A right first step', () => {
  const ROLL_DIE = '#include <stdlib.h>\n// Chicago\nint rollDie() { return rand() % 6 + 1; }\n';

  test.each([
    ['alone', ROLL_DIE],
    ['with a main', `${ROLL_DIE}int main() { return rollDie() > 6; }`],
    [
      'with an empty playerTurn',
      `${ROLL_DIE}int playerTurn(int round) { }\nint main() { return playerTurn(2) > 6; }`,
    ],
  ])('of Chicago, %s, reads as progress', async (_, text) => {
    const result = await resultOf([{ name: 'main.c', text }]);
    expect(result).toMatchObject({
      message: 'rollDie works. Next: playerTurn.',
      next: 'playerTurn',
      causes: [],
    });
    expect(failedIn(result)).toEqual(['four-functions']);
  });

  test.each([
    [/int sum = roll\(dice\);[^]*?\n\}/, 'roll(dice);\n}', 'The dice work. Next: the first roll.'],
    [/while \(true\)[^]*?\n\}/, '\n}', 'The dice and the first roll work. Next: the later rolls.'],
  ])('of DrA, without %s, reads as progress', async (part, rest, message) => {
    const files = filesIn(BASE).map((file) => ({ ...file, text: file.text.replace(part, rest) }));
    expect(await resultOf(files)).toMatchObject({ message, mistakes: [], causes: [] });
  });

  test.each([
    ['dra', 'the dice'],
    ['chicago', 'rollDie'],
  ] as const)('is asked for by the %s skeleton', async (game, next) => {
    expect(await resultOf(await loadSkeleton(game))).toMatchObject({ game, next });
  });
});

describe('The rules are still tested', () => {
  test.each([
    ['a warm-up', 'Dice dice;', 'for (int i = 0; i < 5; i++) rand();\nDice dice;'],
    [
      'a remark that is only sometimes made',
      'dice.roll_all();',
      'if (rand() % 2) puts(rand() % 3 ? "Shake them." : "Here goes.");\ndice.roll_all();',
    ],
    [
      'a remark before rolling again',
      'puts("You lose."); break; }',
      'puts("You lose."); break; }\nputs(rand() % 3 ? "Close!" : "Again.");',
    ],
    ['a farewell', 'play(dice);', 'play(dice);\nputs(rand() % 2 ? "Bye." : "So long.");'],
    ['a remark between the dice', 'die.roll();', '{ die.roll();\nif (rand() % 6 == 0) puts("Ooh."); }'],
  ])('with a spare rand() for %s', async (_, from, to) => {
    const { verdict, message, notes } = await resultOf(filesIn(BASE, [from, to]));
    expect(verdict, message).toBe('pass');
    expect(notes.map(({ id }) => id)).not.toContain('unscripted');
  });

  test('with a spare rand() at the end of Chicago’s turn', async () => {
    const edit = ['printf("Round Score', 'puts(rand() % 2 ? "Nice." : "Wow.");\nprintf("Round Score'];
    expect(await resultOf(filesIn('styles/seen/chicago-arrays', edit))).toMatchObject({ verdict: 'pass' });
  });

  test('past a menu and a wager with a minimum', async () => {
    const menu = `for (int pick = 0, bet = 0; pick != 9;) {
        printf("Choose: "); scanf("%d", &pick);
        if (pick != 4) continue;
        do { printf("Put down: "); scanf("%d", &bet); } while (bet < 25);
        play(dice);
      }`;
    const result = await resultOf(filesIn(BASE, ['play(dice);', menu]));
    expect([failedIn(result), untestedIn(result)]).toEqual([['one-game'], []]);
  });

  test('when a tally of wins follows the game', async () => {
    const tally =
      'play(dice);\nprintf("Again? "); getchar();\nprintf("You won %.2f%% of your games.\\n", 0.0);';
    const result = await resultOf(filesIn(BASE, ['play(dice);', tally]));
    expect([failedIn(result), untestedIn(result)]).toEqual([[], []]);
  });

  test('and only the faulty one fails, though playing again would hide its short game', async () => {
    const again =
      'char c; do { play(dice); printf("Play again? (y/n) "); scanf(" %c", &c); } while (c == 121);';
    const result = await resultOf(filesIn(BASE, ['play(dice);', again], ['sum == 12', 'sum == 4']));
    expect(failedIn(result)).toEqual(['first-lose', 'set-key', 'one-game']);
  });

  test('with the student’s answers, where the program’s tests do not show them', async () => {
    const files = filesIn(BASE, [
      'Dice dice;',
      'int code = 0; printf("Code: "); scanf("%d", &code);\nif (code * 3 - 2193) return 0;\nDice dice;',
    ]);
    const [without, answered] = [await resultOf(files), await resultOf(files, ['731'])];
    for (const result of [without, await resultOf(files, ['5'])])
      expect([result.needsAnswers, failedIn(result), result.causes]).toEqual([true, ['one-game'], []]);
    expect([answered.needsAnswers, failedIn(answered), untestedIn(answered)]).toEqual([
      false,
      ['one-game'],
      [],
    ]);
  });
});

test.each([
  ['many games', 'for (int i = 0; i < 1000; i++) play(dice);', 'Won the game', 'Lost the game', ['one-game']],
  [
    'a question',
    'do play(dice); while (puts("Otra vez?"), getchar() != 110);',
    'Gana',
    'Pierde',
    ['one-game'],
  ],
  ['one game', 'play(dice); puts("Guarda los dados.");', 'Gana', 'Pierde', []],
])('With %s, results in unusual words fail no rule', async (_, main, win, lose, failed) => {
  const files = filesIn(
    BASE,
    ['play(dice);', main],
    ['sum = roll(dice);\n        if', 'sum = roll(dice); printf("La suma de los dados: %d\\n", sum); if'],
  ).map(({ name, text }) => ({ name, text: text.replaceAll('You win!', win).replaceAll('You lose.', lose) }));
  expect(failedIn(await resultOf(files))).toEqual(failed);
});

test('Results in words that cannot be read fail no rule, even after a greeting that looks like one', async () => {
  const menu = `for (char c = 0; c != '2';) {
      puts("1. Jouer 2. Partir"); scanf(" %c", &c);
      if (c == '1') { puts("Jouons au Craps!"); play(dice); }
    }`;
  const files = filesIn(BASE, ['play(dice);', menu]).map(({ name, text }) => ({
    name,
    text: text.replaceAll('You win!', 'Bravo!').replaceAll('You lose.', 'Perdu.'),
  }));
  expect(failedIn(await resultOf(files))).toEqual(['one-game']);
});

test.each([
  ['dra-flags', '"Your key is " << key', '"Your key is " << 2'],
  ['chicago-arrays', '"Round %d:\\n", ', '"Round %d:\\n", 0 * '],
  ['pig-struct', 'g.turn++', 'g.turn--'],
  ['pig-struct', 'hold_turn(g);\n                break;', 'hold_turn(g);'],
])('In %s, %s made %s is not passed, though it only changes what is printed', async (style, from, to) => {
  expect((await resultOf(filesIn(`styles/seen/${style}`, [from, to]))).verdict).toBe('fail');
});
