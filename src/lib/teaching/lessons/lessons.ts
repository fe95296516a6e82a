import type { Lesson, Scene } from './lesson.ts';

const LEVEL_TO_THE_END: Omit<Scene, 'line'> = {
  story: { winner: 'tie', hit: '7' },
  from: 20,
  holds: ({ machine: { board } }) => board?.rows[0].total === board?.rows[1].total,
};

/** Both dice change on its first roll. */
const NO_ONES: Pick<Scene, 'story' | 'from'> = { story: { result: 'win', key: '9', rolls: '2' }, from: 1 };

/** Player One scores in round 7, which is roll 11. */
const A_HIT: Pick<Scene, 'story' | 'setup'> = { story: { winner: 'one', hit: '7' }, setup: { games: 2 } };
const scores: Scene['holds'] = (_, { dice }) => dice[0].face + dice[1].face === 7;

export const LESSONS: readonly Lesson[] = [
  {
    id: 'rules',
    title: 'Every DrA rule',
    blurb: 'Six short games take every arrow of the diagram.',
    game: 'dra',
    scenes: [
      {
        story: { result: 'win', rolls: '1' },
        line: 'Five sums end the game on the first roll. Here is one of them.',
      },
      { story: { result: 'lose', rolls: '1' }, line: 'And here is another. Which way does it go?' },
      {
        story: { result: 'win', key: '5', rolls: '3' },
        line: 'Any other first roll becomes the key. Then it is a race between 7 and the key.',
      },
      {
        story: { result: 'lose', key: '8', rolls: '4' },
        line: 'The key is set once and never changes. Keep your eye on it.',
      },
      {
        story: { result: 'lose', key: '6', through: '11', rolls: '4' },
        line: '11 wins on the first roll. What does it do later?',
      },
      {
        story: { result: 'win', through: '3', rolls: '4' },
        line: '2, 3 and 12 lose on the first roll. What do they do later?',
      },
    ],
    takeaway: 'The first roll has its own rules. After it, only 7 (win) and the key (lose) matter.',
  },
  {
    id: 'not-craps',
    title: 'Why this is not craps',
    blurb: 'The same opening, and the opposite ending.',
    game: 'dra',
    scenes: [
      {
        story: { result: 'win', rolls: '1' },
        line: 'The first roll is just as in craps, so a borrowed craps program passes this test.',
      },
      {
        story: { result: 'lose', rolls: '1' },
        line: 'It passes this one too. A third of games end here and prove nothing about the loop.',
      },
      {
        story: { result: 'lose', key: '6', rolls: '4' },
        line: 'In craps, rolling your first sum again wins. What happens here?',
      },
      {
        story: { result: 'win', key: '4', rolls: '4' },
        line: 'In craps, a later 7 loses. What happens here?',
      },
      {
        story: { result: 'win', key: '10', rolls: '6' },
        line: '7 can be rolled six ways, and this key only three. Whose side is the loop on?',
      },
    ],
    takeaway:
      'Both endings of the loop are the reverse of craps, and 7 is the likelier, so the loop is on your side. Test a game that gets past the first roll.',
  },
  {
    id: 'throw-and-catch',
    title: 'Throw, unwind and catch',
    blurb: 'Follow an exception from the line that throws it to its handler.',
    game: 'dra',
    scenes: [
      {
        story: { result: 'win', rolls: '2' },
        pointsAt: ['throw-face'],
        line: 'Good dice never throw. The ▲ marks a throw that is waiting for a bad one.',
      },
      {
        story: { scenario: 'bad-face', throws: '2', rolls: '3', result: 'win' },
        pointsAt: ['draw'],
        line: 'Now the die has seven sides. Watch the call stack when the 7 comes up.',
      },
      {
        story: { scenario: 'no-dice' },
        line: 'This exception has further to go. What becomes of the Dice object on the way?',
      },
      { story: { scenario: 'uncaught' }, pointsAt: ['play'], line: 'The same throw, but main has no try.' },
    ],
    takeaway:
      'A throw skips the rest of each function, destroying its locals, until a handler matches. With none, the program is terminated.',
  },
  {
    id: 'handlers',
    title: 'Which handler matches',
    blurb: 'Type, order and references decide who catches.',
    game: 'dra',
    scenes: [
      {
        story: { scenario: 'bad-face', throws: '1', rolls: '2', result: 'win' },
        pointsAt: ['range-catch', 'main-catch'],
        line: 'An out_of_range is thrown. Both roll_dice and main have a handler that fits. Which runs?',
      },
      {
        story: { scenario: 'no-dice' },
        pointsAt: ['throw-empty', 'range-catch'],
        line: 'A logic_error is thrown. out_of_range is derived from it. Is that enough to match?',
      },
      {
        story: { scenario: 'wrong-order', throws: '1', rolls: '2', result: 'win' },
        pointsAt: ['general-catch', 'range-catch'],
        line: 'One try, two handlers, and the general one comes first.',
      },
      {
        story: { scenario: 'wrong-type', throws: '1' },
        pointsAt: ['throw-face', 'main-catch'],
        line: 'A string literal is thrown. Does catch (const exception&) take anything at all?',
      },
      {
        story: { scenario: 'by-value' },
        pointsAt: ['main-catch'],
        line: 'The handler in main has no &. When the exception gets that far, watch the message.',
      },
    ],
    takeaway:
      'The nearest handler for the type or a base of it wins. Put specific handlers first, and catch by const reference.',
  },
  {
    id: 'copies',
    title: 'Copies and references',
    blurb: 'See each Die made and destroyed, and what one missing & does.',
    game: 'dra',
    scenes: [
      {
        story: NO_ONES.story,
        lines: ['make-dice', 'add-first'],
        line: 'Each box is an object. add_die takes its Die by value. How many Die objects does one call involve?',
      },
      {
        ...NO_ONES,
        lines: ['each-die', 'store-face'],
        line: 'This loop has an &, so die is an arrow and not a box. Follow the arrows: which value changes?',
      },
      {
        ...NO_ONES,
        lines: ['copy-dice', 'show-roll-end'],
        line: 'get_dice returns by value. Count the Die objects as it returns, and again as show_roll ends.',
      },
      {
        story: { scenario: 'copies' },
        from: 1,
        lines: ['each-die', 'roll-die'],
        holds: (_, { dice }) => dice.every(({ face }) => face !== 1),
        line: 'Now the loop has no &, and it still compiles. Keep your eye on the dice in play_game.',
      },
      {
        story: { scenario: 'copies' },
        pointsAt: ['each-die'],
        line: 'The & is still missing. So what does the player see, whatever the seed?',
      },
    ],
    takeaway:
      'Without &, you get a copy, and changing it leaves the original alone. With &, you get another name for the same object.',
  },
  {
    id: 'srand',
    title: 'Why srand belongs in main',
    blurb: 'Seed twice, and the dice repeat themselves.',
    game: 'dra',
    showsRand: true,
    scenes: [
      {
        story: { result: 'win', key: '6', rolls: '4' },
        pointsAt: ['srand'],
        line: 'srand is called once, in main. Watch the rand() values under the dice move on.',
      },
      {
        story: { scenario: 'reseed', key: '6' },
        pointsAt: ['die-srand', 'make-fresh'],
        line: 'Now Die() calls srand, as the supplied class does, and the loop builds new dice. Watch the values.',
      },
      {
        story: { scenario: 'reseed', key: '9' },
        line: 'Another second on the clock, so another seed. Was that bad luck?',
      },
      {
        story: { scenario: 'reseed', result: 'win' },
        line: 'The bug can hide: this run looks perfect. Why?',
      },
      {
        story: { result: 'win', key: '9', rolls: '3' },
        pointsAt: ['srand'],
        line: 'With srand back in main alone, a key can be survived again.',
      },
    ],
    takeaway:
      'srand restarts the list that rand() reads. Call it once, at the top of main, and nowhere else.',
  },
  {
    id: 'functions',
    title: 'Chicago’s four functions',
    blurb: 'Arguments go in, and values come back.',
    game: 'chicago',
    scenes: [
      {
        ...A_HIT,
        lines: ['championship', 'zero-score2'],
        line: 'main calls worldChampionship, for two games. Watch the stack: what goes into each call?',
      },
      {
        ...A_HIT,
        from: 11,
        lines: ['turn1', 'roll-die2'],
        holds: scores,
        line: 'On to round 7. playerTurn takes an argument, and it calls rollDie twice. What comes back each time?',
      },
      {
        ...A_HIT,
        from: 11,
        lines: ['hit-if', 'turn1'],
        holds: scores,
        line: 'The dice make the goal. score belongs to playerTurn alone, so how does it reach score1?',
      },
      {
        ...A_HIT,
        from: 22,
        lines: ['one-if', 'count-A'],
        line: 'The game is over. playerVSplayer has two scores, and can return only one value. What comes back?',
      },
    ],
    takeaway:
      'An argument is copied into a parameter, and return hands one value back. A function’s own variables end when it returns.',
  },
  {
    id: 'forgotten-tie',
    title: 'Chicago and the forgotten tie',
    blurb: 'What a plain if and else does to one game in seven.',
    game: 'chicago',
    scenes: [
      {
        story: { winner: 'one', hit: '3' },
        line: 'Each round’s number is its goal. A hit scores that number, and a miss scores nothing.',
      },
      {
        story: { comeback: 'yes' },
        from: 20,
        line: 'Here is another game, with one round to go. Is it over?',
      },
      {
        ...LEVEL_TO_THE_END,
        pointsAt: ['one-if', 'two-else'],
        line: 'The scores are level, and the handout says nothing about that. What will the else do?',
      },
      {
        ...LEVEL_TO_THE_END,
        setup: { ties: 'one' },
        pointsAt: ['one-if'],
        line: 'The same dice, with > changed to >=. Is that any fairer?',
      },
      {
        ...LEVEL_TO_THE_END,
        setup: { ties: 'draw' },
        pointsAt: ['tie-if'],
        line: 'The same dice once more, with a test for equal scores first.',
      },
    ],
    takeaway:
      'Comparing two numbers has three outcomes. An if and else covers two, and quietly gives the third to someone.',
  },
];
