import { placeOf } from '../cpp/listing.ts';
import { mergeTypes } from './debug-info.ts';
import type { Site } from './instrument.ts';
import { STACK_SIZE } from './memory.ts';
import type {
  Call,
  ConsoleText,
  HeapBlock,
  LineEvent,
  Recording,
  RecordOptions,
  TraceEvent,
} from './recording.ts';
import type { MappedUnit } from './source-map.ts';
import type { FunctionInfo } from './types.ts';
import type { VariableInfo } from './variables.ts';
import { WriteLog } from './write-log.ts';

/** A longer run keeps this many lines of its beginning, and the lines that `resumeAt` asks for. */
export const MOST_LINES = 120_000;
/** Room in the memory log is kept for a long run's end. */
const HEAD_SHARE = 0.9;

/** What the tracer needs of the running program. */
export interface Traced {
  readonly heapStart: number;
  stackPointer(): number;
  reportWrites(on: boolean): void;
}

interface OpenCall {
  readonly call: Call;
  site?: Site;
  /** The line that it was last seen to start. */
  line?: number;
  /** The starts of loops that have run since then, so that a loop on one line gives an event for each pass. */
  readonly passed: Site[];
  /** One of its lines, or of a function that it called, was seen. */
  wasSeen: boolean;
}

type Happening<Event = TraceEvent> = Event extends TraceEvent
  ? Omit<Event, 'call' | 'site' | 'outputLength' | 'written'>
  : never;

const STARTING = { kind: 'line' } as const;

/** Makes the recording of one run, from its hooks. */
export class Tracer {
  program?: Traced;
  /** Set while the runtime calls the student's `what()` for its own use. */
  isMuted = false;
  readonly #calls: Call[] = [];
  readonly #events: TraceEvent[] = [];
  readonly #console: ConsoleText[] = [];
  readonly #globals = new Map<VariableInfo, number>();
  readonly #heap: HeapBlock[] = [];
  readonly #allocated = new Map<number, HeapBlock>();
  /** Blocks that no event has seen. Most are a library's, and gone by the next. */
  readonly #unseen = new Set<HeapBlock>();
  readonly #blocksOfSize = new Map<number, number>();
  readonly #log: WriteLog;
  readonly #open: OpenCall[] = [];
  #state: 'before' | 'on' | 'paused' | 'resumed' | 'over' = 'before';
  #gap?: { event: number; from: number; to?: number };
  #lines = 0;
  #outputLength = 0;
  #lastLine?: LineEvent;
  #result?: bigint;
  #force: RecordOptions['force'];

  constructor(
    private readonly units: readonly MappedUnit[],
    memory: WebAssembly.Memory,
    private readonly options: RecordOptions,
  ) {
    this.#log = new WriteLog(memory);
    this.#force = options.force;
  }

  get length(): number {
    return this.#events.length;
  }

  get #isOn(): boolean {
    return this.#state === 'on' || this.#state === 'resumed';
  }

  /** Below it, the stack holds only what library functions keep for themselves. */
  get #floor(): number {
    return this.#open.at(-1)?.call.floor ?? STACK_SIZE;
  }

  enter(info: FunctionInfo, isUnwinding: boolean): void {
    const [outer, top, floor] = [this.#open.at(-1), this.#floor, this.program?.stackPointer() ?? 0];
    const depth = this.#open.length + 1;
    const call = { function: info, depth, caller: outer?.call, from: outer?.site, places: [], floor };
    this.#open.push({ call, passed: [], wasSeen: false });
    this.#result = undefined;
    if (this.#state === 'before') return this.#start('on');
    if (!this.#isOn) return;
    this.#calls.push(call);
    // A library function that calls back may pass what it wrote down here.
    this.#log.note(floor, top - floor, 'found');
    if (isUnwinding && info.name.includes('~')) this.add({ kind: 'destroy' });
  }

  /** An exception leaves frames without telling, so each site says how deep it is. */
  at(depth: number, site: Site): void {
    if (this.#open.length !== depth) this.#open.length = depth;
    this.#open[depth - 1].site = site;
  }

  /** Call it after `at`, and after any catch that the site shows. */
  line(): void {
    const open = this.#open[this.#open.length - 1];
    const { site, passed } = open;
    if (!site || site.quiet || this.isMuted) return;
    if (site.line !== open.line || (site.startsPass && passed.includes(site))) {
      open.line = site.line;
      while (passed.length > 0) passed.pop();
      this.#addLine(STARTING);
    }
    if (site.startsPass) passed.push(site);
  }

  leave(depth: number): void {
    const { call, wasSeen } = this.#open[depth - 1];
    this.#open.length = depth - 1;
    const outer = this.#open.at(-1);
    if (outer && wasSeen) outer.wasSeen = true;
    if (wasSeen && outer?.site && !outer.site.quiet && !this.isMuted)
      this.#addLine({ kind: 'line', back: { from: call.function, bits: this.#result } });
    this.#result = undefined;
  }

  result(bits: bigint): void {
    this.#result = bits;
  }

  declare(slot: number, address: number, end: number): void {
    const { call } = this.#open[this.#open.length - 1];
    const [places, size] = [(call.places[slot] ??= []), end - address];
    const last = places.at(-1);
    if (address < call.floor) call.floor = address;
    if (last?.event === this.#events.length) places.pop();
    else if (last?.address === address && last.size === size) return;
    places.push({ event: this.#events.length, address, size });
  }

  global(unit: number, index: number, address: number): void {
    this.#globals.set(this.units[unit].globals[index], address);
  }

  /** Gives the way that the program is to go, which is its own unless that is forced. */
  branch(unit: number, index: number, value: boolean): boolean {
    const { condition, outcomes } = this.units[unit].branches[index];
    if (!condition || !this.#isOn) return value;
    const force = this.#force;
    const guard = condition.guards;
    const isForcing =
      force && guard?.file === force.file && guard.line === force.line && this.#events.length > force.from;
    const taken = isForcing ? outcomes[0] === guard.when || outcomes[1] === !guard.when : value;
    const outcome = outcomes[taken ? 0 : 1];
    if (outcome === undefined) return taken;
    if (isForcing) this.#force = undefined;
    if (this.#lastLine && !this.isMuted) this.#lastLine.test = { condition, outcome, forced: !!isForcing };
    return taken;
  }

  wrote(address: number, size: number): void {
    if (address >= this.#floor && this.#isOn) this.#log.note(address, size, size <= 2 ? 'narrow' : 'wide');
  }

  unset(address: number, size: number): void {
    this.#log.note(address, size, 'unset');
  }

  allocated(address: number, size: number): void {
    const block = { address, size, number: 0, from: 0, until: Infinity };
    this.#allocated.set(address, block);
    this.#unseen.add(block);
  }

  freed(address: number): void {
    const block = this.#allocated.get(address);
    this.#allocated.delete(address);
    if (block && !this.#unseen.delete(block)) block.until = this.#events.length;
  }

  printed(stream: ConsoleText['stream'], text: string): void {
    if (stream === 'stdout') this.#outputLength += text.length;
    const event = this.#isOn || this.#state === 'before' ? Math.max(this.#events.length - 1, 0) : undefined;
    const last = this.#console.at(-1);
    if (last?.stream === stream && last.event === event) last.text += text;
    else this.#console.push({ stream, text, event });
  }

  add(happening: Happening): TraceEvent | undefined {
    if (!this.#isOn || this.isMuted) return undefined;
    if (!this.#log.commit(this.#state === 'on' ? HEAD_SHARE : 1)) return void this.#pause();
    if (this.#unseen.size > 0) this.#noteBlocks();
    const open = this.#open.at(-1);
    // A handler may be on the line of its throw.
    if (open && happening.kind === 'catch') open.line = undefined;
    const moment = {
      call: open?.call,
      site: open?.site,
      outputLength: this.#outputLength,
      written: this.#log.length,
    };
    this.#events.push(Object.assign(moment, happening) as TraceEvent);
    return this.#events.at(-1);
  }

  /** Nothing after the end is recorded: stopping a program runs its destructors. */
  end(): void {
    this.add({ kind: 'end' });
    this.#state = 'over';
    this.program?.reportWrites(false);
  }

  /** Gives a way to take back all that is recorded from now on. */
  bookmark(): () => void {
    const [events, texts, gap] = [this.#events.length, this.#console.length, this.#gap];
    const text = this.#console.at(-1)?.text ?? '';
    return () => {
      [this.#events.length, this.#console.length, this.#gap, this.#state] = [events, texts, gap, 'over'];
      if (texts > 0) this.#console[texts - 1].text = text;
    };
  }

  recording(): Recording {
    const gap = this.#gap;
    const sites = this.units.flatMap((unit) => unit.sites).filter(({ quiet }) => !quiet);
    return {
      calls: this.#calls,
      events: this.#events,
      gap: gap && { event: gap.event, lines: (gap.to ?? this.#lines) - gap.from },
      lines: this.#lines,
      console: this.#console,
      memory: this.#log.finish(),
      heap: this.#heap.sort((a, b) => a.address - b.address),
      heapStart: this.program?.heapStart ?? 0,
      globals: this.#globals,
      types: mergeTypes(this.units.map(({ types }) => types)),
      stops: sites.flatMap((site) => placeOf(site) ?? []),
    };
  }

  #addLine(line: Happening<LineEvent>): void {
    this.#open[this.#open.length - 1].wasSeen = true;
    if (this.#state === 'on' && this.#lines === MOST_LINES) this.#pause();
    if (this.#state === 'paused' && this.#gap && this.#lines >= (this.options.resumeAt ?? Infinity)) {
      this.#gap.to = this.#lines;
      this.#start('resumed');
    }
    if (this.#isOn) this.#lastLine = this.add(line) as LineEvent | undefined;
    this.#lines++;
  }

  #noteBlocks(): void {
    for (const block of this.#unseen) {
      block.from = this.#events.length;
      block.number = (this.#blocksOfSize.get(block.size) ?? 0) + 1;
      // Those before the first event are the library's own.
      if (block.from > 0) this.#blocksOfSize.set(block.size, block.number);
      this.#heap.push(block);
    }
    this.#unseen.clear();
  }

  #start(state: 'on' | 'resumed'): void {
    this.#state = state;
    for (const { call } of this.#open) this.#calls.push(call);
    this.#log.takeImage(this.#floor);
    this.program?.reportWrites(true);
  }

  #pause(): void {
    // An end that does not fit is left out whole.
    if (this.#gap) this.#events.length = this.#gap.event;
    this.#state = this.#gap ? 'over' : 'paused';
    this.#gap = { event: this.#events.length, from: this.#gap?.from ?? this.#lines };
    this.program?.reportWrites(false);
  }
}
