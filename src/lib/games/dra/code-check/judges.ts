// Judges one game: by its dice and its words if those were chosen, or else by all that it prints.
import type { Candidate } from '../../../code-check/checker.ts';
import type { Fault, Finding, Judge } from '../../../code-check/testing/rules.ts';
import { printedAfter, type TestRun } from '../../../code-check/testing/runner.ts';
import type { OutputReport } from '../../../output-check/report.ts';
import { wrongKey } from '../output-check/mistakes.ts';
import { outcomeOf, SUMS } from '../table.ts';
import { divergenceOf, findingOn } from './divergences.ts';
import type { GameReader, PlayedGame } from './games.ts';
import { outcomesOf, pathOf, sumOf } from './paths.ts';
import { DICE, PRINTED, ruleFor } from './rules.ts';

const NAMES_KEY = /\b(?:key(?: is(?: now)?:?|:| =)|point is(?: now)?:?) *(-?\d+)[.!]? *$/gim;
const ABOUT_KEY = /^The key (is printed|has changed)/;

/** Reading every number is most of a check's time. The same statements print them for any key, so two keys will do. */
function isReadInFull({ play }: TestRun): boolean {
  const [first, ...later] = pathOf(play);
  return later.length === 0 || [4, 9].includes(sumOf(first));
}

/** "Roll 1" in every run counts the rolls, and is not one. */
function firstRollsVary(reports: readonly OutputReport[]): boolean {
  return new Set(reports.flatMap(({ games }) => games.at(0)?.at(0)?.sum ?? [])).size > 2;
}

/** What is wrong with the numbers that a game prints, where it prints every roll. */
function readPrinted(
  game: PlayedGame,
  report: OutputReport,
): { differs?: 'harmlessly' | 'wrongly'; misprint?: Finding } | undefined {
  const rolls = report.games.flat();
  if (rolls.length !== game.after.length) return undefined;
  const { verdict, mistake, message, line = Infinity } = report;
  const differs = rolls.some(({ sum }, i) => sum !== sumOf(game.path[i]));
  if (verdict === 'violation' && (mistake === 'wrong-sum' || (ABOUT_KEY.test(message) && !differs))) {
    const shown = Math.max(rolls.filter((roll) => roll.line <= line).length, 1);
    return { misprint: findingOn(game.path.slice(0, shown), PRINTED.id, report) };
  }
  return differs ? { differs: verdict === 'violation' ? 'wrongly' : 'harmlessly' } : {};
}

/** The reader takes a number that never changes for part of the wording, so it would miss a key that is always the same. */
function fixedKey({ path }: PlayedGame, run: TestRun): Finding | undefined {
  const [{ key }] = outcomesOf(path);
  const named = [...printedAfter(run, 2).matchAll(NAMES_KEY)].map(([, number]) => Number(number));
  if (!key || named.length === 0 || named.includes(key) || named[0] === 7) return undefined;
  return findingOn(path.slice(0, 1), PRINTED.id, wrongKey({ line: 0 }, key, named[0]));
}

/** Nor would it doubt a total beside the faces that only ever counts the rolls. */
function namedSum({ path }: PlayedGame, run: TestRun): Finding | undefined {
  const [[a, b], sum] = [path[0], sumOf(path[0])];
  const named = new RegExp(
    `(?:${a}\\D+${b}|${b}\\D+${a})[^\\d\\n]*?\\b(?:sum|total)(?: is| of)?[ :=]+(-?\\d+)[.!]? *$`,
    'im',
  );
  const shown = Number(named.exec(printedAfter(run, 2, 3))?.[1] ?? sum);
  const message = `The sum is printed as ${shown}, but ${a} and ${b} make ${sum}.`;
  const hint = 'Print the same variable that the game tests, after it has its value.';
  return shown === sum
    ? undefined
    : findingOn(path.slice(0, 1), PRINTED.id, { message, hint, mistake: 'wrong-sum' });
}

export function scriptedJudge(
  { checkOutput }: Candidate,
  reader: GameReader,
  runs: readonly TestRun[],
): Judge | undefined {
  // What comes before the first die holds no roll, and a banner of rules is slow to read.
  const reportOf = ({ execution: { terminal }, dice }: TestRun): OutputReport =>
    checkOutput(terminal.slice(terminal.lastIndexOf('\n', (dice.at(0)?.terminalLength ?? 0) - 1) + 1));
  const read = runs.filter(isReadInFull);
  const printsNumbers = runs.length === 0 || firstRollsVary(read.map(reportOf));
  const readable = read.filter((run) => reportOf(run).games.flat().length === reader.read(run).after.length);
  const printsRolls = runs.length > 0 && readable.length === read.length;
  const judge: Judge = (run, isQuick) => {
    const game = reader.read(run);
    const divergence = divergenceOf(game, reader.meansNothing);
    const isRead = printsNumbers && isReadInFull(run) && !(isQuick && divergence);
    const printed = isRead ? readPrinted(game, reportOf(run)) : {};
    const { differs, misprint = differs ? undefined : (fixedKey(game, run) ?? namedSum(game, run)) } =
      printed ?? {};
    const right = outcomesOf(game.path).slice(0, divergence ? (divergence.rank ?? 1) - 1 : game.after.length);
    return {
      shows: right.length > 0 ? [DICE.id, PRINTED.id, ...right.map(({ edge }) => ruleFor(edge))] : [],
      findings: [misprint, divergence].filter((finding) => finding !== undefined),
      // A change that only makes the rolls unreadable has mended nothing.
      isMisled:
        game.after.length === 0 ||
        (isQuick && printsRolls && !printed) ||
        differs === 'wrongly' ||
        (!!differs && !!divergence && !divergence.isUnsure),
    };
  };
  const judged = runs.map((run) => judge(run));
  const isMisled =
    judged.some(({ isMisled }, i) => isMisled && runs[i].dice.length > 1) &&
    !judged.some(({ findings }) => findings.some(({ rule }) => rule === PRINTED.id)) &&
    readable.length > read.length / 2;
  return isMisled ? undefined : judge;
}

function ruleBroken({ mistake, replay, message }: OutputReport): string {
  if (mistake === 'face-out-of-range') return DICE.id;
  if (mistake === 'wrong-sum' || ABOUT_KEY.test(message)) return PRINTED.id;
  let key: number | undefined;
  let edge = '';
  for (const { sum } of replay?.rolls.filter((roll) => SUMS.includes(roll.sum)) ?? []) {
    const outcome = outcomeOf(key, sum);
    [key, edge] = [outcome.key, outcome.edge];
    if (outcome.result) break;
  }
  return ruleFor(edge);
}

/** A correct game looks wrong if only its first, last or later rolls are printed. */
function showsEveryRoll(reports: readonly OutputReport[]): boolean {
  const counts = reports.map(({ games }) => games.flat().length);
  // One game in three ends on its first roll.
  const silent = counts.filter((count) => count === 0).length;
  return firstRollsVary(reports) && counts.some((count) => count > 1) && silent < reports.length / 4;
}

export function sampledJudge({ checkOutput }: Candidate, runs: readonly TestRun[]): Judge | Fault {
  const reports = runs.map(({ execution }) => checkOutput(execution.terminal));
  const hint = 'Print every roll and the result, or roll each die with rand() % 6 + 1.';
  if (new Set(reports).size === 1)
    return {
      message: 'The dice cannot be chosen, and every run plays the same game.',
      hint: 'Seed your generator from the clock, or use rand().',
    };
  if (!showsEveryRoll(reports))
    return {
      message:
        'The dice cannot be chosen, and the output does not show every roll, so the rules could not be judged.',
      hint,
    };
  return ({ execution }) => {
    const report = checkOutput(execution.terminal);
    const rolls = report.games.flat();
    const dice = {
      sums: rolls.map(({ sum }) => sum),
      parts: rolls.map(({ sum, faces }) => String(faces ?? sum)),
    };
    if (report.verdict === 'consistent')
      return { ...dice, findings: [], shows: [PRINTED.id, ...report.covered.map(ruleFor)] };
    const rank = rolls.length;
    const { mistake, message } = report;
    const finding =
      report.verdict === 'violation' || mistake === 'no-verdict'
        ? {
            rule: ruleBroken(report),
            mistake,
            hint: report.hint,
            message: `${rank > 0 ? `In a run that rolls ${dice.sums.join(', ')}. ` : ''}${message}`,
          }
        : {
            rule: PRINTED.id,
            isUnsure: true,
            hint,
            message: `The dice cannot be chosen, and the output of one run does not settle this. ${message}`,
          };
    return { ...dice, shows: [], findings: [{ ...finding, rank }] };
  };
}
