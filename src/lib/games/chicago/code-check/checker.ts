import type { Candidate, CodeChecker, Exam, Handout } from '../../../code-check/checker.ts';
import { drawsIn, hitLimit } from '../../../code-check/run-spec.ts';
import type { Fault } from '../../../code-check/testing/rules.ts';
import { Stuck, valuesOf, type Runner, type TestRun } from '../../../code-check/testing/runner.ts';
import { placeOf } from '../../../cpp/listing.ts';
import { PLAYER_NAMES } from '../narration.ts';
import { CHAMPIONSHIP_RULES, championshipSuite } from './championship.ts';
import { DIE, DIE_SUITE } from './die.ts';
import { GAME_RULES, gameSuite, type Tie } from './game.ts';
import {
  FUNCTION_NAMES,
  HANDOUT_RULES,
  handoutChecks,
  handoutNotes,
  isUnwritten,
  refusalFor,
} from './handout.ts';
import { read, Readings } from './reading.ts';
import { TURN_RULES, turnSuite } from './turn.ts';

/** With this many dice rolled, a run that was stopped may only have been a very long test. */
const LONG_RUN = 10_000;
const SHORT_RUN = 20_000;
const FEW_DICE = 4;

/** The handout does not say what main does, so it may ask for anything. It is given a number of games. */
function runMain(runner: Runner, isSound: boolean): void {
  if (!runner.program.hasMain || runner.runs.some(({ execution }) => hitLimit(execution))) return;
  const play = { seed: 1, moves: ['2', '2'] };
  // If a function is wrong, a main that goes on and on most likely only shows that again.
  if (!isSound && hitLimit(runner.attempt(play, { mostSteps: SHORT_RUN }).execution)) return;
  try {
    runner.run(play);
  } catch (error) {
    if (!(error instanceof Stuck)) throw error;
  }
}

function excuse(
  candidate: Candidate,
  runner: Runner,
  fault: Fault,
  { play, execution }: TestRun,
): Fault | undefined {
  const { error } = fault;
  if (!play.call) {
    // What main makes of a function that is not written yet says nothing.
    if (
      error &&
      FUNCTION_NAMES.some((name) => isUnwritten(candidate, name) && error.message.includes(`\`${name}\``))
    )
      return undefined;
    const message =
      'main was still rolling dice when it was stopped. Either its loop never ends, or it plays thousands of games: try fewer.';
    return hitLimit(execution) && drawsIn(execution) > LONG_RUN ? { message, isUnsure: true } : fault;
  }
  const name = /\w+/.exec(error?.code ?? '')?.[0] ?? '';
  const isSetByMain =
    (error?.kind === 'null' || error?.kind === 'index') &&
    candidate.source.functions.some((one) => one.name === 'main' && one.words.has(name)) &&
    runner.runs.some((run) => !run.play.call && !run.execution.error && run.dice.length > 0);
  const message = `${play.call.name} needs \`${name}\`, which main sets up, so it could not be tested by itself.`;
  return isSetByMain
    ? { message, hint: 'A grader also calls each function without running main.', isUnsure: true }
    : fault;
}

function exam(candidate: Candidate, runner: Runner): Exam {
  const [readings, tie]: [Readings, Tie] = [new Readings(), { isSeen: false }];
  const placeOfFunction = (name?: string): Fault['place'] =>
    placeOf(candidate.source.functions.find((one) => one.name === name));
  const suites = [DIE_SUITE, turnSuite(readings), gameSuite(readings, tie), championshipSuite(readings, tie)];
  return {
    die: {
      dicePerRoll: 1,
      play: { call: { name: 'rollDie', times: FEW_DICE } },
      faceIn: (run) => (run.dice.length === FEW_DICE ? valuesOf(run)[0] : undefined),
    },
    suites: suites.map((suite, step) => ({ ...suite, refusal: refusalFor(candidate, FUNCTION_NAMES[step]) })),
    excuse: (fault, run) => excuse(candidate, runner, fault, run),
    handout(checks): Handout {
      runMain(
        runner,
        checks.every(({ passed }) => passed !== false),
      );
      const does =
        tie.goesTo === undefined ? 'calls it a draw' : `gives the game to ${PLAYER_NAMES[tie.goesTo]}`;
      const message = `In a tie, playerVSplayer ${does}. The handout does not say what a tie does, so that is accepted.`;
      const isSound = GAME_RULES.every(({ id }) => checks.some((check) => check.id === id && check.passed));
      return {
        checks: [...checks, ...handoutChecks(candidate)],
        notes: [
          ...(tie.isSeen && isSound ? [{ id: 'tie', ...placeOfFunction('playerVSplayer'), message }] : []),
          ...readings.notes.values(),
          ...handoutNotes(candidate.source),
        ],
      };
    },
  };
}

export const checker: CodeChecker = {
  resemblance(files, { words, code }) {
    const names = [...words.keys()].map((word) => word.toLowerCase().replaceAll('_', ''));
    if (names.includes('playervsplayer') || names.includes('worldchampionship')) return 10;
    const text = [...code.values()].join('\n');
    const otherGame =
      words.has('roll_all') || words.has('hold_turn') || /\bhold\b/i.test(text) || words.has('key');
    if (otherGame) return 0;
    if (/round score/i.test(text) || (names.includes('playerturn') && words.has('round'))) return 8;
    // The first step of the assignment is rollDie alone.
    const named = files.some(({ name, text }) => /chicago/i.test(name + text));
    return named || (words.has('rollDie') && !/\b(wins?|won|lose|lost)\b/i.test(text)) ? 5 : 0;
  },
  mayLackMain: true,
  checks: [DIE, ...TURN_RULES, ...GAME_RULES, ...CHAMPIONSHIP_RULES, ...HANDOUT_RULES],
  dicePerRoll: 2,
  diceCheck: DIE.id,
  steps: [[DIE], TURN_RULES, GAME_RULES, CHAMPIONSHIP_RULES].map((rules, step) => ({
    name: FUNCTION_NAMES[step],
    checks: rules.map(({ id }) => id),
  })),
  reader: () => ({
    rolls: (text): string =>
      read(text)
        .turns.map(({ roll }) => roll.faces.map(({ value }) => value))
        .join(),
    result: (): string => '',
  }),
  exam,
};
