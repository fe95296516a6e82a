// Tells a program's dice from its other calls of rand(), by where each is made and what its value reaches.
import { FACES } from '../../dice/source.ts';
import { pathOf, rawFor, spareRaw } from '../run-spec.ts';
import type { Play, Reader, TestRun } from './runner.ts';

type Supply = (path: string) => number | undefined;
/** The values drawn at each place. With these, one draw more or less at one place moves no other. */
type Streams = ReadonlyMap<string, readonly number[]>;

const VALUES = [...FACES.map(rawFor), spareRaw(0), spareRaw(1)];
/** A game that is tried goes on past its script for this many draws at each place. */
const PADDING = 50;
/** A place that is drawn from this many times running, only to be printed, shows dice tumbling. */
const TUMBLE = 3;

/** In steps. Changing each draw of a longer run would take too long, so they are taken for dice. */
const LONG_RUN = 150_000;

const pathsIn = ({ execution }: TestRun): string[] =>
  execution.calls.flatMap(({ kind, stack }) => (kind === 'rand' ? pathOf(stack) : []));

function streamsOf({ execution }: TestRun): Streams {
  const streams = new Map<string, number[]>();
  for (const { kind, stack, value } of execution.calls) {
    if (kind !== 'rand') continue;
    const stream = streams.get(pathOf(stack)) ?? [];
    streams.set(pathOf(stack), stream);
    stream.push(Number(value));
  }
  return streams;
}

/** What a place gives once its own values have run out. It differs from place to place. */
const paddingFor = (path: string, count: number): number =>
  spareRaw([...path].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) | 0, count + 7));

export class Draws {
  readonly dice = new Set<string>();
  readonly spares = new Set<string>();

  constructor(
    private readonly reader: Reader,
    private readonly attempt: (play: Play, supply: Supply) => TestRun,
  ) {}

  forget(): void {
    this.dice.clear();
    this.spares.clear();
  }

  /** True if the run must be made again, since a draw was taken for what it is not. */
  learnFrom(run: TestRun): boolean {
    const { play, execution } = run;
    if (!(play.faces ?? play.raws)) return false;
    const paths = pathsIn(run);
    const before = this.spares.size;
    // Dice that are rolled for ever and never looked at are dice all the same.
    const endless = paths.length > 1000 && execution.ending.kind === 'out-of-dice' ? paths.slice(-10) : [];
    for (const path of endless) if (this.spares.delete(path)) this.dice.add(path);
    if (this.spares.size < before) return true;
    const met = run.wanted ? [...paths, run.wanted] : paths;
    if (met.every((path) => this.#isKnown(path))) return false;
    this.#sort(met, { ...play, faces: undefined, raws: [] }, streamsOf(run), new Set());
    return this.spares.size > before;
  }

  /** A function that gives a die when it is called alone gives one whoever calls it. */
  #isKnown(path: string): boolean {
    return this.spares.has(path) || this.dice.has(path) || [...this.dice].some((die) => path.startsWith(die));
  }

  /** The last is sorted first, since an earlier draw may only decide whether a later one is made. */
  #sort(paths: readonly string[], play: Play, streams: Streams, open: Set<string>): void {
    const unknown = [...new Set(paths)].filter((path) => !this.#isKnown(path) && !open.has(path));
    for (const path of unknown) open.add(path);
    for (const path of unknown.reverse())
      (this.#reaches(path, play, streams, open) ? this.dice : this.spares).add(path);
  }

  #run(play: Play, streams: Streams, change?: { path: string; nth: number; value: number }): TestRun {
    const counts = new Map<string, number>();
    return this.attempt(play, (path) => {
      const [count, stream] = [counts.get(path) ?? 0, streams.get(path) ?? []];
      counts.set(path, count + 1);
      if (path === change?.path && count === change.nth) return change.value;
      return stream[count] ?? (count < stream.length + PADDING ? paddingFor(path, count) : undefined);
    });
  }

  #reaches(path: string, play: Play, streams: Streams, open: Set<string>): boolean {
    const plain = this.#run(play, streams);
    const paths = pathsIn(plain);
    const count = paths.filter((one) => one === path).length;
    if (count === 0 || plain.execution.steps > LONG_RUN) return true;
    const first = paths.indexOf(path);
    const isTumble = paths.slice(first, first + 2 * TUMBLE).filter((one) => one === path).length >= TUMBLE;
    for (const nth of new Set([0, 1, count - 2, count - 1].filter((one) => one >= 0 && one < count)))
      for (const value of VALUES) {
        const run = this.#run(play, streams, { path, nth, value });
        if (this.#differ(plain, run, isTumble)) return true;
        this.#sort(pathsIn(run), play, streamsOf(run), open);
        if (this.#courseOf(plain) !== this.#courseOf(run)) return true;
      }
    return false;
  }

  #differ(one: TestRun, other: TestRun, isTumble: boolean): boolean {
    const [a, b] = [one.execution, other.execution];
    if (JSON.stringify(a.ending) !== JSON.stringify(b.ending)) return true;
    if (a.terminal === b.terminal) return false;
    const results = [one, other].map(({ execution, dice }) =>
      this.reader.result(execution.terminal.slice(dice.at(0)?.terminalLength)),
    );
    if (!results.includes('') && results[0] !== results[1]) return true;
    return !isTumble && this.reader.rolls(a.terminal) !== this.reader.rolls(b.terminal);
  }

  /** Where it rolls, and how often it reads. */
  #courseOf(run: TestRun): string {
    return [run.spec.input?.length, ...pathsIn(run).filter((path) => !this.spares.has(path))].join();
  }
}
