import { remembering } from '../../../base/collections.ts';
import type { Candidate, CodeChecker, Exam } from '../../../code-check/checker.ts';
import type { Runner, TestRun } from '../../../code-check/testing/runner.ts';
import { before, factsOf, PigJudges, sampledPlay, scriptedPlays } from './judges.ts';
import { DIE, RULES } from './rules.ts';

const LONGEST_OPENING = 6;
const ONE_ROLL = { moves: ['r'], faces: [3] };

const facesIn = (text: string): number[] =>
  factsOf(text).flatMap(({ role, value }) => (role === 'die' ? value : []));

function faceShown({ reader }: Runner, run: TestRun): number | undefined {
  const asked = before(run, 0);
  const [face] = asked ? reader.rolls(run.execution.stdout.slice(asked.text.length)).split(',') : [];
  return face ? Number(face) : undefined;
}

/** Sets what is typed before the first choice, for a program that pauses or asks for a name. False if typing r never rolls. */
function findOpening({ source }: Candidate, runner: Runner): boolean {
  const given = runner.opening;
  function rolls(): boolean {
    const run = runner.tryOut(ONE_ROLL);
    const asked = before(run, 0);
    const hasFailed =
      run.execution.error ?? !['exited', 'waiting-for-input'].includes(run.execution.ending.kind);
    return !!hasFailed || (!!asked && (run.dice.length > asked.dice || faceShown(runner, run) !== undefined));
  }
  if (rolls()) return true;
  const guessed = runner.attempt({ raws: [] }).spec.input?.map((line) => line.trimEnd()) ?? [];
  for (const line of guessed.slice(given.length, given.length + LONGEST_OPENING)) {
    runner.opening = [...runner.opening, line];
    if (rolls()) return true;
  }
  runner.opening = given;
  // A program that never asks, or that asks once and knows of r, is at fault, and not our guesses.
  return guessed.length <= Number([...source.code.values()].some((code) => /['"]r['"]/.test(code)));
}

function exam(candidate: Candidate, runner: Runner): Exam {
  const judges = new PigJudges(candidate, runner);
  const message =
    'Typing r does not roll a die, so the game could not be played. Pig reads r to roll and h to hold.';
  return {
    refusal: findOpening(candidate, runner) ? undefined : { message },
    die: {
      dicePerRoll: 1,
      play: { moves: ['r'] },
      faceIn: (run) => faceShown(runner, run),
      // A 1 may be reported only as the end of the turn.
      silentFaces(raws): { faces: number[] } | undefined {
        const faces = raws.map((raw) => faceShown(runner, runner.run({ moves: ['r'], raws: [raw] })));
        return faces.filter((face) => face === undefined).length === 1
          ? { faces: faces.map((face) => face ?? 1) }
          : undefined;
      },
    },
    suites: [
      {
        rules: [DIE, ...RULES],
        scripted: { plays: scriptedPlays, judge: () => judges.scripted },
        sampled: { play: sampledPlay, runs: [24, 80], judge: () => judges.sampled, reseeds: DIE.id },
      },
    ],
  };
}

export const checker: CodeChecker = {
  resemblance(_files, { words, code }) {
    const text = [...code.values()].join('\n');
    // A student who is half-way from Pig to DrA may still have the starter's names.
    if (words.has('key')) return 0;
    const asks = /\broll\b.{0,20}\bhold\b|\(r\)oll|\br\/h\b/i.test(text);
    return asks || (/'h'|"h"/i.test(text) && /'r'|"r"/i.test(text) && /hold|\bpig\b/i.test(text)) ? 7 : 0;
  },
  checks: [DIE, ...RULES],
  dicePerRoll: 1,
  diceCheck: DIE.id,
  steps: [
    { name: 'the die', checks: [DIE.id] },
    { name: 'holding', checks: ['hold-banks'] },
    {
      name: 'the end of the game',
      checks: ['unheld-goes-on', 'over-goal-ends', 'goal-ends', 'under-goal-goes-on'],
    },
    { name: 'rolling a 1', checks: ['one-wipes', 'one-spares-bank'] },
  ],
  reader: () => ({ rolls: remembering((text) => facesIn(text).join()), result: (): string => '' }),
  exam,
};
