import { UNEXPLAINED, type Ledger } from '../../../output-check/reading/ledger.ts';
import { gatherRolls, isRoll, type Roll } from '../../../output-check/reading/rolls.ts';
import type { Fact } from '../../../output-check/text/statements.ts';
import type { Player } from '../machine.ts';

export interface Turn {
  readonly role: 'played';
  readonly roll: Roll;
  /** The round and the player named since the last turn. */
  readonly heading?: Fact;
  readonly named?: Fact;
  score?: Fact;
}

export const isTurn = (item: Turn | Fact): item is Turn => item.role === 'played';
export const isResult = ({ role }: Turn | Fact): boolean =>
  ['winner', 'loser', 'oneWins', 'twoWins', 'tie'].includes(role ?? '');

/** Whom a result names as the winner. */
export function winnerIn({ role, player }: Fact): Player | undefined {
  if (role === 'winner') return player;
  if (role === 'loser') return player === 0 ? 1 : 0;
  return role === 'tie' ? undefined : role === 'oneWins' ? 0 : 1;
}

/** The facts, with those of each turn put together. */
export function gatherTurns(facts: readonly Fact[], ledger: Ledger): (Turn | Fact)[] {
  const items: (Turn | Fact)[] = [];
  let [heading, named, turn]: [Fact?, Fact?, Turn?] = [];
  for (const event of gatherRolls(facts, ledger)) {
    if (isRoll(event)) {
      named ??= event.first.player === undefined ? undefined : event.first;
      items.push((turn = { role: 'played', roll: event, heading, named, score: undefined }));
      heading = named = undefined;
    } else if (event.role === 'round') {
      if (heading && heading.value !== event.value) ledger.strange();
      else if (heading?.slot === event.slot) ledger.pay(UNEXPLAINED);
      heading ??= event;
    } else if (event.role === 'turn') {
      // A line that names who rolls can come with the dice, and then heads no turn.
      if (event.slot && event.slot.statement.slots.length > 1) ledger.strange();
      else named = event;
    } else if (
      event.role === 'score' &&
      turn &&
      !turn.score &&
      (event.player ?? turn.named?.player) === (turn.named?.player ?? event.player)
    )
      turn.score = event;
    else items.push(event);
  }
  if (heading) ledger.pay(UNEXPLAINED);
  return items;
}
