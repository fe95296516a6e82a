import { sveltekit } from '@sveltejs/kit/vite';
import { build, type Plugin } from 'vite';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { compiler } from './src/build/compiler.ts';
import { listings, withoutConditions } from './src/build/listings.ts';
import { hidesSolutions } from './src/tasks/flags.js';

const ONE_NODE_FILE = {
  target: 'node20',
  rolldownOptions: { output: { codeSplitting: false }, checks: { pluginTimings: false } },
};

/** Everything is bundled in, so the installed package has no dependencies. */
const cliFile = (entry: string, licenses: string): ViteUserConfig => ({
  plugins: [listings(), compiler()],
  publicDir: false,
  ssr: { noExternal: true },
  build: { ...ONE_NODE_FILE, ssr: entry, outDir: 'dist/cli', license: { fileName: licenses } },
});

/** Each thread's script is a file of its own, which only the commands that take code load. */
const worker = (name: string): Plugin => ({
  name: `dicestep-${name}`,
  async writeBundle({ dir }): Promise<void> {
    const config = cliFile(`src/cli/code-check/${name}.ts`, `LICENSES-${name}.md`);
    const { logLevel } = this.environment.config;
    await build({
      ...config,
      configFile: false,
      logLevel,
      build: { ...config.build, outDir: dir, emptyOutDir: false },
    });
  },
});

function cli(): ViteUserConfig {
  const config = cliFile('src/cli/dicestep.ts', 'LICENSES.md');
  return { ...config, plugins: [config.plugins, worker('compiler-worker'), worker('reading-worker')] };
}

/** dist/bench is as deep as tests/bench, so `new URL('../../PATH', import.meta.url)` holds in both. */
const bench = (): ViteUserConfig => ({
  plugins: [listings(), compiler()],
  publicDir: false,
  build: { ...ONE_NODE_FILE, outDir: 'dist/bench' },
});

/** A test file's name says what it needs: the bundled compiler, g++ or the build. The rest are fast. */
const TEST_PROJECTS = [
  { name: 'fast', include: ['tests/**/*.test.ts'], exclude: ['**/*.{compiler,gcc,built}.test.ts'] },
  // V8 would spend longer optimising all of Clang than these tests spend running it.
  {
    name: 'compiler',
    include: ['tests/**/*.compiler.test.ts'],
    execArgv: ['--wasm-tiering-budget=1000000000'],
  },
  { name: 'system', include: ['tests/**/*.{gcc,built}.test.ts'] },
].map((test) => ({ extends: true as const, test }));

const siteListings = (): Plugin[] =>
  hidesSolutions() ? [listings({ outlined: true }), withoutConditions()] : [listings()];

/** Every game page needs all of each group, which would compress badly as many small chunks. */
const CHUNKS = [
  {
    name: 'basics',
    test: /node_modules.(svelte|@sveltejs.kit)|src.lib.(catalogue|base.(input-error|parse|words|query)|dice.platforms|ui.shared.(stored|address|motion|SiteHeader|DieFace|PlatformSelect))/,
  },
  {
    name: 'stepper',
    test: /src.lib.(engine.(?!choices)|dice.(?!bulk)|cpp.(listing|edits)|base.collections|teaching.game-link|ui.shared.(code.|diagram.|stepper.(?!PredictBar)|Dialog)|ui.game.GamePage)/,
  },
  ...['dra', 'chicago', 'pig'].map((name) => ({ name, test: new RegExp(`src.lib.games.${name}.game.ts`) })),
];

const site = (): ViteUserConfig => ({
  plugins: [siteListings(), compiler({ emit: true }), sveltekit()],
  define: { 'import.meta.env.HIDES_SOLUTIONS': hidesSolutions() },
  // The checker's worker imports the catalogue, whose games are chunks with listings.
  worker: {
    format: 'es',
    plugins: () => [siteListings(), compiler()],
    rolldownOptions: { checks: { pluginTimings: false } },
  },
  build: {
    // A page's HTML names its own script, so lists of what each lazy chunk imports would only add to it.
    modulePreload: false,
    rolldownOptions: { checks: { pluginTimings: false }, output: { codeSplitting: { groups: CHUNKS } } },
  },
  // The limits only catch a hang: some tests compile C++, and the machine may be busy.
  test: { projects: TEST_PROJECTS, isolate: false, testTimeout: 120_000, hookTimeout: 120_000 },
});

export default defineConfig(({ mode }) => (mode === 'cli' ? cli() : mode === 'bench' ? bench() : site()));
