import type { Listing, Place } from '../cpp/listing.ts';
import type { DiceSource, Draw } from '../dice/source.ts';
import type { Move } from './machine.ts';
import { Destroyed, readStack, type ActiveFrame, type Held } from './memory.ts';
import type { Annotations, Caption, Flight, MachineView, Step, StepKind } from './step.ts';
import type { Chapter, Checkpoint, Ending, ExceptionRecord, RollRecord } from './step.ts';

/** Stops a program where it stands. No handler catches it and no destructor runs. */
export class Halt {
  constructor(readonly ending: Ending) {}
}

/** Notes what a game's program does, line by line, as the steps of one chapter. */
export class Recorder {
  readonly frames: ActiveFrame[] = [];
  readonly exceptions: ExceptionRecord[] = [];
  flight?: Flight;
  roll: number;
  machine: MachineView = { state: '', taken: [], path: [] };

  #steps: Step[] = [];
  /** Joined at the end, since a string built with += keeps all its pieces alive. */
  readonly #printed: string[] = [];
  #outputLength = 0;
  #caption: Caption = { headline: '', detail: '' };
  #dice: readonly Draw[] = [];
  #lost?: readonly number[];
  #isInner = false;
  #decision?: Step;
  readonly #rolls: RollRecord[] = [];
  readonly #edges: string[] = [];

  constructor(
    readonly listing: Listing,
    readonly source: DiceSource,
    /** Without it only the output and the outcome are kept, which is much quicker. */
    private readonly tracing: boolean,
    readonly resumed?: Checkpoint,
  ) {
    this.roll = resumed ? resumed.rollsMade + 1 : 0;
  }

  get frame(): ActiveFrame {
    return this.frames[this.frames.length - 1];
  }

  get caller(): ActiveFrame {
    return this.frames[this.frames.length - 2];
  }

  set(name: string, value: Held): void {
    this.frame.variables.set(name, value);
  }

  destroy(name: string): void {
    this.set(name, new Destroyed(this.frame.variables.get(name)));
  }

  /** The steps of `body` are inner ones: a link's `line` does not count them. */
  inner<Result>(body: () => Result, isInner: boolean = true): Result {
    const outside = this.#isInner;
    this.#isInner = isInner;
    const result = body();
    this.#isInner = outside;
    return result;
  }

  say(caption: Caption): void {
    this.#caption = caption;
  }

  /** Moves to a line without making a step of it. */
  at(anchor: string): void {
    this.frame.place = this.listing.place(anchor);
  }

  /** `caption` is for this step alone. */
  line(anchor: string, note?: string, caption?: Caption): void {
    this.at(anchor);
    this.record('line', this.frame.place, note, caption);
  }

  assign(anchor: string, name: string, value: string | number, caption?: Caption): void {
    this.set(name, value);
    this.line(anchor, `${name} = ${value}`, caption);
  }

  /** An `if` or a loop's condition, with the variables' values filled in. */
  test(anchor: string, condition: string, value: boolean): boolean {
    this.line(anchor, `${condition} is ${value}`);
    return value;
  }

  print(anchor: string, text: string): void {
    this.#printed.push(text);
    this.#outputLength += text.length;
    this.line(anchor);
  }

  drew(anchor: string, draw: Draw): void {
    this.#dice = [...this.#dice, draw];
    this.say(drawCaption(draw, this.#dice.length));
    this.assign(anchor, 'face', draw.face);
  }

  /** The dice show these faces, whatever was drawn for them. It gives what was. */
  loseDraws(faces: readonly number[]): readonly number[] {
    this.#lost = this.#dice.map(({ face }) => face);
    this.#dice = faces.map((face) => ({ face }));
    return this.#lost;
  }

  /** Shows a machine's move from the next step on. */
  move({ edge, state }: Move<unknown>, annotations: Annotations): void {
    const { taken, path } = this.machine;
    if (edge) this.#edges.push(edge);
    this.machine = {
      ...annotations,
      state,
      taken: edge ? [...taken, edge] : taken,
      path: edge && !path.includes(edge) ? [...path, edge] : path,
    };
  }

  /** Puts the current roll on the timeline. */
  logRoll(label: string, threw: boolean = false): void {
    if (this.#rolls.at(-1)?.roll === this.roll) return;
    const faces = this.#dice.map(({ face }) => face);
    this.#rolls.push({ roll: this.roll, faces, ...(this.#lost && { lost: this.#lost }), threw, label });
  }

  /** The latest line settled the game, so the view returns to it once the program has ended. */
  decided(): void {
    this.#decision = this.#steps.at(-1);
  }

  /** Stepping by roll halts at the latest step. */
  #rest(changes?: Partial<Step>): void {
    const last = this.#steps.pop();
    if (last) this.#steps.push({ ...last, stop: true, ...changes });
  }

  /** Halts at the latest step although the roll goes on: to wait for a choice, or before a turn's or a game's result. */
  pause(choice?: number): void {
    this.#rest({ choice });
    this.machine = { ...this.machine, taken: [] };
  }

  /** What follows leads up to another roll. */
  nextRoll(caption: Caption): void {
    this.#rest();
    this.roll++;
    this.#dice = [];
    this.machine = { ...this.machine, taken: [] };
    this.say(caption);
  }

  record(kind: StepKind, place: Place, note?: string, caption: Caption = this.#caption): void {
    if (!this.tracing) return;
    this.#steps.push({
      file: place.file,
      line: place.line,
      kind,
      note,
      roll: this.roll,
      stop: kind !== 'line',
      isInner: this.#isInner,
      caption,
      dice: this.#dice,
      machine: this.machine,
      flight: this.flight,
      outputLength: this.#outputLength,
      stack: readStack(this.frames, this.#steps.at(-1)?.stack),
    });
  }

  /** `return code;` in `main`. */
  exit(anchor: string, code: number): Ending {
    this.line(anchor);
    const last = this.#steps.at(-1);
    const { file, line, note, stack } = this.#decision ?? {
      ...this.frame.place,
      note: `exit status ${code}`,
      stack: [],
    };
    if (last) this.#steps.push({ ...last, kind: 'exit', file, line, note, stack });
    return { kind: 'exited', code };
  }

  /** Takes back the lead-up to a roll that has no dice yet. */
  dropRoll(): void {
    this.#steps = this.#steps.filter(({ roll }) => roll < this.roll);
  }

  chapter(ending: Ending): Chapter {
    this.#rest();
    const [steps, output] = [this.#steps, this.#printed.join('')];
    return { steps, output, rolls: this.#rolls, edges: this.#edges, exceptions: this.exceptions, ending };
  }
}

function drawCaption({ face, working }: Draw, dieNumber: number): Caption {
  const headline = `Die ${dieNumber} comes up ${face}.`;
  if (!working) return { headline, detail: 'This face was typed in, in place of a call to rand().' };
  const { raw, modulus, offset } = working;
  const remainder = raw % modulus;
  return {
    headline,
    detail: `rand() % ${modulus} left ${remainder} this time, and ${remainder} + ${offset} is ${face}.`,
    working: `rand() gave ${raw}. Divided by ${modulus} that leaves ${remainder}, and ${remainder} + ${offset} is ${face}.`,
  };
}
