// Numbers, characters and strings, as C++ writes them.
import type { DataType } from '../compiler/debug-info.ts';

export interface Scalar {
  readonly text: string;
  /** For JSON. */
  readonly data: number | boolean | string | null;
}

const ESCAPES: Readonly<Record<string, string>> = { '\n': 'n', '\t': 't', '\r': 'r', '\0': '0', '\\': '\\' };

const UTF8 = new TextDecoder();

function quoted(text: string, mark: string): string {
  const escape = (character: string): string =>
    `\\${character === mark ? mark : (ESCAPES[character] ?? `x${character.charCodeAt(0).toString(16)}`)}`;
  return mark + text.replace(mark === '"' ? /[\p{Cc}\p{Cf}\\"]/gu : /[\p{Cc}\p{Cf}\\']/gu, escape) + mark;
}

/** `more` is how many characters follow these. */
export function stringOf(bytes: Uint8Array, more: number | 'some' = 0): Scalar {
  const data = UTF8.decode(bytes);
  const rest =
    more === 0 ? '' : `… (${more === 'some' ? '' : `${more.toLocaleString('en')} `}more not shown)`;
  return { text: quoted(data, '"') + rest, data: data + rest };
}

function floatOf(bits: bigint, size: number): Scalar {
  const { buffer } = new BigUint64Array([bits]);
  let [value] = size === 4 ? new Float32Array(buffer) : new Float64Array(buffer);
  if (!Number.isFinite(value)) {
    const text = Number.isNaN(value) ? 'nan' : value > 0 ? 'inf' : '-inf';
    return { text, data: text };
  }
  // The fewest digits that mean this float: 0.1, and not 0.10000000149.
  const short = size === 4 ? [6, 7, 8, 9].map((digits) => Number(value.toPrecision(digits))) : [];
  value = short.find((one) => Math.fround(one) === value) ?? value;
  return { text: /^-?\d+$/.test(String(value)) ? `${value}.0` : String(value), data: value };
}

/** Undefined if the type is no number, bool, char or enum. `width` is that of a bit-field. */
export function scalarOf(type: DataType, bits: bigint, width: number = type.size * 8): Scalar | undefined {
  const unsigned = BigInt.asUintN(width, bits);
  if (type.kind === 'bool') return { text: String(unsigned !== 0n), data: unsigned !== 0n };
  if (type.kind === 'float') return floatOf(unsigned, type.size);
  if (type.kind === 'char') {
    const data = String.fromCharCode(Number(unsigned));
    return { text: unsigned < 0x80 ? quoted(data, "'") : `'\\x${unsigned.toString(16)}'`, data };
  }
  if (type.kind !== 'integer') return undefined;
  const value = type.signed ? BigInt.asIntN(width, bits) : unsigned;
  const name = type.names?.get(value);
  const data = Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  return { text: name ?? String(value), data: name ?? data };
}
