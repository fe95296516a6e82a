// A small change to a running program, which undoes one kind of slip.
import type { Point } from '../../compiler/points.ts';
import type { Probe } from '../../compiler/types.ts';
import type { Place } from '../../cpp/listing.ts';
import type { SourceText } from '../../cpp/syntax.ts';
import type { Visit } from './survey.ts';

export interface Change {
  readonly place: Place;
  /** How likely the slip is beside others that would explain as much. The commonest have 1. */
  readonly odds: number;
  /** What to look at. It never gives the change itself. */
  readonly advice: string;
  /** Set if the slip is not in what its line does, but in what follows from it. This then says it all. */
  readonly isStructural?: boolean;
  readonly isAboutCopy?: boolean;
  /** The slip is something left out after the last line that ran, wherever `place` is. */
  readonly followsLine?: boolean;
  /** Another line that changes with it, and what to say there. */
  readonly partner?: Pick<Change, 'place' | 'advice'>;
  readonly points: readonly Point[];
  /** Each run gets its own, since some remember what has happened. */
  start(): Probe['at'];
}

export interface Evidence {
  readonly files: readonly SourceText[];
  readonly points: readonly Point[];
  readonly visits: ReadonlyMap<Point, Visit>;
}

export const changeAt = (point: Point, odds: number, advice: string, at: Probe['at']): Change => ({
  place: point,
  points: [point],
  odds,
  advice,
  start: () => at,
});
