import { builtinModules } from 'node:module';
import { dirname, join, relative, resolve, sep } from 'node:path';
import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import svelteConfig from './svelte.config.js';

const CORE_RULE = 'The core (src/lib outside ui/) knows no Svelte, DOM or Node.';
const PURE_GLOBALS = [
  'Blob',
  'URL',
  'URLSearchParams',
  'TextDecoder',
  'TextEncoder',
  'structuredClone',
  'WebAssembly',
];
const HOST_GLOBALS = Object.keys({ ...globals.browser, ...globals.node }).filter(
  (name) => !PURE_GLOBALS.includes(name),
);
const HOST_MODULES = [
  /^(svelte|@sveltejs)($|\/)/,
  /^\$(app|env|service-worker)($|\/)/,
  /\.svelte(\.[jt]s)?$/,
  /\/(ui|cli|routes|tasks|build)\//,
  /^node:/,
];

/** The folders of src/lib. Each imports only from those before it. */
const LAYERS = [
  'base',
  'dice',
  'cpp',
  'engine',
  'compiler',
  'debugger',
  'output-check',
  'code-check',
  'teaching',
  'games/*',
  'catalogue.ts',
  'ui/shared',
  'ui/*',
];
const LIB = join(import.meta.dirname, 'src/lib');

/** A file outside src/lib is above every layer. `folder` tells one game or page from another. */
function placeOf(file) {
  const [top, below] = relative(LIB, file).split(sep);
  if (top === '..') return { layer: 'outside', rank: LAYERS.length, folder: 'outside src/lib' };
  const layer = [top, `${top}/${below}`, `${top}/*`].find((name) => LAYERS.includes(name));
  return { layer, rank: LAYERS.indexOf(layer), folder: layer?.replace('*', below) };
}

function wrongWay(from, to) {
  if (from.folder === to.folder) return undefined;
  if (to.layer === 'games/*' && from.layer !== 'catalogue.ts')
    return 'Only catalogue.ts imports a game. Take the game as an argument.';
  return to.rank < from.rank ? undefined : `${from.folder} may not import from ${to.folder}.`;
}

const layers = {
  create({ filename, report }) {
    const from = placeOf(filename);
    if (!from.layer)
      return { Program: (node) => report({ node, message: 'This file is in no layer. See LAYERS.' }) };
    function check(node) {
      const path = node.value ?? node.quasis?.[0].value.cooked;
      if (!/^(\.|\$lib\/|\/src\/)/.test(path)) return;
      const absolute = path.replace(/^(\$lib|\/src\/lib)/, () => LIB);
      const message = wrongWay(from, placeOf(resolve(dirname(filename), absolute)));
      if (message) report({ node, message });
    }
    return {
      '[source.type]': (node) => check(node.source),
      'CallExpression[callee.property.name="glob"] > Literal': check,
    };
  },
};

export default defineConfig(
  globalIgnores(['.svelte-kit', 'dist', 'test-results', 'tests/fixtures']),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { '@typescript-eslint/no-explicit-any': 'error', eqeqeq: 'error' },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser, svelteConfig } },
    // It takes every URL for state, even the one by which the bundler finds a worker.
    rules: { 'svelte/prefer-svelte-reactivity': 'off' },
  },
  {
    files: ['src/**/*.{js,ts,svelte}'],
    plugins: { dicestep: { rules: { layers } } },
    rules: { 'dicestep/layers': 'error' },
  },
  {
    files: ['src/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': 'error' },
  },
  {
    // A handler written in markup takes its type from the attribute, which the rule cannot see.
    files: ['src/**/*.svelte'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['src/lib/**/*.{js,ts}'],
    ignores: ['src/lib/ui/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        { globals: HOST_GLOBALS.map((name) => ({ name, message: CORE_RULE })), checkGlobalObject: true },
      ],
      'no-restricted-imports': [
        'error',
        {
          paths: builtinModules.map((name) => ({ name, message: CORE_RULE })),
          patterns: HOST_MODULES.map(({ source }) => ({ regex: source, message: CORE_RULE })),
        },
      ],
      'no-restricted-syntax': [
        'error',
        ...HOST_MODULES.map((pattern) => ({
          selector: `ImportExpression[source.value=${pattern}]`,
          message: CORE_RULE,
        })),
        { selector: 'Identifier[name=/^\\$(state|derived|effect)$/]', message: CORE_RULE },
      ],
    },
  },
);
