// The zip that Gradescope builds an autograder from: two scripts, the rubric, and this very command line.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { strToU8, zipSync, type Zippable } from 'fflate';
import compilerFiles from 'virtual:compiler-files';
import { loadCheckers, type GameId } from '../../lib/catalogue.ts';
import { requirePointsFor, rubricText } from '../../lib/code-check/marks/rubric.ts';
import { limitedTo, markedGames } from '../../lib/code-check/marks/scheme.ts';
import { rubricAt } from '../code-check/marking-files.ts';
import { writing } from '../output.ts';
import runAutograder from './run_autograder?raw';
import setup from './setup.sh?raw';

const EXECUTABLE = { os: 3, attrs: 0o100755 * 0x10000 } as const;

/** From the folder that the built command line is in. */
const beside = (path: string): URL => new URL(/* @vite-ignore */ path, import.meta.url);

export async function writeAutograder(game: GameId, out: string, rubricPath?: string): Promise<void> {
  const games = markedGames(await loadCheckers());
  const rubric = rubricAt(rubricPath, games);
  requirePointsFor([game], { games, rubric });
  const script = (text: string): Zippable[string] => [strToU8(text.replaceAll('\r', '')), EXECUTABLE];
  const files: Zippable = {
    'setup.sh': script(setup),
    run_autograder: script(runAutograder),
    'rubric.json': strToU8(rubricText(limitedTo([game], rubric))),
    'dicestep/package.json': strToU8('{ "type": "module" }\n'),
  };
  for (const name of readdirSync(beside('./')))
    files[`dicestep/cli/${name}`] = readFileSync(beside(`./${name}`));
  for (const path of [...compilerFiles.map((file) => file.path), 'llvm-licence.txt'])
    files[`dicestep/site/${path}`] = [readFileSync(beside(`../site/${path}`)), { level: 0 }];
  writing(out, () => writeFileSync(out, zipSync(files)));
}
