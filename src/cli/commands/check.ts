import { asInputError } from '../../lib/base/input-error.ts';
import { parseId, parseSeed, parseTime } from '../../lib/base/parse.ts';
import { idsWithChecker, loadOutputCheckers, type GameId } from '../../lib/catalogue.ts';
import { parseRng, type RngId } from '../../lib/dice/platforms.ts';
import { DEFAULT_SETUP } from '../../lib/engine/setup.ts';
import { checkOutput } from '../../lib/output-check/check-output.ts';
import type { OutputCheckers } from '../../lib/output-check/checker.ts';
import { MOST_BYTES, unreadable, type Note } from '../../lib/output-check/report.ts';
import { checkCsv, checkRow, type CheckRow } from '../../lib/output-check/rows.ts';
import { compareSeed, type SeedComparison } from '../../lib/output-check/seeds/compare.ts';
import { searchSeeds, type SeedMatch } from '../../lib/output-check/seeds/search.ts';
import { documented, exitHelp, RNG_HELP } from '../help.ts';
import { gameOption, jsonOption, seedOption } from '../options.ts';
import { inputsAt, STANDARD_INPUT } from '../output-check/input-files.ts';
import { checkText, type Checked } from '../output-check/report-text.ts';
import { CANNOT_OPEN, FOUND_FAULT, jsonText, print, tallyText } from '../output.ts';

const GAMES = idsWithChecker('output');

type Flags = Partial<Record<'game' | 'seed' | 'rng' | 'ranAt', string> & Record<'json' | 'csv', boolean>>;

interface Settings {
  readonly checkers: OutputCheckers;
  readonly game?: GameId;
  readonly seed?: number;
  readonly rng?: RngId;
  readonly around: number;
  /** The user said when or where the program ran, and so wants to hear about its seed. */
  readonly wantsSeed: boolean;
}

function mismatchNotes({ rows, firstDifference, cause, message }: SeedComparison): Note[] {
  if (firstDifference === undefined || !cause) return [];
  const advice = [cause.message, cause.remove && `Delete: ${cause.remove}`, cause.add && `Add: ${cause.add}`];
  return [
    { id: 'seed-mismatch', message, line: rows[firstDifference].line },
    { id: `seed-${cause.proved ? '' : 'perhaps-'}${cause.id}`, message: advice.filter(Boolean).join(' ') },
  ];
}

function checkBytes(file: string, bytes: Uint8Array, settings: Settings): Checked {
  const { checkers, game, seed, rng, around, wantsSeed } = settings;
  const report = checkOutput(checkers, bytes, { game });
  const checked = (seeds: readonly SeedMatch[], seedMessage?: string, more: Note[] = []): Checked => ({
    row: checkRow(checkers, file, { ...report, notes: [...report.notes, ...more] }, seeds),
    badLine: report.lines[(report.line ?? report.question?.line ?? 0) - 1],
    seedMessage,
  });
  const rolls = report.games.flat();
  if (rolls.length === 0) return checked([]);
  if (seed === undefined) {
    const { matches, message } = searchSeeds(rolls, { around, rng });
    return checked(matches, matches.length > 0 || wantsSeed ? message : undefined);
  }
  const given = { seed, rng: rng ?? DEFAULT_SETUP.rng };
  const comparison = compareSeed(rolls, { ...given, around });
  return comparison.matches
    ? checked([{ ...given, unseeded: false, swapped: false, mapping: 'modulo' }], comparison.message)
    : checked(searchSeeds(rolls, { around }).matches, undefined, mismatchNotes(comparison));
}

async function check(paths: string[], { game, seed, rng, ranAt, ...flags }: Flags): Promise<void> {
  const settings: Settings = {
    checkers: await loadOutputCheckers(),
    game: game === undefined ? undefined : parseId('game', game, GAMES),
    seed: seed === undefined ? undefined : parseSeed(seed),
    rng: rng === undefined ? undefined : parseRng(rng),
    around: ranAt === undefined ? Math.floor(Date.now() / 1000) : parseTime(ranAt),
    wantsSeed: ranAt !== undefined || rng !== undefined,
  };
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
      const { message } = asInputError(error);
      console.error(`error: ${message}`);
      rows.push(checkRow(settings.checkers, input.name, unreadable(message), []));
      process.exitCode = CANNOT_OPEN;
    }
  }
  const kinds = rows.map(({ verdict, mistake }) =>
    verdict === 'consistent' && mistake ? 'consistent but with a mistake' : verdict,
  );
  if (!asText) await print(flags.json ? jsonText(rows) : checkCsv(rows));
  else if (rows.length > 1) await print(tallyText('files', kinds));
}

const EXIT_HELP = exitHelp(
  'every file is consistent and shows no mistake',
  'some file is not',
  'wrong usage, or a file cannot be opened',
);
export const checkCommand = documented('check', [RNG_HELP, EXIT_HELP], {
  'check run.txt': 'one run',
  'check run.txt --seed 23 --rng msvc': "beside that seed's dice",
  'check class --ran-at 2026-03-14 --csv': 'a folder, as a spreadsheet',
})
  .description("check whether a program's console output follows the game's rules")
  .argument('<file...>', `saved output, a folder of such files, or ${STANDARD_INPUT} for standard input`)
  .addOption(gameOption(GAMES))
  .addOption(seedOption('default: look for it'))
  .option(
    '--rng <id>',
    `whose rand() was used; see below (default: try all, or ${DEFAULT_SETUP.rng} with --seed)`,
  )
  .option(
    '--ran-at <time>',
    'roughly when the program ran, in ISO 8601, for finding a clock seed (default: now)',
  )
  .addOption(jsonOption('file'))
  .option('--csv', 'print a table with one row for each file')
  .action(check);
