import { tryReading, type Problem } from './input-error.ts';
import { parseId, parseWholeNumber } from './parse.ts';

/** Reads an address's parameters. One that is bad is noted in `problems`, and counts as absent. */
export class QueryReader {
  constructor(
    private readonly query: ReadonlyMap<string, string>,
    readonly problems: Problem[] = [],
  ) {}

  read<Value>(name: string, parse: (text: string) => Value): Value | undefined {
    const text = this.query.get(name);
    return text === undefined ? undefined : tryReading(name, this.problems, () => parse(text));
  }

  number(name: string, min: number = 0, max?: number): number | undefined {
    return this.read(name, (text) => parseWholeNumber(name, text, min, max));
  }

  isOn(name: string): boolean {
    return this.read(name, (text) => parseId(`${name} setting`, text, ['1', '0'])) === '1';
  }
}

/** Escapes all that a browser would, so that the address reads back as written. Commas and colons stay. */
export function writeQuery(parameters: Record<string, string | number | boolean | undefined>): `?${string}` {
  const given = Object.entries(parameters).filter(([, value]) => value !== undefined && value !== false);
  const query = new URLSearchParams(given.map(([name, value]) => [name, value === true ? '1' : `${value}`]));
  return `?${query.toString().replace(/%2C|%3A/g, decodeURIComponent)}`;
}
