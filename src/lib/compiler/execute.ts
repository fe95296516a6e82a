// Runs a compiled program. It gets three standard streams, a clock and an empty folder.
import { ConsoleStdout, Fd, OpenFile, PreopenDirectory, wasi, WASI } from '@bjorn3/browser_wasi_shim';
import type { SourceText } from '../cpp/syntax.ts';
import { srand } from '../dice/generators.ts';
import { IDS_PER_UNIT } from './guards.ts';
import { EXPORT_PREFIX, GLOBALS_PREFIX } from './instrument.ts';
import { emptyMemory, MOST_MEMORY, noteLowestWritten, NULL_PAGE } from './memory.ts';
import { Repeats } from './repeats.ts';
import { RunErrors } from './run-errors.ts';
import { Running } from './running.ts';
import type { MappedUnit } from './source-map.ts';
import { Tracer } from './tracer.ts';
import type { Asking, Execution, RunError, RunOptions } from './types.ts';
import { Watcher } from './watcher.ts';

export interface FolderEvents {
  /** May throw, to stop the program. */
  onWrite(length: number): void;
  onMissing(path: string): void;
}

/** The library copies a whole file for each write at its end, so room is made ahead. */
function growTo({ file }: OpenFile, length: number): void {
  if (length <= file.data.length) return;
  const fits = length <= file.data.buffer.byteLength;
  const grown = new Uint8Array(fits ? file.data.buffer : new ArrayBuffer(length * 2), 0, length);
  if (!fits) grown.set(file.data);
  file.data = grown;
}

/** The empty folder that a program runs in. It is in memory, and gone when the run ends. */
class Folder extends PreopenDirectory {
  constructor(private readonly events: FolderEvents) {
    super('.', new Map());
  }

  override path_open(...args: Parameters<PreopenDirectory['path_open']>): { ret: number; fd_obj: Fd | null } {
    const opened = super.path_open(...args);
    const { ret, fd_obj: file } = opened;
    if (ret === wasi.ERRNO_NOENT || ret === wasi.ERRNO_PERM) this.events.onMissing(args[1]);
    if (file instanceof OpenFile) {
      const write = file.fd_write.bind(file);
      file.fd_write = (data): ReturnType<typeof write> => {
        const end = Number(file.file_pos) + data.length;
        this.events.onWrite(Math.max(data.length, end - file.file.data.length));
        growTo(file, end);
        return write(data);
      };
    }
    return opened;
  }
}

export const DEFAULT_TIME = 1_700_000_000;
/** Each look at the clock moves it on, so that a loop that waits for the next second ends. */
const SECONDS_PER_LOOK = 1e-4;
/** A loop that keeps reading after the input has ended. */
const MOST_EMPTY_READS = 1000;

class Keyboard extends Fd {
  #waiting: Uint8Array = new Uint8Array();

  constructor(private readonly ask: () => string) {
    super();
  }

  override fd_fdstat_get(): { ret: number; fdstat: wasi.Fdstat } {
    return { ret: 0, fdstat: new wasi.Fdstat(wasi.FILETYPE_CHARACTER_DEVICE, 0) };
  }

  override fd_read(size: number): { ret: number; data: Uint8Array } {
    if (this.#waiting.length === 0 && size > 0) this.#waiting = new TextEncoder().encode(this.ask());
    const data = this.#waiting.subarray(0, size);
    this.#waiting = this.#waiting.subarray(size);
    return { ret: 0, data };
  }
}

const BAD_ADDRESS = 'it used memory that is not its own, through a bad index or pointer';

/** Each browser has its own words for a trap. */
function causeOf(trap: string): string {
  if (/null function|to null|signature|table/.test(trap)) return 'it called a function through a bad pointer';
  if (/by zero|divide/.test(trap)) return 'it divided by zero';
  if (/memory access|out of bounds/.test(trap)) return BAD_ADDRESS;
  return 'it called abort(), failed an assert, or called a function that does not match its declaration';
}

function memoryHooks(running: Running, tracer?: Tracer): WebAssembly.ModuleImports {
  return {
    declare: running.declare.bind(running),
    global: running.global.bind(running),
    allocated: running.allocate.bind(running),
    released: (address: number): void => void running.deleted.delete(address),
    result: (bits: bigint): void => tracer?.result(bits),
    wrote: (address: number, size: number): void => tracer?.wrote(address, size),
    unset: (address: number, size: number): void => tracer?.unset(address, size),
    branch: (unit: number, index: number, value: number): number =>
      tracer ? Number(tracer.branch(unit, index, value !== 0)) : value,
    mute: (on: number): void => void (tracer && (tracer.isMuted = on !== 0)),
  };
}

/** A linked program, and what its hooks refer to. */
export interface Linked {
  readonly module: WebAssembly.Module;
  readonly pages: number;
  readonly units: readonly MappedUnit[];
  readonly files: readonly SourceText[];
}

export function execute({ module, pages, units, files }: Linked, options: RunOptions = {}): Execution {
  const { rand = (): number => 0, time = DEFAULT_TIME, args = [], call, probe } = options;
  const memory = emptyMemory(pages);
  const tracer = options.record && new Tracer(units, memory, options.record);
  const watcher = new Watcher(units, tracer, options.mostSteps);
  const running = new Running(units, memory, watcher.frames, tracer);
  const errors = new RunErrors(units, files, running, () => stackPointer());
  // A recording is for watching the loop go round.
  if (!tracer) watcher.repeats = new Repeats(running, () => stackPointer());
  const stopFor = (error?: RunError): void => error && watcher.fail(error, options.runsOn ?? false);
  const asking = (): Asking => ({
    stack: watcher.callers(),
    output: watcher.stdout,
    wantsNumber: errors.wantsNumber,
  });
  let elapsed = 0;
  let emptyReads = 0;

  const keyboard = new Keyboard(() => {
    const typed = options.input?.(asking());
    watcher.called('input', typed);
    if (typed === undefined || (typed === '' && ++emptyReads > MOST_EMPTY_READS))
      watcher.stop({ kind: 'waiting-for-input' });
    return typed ?? '';
  });
  const screens = (['stdout', 'stderr'] as const).map((stream) => {
    const decoder = new TextDecoder();
    return new ConsoleStdout((bytes) => watcher.write(stream, decoder.decode(bytes, { stream: true })));
  });
  const folder = new Folder({
    onWrite: (length): void => watcher.spendOutput(length),
    onMissing: (path): void => watcher.called('missing-file', path),
  });
  const system = new WASI(['program', ...args], [], [keyboard, ...screens, folder], { debug: false });

  function textAt(address: number): string {
    const bytes = new Uint8Array(memory.buffer).subarray(address, address ? address + 500 : 0);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0) >>> 0));
  }

  let entropy: ReturnType<typeof srand> | undefined;
  const instance = new WebAssembly.Instance(module, {
    wasi_snapshot_preview1: {
      ...system.wasiImport,
      fd_read(file: number, buffers: number, count: number, lengthAt: number): unknown {
        watcher.repeats?.forget();
        const status = system.wasiImport.fd_read(file, buffers, count, lengthAt);
        // The host writes these bytes, so no store in the program tells of them.
        const words = new Uint32Array(memory.buffer);
        for (
          let at = buffers / 4, left = status ? 0 : words[lengthAt / 4];
          left > 0;
          left -= words[at + 1], at += 2
        )
          tracer?.wrote(words[at], Math.min(left, words[at + 1]));
        return status;
      },
      proc_exit: (code: number): never => watcher.stop({ kind: 'exited', code: code & 0xff }),
      clock_time_get(clock: number, _precision: bigint, address: number): number {
        watcher.repeats?.forget();
        const start = clock === wasi.CLOCKID_REALTIME ? time : time % 100_000;
        const nanoseconds =
          BigInt(start) * 1_000_000_000n + BigInt(Math.round((elapsed += SECONDS_PER_LOOK) * 1e9));
        new DataView(memory.buffer).setBigUint64(address, nanoseconds, true);
        return 0;
      },
      random_get(address: number, length: number): number {
        const source = (entropy ??= srand('glibc', time));
        watcher.called('random-device');
        const bytes = new Uint8Array(memory.buffer, address, length);
        for (const i of bytes.keys()) bytes[i] = source.next() >> 8;
        return 0;
      },
      poll_oneoff: (): number => wasi.ERRNO_NOTSUP,
    },
    host: {
      memory,
      ...memoryHooks(running, tracer),
      freed: (address: number): number => (stopFor(errors.deleting(address)), running.free(address)),
      alarm: (id: number, address: number, index: number, stride: number): void =>
        stopFor(errors.alarm(id, address, index, stride)),
      point(id: number, value: number, a: number, b: number): number {
        const point = units[Math.floor(id / IDS_PER_UNIT)].points[id % IDS_PER_UNIT];
        const isWatched = probe && (probe.points?.includes(point) ?? true) && !watcher.hasEnded;
        return isWatched ? probe.at(point, value, a, b, running) : value;
      },
      enter: watcher.enter.bind(watcher),
      at: watcher.at.bind(watcher),
      leave: watcher.leave.bind(watcher),
      busy: watcher.busy.bind(watcher),
      caught: watcher.caught.bind(watcher),
      threw: (type: number, message: number, again: number): void =>
        watcher.threw(textAt(type), textAt(message), again !== 0, errors.takeRefused()),
      strayed(address: number): void {
        // A full stack reaches those addresses too.
        const isNull = address >>> 0 < NULL_PAGE && stackPointer() >= NULL_PAGE;
        watcher.end({
          kind: 'crashed',
          cause: isNull ? 'it used a null pointer or an empty vector' : BAD_ADDRESS,
        });
      },
      system: (command: number): void => watcher.called('system', textAt(command)),
      rand(): number {
        const value = rand(asking()) ?? watcher.stop({ kind: 'out-of-dice' });
        watcher.called('rand', value);
        return value;
      },
      srand(seed: number): void {
        watcher.called('srand', seed >>> 0);
        options.srand?.(seed >>> 0);
      },
      sleep(seconds: number): void {
        watcher.called('sleep', seconds);
        elapsed += seconds;
      },
    },
  });
  system.inst = instance as typeof system.inst;
  const stack = instance.exports.__stack_pointer as WebAssembly.Global;
  const stackPointer = (): number => stack.value;

  const exported = (name: string): ((...args: number[]) => number | undefined) => {
    const keys = [name, ...units.map((_, unit) => `${EXPORT_PREFIX}${name}:${unit}`)];
    const key = keys.find((candidate) => candidate in instance.exports);
    if (!key) throw new Error(`The program has no function ${name} that can be called`);
    return instance.exports[key] as (...args: number[]) => number | undefined;
  };
  const entry = exported(call?.name ?? '_start');
  const report = exported('report');
  if (tracer)
    tracer.program = {
      heapStart: (instance.exports.__heap_base as WebAssembly.Global).value,
      stackPointer,
      reportWrites: (on): void => void report(1, Number(on)),
    };
  if (tracer ?? probe) report(1, 0);
  for (const unit of units.keys()) exported(`${GLOBALS_PREFIX}${unit}`)();
  for (const { id } of probe ? (probe.points ?? [{ id: -1 }]) : []) exported('watch')(id);
  try {
    if (call) exported('__wasm_call_ctors')();
    const values = Array.from({ length: call?.times ?? 1 }, () => {
      const value = entry(...(call?.args ?? []));
      watcher.repeats?.forget();
      watcher.returnedAt.push(watcher.stdout.length);
      return value;
    });
    watcher.end(call ? { kind: 'returned', values } : { kind: 'exited', code: 0 });
  } catch (error) {
    watcher.endIfUncaught();
    const overflowed = error instanceof Error && /call stack|recursion/.test(error.message);
    watcher.end(
      overflowed
        ? { kind: 'stack-overflow' }
        : { kind: 'crashed', cause: causeOf(String((error as Error).message)) },
    );
  }
  noteLowestWritten(exported('lowest_written')() ?? 0);
  return watcher.execution(memory.buffer.byteLength > MOST_MEMORY * 0.9);
}
