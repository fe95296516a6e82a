// Builds listings with the real compiler, and runs them.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAME_IDS, loadGame } from '../../src/lib/catalogue.ts';
import { fileText, type Listing } from '../../src/lib/cpp/listing.ts';
import type { RngId } from '../../src/lib/dice/platforms.ts';
import { DEFAULT_SETUP, type Setup } from '../../src/lib/engine/setup.ts';
import vectors from '../fixtures/rand-known-answers.json';

const WINDOWS = process.platform === 'win32';
const ABORTED = 134;

export const GAMES = await Promise.all(GAME_IDS.map((id) => loadGame(id)));

export const IN_ENGLISH = { ...process.env, LC_ALL: 'C' };

/** Compiles files, given by name, in `folder`. `command` is a compiler and its flags. */
export function compile(files: Record<string, string>, folder: string, command = ['g++']) {
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const [compiler, ...flags] = command;
  const sources = Object.keys(files).filter((name) => name.endsWith('.cpp'));
  const program = join(folder, WINDOWS ? 'program.exe' : 'program');
  const { status, stderr, error } = spawnSync(
    compiler,
    [...flags, '-Wall', '-Wextra', ...sources, '-o', program],
    {
      cwd: folder,
      env: IN_ENGLISH,
      encoding: 'utf8',
    },
  );
  if (status !== 0) throw error ?? new Error(`${compiler} failed:\n${stderr}`);
  return { program, diagnostics: stderr };
}

export function filesOf(listing: Listing) {
  return Object.fromEntries(listing.files.map((file) => [file.name, fileText(file)]));
}

export function argumentsFor({ seed, games }: Setup) {
  return games === undefined ? [String(seed)] : [String(seed), String(games)];
}

/** The exit code is the one that a Unix shell would report. */
export function execute(program: string, args: string[] = [], input = '') {
  const { status, signal, stdout, error } = spawnSync(program, args, {
    cwd: join(program, '..'),
    encoding: 'utf8',
    input,
    maxBuffer: Infinity,
    timeout: 60_000,
  });
  // A program may end without reading all of its input.
  if (error && (error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
  const aborted = signal === 'SIGABRT' || (WINDOWS && status === 3);
  return {
    stdout: WINDOWS ? stdout.replaceAll('\r\n', '\n') : stdout,
    exitCode: aborted ? ABORTED : (status ?? signal),
  };
}

const PROBE = `#include <stdio.h>
#include <stdlib.h>
int main() { srand(0); rand(); printf("%d", rand()); }`;

let hostRng: RngId | undefined;

/** A setup with this machine's own rand(), which is told by its known answers for seed 0. */
export function hostSetup(folder: string): Setup {
  if (!hostRng) {
    const second = Number(execute(compile({ 'probe.cpp': PROBE }, folder).program).stdout);
    hostRng = vectors.generators.find(({ seeds }) => seeds[0].raw[1] === second)?.id as RngId | undefined;
  }
  if (!hostRng) throw new Error("This machine's rand() is none of the six that DiceStep knows.");
  return { ...DEFAULT_SETUP, rng: hostRng };
}
