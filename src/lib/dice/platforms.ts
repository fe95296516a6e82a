import { parseId } from '../base/parse.ts';

export const RNG_IDS = ['glibc', 'msvc', 'apple', 'cygwin', 'newlib', 'musl'] as const;
export type RngId = (typeof RNG_IDS)[number];

export interface Platform {
  /** The name that a student knows it by. */
  readonly label: string;
  readonly shortLabel: string;
  readonly randMax: number;
  /** Few students use it, so menus list it under Other. */
  readonly isRare?: boolean;
}

const INT_MAX = 2147483647;

export const PLATFORMS: Readonly<Record<RngId, Platform>> = {
  glibc: { label: 'Linux: WSL, zyBooks, OnlineGDB', shortLabel: 'Linux', randMax: INT_MAX },
  msvc: { label: 'Windows: Visual Studio, Code::Blocks, CLion', shortLabel: 'Windows', randMax: 32767 },
  apple: { label: 'macOS: Xcode, CLion', shortLabel: 'macOS', randMax: INT_MAX },
  cygwin: { label: 'Cygwin 3.4.10 and later', shortLabel: 'Cygwin', randMax: INT_MAX, isRare: true },
  newlib: {
    label: 'Older Cygwin, microcontrollers (newlib)',
    shortLabel: 'newlib',
    randMax: INT_MAX,
    isRare: true,
  },
  musl: { label: 'Alpine Linux, WebAssembly (musl)', shortLabel: 'musl', randMax: INT_MAX, isRare: true },
};

export const parseRng = (text: string): RngId => parseId('rng', text, RNG_IDS);
