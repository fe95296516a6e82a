// Readers for the values that fields, links and flags share. Each throws InputError.
import { InputError } from './input-error.ts';
import { listOf, quote } from './words.ts';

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

export function parseItem<Item extends { id: string }>(
  name: string,
  text: string,
  all: readonly Item[],
): Item {
  const ids = all.map(({ id }) => id);
  return all[ids.indexOf(parseId(name, text, ids))];
}

const DATE = /(\d{4})-?(\d\d)-?(\d\d)/.source;
const CLOCK = /(\d\d)(?::?(\d\d)(?::?(\d\d)(?:[.,]\d+)?)?)?/.source;
const ZONE = /Z|([-+−])([01]\d|2[0-3])(?::?([0-5]\d))?/.source;
const ISO_8601 = new RegExp(`^${DATE}(?:[T ]${CLOCK} ?(${ZONE})?)?$`, 'i');

/** An ISO 8601 date or time, in seconds since 1970. With no zone it is local time. */
export function parseTime(text: string): number {
  const refusal = (problem: string): InputError =>
    new InputError(
      `The time ${quote(text)} ${problem}. Write it as in 2026-03-14, 2026-03-14T21:30 or 2026-03-14T21:30:00-05:00.`,
    );
  const parts = ISO_8601.exec(text.normalize('NFKC').trim());
  if (!parts) throw refusal('is not in ISO 8601 form');
  const [year, month, day, hour, minute, second] = parts.slice(1, 7).map((part) => Number(part ?? 0));
  const [zone, sign, zoneHours = 0, zoneMinutes = 0] = parts.slice(7);
  if (year < 1970) throw refusal('is before 1970, when the clock of C begins');
  // Date rolls 30 February over into March.
  const isDate = new Date(Date.UTC(year, month - 1, day)).getUTCMonth() === month - 1;
  const isClock = (hour < 24 && minute < 60 && second <= 60) || (hour === 24 && minute + second === 0);
  if (!isDate || !isClock) throw refusal('does not exist');
  if (!zone) return new Date(year, month - 1, day, hour, minute, second).getTime() / 1000;
  const ahead = (sign === '+' ? 60 : -60) * (Number(zoneHours) * 60 + Number(zoneMinutes));
  return Date.UTC(year, month - 1, day, hour, minute, second) / 1000 - ahead;
}
