import type { Details, Judgement } from '../../../output-check/checker.ts';
import type { Ledger } from '../../../output-check/reading/ledger.ts';
import { readRoll } from '../../../output-check/reading/rolls.ts';
import type { Fact } from '../../../output-check/text/statements.ts';
import * as mistakes from './mistakes.ts';
import { isResult, playsOf } from './plays.ts';
import { Referee } from './referee.ts';
import { loopOutlivesResult, weighStyle } from './style.ts';
import { notesFor, summaryOf } from './summary.ts';

export function judge(facts: readonly Fact[], ledger: Ledger): Judgement {
  const plays = playsOf(facts, ledger);
  weighStyle(plays, ledger);
  const playsOn = loopOutlivesResult(plays);
  let referee = new Referee(plays, playsOn);
  if (!playsOn && referee.ledger.fault && referee.games.length > 1 && referee.games.length < plays.length) {
    const other = new Referee(plays, true);
    if (other.ledger.fault && other.ledger.cost < referee.ledger.cost) referee = other;
  }
  ledger.add(referee.ledger);
  const { games, unfinished, covered } = referee;
  const rolls = games.map((game) => game.plays.map(({ roll }) => readRoll(roll)));
  const finding =
    ledger.fault ?? unfinished?.finding ?? mistakes.nothingWrong(games.length, facts.some(isResult));
  return {
    finding,
    games: rolls,
    details(statements): Details {
      const { line = Infinity } = finding;
      const last = Math.max(
        0,
        games.findLastIndex(({ plays }) => plays[0].roll.first.line <= line),
      );
      const focus = unfinished && !ledger.fault ? games.indexOf(unfinished.game) : last;
      return {
        summary: summaryOf(games, focus),
        covered: [...covered],
        replay: rolls[focus] && { rolls: rolls[focus].filter((roll, i) => i === 0 || roll.line <= line) },
        notes: notesFor(statements, rolls),
      };
    },
  };
}
