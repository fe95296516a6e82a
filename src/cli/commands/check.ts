import { Option, type Command } from 'commander';
import { checkOutput } from '../../lib/output-check/check-output.ts';
import { checkCsv } from '../../lib/base/csv.ts';
import type { Note, Report } from '../../lib/output-check/report.ts';
import { checkRow, type CheckRow } from '../../lib/output-check/rows.ts';
import { MOST_BYTES } from '../../lib/base/text.ts';
import { GAME_IDS, type GameId } from '../../lib/catalogue.ts';
import type { RngId } from '../../lib/dice/platforms.ts';
import { compareSeed, type SeedComparison } from '../../lib/output-check/seeds/compare.ts';
import { searchSeeds } from '../../lib/output-check/seeds/search.ts';
import { parseTime } from '../../lib/output-check/seeds/time.ts';
import { InputError, listOf } from '../../lib/base/input-error.ts';
import { DEFAULT_SETUP } from '../../lib/engine/setup.ts';
import { parseId, parseRng, parseSeed } from '../../lib/base/parse.ts';
import { checkText, tallyText, type Checked } from '../output-check/report-text.ts';
import { examples } from '../help.ts';
import { inputsAt, STANDARD_INPUT } from '../output-check/input-files.ts';
import { rngHelp, seedOption } from '../options.ts';
import { jsonText, print } from '../output.ts';

const FOUND_FAULT = 1;
const CANNOT_OPEN = 2;

interface Flags {
  readonly game?: string;
  readonly seed?: string;
  readonly rng?: string;
  readonly ranAt?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
}

interface Settings {
  readonly game?: GameId;
  readonly seed?: number;
  readonly rng?: RngId;
  readonly around: number;
  /** The user said when or where the program ran, and so wants to hear about its seed. */
  readonly wantsSeed: boolean;
}

function readSettings({ game, seed, rng, ranAt }: Flags): Settings {
  return {
    game: game === undefined ? undefined : parseId('game', game, GAME_IDS),
    seed: seed === undefined ? undefined : parseSeed(seed),
    rng: rng === undefined ? undefined : parseRng(rng),
    around: ranAt === undefined ? Math.floor(Date.now() / 1000) : parseTime(ranAt),
    wantsSeed: ranAt !== undefined || rng !== undefined,
  };
}

function mismatchNotes({ rows, firstDifference, cause, message }: SeedComparison): Note[] {
  if (firstDifference === undefined || !cause) return [];
  const advice = [cause.message, cause.remove && `Delete: ${cause.remove}`, cause.add && `Add: ${cause.add}`];
  return [
    { id: 'seed-mismatch', message, line: rows[firstDifference].line },
    { id: `seed-${cause.proved ? '' : 'perhaps-'}${cause.id}`, message: advice.filter(Boolean).join(' ') },
  ];
}

function withSeeds(file: string, report: Report, { seed, rng, around, wantsSeed }: Settings): Checked {
  const rolls = report.games.flat();
  if (rolls.length === 0) return { row: checkRow(file, report, []) };
  if (seed === undefined) {
    const { matches, message } = searchSeeds(rolls, { around, rng });
    return {
      row: checkRow(file, report, matches),
      seedMessage: matches.length > 0 || wantsSeed ? message : undefined,
    };
  }
  const given = { seed, rng: rng ?? DEFAULT_SETUP.rng };
  const comparison = compareSeed(rolls, { ...given, around });
  if (comparison.matches) {
    const row = checkRow(file, report, [{ ...given, unseeded: false, swapped: false, mapping: 'modulo' }]);
    return { row, seedMessage: comparison.message };
  }
  const notes = [...report.notes, ...mismatchNotes(comparison)];
  return { row: checkRow(file, { ...report, notes }, searchSeeds(rolls, { around }).matches) };
}

function checkBytes(file: string, bytes: Uint8Array, settings: Settings): Checked {
  const report = checkOutput(bytes, { game: settings.game });
  const badLine = report.line === undefined ? undefined : report.lines[report.line - 1];
  return { ...withSeeds(file, report, settings), badLine };
}

function unopenedRow(file: string, message: string): CheckRow {
  const nothing = { lines: [], marks: [], games: [], covered: [], notes: [], truncated: false };
  return checkRow(file, { ...nothing, game: null, verdict: 'unreadable', message }, []);
}

async function check(paths: string[], flags: Flags): Promise<void> {
  const settings = readSettings(flags);
  const inputs = inputsAt(paths);
  const asText = !flags.json && !flags.csv;
  const rows: CheckRow[] = [];
  for (const input of inputs) {
    try {
      const checked = checkBytes(input.name, await input.read(MOST_BYTES + 1), settings);
      rows.push(checked.row);
      if (checked.row.verdict !== 'consistent' || checked.row.mistake) process.exitCode ||= FOUND_FAULT;
      if (asText) await print(checkText(checked) + (inputs.length > 1 ? '\n' : ''));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      console.error(`error: ${error.message}`);
      rows.push(unopenedRow(input.name, error.message));
      process.exitCode = CANNOT_OPEN;
    }
  }
  if (!asText) await print(flags.json ? jsonText(rows) : checkCsv(rows));
  else if (rows.length > 1) await print(tallyText(rows));
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description("check whether a program's console output follows the game's rules")
    .argument('<file...>', `saved output, a folder of such files, or ${STANDARD_INPUT} for standard input`)
    .option('--game <id>', `${listOf(GAME_IDS)} (default: work it out)`)
    .addOption(seedOption('default: look for it'))
    .option(
      '--rng <id>',
      `whose rand() was used; see below (default: try all, or ${DEFAULT_SETUP.rng} with --seed)`,
    )
    .option(
      '--ran-at <time>',
      'roughly when the program ran, in ISO 8601, for finding a clock seed (default: now)',
    )
    .addOption(new Option('--json', 'print an array with one object for each file').conflicts('csv'))
    .option('--csv', 'print a table with one row for each file')
    .addHelpText('after', rngHelp())
    .addHelpText(
      'after',
      '\nExit status:\n  0  every file is consistent and shows no mistake\n  1  some file is not\n  2  wrong usage, or a file cannot be opened',
    )
    .addHelpText(
      'after',
      examples({
        'check run.txt': 'one run',
        'check run.txt --seed 23 --rng msvc': "beside that seed's dice",
        'check class --ran-at 2026-03-14 --csv': 'a folder, as a spreadsheet',
      }),
    )
    .action(check);
}
