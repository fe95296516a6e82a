// What a built-in game's variables hold, and how that is read into the values that the debugger draws too.
import type { Place } from '../cpp/listing.ts';
import type { Frame } from './step.ts';
import type { Variable } from './value.ts';

/** A C++ object. It is the very object that the game plays with, so a copy is another one. */
export interface Instance {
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

/** Whatever has not changed since `earlier` is the same object again, which saves memory and redrawing. */
export function readStack(frames: readonly ActiveFrame[], earlier: readonly Frame[] = []): Frame[] {
  const paths = new Map<Instance, string>();

  function read(name: string, held: Held, path: string, owner: string, before?: Variable): Variable {
    const part = (key: string, value: Held, step: string): Variable =>
      read(
        key,
        value,
        path + step,
        owner,
        before?.parts?.find((one) => one.name === key),
      );
    let now: Variable;
    if (held instanceof Destroyed) return { ...read(name, held.was, path, owner, before), isDestroyed: true };
    if (held instanceof Reference) {
      const target = typeof held.to === 'string' ? undefined : paths.get(held.to);
      now = { name, kind: 'link', text: target ?? String(held.to), target };
    } else if (Array.isArray(held)) {
      now = { name, kind: 'list', parts: held.map((one, index) => part(String(index), one, `[${index}]`)) };
    } else if (typeof held === 'object') {
      const id = `${path} in ${owner}`;
      paths.set(held, id);
      const parts = Object.entries(held.members()).map(([key, value]) => part(key, value, `.${key}`));
      now = { name, kind: 'object', parts, id };
    } else if (held === undefined) now = { name, kind: 'unset', text: 'no value yet' };
    else {
      const text = String(held);
      now = { name, kind: 'plain', text, changed: text !== before?.text };
    }
    const isAsBefore = now.text === before?.text && now.changed === before?.changed;
    return before && isAsBefore && !before.isDestroyed && areSame(now.parts, before.parts) ? before : now;
  }

  return frames.map(({ name, place, variables: held }, depth) => {
    const before = earlier.at(depth)?.name === name ? earlier[depth] : undefined;
    const variables = Array.from(held, ([key, value]) =>
      read(
        key,
        value,
        key,
        name,
        before?.variables.find((one) => one.name === key),
      ),
    );
    const isAsBefore = before?.line === place.line && areSame(variables, before.variables);
    return isAsBefore ? before : { name, file: place.file, line: place.line, variables };
  });
}
