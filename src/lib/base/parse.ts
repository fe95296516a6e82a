// Readers for the values that fields, links and flags share. Each throws InputError.
import { RNG_IDS, type RngId } from '../dice/platforms.ts';
import { InputError, listOf, quote } from './input-error.ts';
import { MOST_CHOICES } from '../engine/setup.ts';

const PLAIN_INTEGER = /^(\d+|0x[\da-f]+)$/i;
const GROUPED_INTEGER = /^\d{1,3}([,_' ])\d{3}(\1\d{3})*$/;

function readInteger(text: string): bigint | undefined {
  // NFKC turns full-width digits and non-breaking spaces into plain ones.
  const plain = text.normalize('NFKC').trim();
  const digits = plain.replace(/^[-+−–]/, '');
  if (!PLAIN_INTEGER.test(digits) && !GROUPED_INTEGER.test(digits)) return undefined;
  const size = BigInt(digits.replace(/[,_' ]/g, ''));
  return /^[-−–]/.test(plain) ? -size : size;
}

/** Any integer, reduced mod 2^32 as `srand` does. */
export function parseSeed(text: string): number {
  const seed = readInteger(text);
  if (seed !== undefined) return Number(BigInt.asUintN(32, seed));
  const problem = text.trim() === '' ? 'The seed is empty' : `The seed ${quote(text)} is not a whole number`;
  throw new InputError(`${problem}. Use an integer such as 23, -1 or 0x2A.`);
}

export function parseWholeNumber(name: string, text: string, min: number, max: number = Infinity): number {
  const value = readInteger(text);
  if (value !== undefined && value >= min && value <= max) return Number(value);
  const range = max === Infinity ? `${min} or more` : `from ${min} to ${max.toLocaleString('en')}`;
  throw new InputError(`${quote(text)} is not allowed for ${name}. Use a whole number ${range}.`);
}

export function parseId<Id extends string>(name: string, text: string, allowed: readonly Id[]): Id {
  const found = allowed.find((id) => id.toLowerCase() === text.trim().toLowerCase());
  if (found !== undefined) return found;
  const choices = allowed.length > 0 ? `Use ${listOf(allowed)}.` : 'This game has none.';
  throw new InputError(`${quote(text)} is not a known ${name}. ${choices}`);
}

export function parseRng(text: string): RngId {
  return parseId('rng', text, RNG_IDS);
}

/** Faces in the order rolled, however they are separated: `31,35`, `3 1, 3 5`, `3+1; 3+5`. */
export function parseDice(text: string, dicePerRoll: number): number[] {
  const example = dicePerRoll === 1 ? '4,6,1' : '31,35,56';
  const refuse = (problem: string): InputError =>
    new InputError(`${problem} Faces run from 1 to 6. Type rolls as in ${example}.`);
  const faces: number[] = [];
  const groups = text.normalize('NFKC').split(/[,;\n]/);
  // "3,1,3,5" and "3,1 3,5" list single dice; in "31,4,56" the 4 has lost its partner.
  const listsSingleDice = !/\d\d/.test(text);
  for (const group of groups) {
    const symbols = [...group.replace(/(?<=\d)\s*[-+&/]\s*(?=\d)|[\s()[\]]/g, '')];
    const bad = symbols.find((symbol) => !/[1-6]/.test(symbol));
    if (bad !== undefined) throw refuse(`A die cannot show ${quote(bad)} (in ${quote(group)}).`);
    if (symbols.length % dicePerRoll !== 0 && !listsSingleDice)
      throw refuse(`The roll ${quote(group)} does not have ${dicePerRoll} dice.`);
    faces.push(...symbols.map(Number));
  }
  if (faces.length % dicePerRoll !== 0) throw refuse(`The last roll in ${quote(text)} is missing a die.`);
  return faces;
}

/** Any text is input that a program could be given, so only its length can be wrong. */
export function parseChoices(text: string): string {
  if (text.length <= MOST_CHOICES) return text;
  const [typed, most] = [text.length, MOST_CHOICES].map((count) => count.toLocaleString('en'));
  throw new InputError(`There are ${typed} choices, and the most allowed is ${most}.`);
}

export function formatDice(faces: readonly number[], dicePerRoll: number): string {
  return faces.map((face, i) => (i > 0 && i % dicePerRoll === 0 ? `,${face}` : face)).join('');
}
