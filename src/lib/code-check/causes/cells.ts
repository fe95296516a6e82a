// The variables that a line of a running program could name, and where each one is.
import type { TypeId } from '../../compiler/debug-info.ts';
import type { Running } from '../../compiler/running.ts';
import type { VariableInfo } from '../../compiler/variables.ts';

export interface Cell {
  /** As that line would write it: `sum`, `game.turn`. */
  readonly name: string;
  readonly variable: VariableInfo;
  readonly type: TypeId;
  readonly size: number;
  /** An int, a char, a bool or an enum is a number. */
  readonly kind: 'number' | 'bool' | 'object';
  /** It is reached through a reference, a pointer or `this`. */
  readonly isIndirect: boolean;
  /** `depth` is that of a frame of the function that it belongs to, and is the innermost if left out. */
  locate(running: Running, depth?: number): number;
}

const DEEPEST_MEMBER = 2;

function withParts(running: Running, cell: Omit<Cell, 'size' | 'kind'>, levels: number): Cell[] {
  const { name, locate } = cell;
  const type = running.types.get(cell.type);
  if (type?.kind === 'reference' || type?.kind === 'pointer') {
    const follow: Cell['locate'] = (now, depth) => now.read(locate(now, depth));
    const target = { ...cell, type: type.to, isIndirect: true, locate: follow };
    return levels === DEEPEST_MEMBER && !cell.isIndirect ? withParts(running, target, levels) : [];
  }
  if (!type || type.size === 0) return [];
  if (type.kind === 'bool') return [{ ...cell, kind: 'bool', size: 1 }];
  if (type.kind === 'integer' || type.kind === 'char') return [{ ...cell, kind: 'number', size: type.size }];
  const members =
    type.kind === 'class' && levels > 0
      ? type.members.filter(({ bits, isVirtual }) => !bits && !isVirtual)
      : [];
  const parts = members.flatMap((member) =>
    withParts(
      running,
      {
        ...cell,
        name: name === 'this' ? member.name : [name, member.name].filter(Boolean).join('.'),
        type: member.type,
        locate: (now, depth) => locate(now, depth) + member.offset / 8,
      },
      levels - 1,
    ),
  );
  return [{ ...cell, kind: 'object', size: type.size }, ...parts];
}

/** Each comes after any that it hides. */
export function cellsAt(running: Running, depth: number = running.frames.length - 1): Cell[] {
  const globals = [...running.globals.keys()].filter(({ storage }) => storage === 'global');
  return [...globals, ...(running.frames[depth]?.site.variables ?? [])].flatMap((variable) => {
    const locate: Cell['locate'] = (now, at = now.frames.length - 1) =>
      now.globals.get(variable) ?? now.frames[at]?.addresses?.[variable.slot] ?? 0;
    return withParts(
      running,
      { name: variable.name, variable, type: variable.type, isIndirect: false, locate },
      DEEPEST_MEMBER,
    );
  });
}

/** The smallest variable or member, in any frame, that has an address in it. */
export function holderOf(running: Running, address: number): (Cell & { readonly depth: number }) | undefined {
  return running.frames
    .flatMap((_, depth) => cellsAt(running, depth).map((cell) => ({ ...cell, depth })))
    .findLast((cell) => {
      const start = cell.locate(running, cell.depth);
      return !cell.isIndirect && address >= start && address < start + cell.size;
    });
}
