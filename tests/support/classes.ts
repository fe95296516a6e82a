// Makes a class of any size, as Canvas would hand it over.
import { readdirSync, readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import type { SourceText } from '../../src/lib/cpp/syntax.ts';

const FIXTURES = new URL('../../tests/fixtures/', import.meta.url);

/** The files of each folder of fixtures, laid over those of the one before. */
export function fixtureFiles(...folders: string[]): SourceText[] {
  const files = folders.flatMap((folder) =>
    readdirSync(new URL(folder, FIXTURES)).map((name) => ({
      name,
      text: readFileSync(new URL(`${folder}/${name}`, FIXTURES), 'utf8'),
    })),
  );
  return [...new Map(files.map((file) => [file.name, file])).values()];
}

/** Student N is `sN`, with the id 1000 + N. Every file ends in a comment of its own, so no build is reused. */
export function canvasZip(programs: SourceText[][], count = programs.length) {
  const files = Array.from({ length: count }, (_, index) =>
    programs[index % programs.length].map(({ name, text }, upload) => [
      `s${index + 1}_${1001 + index}_${50_000 + index * 10 + upload}_${name}`,
      strToU8(`${text}\n// ${index}\n`),
    ]),
  );
  return Buffer.from(zipSync(Object.fromEntries(files.flat())));
}

/** Right programs in eight styles, and twelve with one mistake each. */
export const draPrograms = () => [
  ...['early-returns', 'flags', 'game-class', 'references', 'switch-enum'].map((style) =>
    fixtureFiles(`styles/seen/dra-${style}`),
  ),
  ...['recursion', 'roll-history'].map((style) => fixtureFiles(`styles/unseen/dra-${style}`)),
  fixtureFiles('submissions/dra/base'),
  ...[
    'craps-rules',
    'face-out-of-range',
    'first-roll-made-key',
    'first-roll-rules-in-loop',
    'key-overwritten',
    'no-loop',
    'no-try',
    'no-verdict',
    'rolls-after-end',
    'rolls-copies',
    'wrong-sum',
    'play-again',
  ].map((fault) => fixtureFiles('submissions/dra/base', `submissions/dra/${fault}`)),
];
