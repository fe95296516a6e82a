import { remembering } from '../../../base/collections.ts';
import type { Candidate, CodeChecker, Exam, Handout } from '../../../code-check/checker.ts';
import type { Check } from '../../../code-check/report.ts';
import { untested, type Suite } from '../../../code-check/testing/rules.ts';
import { diceWanted, type Reader, type Runner, type TestRun } from '../../../code-check/testing/runner.ts';
import { loopsIn } from '../../../cpp/loops.ts';
import { syntaxOf } from '../../../cpp/syntax.ts';
import { firmResult, statementsIn } from './announcements.ts';
import { withRootMistakes } from './divergences.ts';
import { silentFaces } from './faces.ts';
import { GameReader, severalGames } from './games.ts';
import { exceptionsCheck, filesCheck, FIVE_FILES, hasFile, sourceNotes, TRY_THROW_CATCH } from './handout.ts';
import { sampledJudge, scriptedJudge } from './judges.ts';
import { NOT_PIG, ONE_GAME, oneGameCheck, playsPig, starterCheck } from './one-game.ts';
import { allPaths, pairFor, playOf } from './paths.ts';
import { DICE, PRINTED, RULES } from './rules.ts';

const SAMPLE_SIZE = 300;
const MOST_READ = 6000;

const STEPS: CodeChecker['steps'] = [
  { name: 'the dice', isPlural: true, checks: [DICE.id] },
  { name: 'the first roll', checks: ['first-win', 'first-lose'] },
  { name: 'the later rolls', isPlural: true, checks: ['set-key', 'seven-wins', 'key-loses', 'roll-again'] },
  { name: 'try, throw and catch', isPlural: true, checks: ['try-throw-catch'] },
];

/** A part that fails with no code for it yet is the next to write, and those after it wait. */
function withProgress({ files }: Candidate, checks: readonly Check[], hasResults: boolean): readonly Check[] {
  const decides = hasResults || files.some((file) => /\b(7|11)\b/.test(syntaxOf(file).code));
  const loops = files.flatMap(loopsIn).some(({ count }) => !count);
  const [dice, first, later] = STEPS.map((step) =>
    checks.find(({ id, passed }) => step.checks.includes(id) && !passed),
  );
  const [next, hint] = dice
    ? [
        !decides && /never rolls/.test(dice.message) && dice,
        'Make two dice, roll them, and print their faces and their sum.',
      ]
    : first
      ? [
          !decides && first,
          'Decide what the first sum does: it wins, loses or becomes the key. Print the result.',
        ]
      : [
          !loops && later?.id === 'set-key' && later,
          'After a key, keep rolling until the game is won or lost. Print the result.',
        ];
  if (!next) return checks;
  const message = 'This part is not written yet.';
  return checks.map((check, index) =>
    check === next
      ? { ...untested(check, message, hint), passed: false, isUnwritten: true }
      : index > checks.indexOf(next) && check.id !== PRINTED.id
        ? untested(check, message)
        : check,
  );
}

function exam(candidate: Candidate, runner: Runner): Exam {
  const { source, checkOutput } = candidate;
  const isPig = [...source.code.values()].some((code) => /hold|\(h\)old/i.test(code)) && playsPig(runner);
  let several: TestRun | undefined;
  const suite: Suite = {
    rules: [DICE, PRINTED, ...RULES],
    scripted: {
      plays: () => allPaths().map(playOf),
      judge(runs) {
        if (runs.length > 0) several = severalGames(runner, runs);
        return scriptedJudge(candidate, new GameReader(runner, runs, several !== undefined), runs);
      },
    },
    sampled: {
      play: () => ({}),
      runs: [SAMPLE_SIZE, SAMPLE_SIZE],
      judge: (runs) => sampledJudge(candidate, runs),
      reseeds: 'seeds-once',
    },
    order: (found) =>
      withRootMistakes(found, !several && runner.runs.some((run) => run.play.faces && diceWanted(run) > 4)),
  };
  return {
    refusal: isPig ? { message: 'Not tested, because the program plays Pig.' } : undefined,
    // A program with a generator of its own gets a different game from each clock.
    games: [[7], [4, 5, 7], [6, 6]].map((sums, i) => ({
      ...playOf(sums.map((sum) => pairFor(sum))),
      time: 1e9 + i * 7_654_321,
    })),
    die: {
      dicePerRoll: 2,
      play: {},
      faceIn({ execution }): number | undefined {
        const roll = checkOutput(execution.terminal.slice(0, MOST_READ)).games.at(0)?.at(0);
        const [a, b] = roll?.faces ?? (roll ? [roll.sum / 2, roll.sum / 2] : []);
        return a === b && Number.isInteger(a) ? a : undefined;
      },
      silentFaces: (raws) => silentFaces(runner, source, raws),
    },
    suites: [suite],
    handout(checks): Handout {
      const hasResults = runner.runs
        .slice(-SAMPLE_SIZE)
        .some(({ execution }, i) => i % 20 === 0 && runner.reader.result(execution.terminal));
      return {
        checks: [
          ...withProgress(candidate, checks, hasResults),
          starterCheck(isPig),
          filesCheck(candidate),
          exceptionsCheck(candidate),
          oneGameCheck(runner, several),
        ],
        notes: sourceNotes(candidate),
      };
    },
  };
}

const reader = ({ checkOutput }: Candidate): Reader => ({
  rolls: (text) =>
    checkOutput(text.slice(0, MOST_READ))
      .games.flat()
      .map(({ faces, sum }) => `${faces ?? ''}=${sum}`)
      .join(' '),
  result: remembering((text) => String(firmResult(statementsIn(text)) ?? '')),
});

export const checker: CodeChecker = {
  // DrA prescribes no function names, so any other game's likeness comes first.
  resemblance(files, { code, words }) {
    const text = [...code.values()].join('\n');
    const isDraProject =
      hasFile(files, 'Dice_game.cpp') || (hasFile(files, 'Dice.h') && hasFile(files, 'Die.h'));
    if (isDraProject) return /(?<![a-z])hold/i.test(text) ? 9 : 2;
    const rollsDice = /rand|mt19937/.test(text) && /\bdi(c)?e|roll|% *6\b|\b1, *6\b|RAND_MAX/i.test(text);
    const rolls =
      rollsDice && /(=|case)\s*7\b|\b7\s*[=!]=/.test(text) && (/\b11\b/.test(text) || words.has('key'));
    return rolls || words.has('roll_all') ? 2 : 0;
  },
  checks: [DICE, PRINTED, ...RULES, NOT_PIG, FIVE_FILES, TRY_THROW_CATCH, ONE_GAME],
  dicePerRoll: 2,
  diceCheck: DICE.id,
  steps: STEPS,
  reader,
  exam,
};
