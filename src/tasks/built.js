import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HIDE_FLAG, hidesSolutions } from './flags.js';
import { ensureInstalled } from './installed.js';
import { AS_PROGRESS, fail, ROOT, runTool } from './run.js';

export const CLI = join(ROOT, 'dist/cli/dicestep.js');
export const SITE = join(ROOT, 'dist/site');

const STAMP = join(ROOT, 'dist/sources.sha256');
/** Is there while dist/site has the solutions hidden. */
const HIDDEN_MARK = join(ROOT, 'dist/solutions-hidden');
const SOURCE_FOLDERS = ['src', 'static'];
const SETTINGS = ['package.json', 'package-lock.json', 'svelte.config.js', 'tsconfig.json', 'vite.config.ts'];

/**
 * Contents decide, since copying a folder or switching branches makes file times meaningless.
 * @returns {string}
 */
function hashSources() {
  const hash = createHash('sha256').update(hidesSolutions() ? 'outlines' : 'listings');
  const sources = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  );
  for (const path of [...sources.sort(), ...SETTINGS])
    if (statSync(join(ROOT, path), { throwIfNoEntry: false })?.isFile())
      hash.update(`\0${path}\0`).update(readFileSync(join(ROOT, path)));
  return hash.digest('hex');
}

/** Writes .svelte-kit/, which tsconfig.json extends. */
export function ensureSynced() {
  ensureInstalled();
  if (!runTool('svelte-kit', ['sync'], AS_PROGRESS)) fail('svelte-kit sync failed.');
}

/** Builds the site and the command line, unless dist/ was built from these very sources and settings. */
export function ensureBuilt() {
  ensureInstalled();
  const hash = hashSources();
  const outputs = [STAMP, CLI, join(SITE, 'index.html')];
  if (outputs.every(existsSync) && readFileSync(STAMP, 'utf8') === hash) return;
  console.error('Building…');
  rmSync(STAMP, { force: true });
  ensureSynced();
  // Warnings and errors are on standard error; the rest is advice about other ways to serve.
  /** @type {import('./run.js').Options} */
  const options = { stdio: ['ignore', 'ignore', 'inherit'], env: { ...process.env, NODE_ENV: 'production' } };
  for (const mode of ['production', 'cli'])
    if (!runTool('vite', ['build', '--mode', mode, '--logLevel', 'warn'], options)) fail('The build failed.');
  writeFileSync(STAMP, hash);
  if (hidesSolutions()) return writeFileSync(HIDDEN_MARK, '');
  if (existsSync(HIDDEN_MARK))
    console.error(
      `dist/site now SHOWS the solutions, which its last build hid. To hide them again, build with ${HIDE_FLAG}.`,
    );
  rmSync(HIDDEN_MARK, { force: true });
}
