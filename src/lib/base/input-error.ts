/** Something a user typed cannot be used. The message names it and says what is allowed. */
export class InputError extends Error {}

export interface Problem {
  readonly field: string;
  readonly message: string;
}

export type Attempt<Value> = { readonly value?: Value; readonly problem?: string };

/** Runs a reader, and gives its value or its refusal. */
export function attempt<Value>(read: () => Value): Attempt<Value> {
  try {
    return { value: read() };
  } catch (error) {
    return { problem: asInputError(error).message };
  }
}

/** The same, with the refusal added to `problems`. */
export function tryReading<Value>(field: string, problems: Problem[], read: () => Value): Value | undefined {
  const { value, problem } = attempt(read);
  if (problem) problems.push({ field, message: problem });
  return value;
}

/** For a `catch`. Any other error is a fault of ours, and is thrown on. */
export function asInputError(error: unknown): InputError {
  if (error instanceof InputError) return error;
  throw error;
}
