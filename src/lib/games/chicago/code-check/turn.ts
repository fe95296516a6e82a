// Tests playerTurn with every goal and every pair of dice.
import { chunks } from '../../../base/collections.ts';
import type { Fault, Finding, Judge, Rule, Suite } from '../../../code-check/testing/rules.ts';
import { diceWanted, valuesOf, type Play } from '../../../code-check/testing/runner.ts';
import { addUp, PAIRS } from '../../../dice/source.ts';
import { ROUNDS, type ChicagoEdge } from '../machine.ts';
import type { Turn } from '../output-check/turns.ts';
import { turnOutcome } from '../table.ts';
import { mentions, textsOf, type Readings } from './reading.ts';

const DICE: Rule = {
  id: 'turn-dice',
  title: 'playerTurn rolls two dice',
  holds: 'Every turn rolls two dice.',
};
const needs = [DICE.id];
const HIT: Rule<ChicagoEdge> = {
  id: 'turn-hit',
  title: 'playerTurn returns the goal for a hit',
  edges: ['oneHits', 'twoHits'],
  needs,
  holds: 'Every hit returns the right score.',
};
const MISS: Rule<ChicagoEdge> = {
  id: 'turn-miss',
  title: 'playerTurn returns 0 for a miss',
  edges: ['oneMisses', 'twoMisses'],
  needs,
  holds: 'Every miss returns 0.',
};
const LINES: Rule = {
  id: 'turn-lines',
  title: 'playerTurn prints its dice and score',
  needs,
  holds: 'Each turn prints the dice that it rolled and the score that it returns.',
};
export const TURN_RULES: readonly Rule[] = [DICE, HIT, MISS, LINES];

interface Played {
  readonly goal: number;
  readonly faces: readonly number[];
  readonly expected: number;
  readonly returned?: number;
  readonly text: string;
}

const facesOf = (turn: Turn): number[] => turn.roll.faces.map(({ value }) => value);
const given = ({ goal, faces }: Played): string =>
  `With the dice ${faces.join(' and ')}, playerTurn(${goal})`;
const callFor = (goal: number, times: number): Play['call'] => ({ name: 'playerTurn', args: [goal], times });
const playOf = (goal: number, pairs: readonly (readonly number[])[]): Play => ({
  faces: pairs.flat(),
  call: callFor(goal, pairs.length),
});

function wrongReturn(turn: Played): Finding | undefined {
  const { goal, faces, returned, expected } = turn;
  if (returned === expected) return undefined;
  const message = `${given(turn)} returns ${returned ?? 'nothing'}. The sum is ${addUp(faces)} and the goal is ${goal}, so it should return ${expected}.`;
  return expected > 0 || returned === undefined
    ? {
        rule: (expected > 0 ? HIT : MISS).id,
        message,
        hint: 'Compare the sum of both dice with round, and return this turn’s score alone.',
      }
    : {
        rule: MISS.id,
        message,
        mistake: 'score-on-miss',
        hint: 'What does the score hold when the test in playerTurn is false? Is that test false for these dice?',
      };
}

function misprint(turn: Played, printed?: Turn): Fault | undefined {
  const { faces, expected, returned } = turn;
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

/** Text that stays the same while a value changes cannot be showing it, whatever its wording. */
function unprinted(played: readonly Played[]): Fault {
  const hit = played.find(({ expected }) => expected > 6);
  const noDice =
    played.length > 1 &&
    new Set(played.filter(({ expected }) => expected === 0).map(({ text }) => text)).size === 1;
  if (noDice || (hit && hit.returned === hit.expected && !mentions(hit.text, [hit.expected])))
    return {
      message: `playerTurn does not print ${noDice ? 'its two dice' : 'the turn’s score'}.`,
      hint: 'The handout shows three lines for a turn: each die, and then the score.',
    };
  const message =
    'What playerTurn prints could not be read. Word it as the handout does: “Die 1 Value: 6”, “Die 2 Value: 3”, “Round Score: 0”.';
  return { message, isUnsure: true };
}

export function turnSuite(readings: Readings): Suite {
  const judge: Judge = (run, isQuick) => {
    const { faces: script, call } = run.play;
    const [goal = 0, times] = [call?.args?.[0], call?.times ?? 1];
    const wanted = diceWanted(run);
    if (script && wanted !== script.length) {
      const rolls =
        wanted > script.length ? 'more than two dice' : wanted === 0 ? 'no dice' : 'fewer than two dice';
      const hint =
        'Every call of rollDie is a new die. Call it twice, keep both faces in variables, and use those from then on.';
      return {
        shows: [],
        findings: [{ rule: DICE.id, message: `playerTurn(${goal}) rolls ${rolls} in a turn.`, hint }],
      };
    }
    const printedTurns = (): readonly Turn[] => {
      const { turns } = readings.of(run.execution.stdout, !isQuick);
      return turns.length === times ? turns : [];
    };
    const [values, texts] = [valuesOf(run), textsOf(run)];
    const played = (script ? chunks(script, 2) : printedTurns().map(facesOf)).map((faces, i): Played => ({
      goal,
      faces,
      expected: turnOutcome(0, goal, addUp(faces)).score,
      returned: values[i],
      text: texts[i],
    }));
    const parts = played.map(({ faces }) => faces.join());
    if (played.length === 0 || played.some(({ faces }) => faces.length !== 2))
      return {
        shows: [],
        findings: [
          {
            rule: DICE.id,
            isUnsure: true,
            message: 'The dice could not be chosen, nor read from the output.',
          },
        ],
      };
    if (!script && new Set(parts).size > 1 && played.every(({ faces }) => faces[0] === faces[1]))
      return {
        shows: [],
        findings: [
          {
            rule: DICE.id,
            message: 'The two dice of a turn are always the same.',
            hint: 'Each die needs its own call of rollDie.',
          },
        ],
      };

    const alone = (finding: Finding, { faces }: Played, index: number): Finding => ({
      ...finding,
      shortest: !script ? { ...run.play, call: callFor(goal, index + 1) } : playOf(goal, [faces]),
    });
    const findings = played.flatMap((turn, i) => {
      const finding = wrongReturn(turn);
      return finding ? alone(finding, turn, i) : [];
    });
    if (isQuick && findings.length > 0) return { shows: [], findings };
    const printed = printedTurns();
    for (const [i, turn] of played.entries()) {
      const fault = misprint(turn, printed.at(i));
      if (fault) findings.push(alone({ ...fault, rule: LINES.id }, turn, i));
    }
    const isShown = ({ expected }: Played, i: number): boolean =>
      printed.at(i)?.roll.faces.length === 2 && (!!printed[i].score || expected === 0);
    if (times > 1 && !played.every(isShown)) findings.push({ ...unprinted(played), rule: LINES.id, rank: 1 });
    return {
      findings,
      parts,
      shows: [DICE.id, LINES.id, ...played.map(({ expected }) => (expected > 0 ? HIT : MISS).id)],
    };
  };
  return {
    tests: 'playerTurn',
    rules: TURN_RULES,
    scripted: {
      plays: () => [playOf(7, [[3, 4]]), playOf(8, [[3, 4]]), ...ROUNDS.map((goal) => playOf(goal, PAIRS))],
      judge: () => judge,
    },
    sampled: {
      play: (index) => ({ call: callFor(ROUNDS[index], PAIRS.length) }),
      runs: [ROUNDS.length, ROUNDS.length],
      judge: () => judge,
      reseeds: DICE.id,
    },
  };
}
