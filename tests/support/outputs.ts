import { readdirSync, readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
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

export function answerIn({ game, verdict, mistake = null, line = null, games }) {
  return { game, verdict, mistake, line, sums: games.flat().map(({ sum }) => sum) };
}

export const answer = (input, options?) => answerIn(checkOutput(input, options));

/** Whether at most `most` answers lead from a text's questions to all that is expected of it, every roll included. */
export function isSettled(text, expected, most = 3) {
  // The fewest answers first, since there are very many longer conversations.
  const conversations = [[]];
  for (const answers of conversations) {
    const report = checkOutput(text, { answers });
    if (!report.question && isDeepStrictEqual(answerIn(report), expected)) return true;
    if (report.question && answers.length < most)
      conversations.push(...report.question.answers.map((one) => [...answers, one]));
  }
  return false;
}
