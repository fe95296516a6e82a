import { readdirSync, readFileSync } from 'node:fs';
import { checkOutput } from './output-check.ts';

const fixture = (path: string) => new URL(`../fixtures/${path}`, import.meta.url);
const json = (path: string) => JSON.parse(readFileSync(fixture(path), 'utf8'));

const labels = ({ game, verdict, mistake, line, sums }) => ({ game, verdict, mistake, line, sums });

export const transcripts = json('transcripts/expected.json').map((entry) => ({
  name: entry.file as string,
  bytes: readFileSync(fixture(`transcripts/${entry.file}`)),
  expected: labels(entry),
}));

export const wordings = readdirSync(fixture('wordings')).flatMap((set) =>
  json(`wordings/${set}`).map((entry) => ({
    name: `${set}: ${entry.name}`,
    text: entry.text,
    expected: labels(entry),
  })),
);

export function answer(input, options?) {
  const { game, verdict, mistake = null, line = null, games } = checkOutput(input, options);
  return { game, verdict, mistake, line, sums: games.flat().map(({ sum }) => sum) };
}
