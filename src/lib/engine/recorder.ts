import type { Listing, Place } from '../cpp/listing.ts';
import type { DiceSource, Draw } from '../dice/source.ts';
import type { Move } from './machine.ts';
import type { Annotations, Caption, Flight, MachineView, Step, StepKind } from './step.ts';
import type { Chapter, Checkpoint, Ending, ExceptionRecord, RollRecord } from './step.ts';
import type { Variable } from './value.ts';

type Plain = string | number;
/** A value, or a way to read one that changes behind the frame's back. */
type Held = Plain | (() => Plain | readonly Plain[]);

function variableOf(name: string, value: Plain | readonly Plain[]): Variable {
  return typeof value === 'object'
    ? { name, kind: 'list', parts: value.map((part, index) => variableOf(String(index), part)) }
    : { name, kind: 'plain', text: String(value) };
}

export interface ActiveFrame {
  readonly name: string;
  place: Place;
  readonly variables: Map<string, Held>;
  /** Locals with destructors, in the order built. */
  readonly objects: { readonly name: string; readonly type: string }[];
}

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

  set(name: string, value: Held): void {
    this.frame.variables.set(name, value);
  }

  say(caption: Caption): void {
    this.#caption = caption;
  }

  /** Moves to a line without making a step of it. */
  at(anchor: string): void {
    this.frame.place = this.listing.place(anchor);
  }

  line(anchor: string, note?: string): void {
    this.at(anchor);
    this.record('line', this.frame.place, note);
  }

  assign(anchor: string, name: string, value: string | number): void {
    this.set(name, value);
    this.line(anchor, `${name} = ${value}`);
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
    this.set('face', draw.face);
    this.say(drawCaption(draw, this.#dice.length));
    this.line(anchor, draw.working ? `rand() gave ${draw.working.raw}` : `typed: ${draw.face}`);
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
    this.#rolls.push({ roll: this.roll, faces: this.#dice.map(({ face }) => face), threw, label });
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

  record(kind: StepKind, place: Place, note?: string): void {
    if (!this.tracing) return;
    this.#steps.push({
      ...place,
      kind,
      note,
      roll: this.roll,
      stop: kind !== 'line',
      caption: this.#caption,
      dice: this.#dice,
      machine: this.machine,
      flight: this.flight,
      outputLength: this.#outputLength,
      stack: this.frames.map((frame) => ({
        ...frame.place,
        name: frame.name,
        variables: [...frame.variables].map(([name, value]) =>
          variableOf(name, typeof value === 'function' ? value() : value),
        ),
      })),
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
    detail: `rand() gave ${raw}. Divided by ${modulus} that leaves ${remainder}, and ${remainder} + ${offset} is ${face}.`,
  };
}
