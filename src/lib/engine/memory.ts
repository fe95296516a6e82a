// What a built-in game's variables hold, and how that is read into the values that the debugger draws too.
import type { Place } from '../cpp/listing.ts';
import type { Frame } from './step.ts';
import type { Variable } from './value.ts';

/** A C++ object. It is the very object that the game plays with, so a copy is another one. */
export interface Instance {
  readonly cppType: string;
  members(): Readonly<Record<string, Held>>;
}

/** A reference or `this`. What no frame holds, such as an exception, is given in words. */
export class Reference {
  constructor(readonly to: Instance | string) {}
}

/** It stays on show for one step, so that the class sees what is lost. */
export class Destroyed {
  constructor(readonly was: Held) {}
}

/** A string is a value as C++ writes it, and `undefined` is no value yet. */
export type Held = string | number | boolean | undefined | Instance | Held[] | Reference | Destroyed;

export interface ActiveFrame {
  readonly name: string;
  place: Place;
  readonly variables: Map<string, Held>;
  /** Locals with destructors, in the order built. */
  readonly objects: { readonly name: string; readonly type: string }[];
}

const areSame = <Item>(a: readonly Item[] = [], b: readonly Item[] = []): boolean =>
  a.length === b.length && a.every((item, index) => item === b[index]);

/** The name of each object on the stack, such as `dice.dice[0] in play_game`. */
type Names = Map<Instance, string>;

interface Owner {
  readonly frame: string;
  readonly names: Names;
}

function readPlain(name: string, text: string, before?: Variable): Variable {
  const changed = text !== before?.text;
  return before && !changed && !before.changed ? before : { name, kind: 'plain', text, changed };
}

function readAll(
  held: Iterable<[string, Held]>,
  pathOf: (name: string) => string,
  owner: Owner,
  earlier?: readonly Variable[],
): Variable[] {
  const variables: Variable[] = [];
  for (const [name, value] of held) {
    const inPlace = earlier?.[variables.length];
    const before = inPlace?.name === name && !inPlace.isDestroyed ? inPlace : undefined;
    variables.push(read(name, value, pathOf(name), owner, before));
  }
  // A grown array keeps spare room, and these are kept by the thousand.
  return variables.slice();
}

function read(name: string, held: Held, path: string, owner: Owner, before?: Variable): Variable {
  if (held === undefined) return { name, kind: 'unset', text: 'no value yet' };
  if (typeof held !== 'object') return readPlain(name, String(held), before);
  if (held instanceof Destroyed) return { ...read(name, held.was, path, owner, before), isDestroyed: true };
  if (held instanceof Reference) {
    const target = typeof held.to === 'string' ? undefined : owner.names.get(held.to);
    const text = target ?? String(held.to);
    return before?.text === text ? before : { name, kind: 'link', text, target };
  }
  if (Array.isArray(held)) {
    const parts = readAll(Object.entries(held), (index) => `${path}[${index}]`, owner, before?.parts);
    return before && areSame(parts, before.parts) ? before : { name, kind: 'list', parts };
  }
  const id = `${path} in ${owner.frame}`;
  owner.names.set(held, id);
  const parts = readAll(
    Object.entries(held.members()),
    (member) => `${path}.${member}`,
    owner,
    before?.parts,
  );
  return before && areSame(parts, before.parts)
    ? before
    : { name, kind: 'object', type: held.cppType, parts, id };
}

const isSettled = ({ kind, changed }: Variable): boolean => kind === 'plain' && !changed;

/** Whatever has not changed since `earlier` is the same object again, which saves memory and redrawing. */
export function readStack(frames: readonly ActiveFrame[], earlier: readonly Frame[] = []): Frame[] {
  const names: Names = new Map();
  return frames.map(({ name, place: { file, line }, variables: held }, depth) => {
    const before = earlier[depth]?.name === name ? earlier[depth] : undefined;
    const isOnSameLine = before?.line === line && before.variables.length === held.size;
    // Nothing can reach a caller's plain variables.
    if (isOnSameLine && depth < frames.length - 1 && before.variables.every(isSettled)) return before;
    const variables = readAll(held, String, { frame: name, names }, before?.variables);
    return isOnSameLine && areSame(variables, before.variables) ? before : { name, file, line, variables };
  });
}
