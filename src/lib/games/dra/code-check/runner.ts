import type { Candidate } from '../../../code-check/checker.ts';
import type { TestRun } from '../../../code-check/common-checks.ts';
import type { RunSpec } from '../../../code-check/report.ts';
import { drawsIn, hitLimit, runSpec } from '../../../code-check/run-spec.ts';
import { announcesResult } from './announcements.ts';

export interface CountedRun extends TestRun {
  /** How many times it called `rand()`. */
  readonly draws: number;
}

/** Like a limit, each of these takes up to a second to reach. */
const COSTLY = ['stack-overflow', 'waiting-for-input'];

/** Thrown to give up testing a program that hangs. */
export class Hung extends Error {}

export const wantsMoreDice = ({ execution }: TestRun): boolean => execution.ending.kind === 'out-of-dice';
export const exited = ({ execution }: TestRun): boolean => execution.ending.kind === 'exited';
export const alike = (a: CountedRun, b: CountedRun): boolean =>
  a.draws === b.draws && a.execution.terminal === b.execution.terminal;

/** Runs one program many times, answering its prompts, and keeps every run. */
export class Runner {
  readonly runs: CountedRun[] = [];
  readonly #known = new Map<string, CountedRun>();

  constructor(readonly candidate: Candidate) {}

  run(spec: RunSpec): CountedRun {
    const key = JSON.stringify(spec);
    const known = this.#known.get(key);
    if (known) return known;
    const input: string[] = [];
    const execution = runSpec(this.candidate.program, spec, undefined, answerer(input, announcesResult));
    const draws = drawsIn(execution);
    const script = spec.script && {
      raw: spec.script.raw.slice(0, draws),
      faces: spec.script.faces.slice(0, draws),
    };
    const run = {
      spec: { ...spec, ...(script && { script }), ...(input.length > 0 && { input }) },
      execution,
      draws,
    };
    this.runs.push(run);
    this.#known.set(key, run);
    if (hitLimit(execution) || COSTLY.includes(execution.ending.kind)) throw new Hung();
    return run;
  }

  /** For probing, before it is known which faces the values stand for. */
  runRaw(raw: readonly number[]): CountedRun {
    return this.run({ script: { raw, faces: raw.map((value) => (value % 6) + 1) } });
  }

  /** What the terminal shows between two draws, counted from 1; or from one draw to the end. */
  printedAfter({ spec, execution }: CountedRun, draw: number, until?: number): string {
    const draws = execution.calls.filter(({ kind }) => kind === 'rand');
    const lengthAt = (nth: number): number | undefined => {
      if (nth < 1) return 0;
      if (nth > draws.length) return undefined;
      if (!execution.stderr || !spec.script) return draws[nth - 1].outputLength;
      // Calls are placed in standard output only, so stop a second run at this one.
      const script = { ...spec.script, raw: spec.script.raw.slice(0, nth - 1) };
      return runSpec(this.candidate.program, { ...spec, script }).terminal.length;
    };
    return execution.terminal.slice(
      lengthAt(draw) ?? Infinity,
      until === undefined ? until : lengthAt(until),
    );
  }
}

const MOST_ANSWERS = 150;
const PLAY_AGAIN =
  /play (\w+ )?again|(another|new|one more) (game|round|go)|keep playing|replay|rematch|(continue|go again|try again)\W*\(?y/;
const AMOUNT = /\b(bet|wager|stake|how much|how many|amount|deposit|seed)\b/;
const GUESSES = ['1', 'r', 'y', 'n', '0', 'q'];

/** The key that a prompt offers for an action, as in "r to roll" or "2) Quit". */
function keyFor(action: string, prompt: string): string | undefined {
  return new RegExp(
    `(?<![a-z\\d]'?)([a-z\\d])(?:['")\\]]* (?:to|for) |\\s*[-=.):\\]]\\s*)(?:${action})\\b`,
    'i',
  ).exec(prompt)?.[1];
}

function sensibleAnswer(printed: string, ended: boolean): string {
  const prompt = printed.trimEnd().split('\n').slice(-3).join('\n').slice(-300);
  const line = prompt.slice(prompt.lastIndexOf('\n') + 1).toLowerCase();
  const quit = keyFor('quit|exit|stop|no', prompt);
  if (PLAY_AGAIN.test(line) || (ended && (quit || !AMOUNT.test(line)))) return quit ?? 'n';
  if (AMOUNT.test(line)) return '1';
  if (/\bname\b/.test(line)) return 'Sam';
  const go = keyFor('roll|play|start|continue|yes', prompt);
  if (go) return go;
  if (/\by(es)?\W+(or )?no?\b/.test(line)) return /\byes\b/.test(line) ? 'yes' : 'y';
  return /(press|hit) \W?(enter|return|any key)/.test(line) ? '' : GUESSES[0];
}

/** Answers any prompts so as to play one game and leave, so that its rules are still tested. It adds to `typed`. */
export function answerer(
  typed: string[],
  announcesResult: (text: string) => boolean,
): (output: string) => string | undefined {
  let [seen, refusals] = [0, 0];
  return (output) => {
    if (typed.length === MOST_ANSWERS) return undefined;
    const printed = output.slice(seen);
    seen = output.length;
    const refused = typed.length > 0 && (printed === '' || /invalid/i.test(printed));
    const answer = refused
      ? GUESSES[refusals++ % GUESSES.length]
      : sensibleAnswer(printed, announcesResult(printed));
    typed.push(`${answer}\n`);
    return `${answer}\n`;
  };
}
