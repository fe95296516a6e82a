import { percent } from './exact.ts';

export type Point = readonly [x: number, chance: number];
export type Tone = 'first' | 'second' | 'plain';

export interface Series {
  readonly name: string;
  readonly tone: Tone;
  readonly mark: 'bar' | 'line' | 'dashes';
  readonly points: readonly Point[];
  /** Drawn as dots over bars. */
  readonly simulated?: readonly Point[];
}

export interface Chart {
  readonly title: string;
  /** One sentence on what to notice. */
  readonly notice: string;
  readonly x: {
    readonly name: string;
    readonly ticks: readonly (readonly [x: number, label: string])[];
    /** Bars stand at 0, 1, 2…; lines run along a log axis from 1 to this. */
    readonly logTo?: number;
  };
  readonly y: { readonly name: string; readonly top: number; readonly step: number };
  readonly series: readonly Series[];
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

export const count = (value: number): string => value.toLocaleString('en');

/** A simulated share, of which there is none before any such game has been played. */
export function share(part: number | undefined, whole: number | undefined): number | undefined {
  return whole ? (part ?? 0) / whole : undefined;
}

export function cell(chance: number | undefined): string {
  return chance === undefined ? 'no games' : percent(chance, 2);
}

export function barPoints(chances: readonly (number | undefined)[]): Point[] {
  return chances.flatMap((chance, index) => (chance === undefined ? [] : [[index, chance] as const]));
}
