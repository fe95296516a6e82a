import type { RngId } from '../dice/platforms.ts';

export const TIE_RULES = ['two', 'one', 'draw'] as const;
export type TieRule = (typeof TIE_RULES)[number];

export const MOST_GAMES = 1000;
export const MOST_CHOICES = 10_000;

/** Everything that decides a run of one game. */
export interface Setup {
  readonly seed: number;
  readonly rng: RngId;
  /** Faces typed in place of the seed. */
  readonly dice?: readonly number[];
  readonly scenario?: string;
  /** The length of a championship; absent for one plain game. */
  readonly games?: number;
  readonly ties: TieRule;
  /** The program's standard input so far. */
  readonly choices?: string;
}

export const DEFAULT_SETUP: Setup = { seed: 1, rng: 'glibc', ties: 'two' };

/** Short enough to read out to a class. */
export function freshSeed(): number {
  return 1 + Math.floor(Math.random() * 99_999);
}
