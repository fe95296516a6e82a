// How far each scripted game got, and what it said.
import { remembering } from '../../../base/collections.ts';
import { pathOf as callPath } from '../../../code-check/run-spec.ts';
import { alike, isFinished, printedAfter, wantsMoreDice } from '../../../code-check/testing/runner.ts';
import type { Runner, TestRun } from '../../../code-check/testing/runner.ts';
import type { HostCall } from '../../../compiler/types.ts';
import {
  boilerplateOf,
  firmResult,
  isOutright,
  statementsIn,
  without,
  type Statement,
} from './announcements.ts';
import { outcomesOf, pairFor, pathOf, playOf, sumOf, type Path } from './paths.ts';

const MOST_GAMES = 120;
/** Between the last roll and its result. */
const MOST_PAUSES = 3;

export interface PlayedGame {
  readonly path: Path;
  /** What it printed after each roll that it made. */
  readonly after: readonly (readonly Statement[])[];
  /** False if it wanted another roll. */
  readonly ended: boolean;
}

/** Whether, after whatever ending, it draws next where a first roll is made and a later one is not. */
function alwaysStartsAgain(runs: readonly TestRun[]): boolean {
  const [first, , later] =
    runs.find(({ dice }) => dice.length > 2)?.dice.map(({ stack }) => callPath(stack)) ?? [];
  return first !== later && runs.every(({ wanted }) => wanted === first);
}

/** A run with several games. After each kind of ending, only a new game makes anything of an 11, a 2 or a 12. */
export function severalGames(runner: Runner, runs: readonly TestRun[]): TestRun | undefined {
  if (alwaysStartsAgain(runs)) return runs[0];
  const play = (sums: readonly number[], times: number = 1): TestRun =>
    runner.run(playOf(Array.from({ length: times }, () => sums.map((sum) => pairFor(sum))).flat()));
  const resultOf = (run: TestRun, roll: number): string =>
    runner.reader.result(printedAfter(run, roll * 2, roll * 2 + 2));
  const announces = (run: TestRun, ...rolls: number[]): boolean =>
    rolls.every((roll) => resultOf(run, roll) !== '');
  const [wins, losses] = [play([7, 11], MOST_GAMES / 2), play([2, 12], MOST_GAMES / 2)];
  // What follows a 7 and a 2 alike may be a greeting, such as "Let's play Craps!"
  if (!announces(wins, 1, 2) || !announces(losses, 1, 2) || resultOf(wins, 1) === resultOf(losses, 1))
    return undefined;
  const isCounted = isFinished(wins) && isFinished(losses) && wins.dice.length === losses.dice.length;
  return isCounted || (announces(play([4, 7, 11]), 2, 3) && announces(play([4, 4, 2]), 2, 3))
    ? wins
    : undefined;
}

/** A roll after the end does no harm if it is never shown and changes nothing. */
function withSpareRoll(runner: Runner, path: Path): TestRun | undefined {
  const padded = (sum: number): TestRun => runner.run(playOf([...path, pairFor(sum)]));
  const first = padded(7);
  return isFinished(first) && [sumOf(path[0]), 4, 5].every((sum) => alike(first, padded(sum)))
    ? first
    : undefined;
}

/** Texts that differ only in their rolls announce the same. A tally's numbers do matter. */
const shapeOf = (text: string): string =>
  text.replace(/.+/g, (line) => (/w[io]n|los/i.test(line) ? line : line.replace(/\d+/g, '#')));

/** Up to the next die. Dice count from 1, so 0 gives those before the first. */
function readsAfter({ execution: { calls }, dice }: TestRun, die: number): HostCall[] {
  const [from, to] = [dice[die - 1], dice[die]].map((draw) => calls.indexOf(draw));
  return calls.slice(from + 1, to < 0 ? undefined : to).filter(({ kind }) => kind === 'input');
}

/** The prompts that come before a game's first roll, and not before its second. */
function startPromptsOf(runs: readonly TestRun[]): Set<string> {
  const run = runs.find(({ dice }) => dice.length > 2);
  const [first, second] = [0, 2].map((die) =>
    (run ? readsAfter(run, die) : []).map(({ stack }) => callPath(stack)),
  );
  return new Set(first.filter((prompt) => !second.includes(prompt)));
}

/** Reads one program's games, once it has learnt from some of them what its words mean. */
export class GameReader {
  readonly #statementsIn: (text: string) => Statement[];
  readonly #spare = new Map<TestRun, TestRun | undefined>();
  readonly #banner: ReadonlySet<string>;
  readonly #farewell: ReadonlySet<string>;
  readonly #startsAgain: boolean;
  readonly #startPrompts: ReadonlySet<string>;
  /** Printed before any roll, and again while a game goes on. It is no result, even if it reads as one. */
  readonly #patter: ReadonlySet<string> = new Set();
  readonly #followedBy = new Map<string, Set<string | undefined>>();

  /** With `isSeveral`, a game is over at its first result. */
  constructor(
    runner: Runner,
    runs: readonly TestRun[],
    private readonly isSeveral: boolean,
  ) {
    const context =
      runs.find(({ dice }) => dice.length > 2)?.execution.terminal ?? runs.at(0)?.execution.terminal;
    this.#statementsIn = remembering((text) => statementsIn(text, context), shapeOf);
    this.#startPrompts = startPromptsOf(runs);
    this.#startsAgain = alwaysStartsAgain(runs);
    for (const run of isSeveral ? [] : runs.filter(wantsMoreDice))
      this.#spare.set(run, withSpareRoll(runner, pathOf(run.play)));
    const games = runs.map((run) => this.#whole(run));
    // The first roll may come before the banner.
    this.#banner = boilerplateOf(games.map(({ after }) => after.at(0) ?? []));
    const endings = games
      .filter(({ ended }) => ended)
      .map(({ after }) => (after.length === 1 ? without(this.#banner, after[0]) : (after.at(-1) ?? [])));
    this.#farewell = boilerplateOf(endings);
    for (const { path, after } of runs.map((run) => this.read(run)))
      outcomesOf(path).forEach(({ result }, roll) => {
        for (const { wording } of after.at(roll) ?? [])
          this.#followedBy.set(wording, (this.#followedBy.get(wording) ?? new Set()).add(result));
      });
    const opening = runs.slice(0, 1).flatMap((run) => this.#statementsIn(printedAfter(run, 0, 1)));
    this.#patter = new Set(
      opening
        .map(({ wording }) => wording)
        .filter((wording) => this.#followedBy.get(wording)?.has(undefined)),
    );
  }

  read(run: TestRun): PlayedGame {
    const game = this.#whole(run);
    const after = game.after
      .map((said, roll) => (roll === 0 ? without(this.#banner, said) : said))
      .map((said, roll, all) =>
        game.ended && roll === all.length - 1 ? without(this.#farewell, said) : said,
      )
      .map((said) => said.filter(({ wording }) => !this.#patter.has(wording)));
    return { ...game, after };
  }

  /** Words kept for wins alone, or for losses alone, may be a result that we cannot read. */
  readonly meansNothing = ({ wording }: Statement): boolean => {
    const results = this.#followedBy.get(wording) ?? new Set();
    return (
      results.has(undefined) ||
      !/\p{L}/u.test(wording) ||
      (results.size > 1 && /#|game|thank|bye|press/.test(wording))
    );
  };

  /** After a result and an answer, or back at the prompt that starts a game, what follows is no part of this one. */
  #lastWords(run: TestRun, die: number): { said: Statement[]; isBackAtStart: boolean } {
    const { terminal } = run.execution;
    const from = run.dice[die - 1].terminalLength;
    for (const { stack, terminalLength } of readsAfter(run, die).slice(0, MOST_PAUSES)) {
      const said = this.#statementsIn(terminal.slice(from, terminalLength));
      const isBackAtStart = this.#startPrompts.has(callPath(stack));
      if (isBackAtStart || said.some(isOutright)) return { said, isBackAtStart };
    }
    return { said: this.#statementsIn(terminal.slice(from)), isBackAtStart: false };
  }

  #whole(exact: TestRun): PlayedGame {
    const [path, run] = [pathOf(exact.play), this.#spare.get(exact) ?? exact];
    const rolls = Math.min(path.length, Math.floor(run.dice.length / 2));
    const ending = rolls > 0 ? this.#lastWords(run, rolls * 2) : undefined;
    const after = path
      .slice(0, rolls)
      .map((_, roll) =>
        ending && roll === rolls - 1
          ? ending.said
          : this.#statementsIn(printedAfter(run, roll * 2 + 2, roll * 2 + 4)),
      );
    const last = this.isSeveral ? after.findIndex((said) => firmResult(said) !== undefined) : -1;
    return last < 0
      ? { path, after, ended: !wantsMoreDice(run) || !!ending?.isBackAtStart || this.#startsAgain }
      : { path, after: after.slice(0, last + 1), ended: true };
  }
}
