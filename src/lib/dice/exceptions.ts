// The C++ types that the listings throw, with the same family tree, so that `instanceof` matches as `catch` does.

export abstract class Thrown extends Error {
  abstract readonly cppType: string;
}

export class StdException extends Thrown {
  readonly cppType: string = 'std::exception';
}

export class LogicError extends StdException {
  override readonly cppType: string = 'std::logic_error';
}

export class OutOfRange extends LogicError {
  override readonly cppType: string = 'std::out_of_range';
}

export class InvalidArgument extends LogicError {
  override readonly cppType: string = 'std::invalid_argument';
}

export class StringLiteral extends Thrown {
  readonly cppType: string = 'const char*';
}

export type ThrownClass = new (message?: string) => Thrown;

/** A type as the listings spell it, after `using namespace std`. */
export function shortType(cppType: string): string {
  return cppType.replace('std::', '');
}

/** The standard exceptions that beginners use, under their base classes. */
const DERIVED: Readonly<Record<string, readonly string[]>> = {
  exception: ['logic_error', 'runtime_error'],
  logic_error: ['out_of_range', 'invalid_argument', 'domain_error', 'length_error'],
  runtime_error: ['range_error', 'overflow_error', 'underflow_error'],
};

/** For standard types, by their short names. */
export function isKindOf(type: string, base: string): boolean {
  return (
    type === base || (Object.hasOwn(DERIVED, base) && DERIVED[base].some((kind) => isKindOf(type, kind)))
  );
}
