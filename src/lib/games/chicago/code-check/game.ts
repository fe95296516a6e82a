// Tests playerVSplayer.
import type { Finding, Judge, Judgement, Rule, Suite } from '../../../code-check/testing/rules.ts';
import { diceWanted, valuesOf, type Play, type TestRun } from '../../../code-check/testing/runner.ts';
import { DICE_PER_GAME, TURNS_PER_GAME, type ChicagoEdge, type Player } from '../machine.ts';
import { faultOf, playerFor, refereeFault, type PlayedGame } from './game-faults.ts';
import {
  describe,
  facesFor,
  ONE_WINS,
  planOf,
  PLANS,
  sumsOf,
  totalsOf,
  TWO_WINS,
  winnerOfPlan,
  type Plan,
} from './plans.ts';
import { mentions, textsOf, type Readings } from './reading.ts';

const NAME = 'playerVSplayer';
/** One game in seven ties, so these all but always include one. A generator that main seeds starts alike in every run, so they are one run. */
const LUCKY_GAMES = 60;
const MOST_READ_TOGETHER = 6;

const ROUNDS: Rule<ChicagoEdge> = {
  id: 'game-rounds',
  title: 'playerVSplayer plays rounds 2 to 12',
  edges: ['beginRound', 'nextRound'],
};
const TOTALS: Rule = { id: 'game-totals', title: 'Each player’s turns add up', needs: [ROUNDS.id] };
const needs = [ROUNDS.id, TOTALS.id];
const RESULTS: readonly (Rule<ChicagoEdge> & { winner?: Player })[] = [
  {
    winner: 0,
    id: 'game-one-wins',
    title: 'Player One wins with the higher score',
    edges: ['oneAhead'],
    needs,
  },
  {
    winner: 1,
    id: 'game-two-wins',
    title: 'Player Two wins with the higher score',
    edges: ['twoAhead'],
    needs,
  },
  { id: 'game-tie', title: 'A tie has a result', edges: ['level'], needs },
];
const AFRESH: Rule = {
  id: 'game-afresh',
  title: 'Each game starts from 0',
  needs: [...needs, ...RESULTS.map(({ id }) => id)],
  holds: 'A second game in the same run is not affected by the first.',
};
export const GAME_RULES: readonly Rule[] = [ROUNDS, TOTALS, ...RESULTS, AFRESH];

/** What playerVSplayer was seen to do with a tie. */
export interface Tie {
  isSeen: boolean;
  goesTo?: Player;
}

const playOf = (...plans: Plan[]): Play => ({
  faces: plans.flatMap(facesFor),
  call: { name: NAME, times: plans.length },
});
const resultFor = (plan: Plan): string =>
  RESULTS.find(({ winner }) => winner === winnerOfPlan(plan))?.id ?? '';

function judgeGame(game: PlayedGame, isScripted: boolean): Judgement {
  const { plan, dice } = game;
  if (winnerOfPlan(plan) === undefined && dice > DICE_PER_GAME) {
    const message =
      'After a tie, playerVSplayer rolls more dice. The handout has no tie-break, so it could not be checked.';
    return { shows: [], findings: [{ rule: resultFor(plan), message, isUnsure: true }] };
  }
  const fault = faultOf(game, isScripted);
  const parts = { rounds: ROUNDS.id, totals: TOTALS.id, result: resultFor(plan) };
  const ids = Object.values(parts);
  if (!fault) return { shows: ids, findings: [] };
  const { part, hint, mistake, isUnsure } = fault;
  const message = isUnsure ? fault.message : `${describe(plan)} ${fault.message}`;
  return {
    shows: ids.slice(0, ids.indexOf(parts[part])),
    findings: [{ rule: parts[part], message, hint, mistake, isUnsure }],
  };
}

/** Without reading any text. */
function looksRight(run: TestRun, { faces = [] }: Play): boolean {
  const [values, texts] = [valuesOf(run), textsOf(run)];
  return (
    diceWanted(run) === faces.length &&
    values.every((returned, game) => {
      const plan = planOf(sumsOf(faces.slice(game * DICE_PER_GAME), () => []));
      return (
        playerFor(returned) === (winnerOfPlan(plan) ?? playerFor(returned)) &&
        mentions(texts[game].slice(-300), totalsOf(plan))
      );
    })
  );
}

export function gameSuite(readings: Readings, tie: Tie): Suite {
  const judge: Judge = (run, isQuick) => {
    const { faces } = run.play;
    if (isQuick && faces && !looksRight(run, run.play)) return { shows: [], findings: [], isMisled: true };
    const [values, texts] = [valuesOf(run), textsOf(run)];
    const games = texts.map((text, index): PlayedGame => {
      const reading = readings.of(text, !isQuick);
      const script = faces?.slice(index * DICE_PER_GAME, (index + 1) * DICE_PER_GAME);
      const dice = faces
        ? Math.min(
            diceWanted(run) - index * DICE_PER_GAME,
            index < texts.length - 1 ? DICE_PER_GAME : Infinity,
          )
        : reading.turns.length * 2;
      return {
        plan: planOf(sumsOf(script, () => reading.turns)),
        returned: values[index],
        text,
        reading,
        dice,
      };
    });
    const judged = games.map((game) => judgeGame(game, faces !== undefined));
    const tied = games.find(
      ({ plan }, i) => winnerOfPlan(plan) === undefined && judged[i].findings.length === 0,
    );
    if (tied && !isQuick) Object.assign(tie, { isSeen: true, goesTo: playerFor(tied.returned) });
    if (games.length === 1) return judged[0];

    const parts = games.map(({ reading }) =>
      reading.turns
        .slice(0, TURNS_PER_GAME)
        .map(({ roll }) => roll.faces.map(({ value }) => value))
        .join(),
    );
    const isWrongLater =
      judged[0].findings.length === 0 && judged.some(({ findings }) => findings.length > 0);
    const together = isWrongLater
      ? refereeFault(readings.of(texts.slice(0, MOST_READ_TOGETHER).join(''), false))
      : undefined;
    if (isWrongLater && (faces ?? together?.mistake === 'scores-not-reset')) {
      const finding: Finding = together
        ? {
            ...together,
            rule: AFRESH.id,
            message: `playerVSplayer is called again in one run. ${together.message}`,
          }
        : {
            rule: AFRESH.id,
            message: 'A game that playerVSplayer gets right alone goes wrong when it follows another.',
            hint: 'Something is left over from the first game. Is a variable global or static?',
          };
      return { shows: judged[0].shows, findings: [finding] };
    }
    const findings = judged.flatMap(({ findings }, index) =>
      findings.map((finding) => ({
        ...finding,
        rank: 1 + index,
        shortest: faces ? undefined : { ...run.play, call: { name: NAME, times: index + 1 } },
      })),
    );
    return { shows: [AFRESH.id, ...judged.flatMap(({ shows }) => shows)], findings, parts };
  };
  return {
    tests: NAME,
    rules: GAME_RULES,
    scripted: {
      plays: () => [...PLANS.map((plan) => playOf(plan)), playOf(ONE_WINS, TWO_WINS)],
      judge: () => judge,
    },
    sampled: {
      play: () => ({ call: { name: NAME, times: LUCKY_GAMES } }),
      runs: [1, 1],
      judge: () => judge,
      reseeds: AFRESH.id,
    },
  };
}
