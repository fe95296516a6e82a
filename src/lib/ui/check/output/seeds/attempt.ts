import { parseTime } from '$lib/output-check/seeds/time.ts';
import { InputError } from '$lib/base/input-error.ts';

export interface Attempt {
  readonly value?: number;
  readonly problem?: string;
}

/** Reads a field that may be left empty. */
export function attempt(text: string, parse: (text: string) => number): Attempt {
  try {
    return text.trim() === '' ? {} : { value: parse(text) };
  } catch (error) {
    if (error instanceof InputError) return { problem: error.message };
    throw error;
  }
}

/** When the program ran, in seconds since 1970: now, unless a usable time was typed. */
export function timeOfRun(typed: string = ''): number {
  return attempt(typed, parseTime).value ?? Math.floor(Date.now() / 1000);
}
