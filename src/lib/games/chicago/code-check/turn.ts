// Tests playerTurn with every goal and every pair of dice.
import { RESEEDED_HINT } from '../../../code-check/common-checks.ts';
import { allUntested, fail, pass, untested, type Fault, type Rule } from '../../../code-check/grading.ts';
import type { Check, RunSpec } from '../../../code-check/report.ts';
import { timeFor } from '../../../code-check/run-spec.ts';
import { addUp, PAIRS } from '../../../dice/source.ts';
import { ROUNDS, type ChicagoEdge } from '../machine.ts';
import type { Turn } from '../output-check/turns.ts';
import { turnOutcome } from '../table.ts';
import type { Called, Runner } from './runner.ts';

const DICE: Rule = { id: 'turn-dice', title: 'playerTurn rolls two dice' };
const HIT: Rule<ChicagoEdge> = {
  id: 'turn-hit',
  title: 'playerTurn returns the goal for a hit',
  edges: ['oneHits', 'twoHits'],
};
const MISS: Rule<ChicagoEdge> = {
  id: 'turn-miss',
  title: 'playerTurn returns 0 for a miss',
  edges: ['oneMisses', 'twoMisses'],
};
const LINES: Rule = { id: 'turn-lines', title: 'playerTurn prints its dice and score' };
export const TURN_RULES: readonly Rule[] = [DICE, HIT, MISS, LINES];

interface Played {
  readonly goal: number;
  readonly faces: readonly number[];
  readonly expected: number;
  readonly returned?: number;
  readonly printed?: Turn;
  readonly spec: RunSpec;
}

const facesOf = (turn: Turn): number[] => turn.roll.faces.map(({ value }) => value);
const given = ({ goal, faces }: Played): string =>
  `With the dice ${faces.join(' and ')}, playerTurn(${goal})`;

function callTurn(runner: Runner, goal: number, pairs: readonly (readonly number[])[]): Called {
  return runner.call({ name: 'playerTurn', args: [goal], times: pairs.length }, pairs.flat(), timeFor(goal));
}

/** The turn alone, if its dice can be scripted. */
function shown(runner: Runner, { goal, faces, spec }: Played): Pick<Fault, 'run' | 'place'> {
  return {
    run: runner.raw ? callTurn(runner, goal, [faces]).spec : spec,
    place: runner.placeOf('playerTurn'),
  };
}

function diceFault(runner: Runner, called: Called, pairs: number): Fault | undefined {
  if (called.fault) return called.fault;
  if (!runner.raw || called.drawn === pairs * 2) return undefined;
  const rolls =
    called.drawn > pairs * 2 ? 'more than two dice' : called.drawn === 0 ? 'no dice' : 'fewer than two dice';
  return {
    message: `playerTurn(${called.spec.call?.args?.[0]}) rolls ${rolls} in a turn.`,
    hint: 'Every call of rollDie is a new die. Call it twice, keep both faces in variables, and use those from then on.',
    run: called.spec,
  };
}

function returnCheck(runner: Runner, played: readonly Played[], hits: boolean): Check {
  const rule = hits ? HIT : MISS;
  const tried = played.filter(({ expected }) => expected > 0 === hits);
  if (tried.length === 0) return untested(rule, 'No such turn could be read from the output.');
  const wrong = tried.find(({ returned, expected }) => returned !== expected);
  if (!wrong)
    return pass(
      rule,
      `All ${tried.length} ${hits ? 'hits' : 'misses'} return the right score.`,
      shown(runner, tried[0]).run,
    );
  const { goal, faces, returned, expected } = wrong;
  const message = `${given(wrong)} returns ${returned ?? 'nothing'}. The sum is ${addUp(faces)} and the goal is ${goal}, so it should return ${expected}.`;
  if (hits || returned === undefined)
    return fail(rule, {
      ...shown(runner, wrong),
      message,
      hint: 'Compare the sum of both dice with round, and return this turn’s score alone.',
    });
  const hint =
    'Check the test in playerTurn: it needs == and not =, and the score must start at 0 on every turn.';
  return fail(rule, { ...shown(runner, wrong), message, hint, mistake: 'score-on-miss' });
}

function misprint(turn: Played): Fault | undefined {
  const { printed, faces, expected, returned } = turn;
  if (!printed) return undefined;
  const hint = 'Print the same variables that the turn uses and returns, after they have their values.';
  // A compiler may work out two arguments in either order.
  if (printed.roll.faces.length === 2 && facesOf(printed).sort().join() !== faces.toSorted().join())
    return { message: `${given(turn)} prints the dice ${facesOf(printed).join(' and ')}.`, hint };
  if (printed.roll.total && printed.roll.total.value !== addUp(faces))
    return {
      message: `${given(turn)} prints the sum ${printed.roll.total.value}.`,
      hint: 'Add each die once.',
      mistake: 'wrong-sum',
    };
  const score = printed.score?.value;
  // A wrong score that is also returned has been reported already.
  if (score === undefined || score === expected || score === returned) return undefined;
  const mistake = expected === 0 ? 'score-on-miss' : undefined;
  return { message: `${given(turn)} prints the score ${score}. It should be ${expected}.`, hint, mistake };
}

function linesCheck(runner: Runner, played: readonly Played[], scoresRight: boolean): Check {
  for (const turn of played) {
    const fault = misprint(turn);
    if (fault) return fail(LINES, { ...fault, ...shown(runner, turn) });
  }
  const showsDice = played.length > 0 && played.every(({ printed }) => printed?.roll.faces.length === 2);
  const showsScore = played.every(({ printed, expected }) => printed?.score || expected === 0);
  if (showsDice && showsScore)
    return pass(LINES, 'Each turn prints the dice that it rolled and the score that it returns.');
  // Text that stays the same while a value changes cannot be showing it, whatever its wording.
  const hit = callTurn(runner, 7, [[3, 4]]);
  const prints = (goal: number, faces: readonly number[]): string =>
    callTurn(runner, goal, [faces]).execution.stdout;
  const noDice = runner.raw ? prints(7, [2, 5]) === hit.execution.stdout : hit.execution.stdout.trim() === '';
  const noScore = runner.raw && scoresRight && prints(8, [3, 4]) === hit.execution.stdout;
  if (!noDice && !noScore)
    return untested(
      LINES,
      'What playerTurn prints could not be read. Word it as the handout does: “Die 1 Value: 6”, “Die 2 Value: 3”, “Round Score: 0”.',
    );
  const message = `playerTurn does not print ${noDice ? 'its two dice' : 'the turn’s score'}.`;
  return fail(LINES, {
    message,
    hint: 'The handout shows three lines for a turn: each die, and then the score.',
    run: hit.spec,
    place: runner.placeOf('playerTurn'),
  });
}

export function turnChecks(runner: Runner): Check[] {
  const refusal = runner.refusal('playerTurn', TURN_RULES);
  if (refusal) return refusal;
  const alone = callTurn(runner, 7, [[3, 4]]);
  const [, ...rest] = TURN_RULES;
  const stopped = (fault: Fault): Check[] => [
    ...runner.failAll('playerTurn', [DICE], fault),
    ...allUntested(rest, 'Not tested until playerTurn rolls its two dice and returns.'),
  ];
  const first = diceFault(runner, alone, 1);
  if (first) return stopped(first);

  const played: Played[] = [];
  for (const goal of ROUNDS) {
    const called = callTurn(runner, goal, PAIRS);
    const fault = diceFault(runner, called, PAIRS.length);
    if (fault) return stopped(fault);
    const { turns } = runner.read(called.execution.stdout);
    PAIRS.forEach((pair, i) => {
      const printed = turns.length === PAIRS.length ? turns[i] : undefined;
      const faces = runner.raw ? pair : printed?.roll.faces.length === 2 && facesOf(printed);
      if (!faces) return;
      const { score } = turnOutcome(0, goal, addUp(faces));
      played.push({ goal, faces, expected: score, returned: called.values[i], printed, spec: called.spec });
    });
  }
  const firstGoal = played.filter(({ goal }) => goal === played[0].goal);
  if (new Set(firstGoal.map(({ faces }) => faces.join())).size === 1)
    return stopped({
      message: 'Every turn of a run has the same dice, so the generator is seeded again for each one.',
      hint: RESEEDED_HINT,
      mistake: 'reseed-every-roll',
      run: played[0].spec,
    });
  if (played.length > 0 && played.every(({ faces }) => faces[0] === faces[1]))
    return stopped({
      message: 'The two dice of a turn are always the same.',
      hint: 'Each die needs its own call of rollDie.',
      run: alone.spec,
    });
  const dice =
    played.length > 0
      ? pass(DICE, 'Every turn rolls two dice.', alone.spec)
      : untested(DICE, 'The dice could not be scripted, nor read from the output.');
  const returns = [returnCheck(runner, played, true), returnCheck(runner, played, false)];
  return [
    dice,
    ...returns,
    linesCheck(
      runner,
      played,
      returns.every(({ passed }) => passed),
    ),
  ];
}
