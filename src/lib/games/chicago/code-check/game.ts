// Tests playerVSplayer. Each check rests on those before it.
import { RESEEDED_HINT } from '../../../code-check/common-checks.ts';
import { fail, pass, untested, type Fault, type Rule } from '../../../code-check/grading.ts';
import type { Check } from '../../../code-check/report.ts';
import { timeFor } from '../../../code-check/run-spec.ts';
import { DICE_PER_GAME, TURNS_PER_GAME, type ChicagoEdge, type Player } from '../machine.ts';
import { PLAYER_NAMES } from '../narration.ts';
import { faultOf, playerFor, refereeFault, type GameFault, type PlayedGame } from './game-faults.ts';
import { describe, facesFor, ONE_WINS, planOf, PLANS, TWO_WINS, winnerOfPlan } from './plans.ts';
import type { Called, Reading, Runner } from './runner.ts';

/** One game in seven ties, so the most all but always include one. */
const [FEWEST_GAMES, MOST_GAMES] = [12, 60];
const OUTCOMES = 3;

const readUnlessStuck = (runner: Runner, { fault, execution }: Called, from: number = 0): Reading =>
  runner.read(fault ? '' : execution.stdout.slice(from));

export function scriptedGames(runner: Runner): PlayedGame[] {
  const games: PlayedGame[] = [];
  for (const plan of PLANS) {
    const called = runner.call({ name: 'playerVSplayer' }, facesFor(plan));
    games.push({ plan, called, reading: readUnlessStuck(runner, called), dice: called.drawn });
    if (called.fault) break;
  }
  return games;
}

/**
 * A generator that main seeds starts alike in every run, whatever the clock says.
 * So each run plays one game more than the last, and the text that it adds is the new game.
 */
export function luckyGames(runner: Runner, most: number = MOST_GAMES): PlayedGame[] {
  const games: PlayedGame[] = [];
  const seenAll = (): boolean => new Set(games.map(({ plan }) => winnerOfPlan(plan))).size === OUTCOMES;
  while (games.length < Math.min(most, seenAll() ? FEWEST_GAMES : most) && !games.at(-1)?.called.fault) {
    const run = runner.call({ name: 'playerVSplayer', times: games.length + 1 }, [], timeFor(0));
    const reading = readUnlessStuck(runner, run, games.at(-1)?.called.execution.stdout.length);
    games.push({
      plan: planOf(reading.turns),
      called: { ...run, values: run.values.slice(-1) },
      reading,
      dice: reading.turns.length * 2,
    });
  }
  return games;
}

const ROUNDS: Rule<ChicagoEdge> = {
  id: 'game-rounds',
  title: 'playerVSplayer plays rounds 2 to 12',
  edges: ['beginRound', 'nextRound'],
};
const TOTALS: Rule = { id: 'game-totals', title: 'Each player’s turns add up' };
const RESULTS: readonly (Rule<ChicagoEdge> & { winner?: Player })[] = [
  { winner: 0, id: 'game-one-wins', title: 'Player One wins with the higher score', edges: ['oneAhead'] },
  { winner: 1, id: 'game-two-wins', title: 'Player Two wins with the higher score', edges: ['twoAhead'] },
  { id: 'game-tie', title: 'A tie has a result', edges: ['level'] },
];
const AFRESH: Rule = { id: 'game-afresh', title: 'Each game starts from 0' };
export const GAME_RULES: readonly Rule[] = [ROUNDS, TOTALS, ...RESULTS, AFRESH];

export interface GameFindings {
  readonly checks: Check[];
  /** Absent if no tie was settled in eleven rounds. */
  readonly tie?: { readonly goesTo?: Player };
}

function afreshCheck(runner: Runner): Check {
  const times = runner.raw ? 2 : 6;
  const called = runner.call(
    { name: 'playerVSplayer', times },
    [ONE_WINS, TWO_WINS].flatMap(facesFor),
    timeFor(0),
  );
  const failed = (fault: Fault): Check =>
    fail(AFRESH, { place: runner.placeOf('playerVSplayer'), ...fault, run: called.spec });
  if (called.fault) return failed(called.fault);
  const reading = runner.read(called.execution.stdout);
  const dice = reading.turns.map(({ roll }) => roll.faces.map(({ value }) => value).join());
  if (
    !runner.raw &&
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
    runner.raw &&
    (called.drawn !== times * DICE_PER_GAME || playerFor(called.values[1]) !== winnerOfPlan(TWO_WINS))
  )
    return failed({
      message: 'A game that playerVSplayer gets right alone goes wrong when it follows another.',
      hint: 'Something is left over from the first game. Is a variable global or static?',
    });
  return pass(AFRESH, 'A second game in the same run is not affected by the first.', called.spec);
}

function noteTie(runner: Runner, does: string): void {
  const message = `In a tie, playerVSplayer ${does}. The handout does not say what a tie does, so that is accepted.`;
  runner.notes.set('tie', { id: 'tie', ...runner.placeOf('playerVSplayer'), message });
}

export function gameFindings(runner: Runner): GameFindings {
  const refusal = runner.refusal('playerVSplayer', GAME_RULES);
  if (refusal) return { checks: refusal };
  const [first] = runner.raw ? [] : luckyGames(runner, 1);
  // Unscripted games follow each other in one run, so only the first is sound if anything is left over.
  const afresh = first && !first.called.fault ? afreshCheck(runner) : undefined;
  const leftOver = afresh?.mistake === 'scores-not-reset' || afresh?.mistake === 'reseed-every-roll';
  const all = !first
    ? scriptedGames(runner)
    : !afresh || leftOver || runner.stuck
      ? [first]
      : luckyGames(runner);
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
  if (broken) return { checks: stopAt(runner.failAll('playerVSplayer', [ROUNDS], broken)[0]) };

  const playsOn = ({ plan, dice }: PlayedGame): boolean =>
    winnerOfPlan(plan) === undefined && dice > DICE_PER_GAME;
  const games = all.filter((game) => !playsOn(game));
  const faults = new Map(games.map((game) => [game, faultOf(game, runner.raw !== undefined)]));
  function judge(rule: Rule, part: GameFault['part'], among: readonly PlayedGame[]): Check {
    const faulty = among.filter((game) => faults.get(game)?.part === part);
    const game = faulty.find((one) => !faults.get(one)?.unsure) ?? faulty.at(0);
    const fault = game && faults.get(game);
    if (fault?.unsure) return untested(rule, fault.message);
    if (game && fault)
      return fail(rule, {
        ...fault,
        message: `${describe(game.plan)} ${fault.message}`,
        run: game.called.spec,
        place: runner.placeOf('playerVSplayer'),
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
    const among = games.filter(({ plan }) => winnerOfPlan(plan) === rule.winner);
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
    decided ? waiting(AFRESH, decided) : (afresh ?? afreshCheck(runner)),
  ];
  const tied = games.find(({ plan }) => winnerOfPlan(plan) === undefined);
  if (!tied || decided) return { checks };
  const goesTo = playerFor(tied.called.values[0]);
  noteTie(runner, goesTo === undefined ? 'calls it a draw' : `gives the game to ${PLAYER_NAMES[goesTo]}`);
  return { checks, tie: { goesTo } };
}
