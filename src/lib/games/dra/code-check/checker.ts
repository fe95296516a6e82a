import type { Candidate, CodeChecker, Findings } from '../../../code-check/checker.ts';
import { runsToEndCheck, seedingFindings } from '../../../code-check/common-checks.ts';
import type { Fault } from '../../../code-check/grading.ts';
import type { DiceUse } from '../../../code-check/report.ts';
import type { CodeNote } from '../../../code-check/submission/submission.ts';
import type { SourceFacts } from '../../../cpp/source-facts.ts';
import { failed, ruleChecks, type Answers } from './checks.ts';
import { findDice } from './dice.ts';
import { playAll, severalGames } from './games.ts';
import { exceptionsCheck, filesCheck, hasFile, sourceNotes } from './handout.ts';
import { oneGameCheck, playsPig, starterCheck } from './one-game.ts';
import { allPaths } from './paths.ts';
import { Hung, Runner, type CountedRun } from './runner.ts';
import { judgeSampled, SAMPLE_SIZE, sampledFairness } from './sampled.ts';
import { judgeScripted } from './scripted.ts';

interface RuleFindings {
  readonly answers: Answers;
  /** Why any rule has no answer. */
  readonly untested: Fault;
  readonly use?: DiceUse;
  readonly notes?: readonly CodeNote[];
  /** The runs to take examples from, shortest first. */
  readonly runs?: readonly CountedRun[];
  readonly several?: CountedRun;
  readonly reseeded?: Fault;
}

const SAMPLED: CodeNote = {
  id: 'unscripted',
  message: `The dice could not be scripted through rand(), so the output of ${SAMPLE_SIZE} runs was checked instead. A rare path may have been missed.`,
};
const UNKNOWN_FACES: Fault = {
  message:
    'It prints no rolls, and it is not clear which face each rand() value gives, so the rules could not be judged.',
  hint: 'Print every roll, and check it again.',
};

function testRules(runner: Runner, source: SourceFacts): RuleFindings {
  const { use, scripting, evidence, fault, notes } = findDice(runner, source);
  if (fault)
    return {
      use,
      answers: { dice: failed(fault) },
      untested: { message: 'Not tested, because the dice are wrong.' },
    };
  if (scripting) {
    const several = severalGames(runner, scripting);
    const games = playAll(runner, scripting, allPaths(), several !== undefined);
    const answers = judgeScripted(runner, games, scripting);
    const found = { use, notes, several, runs: games.map(({ run }) => run) };
    if (evidence === 'guess' && Object.values(answers ?? {}).some((answer) => answer?.passed === false))
      return { ...found, answers: {}, untested: UNKNOWN_FACES };
    if (answers) {
      const fair = {
        passed: true,
        message: 'Each die takes its own rand(), and has six equally likely faces.',
      };
      return {
        ...found,
        answers: { ...answers, dice: use.mapping === 'unknown' ? sampledFairness(runner) : fair },
        untested: { message: 'Not tested, because no game got that far.' },
      };
    }
  }
  return { ...judgeSampled(runner, source), use: { ...use, mapping: 'unknown' }, notes: [SAMPLED] };
}

function testUnlessHung(runner: Runner, source: SourceFacts): RuleFindings {
  try {
    return testRules(runner, source);
  } catch (error) {
    if (!(error instanceof Hung)) throw error;
    return { answers: {}, untested: { message: 'Not tested, because the program does not reach its end.' } };
  }
}

function check(candidate: Candidate): Findings {
  const { source } = candidate;
  const runner = new Runner(candidate);
  const isPig = [...source.code.values()].some((code) => /hold|\(h\)old/i.test(code)) && playsPig(runner);
  const found: RuleFindings = isPig
    ? { answers: {}, untested: { message: 'Not tested, because the program plays Pig.' } }
    : testUnlessHung(runner, source);
  const { use = { mapping: 'unknown', discarded: 0 }, reseeded } = found;
  const runs = found.runs ?? runner.runs;
  // Where it is not known which draws are discarded, any of those in its shortest game may be.
  const shortest = Math.min(...runs.map(({ draws }) => draws));
  const seeding = seedingFindings(runs, found.runs ? use.discarded : Math.max(use.discarded, shortest - 2));
  const ending = runsToEndCheck([...runs, ...runner.runs]);
  return {
    dice: use,
    checks: [
      isPig ? { ...ending, ...found.untested, passed: null } : ending,
      ...ruleChecks(found.answers, found.untested),
      starterCheck(isPig),
      filesCheck(candidate),
      exceptionsCheck(candidate),
      oneGameCheck(runner, found.several),
      reseeded && seeding.check.passed ? { ...seeding.check, ...failed(reseeded) } : seeding.check,
    ],
    notes: [...(found.notes ?? []), ...seeding.notes, ...sourceNotes(candidate)],
  };
}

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
  diceCheck: 'fair-dice',
  check,
};
