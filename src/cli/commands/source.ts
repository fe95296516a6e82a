import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../lib/base/input-error.ts';
import { fileText } from '../../lib/cpp/listing.ts';
import type { SetupText } from '../../lib/engine/read-setup.ts';
import { documented, SCENARIO_HELP } from '../help.ts';
import { gameArgument, readGame, scenarioOption, tiesOption } from '../options.ts';
import { print, printable, systemReason } from '../output.ts';

function writing(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    const reason =
      (error as NodeJS.ErrnoException).code === 'EEXIST' ? 'it is a file, not a folder' : systemReason(error);
    throw new InputError(`Cannot write to "${printable(path)}": ${reason}. Choose another folder for --out.`);
  }
}

async function writeSource(id: string, { out, ...flags }: SetupText & { out: string }): Promise<void> {
  const { game, setup } = readGame(id, flags);
  if (out.trim() === '') throw new InputError('--out is empty. Name a folder, or use . for this one.');
  writing(out, () => mkdirSync(out, { recursive: true }));
  for (const file of game.listing(setup).files) {
    const path = join(out, file.name);
    const replaces = existsSync(path);
    writing(path, () => writeFileSync(path, fileText(file)));
    if (replaces) console.error(`Replaced ${printable(path)}`);
    await print(`${printable(path)}\n`);
  }
}

export const sourceCommand = documented('source', [SCENARIO_HELP], {
  'source dra --out dra': 'then: g++ dra/*.cpp && ./a.out 23',
  'source dra --scenario rethrow --out b': 'with that edit made',
})
  .description("write a game's C++ listing into a folder")
  .addArgument(gameArgument())
  .addOption(scenarioOption())
  .addOption(tiesOption())
  .requiredOption(
    '--out <dir>',
    'the folder, made if missing; files of the same name are replaced (required)',
  )
  .action(writeSource);
