// What the handout asks of the source.
import type { Candidate } from '../../../code-check/checker.ts';
import type { Check } from '../../../code-check/report.ts';
import type { CodeNote } from '../../../code-check/submission/submission.ts';
import type { SourceText } from '../../../cpp/syntax.ts';

const FILES = ['Dice_game.cpp', 'Dice.cpp', 'Die.cpp', 'Dice.h', 'Die.h'];
const MEMBERS = { Die: ['roll', 'getValue'], Dice: ['add_die', 'roll_all', 'get_dice'] };

const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
const isCalled = (path: string, name: string): boolean => baseName(path).toLowerCase() === name.toLowerCase();
const list = (items: readonly string[]): string => new Intl.ListFormat('en-GB').format(items);

export function hasFile(files: readonly SourceText[], wanted: string): boolean {
  return files.some(({ name }) => isCalled(name, wanted));
}

function splitFault({ source, program }: Candidate, name: string): string | undefined {
  const declared = source.classes.some((found) => found.name === name && isCalled(found.file, `${name}.h`));
  if (!declared) return `The class ${name} is not declared in ${name}.h.`;
  const defined = [...source.functions, ...program.functions].some(
    (found) => found.name.split('::').at(-2) === name && isCalled(found.file, `${name}.cpp`),
  );
  return defined ? undefined : `None of ${name}’s functions is defined in ${name}.cpp.`;
}

export function filesCheck(candidate: Candidate): Check {
  const missing = FILES.filter((name) => !hasFile(candidate.files, name));
  const fault =
    missing.length > 0
      ? `${list(missing)} ${missing.length > 1 ? 'are' : 'is'} missing. The handout asks for ${list(FILES)}.`
      : (splitFault(candidate, 'Die') ?? splitFault(candidate, 'Dice'));
  return {
    id: 'five-files',
    group: 'handout',
    title: 'Five files, with each class in a .h and a .cpp',
    passed: !fault,
    message: fault ?? 'All five files are here, and both classes are split.',
    hint:
      fault &&
      'Each class is declared in its own .h, and its functions are written in its own .cpp. main goes in Dice_game.cpp.',
  };
}

export function exceptionsCheck({ source }: Candidate): Check {
  const check = { id: 'try-throw-catch', group: 'handout', title: 'It uses try, throw and catch' } as const;
  const missing = ['try', 'throw', 'catch'].filter((word) =>
    word === 'throw' ? source.throws.length === 0 : !source.words.has(word),
  );
  if (missing.length === 0)
    return {
      ...check,
      passed: true,
      place: source.throws[0],
      message: 'It has all three. A throw that good dice never reach is normal.',
    };
  return {
    ...check,
    passed: false,
    message: `The handout asks for try, throw and catch, and the code has no ${missing.join(' and no ')}.`,
    hint: 'What could go wrong with a die, or with a set of dice? Throw when it does, and catch it where the game is played.',
  };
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
      message: `The handout’s five files do not include ${list(extraFiles)}.`,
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
      file: extra[0].file,
      line: extra[0].line,
      message: `The handout’s classes do not have ${list([...new Set(extra.map(({ name }) => name))])}. Adding to them is no fault.`,
    });
  return notes;
}
