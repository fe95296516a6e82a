// The file that holds the points for each check.
import { InputError } from '../../base/input-error.ts';
import { readText } from '../../base/text.ts';
import { listOf, quote } from '../../base/words.ts';
import type { MarkedGames, Rubric, Scheme } from './scheme.ts';

const RUBRIC_VERSION = 1;
export const MOST_POINTS = 1000;

export const rubricText = (points: Rubric): string =>
  `${JSON.stringify({ version: RUBRIC_VERSION, points }, undefined, 2)}\n`;

/** A number of points as a person types it, with a decimal point or comma. Undefined if it is not one. */
export function readPoints(text: string): number | undefined {
  const isNumber = /^(\d+[.,]?\d{0,2}|[.,]\d{1,2})$/.test(text.trim());
  const points = Number(text.replace(',', '.'));
  return isNumber && points <= MOST_POINTS ? points : undefined;
}

const isTable = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const HOW_TO_MAKE = 'Save one from the page “Mark a class”.';

function refuse(why: string): never {
  throw new InputError(`The rubric cannot be used: ${why}`);
}

/** Throws InputError unless the rubric has points for one of the games that are `wanted`. `advice` ends the message. */
export function requirePointsFor(
  wanted: readonly string[],
  { games, rubric }: Scheme,
  advice: string = '',
): void {
  if (wanted.some((game) => game in rubric)) return;
  const [own, others] = [Object.keys(rubric), wanted].map((ids) =>
    listOf(
      ids.map((id) => games.get(id)?.name ?? id),
      'and',
    ),
  );
  refuse(`it has points for ${own}, and this work is ${others || 'not known'}. ${advice}`.trim());
}

function jsonIn(bytes: Uint8Array): unknown {
  const read = readText(bytes);
  if ('kind' in read) refuse(`it is ${read.kind}, and not a JSON file. ${HOW_TO_MAKE}`);
  if (!/\S/.test(read.text)) refuse(`it is empty. ${HOW_TO_MAKE}`);
  try {
    return JSON.parse(read.text);
  } catch (error) {
    return refuse(
      `it is not valid JSON (${(error as Error).message.replace(/[\s\p{Cc}]+/gu, ' ')}). ${HOW_TO_MAKE}`,
    );
  }
}

function pointsFor(game: string, given: unknown, games: MarkedGames): Rubric[string] {
  const ids = games.get(game)?.checks.map(({ id }) => id);
  if (!ids) refuse(`${quote(game)} is not a game. Use ${listOf([...games.keys()])}.`);
  if (!isTable(given)) refuse(`${quote(game)} must list each check with its points.`);
  const unknown = Object.keys(given).find((id) => !ids.includes(id));
  if (unknown !== undefined)
    refuse(`${game} has no check ${quote(unknown)}. Its checks are ${listOf(ids, 'and')}.`);
  const entries = ids.map((id): [string, number] => {
    if (!(id in given))
      refuse(`it gives no points for ${quote(id)}. Add that check, with 0 if it does not count.`);
    const text = typeof given[id] === 'string' ? given[id] : JSON.stringify(given[id]);
    const wanted = `a number from 0 to ${MOST_POINTS}, with two decimals at most`;
    return [id, readPoints(text) ?? refuse(`${quote(id)} is worth ${quote(text)}, which is not ${wanted}.`)];
  });
  if (entries.every(([, points]) => points === 0)) refuse(`every check of ${game} is worth 0 points.`);
  return Object.fromEntries(entries);
}

/** Throws InputError. */
export function readRubric(bytes: Uint8Array, games: MarkedGames): Rubric {
  const file = jsonIn(bytes);
  if (!isTable(file) || !('version' in file)) refuse(`it has no "version". ${HOW_TO_MAKE}`);
  if (String(file.version) !== String(RUBRIC_VERSION))
    refuse(
      `it is version ${quote(String(file.version))}, and this DiceStep reads version ${RUBRIC_VERSION}.`,
    );
  if (!isTable(file.points) || Object.keys(file.points).length === 0)
    refuse(`it has no "points" for any game. ${HOW_TO_MAKE}`);
  return Object.fromEntries(
    Object.entries(file.points).map(([game, given]) => [game, pointsFor(game, given, games)]),
  );
}
