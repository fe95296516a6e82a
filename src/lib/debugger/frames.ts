// The variables of every frame, the globals and the heap, at one step of a recording.
import type { Site } from '../compiler/instrument.ts';
import type { Call, Placement, Recording } from '../compiler/recording.ts';
import type { VariableInfo } from '../compiler/variables.ts';
import type { StackFrame } from '../cpp/listing.ts';
import { followLinks, type Stack } from './links.ts';
import { MemoryAt } from './memory.ts';
import { UNSET, unknown, ValueReader, type Limits, type Value } from './value-reader.ts';

export interface ReadFrame extends StackFrame {
  /** 1 for `main`. */
  readonly depth: number;
  readonly variables: readonly Value[];
}

export interface Variables {
  /** Outermost first. Those in the middle of a deep stack are left out. */
  readonly frames: readonly ReadFrame[];
  readonly globals: readonly Value[];
  /** What pointers and references lead to, and no variable holds. */
  readonly elsewhere: readonly Value[];
}

export interface Moment {
  readonly event: number;
  readonly call?: Call;
  readonly site?: Site;
}

export interface Reading extends Limits {
  /** How many frames to read at the inner end of the stack, and at the outer. */
  readonly frames: readonly [inner: number, outer: number];
  readonly globals: boolean;
}

export const ON_SCREEN: Reading = {
  elements: 30,
  characters: 200,
  values: 300,
  frames: [10, 2],
  globals: true,
};

/** Outermost first. */
export function stackOf({ call, site }: Omit<Moment, 'event'>): { call: Call; site?: Site }[] {
  const stack = [];
  for (; call; site = call.from, call = call.caller) stack.push({ call, site });
  return stack.reverse();
}

export const nameOf = ({ function: { name } }: Pick<Call, 'function'>): string =>
  name === 'operator()' ? 'a lambda' : name;

/** What was written during event `since` or after it is marked as changed. */
export function variablesAt(
  recording: Recording,
  moment: Moment,
  since: number,
  reading: Reading,
): Variables {
  const reader = new ValueReader(new MemoryAt(recording, moment.event), recording.types, since, reading);
  const stack = stackOf(moment);

  function placementOf(variable: VariableInfo, call?: Call): Placement | undefined {
    const address = recording.globals.get(variable);
    if (address !== undefined) return { event: 0, address, size: reader.typeOf(variable.type).size };
    const places = call?.places[variable.slot];
    return places?.findLast(({ event }) => event <= moment.event) ?? places?.[0];
  }

  function read(variable: VariableInfo, call?: Call, site?: Site): Value {
    const { name, type, typeName, firstSite, storage } = variable;
    const place = placementOf(variable, call);
    const path = { root: variable, steps: '', owner: call && nameOf(call) };
    const declared = { name, type: storage === 'static' ? `static ${typeName}` : typeName };
    if (site && site.index < firstSite) return { ...declared, ...UNSET };
    if (!place) return { ...declared, ...unknown('DiceStep cannot find it') };
    return Object.assign(reader.read(name, place.address, type, path, place.size || undefined), declared);
  }

  function variablesOf(call: Call, site?: Site): Value[] {
    const all = site?.variables ?? [];
    const self =
      all.at(0)?.name === 'this' && nameOf(call) === 'a lambda' ? reader.typeOf(all[0].type) : undefined;
    const place = self && placementOf(all[0], call);
    const own = all.slice(self ? 1 : 0).map((variable) => read(variable, call, site));
    if (self?.kind !== 'pointer' || !place) return own;
    // A lambda's `this` is the compiler's, and holds what it captured.
    const path = { root: { name: 'captured' }, steps: '' };
    return [...(reader.read('', reader.memory.word(place.address), self.to, path).parts ?? []), ...own];
  }

  function holderOf(address: number): ReturnType<Stack['holderOf']> {
    const { call, site } = stack.find((frame) => frame.call.floor <= address) ?? {};
    // What is passed by value lies in the caller's part of the stack, where no variable of the caller's is.
    const frames = [{ call, site }, ...stack.filter((frame) => call && frame.call.caller === call)];
    for (const { call, site } of frames)
      for (const root of site?.variables ?? []) {
        const { address: start = Infinity, size, event = 0 } = placementOf(root, call) ?? {};
        if (call && address >= start && address < start + (size || reader.typeOf(root.type).size))
          return { path: { root, steps: '', owner: nameOf(call) }, from: event };
      }
    return undefined;
  }

  const [inner, outer] = reading.frames;
  const shown = stack.filter((_, index) => index < outer || index >= stack.length - inner);
  // The innermost frame is read first, so that a limit falls on the others.
  const frames = shown.toReversed().map(({ call, site }) => ({
    name: nameOf(call),
    file: (site ?? call.function).file,
    line: (site ?? call.function).line,
    depth: call.depth,
    variables: variablesOf(call, site),
  }));
  // A constant in a header is there once for each file that uses it.
  const globals = new Map(
    [...recording.globals.keys()]
      .filter(({ storage }) => reading.globals && storage === 'global')
      .map((variable) => [`${variable.name} ${variable.line}`, variable]),
  );
  return {
    frames: frames.reverse(),
    globals: [...globals.values()].sort((a, b) => a.line - b.line).map((variable) => read(variable)),
    elsewhere: followLinks(reader, { floor: moment.call?.floor ?? Infinity, holderOf }),
  };
}
