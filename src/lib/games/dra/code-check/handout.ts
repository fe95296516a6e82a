// What the handout asks of the source.
import { baseName } from '../../../base/paths.ts';
import { listOf } from '../../../base/words.ts';
import type { Candidate } from '../../../code-check/checker.ts';
import { fail, pass, type Fault, type Rule } from '../../../code-check/testing/rules.ts';
import type { Check } from '../../../code-check/report.ts';
import type { CodeNote } from '../../../code-check/submission/submission.ts';
import { placeOf } from '../../../cpp/listing.ts';
import type { SourceText } from '../../../cpp/syntax.ts';

const FILES = ['Dice_game.cpp', 'Dice.cpp', 'Die.cpp', 'Dice.h', 'Die.h'];
const MEMBERS = { Die: ['roll', 'getValue'], Dice: ['add_die', 'roll_all', 'get_dice'] };

const isCalled = (path: string, name: string): boolean => baseName(path).toLowerCase() === name.toLowerCase();

export function hasFile(files: readonly SourceText[], wanted: string): boolean {
  return files.some(({ name }) => isCalled(name, wanted));
}

function splitFault({ source, program }: Candidate, name: string): Fault | undefined {
  const declared = source.classes.some((found) => found.name === name && isCalled(found.file, `${name}.h`));
  if (!declared) return { message: `The class ${name} is not declared in ${name}.h.` };
  const members = [...source.functions, ...program.functions].filter(
    (found) => found.name.split('::').at(-2) === name,
  );
  return members.some(({ file }) => isCalled(file, `${name}.cpp`))
    ? undefined
    : {
        message: `None of ${name}’s functions is defined in ${name}.cpp.`,
        isUnwritten: members.length === 0,
      };
}

export const FIVE_FILES: Rule = {
  id: 'five-files',
  group: 'handout',
  title: 'Five files, with each class in a .h and a .cpp',
};

export const TRY_THROW_CATCH: Rule = {
  id: 'try-throw-catch',
  group: 'handout',
  title: 'It uses try, throw and catch',
};

export function filesCheck(candidate: Candidate): Check {
  const missing = FILES.filter((name) => !hasFile(candidate.files, name));
  const fault =
    missing.length > 0
      ? {
          message:
            missing.length === FILES.length
              ? `The handout asks for five files: ${listOf(FILES, 'and')}.`
              : `${listOf(missing, 'and')} ${missing.length > 1 ? 'are' : 'is'} missing. The handout asks for ${listOf(FILES, 'and')}.`,
        }
      : (splitFault(candidate, 'Die') ?? splitFault(candidate, 'Dice'));
  const hint =
    'Each class is declared in its own .h, and its functions are written in its own .cpp. main goes in Dice_game.cpp.';
  return fault
    ? fail(FIVE_FILES, { ...fault, hint })
    : pass(FIVE_FILES, 'All five files are here, and both classes are split.');
}

export function exceptionsCheck({ source }: Candidate): Check {
  const missing = ['try', 'throw', 'catch'].filter((word) =>
    word === 'throw' ? source.throws.length === 0 : !source.words.has(word),
  );
  const found = pass(TRY_THROW_CATCH, 'It has all three. A throw that good dice never reach is normal.');
  if (missing.length === 0) return { ...found, place: source.throws[0] };
  return fail(TRY_THROW_CATCH, {
    isUnwritten: true,
    message: `The handout asks for try, throw and catch, and the code has no ${missing.join(' and no ')}.`,
    hint: 'What could go wrong with a die, or with a set of dice? Throw when it does, and catch it where the game is played.',
  });
}

export function sourceNotes({ files, source }: Candidate): CodeNote[] {
  const notes: CodeNote[] = [];
  const extraFiles: string[] = [];
  for (const { name } of files) {
    const wanted = FILES.find((file) => isCalled(name, file));
    if (!wanted) extraFiles.push(name);
    else if (wanted !== baseName(name))
      notes.push({
        id: 'file-name-case',
        file: name,
        message: `The handout spells ${baseName(name)} as ${wanted}. Rename it before you hand it in.`,
      });
  }
  if (extraFiles.length > 0 && files.length > FILES.length)
    notes.push({
      id: 'extra-files',
      message: `The handout’s five files do not include ${listOf(extraFiles, 'and')}.`,
    });
  const extra = Object.entries(MEMBERS).flatMap(([owner, members]) =>
    source.functions.filter(({ name }) => {
      const [scope, member] = name.split('::').slice(-2);
      return scope === owner && member && ![...members, owner, `~${owner}`].includes(member);
    }),
  );
  if (extra.length > 0)
    notes.push({
      id: 'extra-functions',
      ...placeOf(extra[0]),
      message: `The handout’s classes do not have ${listOf([...new Set(extra.map(({ name }) => name))], 'and')}. Adding to them is no fault.`,
    });
  return notes;
}
