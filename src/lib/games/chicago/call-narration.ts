// What is said of arguments and returned values while stepping by line.
import type { Caption } from '../../engine/step.ts';

export const calls = (caller: string, callee: string, argument?: number): Caption => ({
  headline: `${caller} calls ${callee}.`,
  detail:
    argument === undefined
      ? 'It takes no argument, so nothing goes in.'
      : `The argument, ${argument}, goes in.`,
});

export const receives = (parameter: string, argument: number): Caption => ({
  headline: `The parameter ${parameter} starts as ${argument}.`,
  detail: 'It is a new variable, which holds a copy of the argument.',
});

export const setsUp = (callee: string): Caption => ({
  headline: `${callee} makes its own variables.`,
  detail: 'They are new for this call, and its caller cannot use them.',
});

export const returns = (callee: string, value: number | string): Caption => ({
  headline: `${callee} returns ${value}.`,
  detail: 'Only this value goes back. The function’s own variables end with it.',
});

export const storesBack = (value: number | string, variable: string): Caption => ({
  headline: `${value} comes back, into ${variable}.`,
  detail: 'The returned value takes the place of the call.',
});

export const addsBack = (value: number, variable: string): Caption => ({
  headline: `${value} comes back, to be added to ${variable}.`,
  detail: 'The returned value takes the place of the call.',
});
