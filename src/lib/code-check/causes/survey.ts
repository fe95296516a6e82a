// What a few runs did at each point that they came to.
import type { Point } from '../../compiler/points.ts';
import type { Probe } from '../../compiler/types.ts';
import type { Place } from '../../cpp/listing.ts';
import { cellsAt, type Cell } from './cells.ts';

export interface Visit {
  /** Those in scope, and the one that the point's address belongs to. */
  readonly cells: readonly Cell[];
  readonly cell?: Cell;
  /** The first few of each of the hook's three numbers. */
  readonly seen: readonly [value: Set<number>, a: Set<number>, b: Set<number>];
  /** For a call or a return: each line that called, with what it had in scope. */
  readonly callers: Map<string, Place & { readonly cells: readonly Cell[] }>;
}

const MOST_SEEN = 14;

export class Survey {
  readonly visits = new Map<Point, Visit>();

  /** Also gathers the points that its own run comes to. */
  probe(reached: Set<Point> = new Set()): Probe {
    const bySite = new Map<unknown, Cell[]>();
    return {
      at: (point, value, a, b, running): number => {
        const { frames } = running;
        const cellsIn = (depth: number): Cell[] => {
          const cells = bySite.get(frames[depth]?.site) ?? cellsAt(running, depth);
          bySite.set(frames[depth]?.site, cells);
          return cells;
        };
        let visit = this.visits.get(point);
        if (!visit) {
          const cells = cellsIn(frames.length - 1);
          const cell =
            'size' in point
              ? cells.findLast(
                  (one) =>
                    one.size === point.size &&
                    one.locate(running) === value &&
                    (point.kind === 'reference' || one.kind !== 'object'),
                )
              : undefined;
          this.visits.set(
            point,
            (visit = { cells, cell, seen: [new Set(), new Set(), new Set()], callers: new Map() }),
          );
        }
        reached.add(point);
        if (visit.seen[0].size < MOST_SEEN) visit.seen[0].add(value);
        if (visit.seen[1].size < MOST_SEEN) visit.seen[1].add(a);
        if (visit.seen[2].size < MOST_SEEN) visit.seen[2].add(b);
        // A call's hook comes before its own frame does.
        const depth = frames.length - (point.kind === 'call' ? 1 : point.kind === 'return' ? 2 : Infinity);
        if (depth >= 0) {
          const { file, line } = frames[depth].site;
          visit.callers.set(`${file}:${line}`, { file, line, cells: cellsIn(depth) });
        }
        return value;
      },
    };
  }
}
