// What the handout asks of the code, besides the game's rules.
import { listOf } from '../../../base/words.ts';
import type { Candidate } from '../../../code-check/checker.ts';
import type { Check } from '../../../code-check/report.ts';
import type { CodeNote } from '../../../code-check/submission/submission.ts';
import { fail, pass, untested, type Fault, type Rule } from '../../../code-check/testing/rules.ts';
import { hasOwnGenerator } from '../../../code-check/testing/sampling.ts';
import { placeOf } from '../../../cpp/listing.ts';
import type { Definition, SourceFacts } from '../../../cpp/source-facts.ts';

export const FUNCTION_NAMES = ['rollDie', 'playerTurn', 'playerVSplayer', 'worldChampionship'] as const;
export type FunctionName = (typeof FUNCTION_NAMES)[number];

const SIGNATURES: Readonly<Record<FunctionName, { returns: string; parameters: readonly string[] }>> = {
  rollDie: { returns: 'int', parameters: [] },
  playerTurn: { returns: 'int', parameters: ['int round'] },
  playerVSplayer: { returns: 'char', parameters: [] },
  worldChampionship: { returns: 'void', parameters: ['int games'] },
};

function signatureOf(name: FunctionName): string {
  return `${SIGNATURES[name].returns} ${name}(${SIGNATURES[name].parameters.join(', ')})`;
}

const isExtra = ({ name }: Definition): boolean => !['main', ...FUNCTION_NAMES].includes(name);

/** Whether a function is missing, or does not yet roll or call anything that could. */
export function isUnwritten({ source, program }: Candidate, name: FunctionName): boolean {
  const found = source.functions.find((one) => one.name.toLowerCase() === name.toLowerCase());
  if (!found) return !program.functions.some((one) => one.name === name);
  const rollers = [
    'rand',
    'random',
    'rand_s',
    ...source.functions.map((one) => one.name.replace(/.*::/, '')),
  ];
  const hasGenerator =
    name === 'rollDie' &&
    (hasOwnGenerator(source) || [...source.code.values()].some((code) => /#\s*define.*rand/.test(code)));
  return !hasGenerator && !rollers.some((roller) => found.words.has(roller));
}

const canCall = ({ program }: Candidate, name: FunctionName): boolean =>
  program.functions.some(
    (one) => one.name === name && one.callableWith === SIGNATURES[name].parameters.length,
  );

/** Why a function cannot be tested, if it cannot. */
export function refusalFor(candidate: Candidate, name: FunctionName): Fault | undefined {
  const { program, source } = candidate;
  if (isUnwritten(candidate, name)) return { message: `${name} is not written yet.` };
  if (canCall(candidate, name)) return undefined;
  const isLeftOut =
    source.functions.some((one) => one.name === name) && !program.functions.some((one) => one.name === name);
  return isLeftOut
    ? {
        message: `${name} is static or inline and never used, so the compiler left it out. Call it from main.`,
      }
    : {
        message: `${name} cannot be called as the handout declares it.`,
        hint: `The handout asks for ${signatureOf(name)}.`,
      };
}

const JOBS: Readonly<Record<FunctionName, string>> = {
  rollDie: 'returns one face, from rand()',
  playerTurn: 'rolls two dice, prints them and the turn’s score, and returns that score',
  playerVSplayer: 'plays one game of eleven rounds, and returns the winner’s letter',
  worldChampionship: 'plays that many games, and prints each player’s wins',
};

const FOUR_FUNCTIONS: Rule = {
  id: 'four-functions',
  group: 'handout',
  title: 'The handout’s four functions',
  isPrerequisite: true,
};

function functionsCheck(candidate: Candidate): Check {
  const { source } = candidate;
  for (const name of FUNCTION_NAMES) {
    const found = source.functions.find((one) => one.name.toLowerCase() === name.toLowerCase());
    const isAsAsked = found?.name === name && found.parameters.length === SIGNATURES[name].parameters.length;
    if (found && !isAsAsked && !canCall(candidate, name))
      return fail(FOUR_FUNCTIONS, {
        message: `The handout asks for ${signatureOf(name)}. Yours is ${found.name}(${found.parameters.join(', ')}).`,
        hint: 'A grader calls each function by its name, capitals included, and with exactly those parameters.',
        place: placeOf(found),
      });
  }
  const missing = FUNCTION_NAMES.filter((name) => isUnwritten(candidate, name));
  if (missing.length === 0) return pass(FOUR_FUNCTIONS, 'All four are there.');
  return fail(FOUR_FUNCTIONS, {
    message: `${listOf(missing, 'and')} ${missing.length === 1 ? 'is' : 'are'} not written yet.`,
    hint: `\`${signatureOf(missing[0])}\` ${JOBS[missing[0]]}.`,
    place: placeOf(source.functions.find(({ name }) => name === missing[0])),
    isUnwritten: true,
  });
}

const LOOPS = (
  [
    ['round-loop', 'playerVSplayer'],
    ['game-loop', 'worldChampionship'],
  ] as const
).map(([id, name]) => ({ id, name, group: 'handout', title: `A for loop in ${name}` }) as const);

export const HANDOUT_RULES: readonly Rule[] = [FOUR_FUNCTIONS, ...LOOPS];

function loopCheck(candidate: Candidate, { name, ...rule }: (typeof LOOPS)[number]): Check {
  const { functions } = candidate.source;
  const found = functions.find((one) => one.name === name);
  if (!found || isUnwritten(candidate, name)) return untested(rule, `${name} is not written yet.`);
  const helpers = functions.filter((one) => isExtra(one) && found.words.has(one.name));
  if ([found, ...helpers].some(({ words }) => words.has('for'))) return pass(rule, 'It has one.');
  return fail(rule, {
    message: `${name} has no for loop, and the handout asks for one.`,
    hint: 'The number of repeats is known before the loop starts, which is what a for loop is for.',
    place: placeOf(found),
  });
}

export function handoutChecks(candidate: Candidate): Check[] {
  return [functionsCheck(candidate), ...LOOPS.map((loop) => loopCheck(candidate, loop))];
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
