// Tests playerVSplayer. Each check rests on those before it.
import {
  fail,
  pass,
  RESEEDED_HINT,
  timeFor,
  untested,
  type Fault,
  type Rule,
} from '../../../code-check/grading.ts';
import type { Check } from '../../../code-check/report.ts';
import type { Player } from '../machine.ts';
import { PLAYER_NAMES } from '../narration.ts';
import { gameOutcome } from '../table.ts';
import type { Bench } from './runner.ts';
import { faultOf, playerFor, refereeFault, type Game, type GameFault } from './game-faults.ts';
import { describe, DICE_PER_GAME, facesFor, ONE_WINS, TURNS_PER_GAME, TWO_WINS, winnerOf } from './plans.ts';
import { luckyGames, scriptedGames } from './playing.ts';

const ROUNDS: Rule = {
  id: 'game-rounds',
  title: 'playerVSplayer plays rounds 2 to 12',
  edges: ['beginRound', 'nextRound'],
};
const TOTALS: Rule = { id: 'game-totals', title: 'Each player’s turns add up' };
const RESULTS = [
  {
    winner: 0,
    id: 'game-one-wins',
    title: 'Player One wins with the higher score',
    edges: [gameOutcome(1, 0).edge],
  },
  {
    winner: 1,
    id: 'game-two-wins',
    title: 'Player Two wins with the higher score',
    edges: [gameOutcome(0, 1).edge],
  },
  { winner: undefined, id: 'game-tie', title: 'A tie has a result', edges: [gameOutcome(0, 0).edge] },
] as const;
const AFRESH: Rule = { id: 'game-afresh', title: 'Each game starts from 0' };
export const GAME_RULES: readonly Rule[] = [ROUNDS, TOTALS, ...RESULTS, AFRESH];

export interface GameFindings {
  readonly checks: Check[];
  /** Absent if no tie was settled in eleven rounds. */
  readonly tie?: { readonly goesTo?: Player };
}

function afreshCheck(bench: Bench): Check {
  const times = bench.raw ? 2 : 6;
  const called = bench.call(
    { name: 'playerVSplayer', times },
    [ONE_WINS, TWO_WINS].flatMap(facesFor),
    timeFor(0),
  );
  const failed = (fault: Fault): Check =>
    fail(AFRESH, { place: bench.placeOf('playerVSplayer'), ...fault, run: called.spec });
  if (called.fault) return failed(called.fault);
  const reading = bench.read(called.execution.stdout);
  const dice = reading.turns.map(({ faces }) => faces.map(({ value }) => value).join());
  if (
    !bench.raw &&
    dice.length > TURNS_PER_GAME &&
    dice.every((turn, i) => turn === dice[i % TURNS_PER_GAME])
  )
    return failed({
      message: 'Every game of a run has the same dice, so the generator is seeded again for each one.',
      hint: RESEEDED_HINT,
      mistake: 'reseed-every-roll',
    });
  const found = refereeFault(reading);
  if (found)
    return failed({ ...found, message: `playerVSplayer is called again in one run. ${found.message}` });
  if (
    bench.raw &&
    (called.drawn !== times * DICE_PER_GAME || playerFor(called.values[1]) !== winnerOf(TWO_WINS))
  )
    return failed({
      message: 'A game that playerVSplayer gets right alone goes wrong when it follows another.',
      hint: 'Something is left over from the first game. Is a variable global or static?',
    });
  return pass(AFRESH, 'A second game in the same run is not affected by the first.', called.spec);
}

function noteTie(bench: Bench, does: string): void {
  const message = `In a tie, playerVSplayer ${does}. The handout does not say what a tie does, so that is accepted.`;
  bench.notes.set('tie', { id: 'tie', ...bench.placeOf('playerVSplayer'), message });
}

export function gameFindings(bench: Bench): GameFindings {
  const refusal = bench.refusal('playerVSplayer', GAME_RULES);
  if (refusal) return { checks: refusal };
  const [first] = bench.raw ? [] : luckyGames(bench, 1);
  // Unscripted games follow each other in one run, so only the first is sound if anything is left over.
  const afresh = first && !first.called.fault ? afreshCheck(bench) : undefined;
  const leftOver = afresh?.mistake === 'scores-not-reset' || afresh?.mistake === 'reseed-every-roll';
  const all = !first
    ? scriptedGames(bench)
    : !afresh || leftOver || bench.stuck
      ? [first]
      : luckyGames(bench);
  const waiting = (rule: Rule, before: Rule): Check =>
    untested(rule, `Not tested until this check passes: ${before.title}.`);
  const stopAt = (check: Check): Check[] =>
    GAME_RULES.slice(GAME_RULES.findIndex(({ id }) => id === check.id)).map((rule, i) =>
      i === 0 ? check : waiting(rule, check),
    );

  const idle = all[0].dice === 0 && !all[0].called.fault;
  const stub = {
    message: 'playerVSplayer plays no turns yet.',
    hint: 'Each round calls playerTurn once for each player.',
  };
  const broken = idle ? { ...stub, run: all[0].called.spec } : all.at(-1)?.called.fault;
  if (broken) return { checks: stopAt(bench.failAll('playerVSplayer', [ROUNDS], broken)[0]) };

  const playsOn = ({ plan, dice }: Game): boolean => winnerOf(plan) === undefined && dice > DICE_PER_GAME;
  const games = all.filter((game) => !playsOn(game));
  const faults = new Map(games.map((game) => [game, faultOf(game, bench.raw !== undefined)]));
  function judge(rule: Rule, part: GameFault['part'], among: readonly Game[]): Check {
    const faulty = among.filter((game) => faults.get(game)?.part === part);
    const game = faulty.find((one) => !faults.get(one)?.unsure) ?? faulty.at(0);
    const fault = game && faults.get(game);
    if (fault?.unsure) return untested(rule, fault.message);
    if (game && fault)
      return fail(rule, {
        ...fault,
        message: `${describe(game.plan)} ${fault.message}`,
        run: game.called.spec,
        place: bench.placeOf('playerVSplayer'),
      });
    if (among.length === 0) return untested(rule, 'The dice could not be chosen, and no such game came up.');
    return pass(
      rule,
      `It is right in ${among.length === 1 ? 'the one game' : `all ${among.length} games`} tried.`,
      among[0].called.spec,
    );
  }

  const rounds =
    games.length > 0 ? judge(ROUNDS, 'rounds', games) : untested(ROUNDS, 'No game could be read.');
  if (!rounds.passed) return { checks: stopAt(rounds) };
  const totals = judge(TOTALS, 'totals', games);
  if (!totals.passed) return { checks: [rounds, ...stopAt(totals)] };
  const results = RESULTS.map((rule) => {
    const among = games.filter(({ plan }) => winnerOf(plan) === rule.winner);
    if (rule.winner !== undefined || games.length === all.length) return judge(rule, 'result', among);
    return untested(
      rule,
      'After a tie, playerVSplayer rolls more dice. The handout has no tie-break, so it could not be checked.',
    );
  });
  const decided = results.find(({ passed }) => passed === false);
  const checks = [
    rounds,
    totals,
    ...results,
    decided ? waiting(AFRESH, decided) : (afresh ?? afreshCheck(bench)),
  ];
  const tied = games.find(({ plan }) => winnerOf(plan) === undefined);
  if (!tied || decided) return { checks };
  const goesTo = playerFor(tied.called.values[0]);
  noteTie(bench, goesTo === undefined ? 'calls it a draw' : `gives the game to ${PLAYER_NAMES[goesTo]}`);
  return { checks, tie: { goesTo } };
}
