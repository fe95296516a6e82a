import { anyOf } from '../../base/patterns.ts';
import { readText } from '../../base/text.ts';
import { MOST_BYTES } from '../report.ts';

/* eslint-disable no-control-regex -- terminal codes are made of control characters */

/** Colour and cursor codes, also as they look once the escape character has been lost or made visible. */
const TERMINAL_CODES = anyOf('g', [
  /\x1b\[[\d;?]{0,40}[@-~]|\x1b[()][A-Z\d]/,
  /\x1b\][^\x07\x1b\n]{0,300}(\x07|\x1b\\)/,
  /(←|␛|\^\[|\\e|\\033|\\x1b)?\[\d{1,3}(;\d{1,3}){0,8}m(?!s\])/,
]);
const INVISIBLE = /[\0-\x08\x0b\x0c\x0e-\x1f\x7f\u00ad\u200b-\u200f\u2060\ufeff]|\ufe0f/g;

/** Keeps memory in bounds when a stuck program prints a character a line. */
const MOST_LINES = 500_000;

/** The student's lines, without what a terminal or a word processor added. */
export function cleanLines(text: string, truncated: boolean): { lines: string[]; truncated: boolean } {
  const lines = text
    .replace(TERMINAL_CODES, '')
    .replace(INVISIBLE, '')
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, ' ')
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .split(/\r*\n|[\r\u2028\u2029]/, MOST_LINES + 1);
  const cut = truncated || lines.length > MOST_LINES;
  // The cut may have split a number.
  if (cut && lines.length > 1) lines.pop();
  else if (cut) lines[0] = lines[0].slice(0, -20).replace(/\d\d?$/, '');
  else if (lines.at(-1) === '') lines.pop();
  return { lines, truncated: cut };
}

export type OutputText =
  { readonly text: string; readonly truncated: boolean } | { readonly refusal: string };

/** As much of a file or a paste as is read, or why it cannot be. */
export function outputText(input: string | Uint8Array): OutputText {
  const read = readText(input.slice(0, MOST_BYTES));
  const advice = 'Run your program, then copy what it prints and paste that.';
  if ('kind' in read) {
    const forZip = read.kind.includes('zip') ? ' If it is a zip of outputs, unzip it first.' : '';
    return { refusal: `This is ${read.kind}, not plain text. ${advice}${forZip}` };
  }
  return /\S/.test(read.text)
    ? { ...read, truncated: input.length > MOST_BYTES }
    : { refusal: `This is empty. ${advice}` };
}
