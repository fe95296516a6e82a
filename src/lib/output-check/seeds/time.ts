import { InputError, quote } from '../../base/input-error.ts';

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
