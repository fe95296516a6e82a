// What the handout asks of the code, besides the game's rules.
import { listOf } from '../../../base/words.ts';
import type { Candidate } from '../../../code-check/checker.ts';
import { fail, pass, untested } from '../../../code-check/grading.ts';
import type { Check } from '../../../code-check/report.ts';
import type { CodeNote } from '../../../code-check/submission/submission.ts';
import { placeOf } from '../../../cpp/listing.ts';
import type { Definition, SourceFacts } from '../../../cpp/source-facts.ts';

export const FUNCTION_NAMES = ['rollDie', 'playerTurn', 'playerVSplayer', 'worldChampionship'] as const;
export type FunctionName = (typeof FUNCTION_NAMES)[number];

export const SIGNATURES: Readonly<Record<FunctionName, { returns: string; parameters: readonly string[] }>> =
  {
    rollDie: { returns: 'int', parameters: [] },
    playerTurn: { returns: 'int', parameters: ['int round'] },
    playerVSplayer: { returns: 'char', parameters: [] },
    worldChampionship: { returns: 'void', parameters: ['int games'] },
  };

export function signatureOf(name: FunctionName): string {
  return `${SIGNATURES[name].returns} ${name}(${SIGNATURES[name].parameters.join(', ')})`;
}

const isExtra = ({ name }: Definition): boolean => !['main', ...FUNCTION_NAMES].includes(name);

function functionsCheck({ source, program }: Candidate): Check {
  const rule = { id: 'four-functions', group: 'handout', title: 'The handout’s four functions' } as const;
  const missing = FUNCTION_NAMES.filter((name) => {
    const takes = SIGNATURES[name].parameters.length;
    return (
      !program.functions.some((one) => one.name === name && one.callableWith === takes) &&
      !source.functions.some((one) => one.name === name && one.parameters.length === takes)
    );
  });
  if (missing.length === 0) return pass(rule, 'All four are there.');
  const near = source.functions.find(({ name }) =>
    missing.some((wanted) => wanted.toLowerCase() === name.toLowerCase()),
  );
  return fail(rule, {
    message: `The handout asks for ${listOf(missing.map(signatureOf), 'and')}.${near ? ` Yours is ${near.name}(${near.parameters.join(', ')}).` : ''}`,
    hint: 'A grader calls each function by its name, capitals included, and with exactly those parameters.',
    place: placeOf(near),
  });
}

function loopCheck({ functions }: SourceFacts, name: FunctionName, id: string): Check {
  const rule = { id, group: 'handout', title: `A for loop in ${name}` } as const;
  const found = functions.find((one) => one.name === name);
  if (!found) return untested(rule, `${name} is not written yet.`);
  const helpers = functions.filter((one) => isExtra(one) && found.words.has(one.name));
  if ([found, ...helpers].some(({ words }) => words.has('for'))) return pass(rule, 'It has one.');
  return fail(rule, {
    message: `${name} has no for loop, and the handout asks for one.`,
    hint: 'The number of repeats is known before the loop starts, which is what a for loop is for.',
    place: placeOf(found),
  });
}

export function handoutChecks(candidate: Candidate): Check[] {
  return [
    functionsCheck(candidate),
    loopCheck(candidate.source, 'playerVSplayer', 'round-loop'),
    loopCheck(candidate.source, 'worldChampionship', 'game-loop'),
  ];
}

export function handoutNotes({ functions }: SourceFacts): CodeNote[] {
  const plain = (text: string): string => text.replace(/\b(const|static|inline|extern)\b|\s/g, '');
  const notes: CodeNote[] = FUNCTION_NAMES.flatMap((name) => {
    const found = functions.find((one) => one.name === name);
    if (found?.parameters.length !== SIGNATURES[name].parameters.length) return [];
    const written = `${found.returns} ${name}(${found.parameters.join(', ')})`;
    if (plain(written) === plain(signatureOf(name))) return [];
    const message = `The handout has ${signatureOf(name)}, and yours is ${written}.`;
    return { id: 'signature', ...placeOf(found), message };
  });
  const extras = functions.filter(isExtra);
  const names = extras.map(({ name }) => name);
  const message = `Functions beyond the handout’s four need the instructor’s approval: ${listOf(names, 'and')}.`;
  return extras.length > 0 ? [...notes, { id: 'extra-functions', ...placeOf(extras[0]), message }] : notes;
}
