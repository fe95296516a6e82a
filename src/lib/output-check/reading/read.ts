import type { Judgement, OutputChecker } from '../checker.ts';
import type { Answer, CheckOptions, Correction, Question, Span } from '../report.ts';
import { statementsOf, type Fact, type Slot, type Statement } from '../text/statements.ts';
import { choicesFor, FIRM, type Choice } from './choices.ts';
import { doubtIn } from './doubt.ts';
import { Ledger } from './ledger.ts';
import { questionOf } from './question.ts';
import { Scorer } from './scorer.ts';
import { searchReadings } from './search.ts';

export interface Read {
  readonly judgement: Judgement;
  /** Its log-odds against the text meaning nothing. */
  readonly score: number;
  /** Those that have a role in the best reading, less any that the question is about. */
  readonly facts: readonly Fact[];
  readonly statements: readonly Statement[];
  readonly answered: readonly (Answer & Span)[];
  /** Present if the verdict depends on it. */
  readonly question?: Question;
}

const MOST_CHOICES = 300;
/** Readings are compared on no more than these facts. Only the best is judged on the rest. */
const MOST_COMPARED = 20_000;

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

/** The most evident, in their own order. One that no comparison will reach must be in plain words. */
function worthTrying(choices: readonly Choice[], lastCompared: number): Choice[] {
  const most = ({ options }: Choice): number => Math.max(...options.slice(1).map(({ evidence }) => evidence));
  const reached = choices.filter(
    (choice) => choice.slot.statement.line <= lastCompared || most(choice) >= FIRM,
  );
  const kept = new Set(reached.toSorted((a, b) => most(b) - most(a)).slice(0, MOST_CHOICES));
  return reached.filter((choice) => kept.has(choice));
}

/** Reads a text as one game's output, and judges the likeliest reading. */
export function read(checker: OutputChecker, lines: readonly string[], options: CheckOptions = {}): Read {
  const { roles, lexicon } = checker;
  const corrections = options.corrections?.filter(({ line }) => line <= lines.length) ?? [];
  const answers = options.answers?.filter(({ role }) => role === '' || Object.hasOwn(roles, role)) ?? [];
  const told = new Map(answers.map(({ slot, role }) => [slot, role]));
  const { names, judge } = checker.prepare(lines);
  const printed = statementsOf(lines, names ? lexicon.with(names) : lexicon, {
    skipped: new Set(corrections.map(({ line }) => line)),
    isNeeded: (slot) =>
      told.has(slot.id) || choicesFor([slot.statement], roles).some((choice) => choice.slot === slot),
  });

  const untold = choicesFor(printed.statements, roles).filter(({ slot }) => !told.has(slot.id));
  const choices = worthTrying(untold, printed.facts.at(MOST_COMPARED)?.line ?? Infinity);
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

  const scorer = new Scorer(choices, facts.slice(0, MOST_COMPARED), judge);
  const readings = searchReadings(scorer);
  const doubt = doubtIn(readings, scorer);
  const question = doubt && questionOf(doubt, readings[0], scorer, roles, lines);
  const answered = answers.flatMap((answer) => {
    const fact = printed.facts.find(({ slot }) => slot?.id === answer.slot);
    return fact ? { ...answer, line: fact.line, start: fact.start, end: fact.end } : [];
  });
  const chosen = scorer.withRoles(readings[0].picks, facts);
  return {
    judgement: judge(chosen, new Ledger()),
    score: readings[0].score,
    facts: doubt ? chosen.filter(({ slot }) => slot !== doubt.choice.slot) : chosen,
    statements: printed.statements,
    answered,
    question,
  };
}
