// Judges one game by the dice drawn, the moves asked for and the text.
import { remembering } from '../../../base/collections.ts';
import type { Candidate } from '../../../code-check/checker.ts';
import type { Fault, Judge } from '../../../code-check/testing/rules.ts';
import { diceWanted, type Play, type Runner, type TestRun } from '../../../code-check/testing/runner.ts';
import { violation } from '../../../output-check/findings.ts';
import { read } from '../../../output-check/reading/read.ts';
import type { OutputReport } from '../../../output-check/report.ts';
import { cleanLines } from '../../../output-check/text/lines.ts';
import type { Fact } from '../../../output-check/text/statements.ts';
import { checker } from '../output-check/checker.ts';
import { lateFirstTurn } from '../output-check/judge.ts';
import { describe, DIE, isRoll, outcomeOf, RULES, type PigRule } from './rules.ts';

/** One more roll, which is made only if the game is still on. */
const PROBE = '2';
const STRATEGIES = ['rrh', 'rh', 'hrrrh', 'rrrrh'];
const LONG_GAME = 150;
/** The reader takes a number that never changes, or is below 0, for part of the wording. */
const HEADING = /^\W*?turn[ #:]*(-?\d+)\W*$/im;
const COMPLAINT = /\binvalid\b/i;
const INVALID = 'invalid-choice';

export const factsOf = (text: string): readonly Fact[] => read(checker, cleanLines(text, false).lines).facts;
const lastLine = (text: string): string => text.trimEnd().split('\n').at(-1) ?? '';

const playOf = (moves: string, rule?: string): Play => ({
  faces: [...moves].filter(isRoll).map(Number),
  moves: [...moves].map((move) => (isRoll(move) ? 'r' : move)),
  rule,
});

function movesOf({ faces = [], moves = [] }: Play): string {
  let rolled = 0;
  return moves.map((move) => (move === 'r' ? faces[rolled++] : move)).join('');
}

export const scriptedPlays = (): Play[] =>
  RULES.flatMap(({ id, games }) => games.map((moves) => playOf(moves + PROBE, id)));

/** The first game has an invalid choice after each roll. */
export function sampledPlay(index: number): Play {
  const moves = ''.padEnd(LONG_GAME, STRATEGIES[index % STRATEGIES.length]);
  return index === 0 ? { moves: [...moves.replaceAll('r', 'rx')], rule: INVALID } : { moves: [...moves] };
}

/** The dice drawn and the text printed before the program asked for this move. Undefined if it never did. */
export function before(
  { execution: { calls, stdout }, dice, play, given }: TestRun,
  move: number,
): { dice: number; text: string } | undefined {
  const asked = calls.filter(({ kind }) => kind === 'input').at(given - (play.moves?.length ?? 0) + move);
  return (
    asked && {
      dice: dice.filter((die) => calls.indexOf(die) < calls.indexOf(asked)).length,
      text: stdout.slice(0, asked.outputLength),
    }
  );
}

export class PigJudges {
  readonly #factsOf = remembering(factsOf);

  constructor(
    private readonly candidate: Candidate,
    private readonly runner: Runner,
  ) {}

  readonly scripted: Judge = (run, isQuick) => {
    const rule = RULES.find(({ id }) => id === run.play.rule) ?? RULES[0];
    const moves = movesOf(run.play).slice(0, -PROBE.length);
    const wrongCourse = this.#wrongCourse(run, moves, rule);
    const report =
      isQuick && wrongCourse
        ? undefined
        : this.#check(before(run, moves.length)?.text ?? run.execution.stdout);
    const fault = report?.verdict === 'violation' ? report : wrongCourse;
    const rolled = report?.games.flat().map(({ sum }) => sum) ?? [];
    if (!fault)
      return {
        shows: [DIE.id, rule.id],
        findings: [],
        isMisled: rolled.some((face) => !moves.includes(String(face))) || report?.question !== undefined,
      };
    const shown = isQuick ? undefined : this.runner.attempt(playOf(moves)).spec;
    const message = `${describe(moves)} ${fault.message}`;
    return {
      shows: [],
      findings: [{ rule: rule.id, message, hint: rule.hint, mistake: fault.mistake, run: shown }],
    };
  };

  readonly sampled: Judge = ({ execution: { stdout }, play }) => {
    const report = this.#check(stdout);
    const sums = report.games.flat().map(({ sum }) => sum);
    const dice = { sums, parts: sums.map(String) };
    if (report.verdict === 'violation') {
      const { message, hint, mistake } = report;
      const rule =
        mistake === 'face-out-of-range' ? DIE : RULES.find((one) => mistake && one.mistake === mistake);
      return { ...dice, shows: [], findings: [{ rule: (rule ?? RULES[0]).id, message, hint, mistake }] };
    }
    if (play.rule === INVALID) {
      // The same clock gives the same dice, so the game must be as it is without those choices.
      const plain = this.runner.attempt({ ...play, moves: play.moves?.filter((move) => move !== 'x') });
      if (this.#courseIn(plain.execution.stdout) !== this.#courseIn(stdout))
        return {
          shows: [],
          findings: [
            {
              rule: INVALID,
              message: 'Typing x between the moves changes the game.',
              hint: RULES.at(-1)?.hint,
            },
          ],
        };
    }
    const totals = this.#factsOf(stdout).flatMap(({ role, value }) => (role === 'total' ? value : []));
    const isSeen = ({ id, edges = [], banked }: PigRule): boolean =>
      id === INVALID
        ? play.rule === id && sums.length > 0
        : edges.every((edge) => report.covered.includes(edge)) &&
          (banked === undefined || totals.includes(banked));
    return { ...dice, findings: [], shows: RULES.filter(isSeen).map(({ id }) => id) };
  };

  #courseIn(text: string): string {
    return this.#factsOf(text)
      .flatMap(({ role, value }) => (role === 'die' || role === 'turnsTaken' ? value : []))
      .join();
  }

  /** Unlike a paste, a run is seen from its start, so a late first turn is the program's own doing. */
  #check(text: string): OutputReport {
    const report = this.candidate.checkOutput(text);
    const first = Number(HEADING.exec(text)?.[1] ?? lateFirstTurn(this.#factsOf(text))?.value ?? 1);
    if (first === 1) return report;
    const message = `The first turn is numbered ${first}, not 1.`;
    return {
      ...report,
      ...violation({ line: 0 }, undefined, message, 'Check where your count of turns starts.'),
    };
  }

  #wrongCourse(run: TestRun, moves: string, { mistake }: PigRule): Fault | undefined {
    const allDice = diceWanted(run);
    for (const [index, move] of [...moves].entries()) {
      const asked = before(run, index);
      if (!asked)
        return {
          mistake,
          message: `The game ends before move ${index + 1}, when only ${outcomeOf(moves.slice(0, index)).banked} should be banked.`,
        };
      const dice = (before(run, index + 1)?.dice ?? allDice) - asked.dice;
      if (dice !== Number(isRoll(move)))
        return {
          message: `Move ${index + 1} rolls ${dice === 1 ? 'a die' : `${dice} dice`}. It should roll ${isRoll(move) ? 'one' : 'none'}.`,
        };
      const reply = (before(run, index + 1)?.text ?? run.execution.stdout).slice(asked.text.length);
      const [was, is] = [
        asked.text.split('\n').findLast((line) => HEADING.test(line)),
        HEADING.exec(reply)?.[0],
      ];
      if (move !== 'x' && COMPLAINT.test(reply))
        return { message: `Move ${index + 1} is a good one, but the program calls it invalid.` };
      if (/[h1]/.test(move) && is && is.trim() === was?.trim() && !outcomeOf(moves.slice(0, index + 1)).over)
        return { message: `Move ${index + 1} ends a turn, but the next turn has the same number.` };
    }
    const atEnd = before(run, moves.length) ?? { dice: allDice, text: run.execution.stdout };
    // An offer to play again may take the extra move as a yes.
    const ended =
      allDice === atEnd.dice ||
      (lastLine(atEnd.text) !== lastLine(before(run, 0)?.text ?? '') &&
        this.#factsOf(atEnd.text).some(({ role }) => role === 'finish'));
    const { over, banked } = outcomeOf(moves);
    if (ended === over) return undefined;
    return {
      mistake,
      message: over
        ? `That banks ${banked}, but the game goes on.`
        : `That banks only ${banked}, but the game ends.`,
    };
  }
}
