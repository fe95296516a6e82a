import type { Judge, Judgement, OutputChecker } from '../checker.ts';
import type { Answer, CheckOptions, Correction, Question, Span } from '../report.ts';
import { statementsOf, type Fact, type Statement } from '../text/statements.ts';
import { Lexicon } from '../text/tokens.ts';
import { questionBetween, rivalIn } from './doubt.ts';
import { choicesFor } from './roles.ts';
import { Scorer, searchReadings, type Reading } from './search.ts';

export interface Read {
  readonly judgement: Judgement;
  /** Those that have a role in the best reading. */
  readonly facts: readonly Fact[];
  readonly statements: readonly Statement[];
  readonly answered: readonly (Answer & Span)[];
  /** Present if the verdict depends on it. */
  readonly question?: Question;
}

/** A statement shows what it means in its first few printings, so the search sees no more than these facts. */
const SAMPLE = 600;
const MOST_CHOICES = 300;
/** How many readings of a longer text are judged on all of it. */
const FINALISTS = 8;
const MOST_JUDGED_WHOLE = 20_000;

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
    print: 0,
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
  const { names = {}, judge } = checker.prepare(lines);
  const printed = statementsOf(lines, new Lexicon(checker.vocabulary, names), (line) => corrected.has(line));
  const answers = new Map(options.answers?.map(({ slot, role }) => [slot, role]));
  const choices = choicesFor(printed.statements, checker.roles, answers).slice(0, MOST_CHOICES);
  const live = new Set(choices.map(({ slot }) => slot));
  const facts = printed.facts.filter(({ slot }) => slot && live.has(slot));
  if (corrections.length > 0) {
    facts.push(...corrections.flatMap((one) => factsOfCorrection(one, checker, lines[one.line - 1].length)));
    facts.sort((a, b) => a.line - b.line);
  }

  const whole = new Scorer(choices, facts, judge);
  const readings = facts.length <= SAMPLE ? searchReadings(whole) : searchLong(whole, judge);
  const rival = rivalIn(readings);
  const best = whole.read(readings[0].picks);
  const question = rival && questionBetween(best, rival, choices, facts, checker.roles);
  const answered = (options.answers ?? []).flatMap((answer) => {
    const fact = printed.facts.find(({ slot }) => slot?.id === answer.slot);
    return fact ? { ...answer, line: fact.line, start: fact.start, end: fact.end } : [];
  });
  return { judgement: best.judgement, facts: best.facts, statements: printed.statements, answered, question };
}

/** Searches the opening, and then tries on more of the text each slot that the opening could not settle. */
function searchLong({ choices, facts }: Scorer, judge: Judge): Reading[] {
  const opening = searchReadings(new Scorer(choices, facts.slice(0, SAMPLE), judge));
  const longer = new Scorer(choices, facts.slice(0, MOST_JUDGED_WHOLE), judge);
  const seen = new Set(facts.slice(0, SAMPLE).map(({ slot }) => slot));
  const rival = rivalIn(opening);
  const readings: Reading[] = [...opening.slice(0, FINALISTS), ...(rival ? [rival] : [])].map(({ picks }) =>
    longer.read(picks),
  );
  const late = choices.flatMap(({ slot }, index) => (seen.has(slot) ? [] : index)).slice(0, FINALISTS);
  const ranked = (): Reading[] => readings.sort((a, b) => b.score - a.score);
  for (const index of late) {
    const [{ picks }] = ranked();
    readings.push(...choices[index].options.map((_, pick) => longer.read(picks.with(index, pick))));
  }
  return ranked();
}
