import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import type { Plugin } from 'vite';
import { CORE_NAME, loadLlvm } from '../lib/compiler/llvm.ts';
import { MOST_COMPILER_MEMORY, PAGE } from '../lib/compiler/memory.ts';
import { prebuild, PREBUILT_NAME } from '../lib/compiler/prebuilt.ts';
import { ROOT } from '../tasks/run.js';

const BUNDLE = createRequire(import.meta.url).resolve('@yowasp/clang');
const PACKAGE = join(dirname(BUNDLE), '..');
const NAMES = [
  CORE_NAME,
  'llvm.core2.wasm',
  'llvm.core3.wasm',
  'llvm.core4.wasm',
  'llvm-resources.tar',
  PREBUILT_NAME,
];

const { version } = JSON.parse(readFileSync(join(PACKAGE, 'package.json'), 'utf8')) as { version: string };

const source = (path: string): string => readFileSync(join(ROOT, 'src/lib/compiler', path), 'utf8');
const RUNTIME = Object.fromEntries(
  readdirSync(join(ROOT, 'src/lib/compiler/runtime')).map((name) => [name, source(`runtime/${name}`)]),
);
/** Browsers keep the compiler's files by address, so ours gets a new one when its sources change. */
const PREBUILT_HASH = createHash('sha256')
  .update(JSON.stringify([RUNTIME, source('flags.ts'), source('prebuilt.ts')]))
  .digest('hex')
  .slice(0, 12);

const MOST_PAGES = MOST_COMPILER_MEMORY / PAGE;
const MARKS: Readonly<Record<string, string>> = {
  [PREBUILT_NAME]: `${PREBUILT_HASH}.`,
  [CORE_NAME]: `${MOST_PAGES}.`,
};

/** Not `.gz`, which some hosts would serve as an encoding and others as a file. */
const servedPath = (name: string): string => `compiler/${version}/${MARKS[name] ?? ''}${name}.bin`;

/** LLVM's memory section allows it 4 GB, which a few lines of macros will use. The limit is three bytes of LEB128. */
function withMemoryLimit(core: Buffer): Buffer {
  // eslint-disable-next-line no-control-regex -- these are bytes
  const section = /\x05\x07\x01\x01..(?=\x80\x80\x04\x06)/s.exec(core.toString('latin1', 0, 1 << 20));
  if (!section) throw new Error('@yowasp/clang has changed: its memory section is not as expected');
  core.set(
    [0x80 | (MOST_PAGES & 0x7f), 0x80 | ((MOST_PAGES >> 7) & 0x7f), MOST_PAGES >> 14],
    section.index + section[0].length,
  );
  return core;
}

async function contentsOf(name: string): Promise<Uint8Array> {
  if (name === PREBUILT_NAME)
    return zipSync(await prebuild(await loadLlvm(await import('@yowasp/clang')), RUNTIME), { level: 0 });
  const file = readFileSync(join(dirname(BUNDLE), name));
  return name === CORE_NAME ? withMemoryLimit(file) : file;
}

/** Gzipped, each file is under the 25 MB that some hosts allow. Making one takes seconds, so it is kept. */
export async function gzipped(name: string): Promise<Buffer> {
  const kept = join(PACKAGE, '../../.cache/dicestep', servedPath(name));
  if (!existsSync(kept)) {
    mkdirSync(dirname(kept), { recursive: true });
    writeFileSync(`${kept}.${process.pid}`, gzipSync(await contentsOf(name)));
    renameSync(`${kept}.${process.pid}`, kept);
  }
  return readFileSync(kept);
}

async function listOfFiles(): Promise<string> {
  const files = NAMES.map(async (name) => ({
    name,
    path: servedPath(name),
    bytes: (await gzipped(name)).length,
  }));
  return `export default ${JSON.stringify(await Promise.all(files))};`;
}

const PATCHES: readonly (readonly [pattern: RegExp, replacement: string])[] = [
  // It asks us for its files by name. As it stands, Vite would emit them whole.
  [/new URL\((["`])\.\/([\w.${}-]+)\1, import\.meta\.url\)/g, '$1$2$1'],
  [/_fs \|\| await import\("node:fs\/promises"\)/, '_fs'],
  [
    /^var fetch2;[^]*?^var fetch_default = fetch2;/m,
    'var fetch_default, givenCore;\nexport function useFiles(open, core) { fetch_default = open; givenCore = core; }',
  ],
  [/"llvm\.core\.wasm": /, '$&givenCore ?? '],
  // It would read the environment twice for each system call.
  [/!globalThis\?\.process\?\.env\?\.JCO_DEBUG/, 'true'],
  [/(#instantiate\(getCoreModule, imports)\)\.then/, '$1, options.instantiate).then'],
];

function clangModule(): string {
  return PATCHES.reduce(
    (text, [pattern, replacement]) => {
      const patched = text.replace(pattern, replacement);
      if (patched === text)
        throw new Error(`@yowasp/clang has changed: its bundle no longer matches ${pattern}`);
      return patched;
    },
    readFileSync(BUNDLE, 'utf8'),
  );
}

/** Provides `virtual:clang` and `virtual:compiler-files`, and with `emit` puts the compiler into the built site. */
export function compiler({ emit = false }: { emit?: boolean } = {}): Plugin {
  const modules: Readonly<Record<string, () => string | Promise<string>>> = {
    '\0virtual:clang': clangModule,
    '\0virtual:compiler-files': listOfFiles,
  };
  return {
    name: 'dicestep-compiler',
    resolveId: (id) => (`\0${id}` in modules ? `\0${id}` : undefined),
    load: (id) => (id.startsWith('\0') ? modules[id]?.() : undefined),
    configureServer(server): void {
      for (const name of NAMES)
        server.middlewares.use(`/${servedPath(name)}`, async (_request, response) =>
          response.end(await gzipped(name)),
        );
    },
    async generateBundle(): Promise<void> {
      if (!emit || this.environment.name !== 'client') return;
      for (const name of NAMES)
        this.emitFile({ type: 'asset', fileName: servedPath(name), source: await gzipped(name) });
    },
  };
}
