import type { Details, Judgement } from '../../../output-check/checker.ts';
import { MISMATCH, type Ledger } from '../../../output-check/reading/ledger.ts';
import { abridged } from '../../../output-check/summary.ts';
import type { Fact } from '../../../output-check/text/statements.ts';
import type { PigEdge } from '../machine.ts';
import * as mistakes from './mistakes.ts';
import { Referee } from './referee.ts';

type Step =
  | 'turn'
  | 'die'
  | 'dieAgain'
  | 'bust'
  | 'hold'
  | 'points'
  | 'total'
  | 'totalIfHeld'
  | 'finish'
  | 'turnsTaken';

const STARTER = {
  id: 'starter',
  message: 'This is Pig. If the assignment is DrA’s game, this is still the starter program.',
};

/** The first turn's heading, if its number is over 1. */
export function lateFirstTurn(facts: readonly Fact[]): Fact | undefined {
  const heading = facts.find(({ role }) => role === 'turn' || role === 'die');
  return heading?.role === 'turn' && heading.value > 1 ? heading : undefined;
}

function summaryOf({ turns, move, isOver }: Referee): string {
  const each = turns.flatMap(({ dice, held }) => {
    const faces = abridged(
      dice.map(({ value }) => String(value)),
      12,
    ).join(', ');
    return dice.length > 0 || held !== undefined
      ? `${faces || 'nothing'}${held === undefined ? '' : ' and held'}`
      : [];
  });
  return `Turn by turn, you rolled ${abridged(each, 8).join('; ')}. The game ${isOver ? 'ends' : 'stops'} with ${move.context.score} banked.`;
}

export function judge(facts: readonly Fact[], ledger: Ledger, hasRival: boolean): Judgement {
  const covered = new Set<PigEdge>();
  const holdsShown = facts.filter(({ role }) => role === 'hold').length;
  const showsHolds = holdsShown > 0;
  const referees = [new Referee(ledger, covered, showsHolds)];
  const start = facts.findIndex(({ role }) => role === 'die' || role === 'bust' || role === 'turn');
  // The rules come before the first turn, and so may a score of 0.
  for (const { value } of facts.slice(0, start >>> 0)) ledger.pay(value === 0 ? 1 : MISMATCH);
  for (const fact of start < 0 ? [] : facts.slice(start)) {
    const startsGame = referees[referees.length - 1].isOver && (fact.role === 'die' || fact.role === 'turn');
    if (startsGame) referees.push(new Referee(ledger, covered, showsHolds));
    referees[referees.length - 1][fact.role as Step](fact);
  }
  const played = referees.filter(({ turns }) => turns.some(({ dice }) => dice.length > 0));
  const games = played.map(({ turns }) =>
    turns.flatMap(({ dice }) => dice.map(({ line, value }) => ({ line, faces: [value], sum: value }))),
  );
  const held = played.flatMap(({ turns }) => turns.filter((turn) => turn.held !== undefined));
  // A total that moves after every roll is likelier to include the turn's points than to show a hold each time.
  if (held.length > Math.max(2, holdsShown) && held.every(({ dice }) => dice.length === 1)) ledger.strange(2);
  const last = played.at(-1);
  if (!last?.isOver) ledger.pay(last ? 2 : 5);
  const ending = last?.isOver
    ? ({ verdict: 'consistent', message: 'This follows Pig’s rules.' } as const)
    : mistakes.cutShort(last?.move.context.score ?? 0);
  let finding = lateFirstTurn(facts) ? mistakes.STARTS_LATE : (ledger.fault ?? ending);
  if (!last) finding = mistakes.NO_ROLLS;
  else if (hasRival) finding = mistakes.TWO_PLAYERS;
  else if (played.some(({ hidesHolds }) => hidesHolds)) finding = mistakes.HIDDEN_HOLDS;
  return {
    finding,
    games,
    details(): Details {
      const { line = Infinity } = finding;
      const focus = Math.max(
        0,
        games.findLastIndex(([first]) => first.line <= line),
      );
      if (!last || hasRival) return { summary: '', covered: [], notes: [] };
      const choices = played[focus].turns.map(
        ({ dice, held }) => 'r'.repeat(dice.length) + (held === undefined ? '' : 'h'),
      );
      const replay = { rolls: games[focus].filter((roll) => roll.line <= line), choices: choices.join('') };
      return { summary: summaryOf(played[focus]), covered: [...covered], replay, notes: [STARTER] };
    },
  };
}
