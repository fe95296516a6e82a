import { unsure } from '../../../output-check/findings.ts';
import type { Finding } from '../../../output-check/report.ts';
import type { Fact } from './facts.ts';

export interface Turn {
  readonly kind: 'play';
  /** The round heading, goal and player named since the last turn. */
  readonly heading?: Fact;
  readonly goal?: Fact;
  readonly named?: Fact;
  readonly faces: Fact[];
  sum?: Fact;
  score?: Fact;
}

export function sumOf({ faces, sum }: Turn): number {
  return sum && faces.length < 2 ? sum.value : faces.reduce((total, { value }) => total + value, 0);
}

/** "Rolled a 4", "Rolled a 5" are a turn's two dice, if such numbers are small and always come in twos. */
function withPairedRollsAsFaces(facts: readonly Fact[]): readonly Fact[] {
  const sums = facts.flatMap(({ kind }, i) => (kind === 'sum' ? i : []));
  const paired = sums.every(
    (at, i) =>
      facts[at].value <= 7 &&
      (i % 2 === 0
        ? sums[i - 1] !== at - 1
        : sums[i - 1] === at - 1 && facts[at].player === facts[at - 1].player),
  );
  return paired && sums.length >= 4 && facts.every(({ kind }) => kind !== 'face')
    ? facts.map((fact) => (fact.kind === 'sum' ? { ...fact, kind: 'face' } : fact))
    : facts;
}

/** Gathers each turn's facts. What is left over are totals, results and championship wins. */
export function gatherTurns(facts: readonly Fact[]): (Turn | Fact)[] {
  const items: (Turn | Fact)[] = [];
  let lead: Pick<Turn, 'heading' | 'goal' | 'named'> = {};
  let turn: Turn | undefined;
  /** The latest goal that came before its turn. */
  let goal: Fact | undefined;

  function begin(first: Fact): Turn {
    const named = lead.named ?? (first.player === undefined ? undefined : first);
    const begun: Turn = { kind: 'play', ...lead, named, faces: [] };
    items.push(begun);
    goal = lead.goal ?? goal;
    lead = {};
    return begun;
  }

  const read = withPairedRollsAsFaces(facts);
  // "Player 1 rolls 4 and 1 (5)": a third number is the sum, unless it is in a list of faces.
  const isThirdAndLast = (index: number): boolean =>
    read[index].player !== undefined &&
    (read[index + 1]?.kind !== 'face' || read[index + 1].line !== read[index].line);

  for (const [index, fact] of read.entries()) {
    const open = turn && !turn.score ? turn : undefined;
    const awaitsSum = open !== undefined && open.faces.length === 2 && !open.sum;
    if (fact.kind === 'round' || fact.kind === 'goal' || fact.kind === 'turn') {
      // "Round 5 score: 0" is still about the turn just rolled.
      if (open && fact.kind !== 'turn') {
        if (fact.kind === 'round') lead = { ...lead, heading: fact };
        else if (lead.heading || (goal && fact.value !== goal.value)) lead = { ...lead, goal: fact };
        continue;
      }
      lead = { ...lead, [{ round: 'heading', goal: 'goal', turn: 'named' }[fact.kind]]: fact };
      turn = undefined;
    } else if (
      fact.kind === 'face' &&
      awaitsSum &&
      fact.line === open.faces[1].line &&
      isThirdAndLast(index)
    ) {
      open.sum = { ...fact, kind: 'sum' };
    } else if (fact.kind === 'face') {
      if (!open || open.faces.length === 2 || open.sum) turn = begin(fact);
      turn?.faces.push(fact);
    } else if (awaitsSum && (fact.kind === 'sum' || (fact.kind === 'total' && fact.value === sumOf(open))))
      open.sum = fact;
    else if (fact.kind === 'sum') {
      if (turn?.faces.length !== 2 || fact.value !== sumOf(turn) || lead.heading)
        (turn = begin(fact)).sum = fact;
    } else if (open && fact.kind === 'score' && !fact.running && fact.player === undefined) {
      open.score = fact;
      if (lead.heading?.line === fact.line) lead = {};
    } else {
      items.push(fact);
      if (fact.player !== undefined || fact.kind === 'result') turn = undefined;
    }
  }
  return withoutTracedDice(items);
}

/** A trace in rollDie prints each pair just before the turn does. */
function withoutTracedDice(items: (Turn | Fact)[]): (Turn | Fact)[] {
  const repeats = (trace?: Turn | Fact, turn?: Turn | Fact): trace is Turn =>
    trace?.kind === 'play' &&
    turn?.kind === 'play' &&
    !trace.score &&
    turn.score !== undefined &&
    !turn.named &&
    !turn.heading &&
    trace.faces.length === 2 &&
    trace.faces.every(({ value }, i) => value === turn.faces[i]?.value);
  const scoreless = items.flatMap((item, i) => (item.kind === 'play' && !item.score ? i : []));
  if (scoreless.length === 0 || !scoreless.slice(0, -1).every((i) => repeats(items[i], items[i + 1])))
    return items;
  return items.flatMap((item, i) => {
    const trace = items[i - 1];
    if (repeats(trace, item) && item.kind === 'play') return { ...trace, ...item, named: trace.named };
    return repeats(item, items[i + 1]) ? [] : item;
  });
}

/** One function prints every turn, so turns read with different numbers of dice were not all understood. */
export function misreadTurn(
  turns: readonly Turn[],
  { verdict, mistake, line = 0 }: Finding,
): Finding | undefined {
  if (verdict !== 'violation') return undefined;
  const lineOf = ({ faces, sum }: Turn): number => (faces.at(0) ?? sum)?.line ?? 0;
  // The last turn may be cut short.
  const whole = turns.length > 1 ? turns.slice(0, -1) : turns;
  const usual = whole.filter(({ faces }) => faces.length > 0).length * 2 >= whole.length ? 2 : 0;
  // With no dice to vouch for the sums, an impossible sum or an extra turn is likelier to be a misreading.
  if (usual === 0 && (mistake === undefined || mistake === 'face-out-of-range'))
    return unsure(line, 'each turn was read as a sum with no dice, and this one does not fit.');
  const repeatsName = ({ named }: Turn, previous?: Fact): boolean =>
    named !== undefined && named.line === previous?.line && named.player === previous.player;
  const odd = whole.find(
    (turn, i) =>
      (turn.faces.length !== usual || repeatsName(turn, whole[i - 1]?.named)) && lineOf(turn) <= line,
  );
  return odd && unsure(lineOf(odd), 'it was read as a turn, but is not printed like the others.');
}
