/** Something a user typed cannot be used. The message names it and says what is allowed. */
export class InputError extends Error {}

export interface Problem {
  readonly field: string;
  readonly message: string;
}

/** Runs a reader, turning its refusal into an entry of `problems`. */
export function tryReading<Value>(field: string, problems: Problem[], read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    problems.push({ field, message: asInputError(error).message });
    return undefined;
  }
}

/** For a `catch`. Any other error is a fault of ours, and is thrown on. */
export function asInputError(error: unknown): InputError {
  if (error instanceof InputError) return error;
  throw error;
}
