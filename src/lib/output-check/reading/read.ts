import type { Judgement, OutputChecker } from '../checker.ts';
import type { Answer, CheckOptions, Correction, Question, Span } from '../report.ts';
import { statementsOf, type Fact, type Slot, type Statement } from '../text/statements.ts';
import { choicesFor } from './choices.ts';
import { questionBetween, rivalIn } from './doubt.ts';
import { Scorer } from './scorer.ts';
import { searchReadings } from './search.ts';

export interface Read {
  readonly judgement: Judgement;
  /** Those that have a role in the best reading. */
  readonly facts: readonly Fact[];
  readonly statements: readonly Statement[];
  readonly answered: readonly (Answer & Span)[];
  /** Present if the verdict depends on it. */
  readonly question?: Question;
}

const MOST_CHOICES = 300;

function factsOfCorrection(
  { line, meaning, numbers }: Correction,
  checker: OutputChecker,
  end: number,
): Fact[] {
  const { roles = [], says, player } = checker.meanings.find(({ id }) => id === meaning) ?? {};
  const fact = (role: string, value: number): Fact => ({
    line,
    start: 0,
    end,
    value,
    print: line,
    player,
    role,
  });
  return [
    ...numbers.slice(0, roles.length).map((value, i) => fact(roles[i], value)),
    ...(says ? [fact(says, 0)] : []),
  ];
}

/** Reads a text as one game's output, and judges the likeliest reading. */
export function read(checker: OutputChecker, lines: readonly string[], options: CheckOptions = {}): Read {
  const corrections = options.corrections?.filter(({ line }) => line <= lines.length) ?? [];
  const corrected = new Set(corrections.map(({ line }) => line));
  const { names, judge } = checker.prepare(lines);
  const printed = statementsOf(lines, names ? checker.lexicon.with(names) : checker.lexicon, (line) =>
    corrected.has(line),
  );
  const answers = (options.answers ?? []).filter(
    ({ role }) => role === '' || Object.hasOwn(checker.roles, role),
  );
  const told = new Map(answers.map(({ slot, role }) => [slot, role]));
  const choices = choicesFor(printed.statements, checker.roles)
    .filter(({ slot }) => !told.has(slot.id))
    .slice(0, MOST_CHOICES);
  const open = new Set<Slot | undefined>(choices.map(({ slot }) => slot));
  const facts: Fact[] = [];
  for (const fact of printed.facts) {
    const role = told.get(fact.slot?.id ?? '');
    if (role) facts.push({ ...fact, slot: undefined, role });
    else if (open.has(fact.slot)) facts.push(fact);
  }
  if (corrections.length > 0) {
    facts.push(...corrections.flatMap((one) => factsOfCorrection(one, checker, lines[one.line - 1].length)));
    facts.sort((a, b) => a.line - b.line);
  }

  const scorer = new Scorer(choices, facts, judge);
  const readings = searchReadings(scorer);
  const rival = rivalIn(readings);
  const question = rival && questionBetween(readings[0], rival, scorer, checker.roles);
  const answered = answers.flatMap((answer) => {
    const fact = printed.facts.find(({ slot }) => slot?.id === answer.slot);
    return fact ? { ...answer, line: fact.line, start: fact.start, end: fact.end } : [];
  });
  return { ...scorer.judged(readings[0].picks), statements: printed.statements, answered, question };
}
