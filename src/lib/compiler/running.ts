// What is known of a program's memory while it runs: where its variables are, and what it has allocated.
import type { Place } from '../cpp/listing.ts';
import { mergeTypes, type DataTypes } from './debug-info.ts';
import { NULL_PAGE } from './memory.ts';
import type { MappedUnit } from './source-map.ts';
import type { Tracer } from './tracer.ts';
import type { VariableInfo } from './variables.ts';
import type { Frame } from './watcher.ts';

const DEEPEST_ORIGIN = 12;
const merged = new WeakMap<readonly MappedUnit[], DataTypes>();

export class Running {
  readonly globals = new Map<VariableInfo, number>();
  /** Each block from `new` or `malloc` by its address, with where each frame was when it was made. */
  readonly blocks = new Map<number, { readonly size: number; readonly from: readonly Place[] }>();
  /** The sizes of those that have been given back, and are being kept from use. */
  readonly deleted = new Map<number, number>();
  /** How many times `write` has changed something. */
  writes = 0;
  readonly #arrays = new Map<number, { size: number; frame?: Frame; depth: number }>();
  #view: DataView;

  constructor(
    private readonly units: readonly MappedUnit[],
    private readonly memory: WebAssembly.Memory,
    /** Outermost first. */
    readonly frames: readonly Frame[],
    private readonly tracer?: Tracer,
  ) {
    this.#view = new DataView(memory.buffer);
  }

  get types(): DataTypes {
    const types = merged.get(this.units) ?? mergeTypes(this.units.map((unit) => unit.types));
    merged.set(this.units, types);
    return types;
  }

  get view(): DataView {
    return this.#view.buffer === this.memory.buffer
      ? this.#view
      : (this.#view = new DataView(this.memory.buffer));
  }

  /** A number of one byte or of four. Outside the memory, it is 0. */
  read(address: number, size: number = 4): number {
    const { view } = this;
    if (address < 0 || address + size > view.byteLength) return 0;
    return size === 1 ? view.getUint8(address) : view.getInt32(address, true);
  }

  write(address: number, size: number, value: number): void {
    if (address < NULL_PAGE || address + size > this.view.byteLength || this.read(address, size) === value)
      return;
    this.writes++;
    if (size === 1) this.view.setUint8(address, value);
    else this.view.setInt32(address, value, true);
  }

  declare(slot: number, address: number, end: number, isArray: number): void {
    this.tracer?.declare(slot, address, end);
    const depth = this.frames.length - 1;
    const frame = this.frames[depth];
    (frame.addresses ??= [])[slot] = address;
    if (isArray) this.#arrays.set(address, { size: end - address, frame, depth });
  }

  global(unit: number, index: number, address: number): void {
    const variable = this.units[unit].globals[index];
    const { kind, size = 0 } = this.types.get(variable.type) ?? {};
    this.tracer?.global(unit, index, address);
    this.globals.set(variable, address);
    if (kind === 'array' && size > 0) this.#arrays.set(address, { size, depth: -1 });
  }

  allocate(address: number, size: number): void {
    this.tracer?.allocated(address, size);
    this.blocks.set(address, { size, from: this.frames.slice(0, DEEPEST_ORIGIN).map(({ site }) => site) });
  }

  /** Gives the block's size. */
  free(address: number): number {
    const size = this.blocks.get(address)?.size ?? 0;
    this.tracer?.freed(address);
    this.blocks.delete(address);
    this.deleted.set(address, size);
    return size;
  }

  /** How many events a recorded run has had. */
  get events(): number {
    return this.tracer?.length ?? 0;
  }

  /** The size of the array or block that starts at an address, if one does. */
  sizeAt(address: number): number | undefined {
    const array = this.#arrays.get(address);
    return array && this.frames[array.depth] === array.frame ? array.size : this.blocks.get(address)?.size;
  }

  isDeleted(address: number): boolean {
    return [...this.deleted].some(([start, size]) => address >= start && address < start + size);
  }
}
