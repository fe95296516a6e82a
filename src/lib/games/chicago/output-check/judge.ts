import type { Details, Judgement } from '../../../output-check/checker.ts';
import { MISMATCH, UNEXPLAINED, type Ledger } from '../../../output-check/reading/ledger.ts';
import { breaksList, readRoll, weighFace } from '../../../output-check/reading/rolls.ts';
import type { Fact } from '../../../output-check/text/statements.ts';
import { is } from '../../../output-check/text/tokens.ts';
import { PLACES } from '../table.ts';
import * as mistakes from './mistakes.ts';
import type { Names } from './names.ts';
import { Referee } from './referee.ts';
import { differencesFromSamples } from './samples.ts';
import { describeFaces, describeGames, describeTurns, tieNotes } from './summary.ts';
import { gatherTurns, isResult, isTurn, type Turn } from './turns.ts';

/** Dice with nothing else are rollDie being tested, unless they are numbered as a turn's are. */
function areLoneFaces(facts: readonly Fact[]): boolean {
  const isNumbered = ({ slot }: Fact): boolean =>
    slot !== undefined &&
    is(slot.statement.tokens[0], 'die') &&
    slot.statement.slots[0].values.join().replace(/1,2,?/g, '') === '';
  return (
    facts.length > 0 &&
    facts.every((fact) => fact.role === 'die' && fact.player === undefined) &&
    !isNumbered(facts[0])
  );
}

function judgeFaces(facts: readonly Fact[], ledger: Ledger): Judgement {
  facts.forEach((fact, index) => {
    weighFace(fact, ledger);
    if (breaksList(facts, index)) ledger.pay(MISMATCH);
  });
  const rolls = facts.map(({ line, value }) => ({ line, faces: [value], sum: value }));
  return {
    finding: ledger.fault ?? mistakes.LONE_FACES,
    games: [rolls],
    details: () => ({ summary: describeFaces(rolls), covered: [], notes: [] }),
  };
}

/** A game has two turns in a round. A loop that tests playerTurn has one, or the same round throughout. */
function firstOfGame(items: readonly (Turn | Fact)[], turns: readonly Turn[]): Turn | undefined {
  const hasEnding = items.some((item) => isResult(item) || item.role === 'total');
  const [first, second, third] = turns.slice(0, 3).map(({ heading }) => heading?.value);
  const sharesRounds =
    turns.length < 2 || turns.some(({ heading }) => !heading) || (first === second && third !== first);
  const opens = ({ heading, named }: Turn): boolean =>
    heading !== undefined &&
    (named !== undefined || hasEnding || (sharesRounds && heading.value <= PLACES[0].round));
  return (
    turns.find(opens) ??
    (items.some(isResult) || turns.some(({ named }) => named?.player === 1) ? turns.at(0) : undefined)
  );
}

export function judge(
  facts: readonly Fact[],
  ledger: Ledger,
  lines: readonly string[],
  names: Names,
): Judgement {
  if (areLoneFaces(facts)) return judgeFaces(facts, ledger);
  const items = gatherTurns(facts, ledger);
  const turns = items.filter(isTurn);
  const first = firstOfGame(items, turns);
  const lone = turns.slice(0, first ? turns.indexOf(first) : undefined);
  const referee = new Referee(ledger, names);
  let isInGame = false;
  let latest: Turn | undefined;
  for (const item of items) {
    isInGame ||= item === first;
    // One function prints every turn.
    if (isTurn(item) && item.roll.faces.length !== turns[0].roll.faces.length) ledger.payOnce('mixed', 3);
    if (isInGame || item.role === 'total') referee.take(item);
    else if (isTurn(item)) referee.loneTurn((latest = item));
    // A test of playerTurn may print what it returns.
    else if (!isResult(item)) ledger.pay(item.value === latest?.score?.value ? 0.5 : 2 * UNEXPLAINED);
  }
  referee.close();
  // A program that shows no die shows at least a score.
  if (turns.every(({ roll, score }) => roll.faces.length === 0 && !score) && !first) ledger.pay(8);

  const finding = ledger.fault ?? referee.unfinished ?? mistakes.nothingWrong(turns, referee.games.length);
  const played = referee.games.map((game) => game.turns.map(({ roll }) => readRoll(roll)));
  return {
    finding,
    games: lone.length > 0 ? [lone.map(({ roll }) => readRoll(roll)), ...played] : played,
    details(): Details {
      const { line = Infinity } = finding;
      const focus = referee.games.findLastIndex(
        (game) => (game.turns[0].heading ?? game.turns[0].roll.first).line <= line,
      );
      const canReplay = focus >= 0 && !referee.games[focus].isHeadless;
      return {
        summary: focus >= 0 ? describeGames(referee.games, focus, names) : describeTurns(lone),
        covered: [...referee.covered],
        replay: canReplay ? { rolls: played[focus].filter((roll) => roll.line <= line) } : undefined,
        notes: [...tieNotes(referee.ties, names), ...differencesFromSamples(items, lines)],
      };
    },
  };
}
