import { strToU8 } from 'fflate';
import { expect, it } from 'vitest';
import { fillGradebook, likelyAssignment } from '../../../src/lib/code-check/marks/fill-gradebook.ts';
import { readGradebook } from '../../../src/lib/code-check/marks/gradebook.ts';

const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section,Lab 4 (880),Lab 5 (881),Current Score
,,,,,Manual Posting,,
Points Possible,,,,,10.00,20.00,(read only)
"Roe, Ann",1201,007,aroe,A,8.00,,80
"Müller, Zoë",1202,008,zm,A,-1,,=1
"Poe, Bo",1203,009,bpoe,A,9.00,,90
`;
const MOODLE = `Identifier,Full name,Group,Grade,Maximum Grade,Last modified (submission),Last modified (grade),Feedback comments
Participant 5,Ann Roe,Team B,,10.00,today,-,
Participant 6,Bo Poe,Team A,,10.00,today,-,Earlier
Participant 7,Cy Lee,Team A,,10.00,today,-,
`;

const marked = (student: object, score: number | null = 7, comment?: string) => ({
  student: { key: '', name: 'someone', id: null, ...student },
  mark: { score, maxScore: 14, comment },
});
const canvas = (id: string, score?: number | null) => marked({ site: 'canvas', id }, score);

function filled(file: string | Uint8Array, ...marks: ReturnType<typeof marked>[]) {
  const book = readGradebook(typeof file === 'string' ? strToU8(file) : file);
  return fillGradebook(book, likelyAssignment(book), marks);
}

it('Canvas’s marks go by id into the empty assignment, scaled, and no other cell changes', () => {
  const { text, summary, problems } = filled(
    CANVAS,
    canvas('1201', 14),
    canvas('1202', null),
    canvas('1299'),
  );
  expect(text).toBe(`\uFEFF${CANVAS.replace('8.00,,', '8.00,20,')}`);
  expect(summary).toMatch(/^1 mark went into the column “Lab 5 \(881\)”.*out of 20/);
  expect(problems).toEqual([
    expect.stringMatching(/not found in the gradebook: someone \(1299\)/),
    expect.stringMatching(/a person has to mark them: someone \(1202\)/),
    expect.stringMatching(/no hand-in: Poe, Bo/),
  ]);
});

it('Mixed line ends are read, and one inside a cell is kept', () => {
  const file = MOODLE.replace('Earlier', '"One\r\ntwo"');
  expect(filled(file.replace('-,\n', '-,\r\n')).text).toBe(file);
});

it('With two assignments that could be meant, none is guessed', () => {
  expect(likelyAssignment(readGradebook(strToU8(CANVAS.replace(/[89]\.00|-1/g, ''))))).toBeUndefined();
});

it.each([
  ['a folder’s name', { name: 'ann_roe' }, 'Roe'],
  ['a name with accents', { name: 'Zoë Müller'.normalize('NFD') }, 'Müller'],
  ['a name without them', { name: 'Zoe Muller' }, undefined],
  ['a typed id', { id: '1203' }, 'Poe'],
  ['a Blackboard user', { site: 'blackboard', id: 'bpoe' }, 'Poe'],
  [
    'Gradescope’s student number',
    { site: 'gradescope', id: '1203', submitters: [{ name: 'A', ids: ['007'] }] },
    'Roe',
  ],
  ['another site’s number', { site: 'moodle', id: '1201' }, undefined],
  ['a namesake from Canvas', { site: 'canvas', id: '77', name: 'Ann Roe' }, undefined],
])('A student is matched by %s only if it is theirs', (_, student, surname) => {
  expect(/^"(.+?),.*,10,/m.exec(filled(CANVAS, marked(student)).text)?.[1]).toBe(surname);
});

it('A row that two hand-ins match, or that is excused, is left alone', () => {
  const file = CANVAS.replace('Lab 4 (880)', 'Notes').replace('9.00,', '9.00,EX');
  const { text, problems } = filled(file, canvas('1201'), marked({ name: 'Ann Roe' }), canvas('1203'));
  expect(text).toBe(`\uFEFF${file}`);
  expect(problems.join()).toMatch(/two hand-ins.*excused/);
});

it('Moodle gets the grade, and a comment that stays text', () => {
  const { text } = filled(
    MOODLE,
    marked({ site: 'moodle', id: '5', name: 'Ann Roe' }, 7, '=Use <vector>\n& rest'),
    marked({ site: 'moodle', id: '6' }, 14),
  );
  expect(text).toBe(
    MOODLE.replace('B,,10.00,today,-,', "B,5,10.00,today,-,'=Use &lt;vector&gt;<br>&amp; rest").replace(
      'Poe,Team A,',
      'Poe,Team A,10',
    ),
  );
});

it('A team’s mark goes to its members, and not to the participant with its number', () => {
  expect(filled(MOODLE, marked({ site: 'moodle', id: '5', name: 'Team A' })).text).toBe(
    MOODLE.replaceAll('Team A,', 'Team A,5'),
  );
});

it.each([
  'ID;Vollständiger Name;Bewertung;Bestwertung;Zuletzt geändert (Abgabe);Zuletzt geändert (Bewertung)',
  'Identifiant;Nom complet;Résultat;Maximum;Modifié (travail remis);Modifié (note)',
])('A worksheet headed %s, saved by Excel, keeps its separator and its decimal comma', (header) => {
  const file = `Marks\r\n${header}\r\nTeilnehmer/in5;Zoë;;7,00;heute;-\r\n`;
  expect(filled(Buffer.from(file, 'latin1'), marked({ site: 'moodle', id: '5' })).text).toBe(
    `\uFEFF${file.replace(';;', ';3,5;')}`,
  );
});

it.each([
  ['', /is empty/],
  ['PK\x03\x04\x14\0\x06\0', /Office document/],
  ['name,mark\nAnn,', /begins "name,mark"/],
  [CANVAS.replace(',ID,', ',Number,'), /no column "ID"/],
  [CANVAS.replace(/ \(88\d\)/g, ''), /no column for an assignment/],
  [CANVAS.split('\n')[0], /no students/],
  [CANVAS.replace('"Poe, Bo"', '"Poe, Bo'), /row 6 has a quotation mark/],
  [CANVAS.replace('"Poe, Bo"', 'Poe, Bo'), /row 6 has more cells/],
  [MOODLE.replace(',Grade,', ',Mark,'), /no column "Grade"/],
  [MOODLE.replace('10.00', '#REF!'), /same number in every row/],
  ['ID,Name,Bewertung,Skala,Geändert (Bewertung)\nTeilnehmer/in5,A,,"nein\nja",-', /on a scale/],
  [MOODLE.replace('Maximum Grade', 'Scale'), /on a scale/],
])('Gradebook %# is refused with its cause', (text, cause) => {
  expect(() => readGradebook(strToU8(text))).toThrow(cause);
});
