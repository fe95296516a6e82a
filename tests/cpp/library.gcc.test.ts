import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { KNOWN_HEADERS, LIBRARY_NAMES } from '../../src/lib/cpp/library.ts';
import { reasonToSkip } from '../support/compilers.js';
import { IN_ENGLISH } from '../support/native.ts';

const isGcc12 = String(spawnSync('g++', ['-dumpversion']).stdout).startsWith('12');

/** Some are only declared by other headers, so each is used as a program would use it. */
const USES = {
  find: 'int dice[2]; std::find(dice, dice + 2, 6);',
  string: 'std::string text;',
  vector: 'std::vector<int> dice;',
  array: 'std::array<int, 2> dice;',
  chrono: 'std::chrono::seconds wait;',
  exception: 'std::exception error;',
  stringstream: 'std::stringstream text;',
  ostringstream: 'std::ostringstream text;',
  istringstream: 'std::istringstream text;',
};

function useOf(name: string) {
  if (/^[A-Z]/.test(name)) return `(void)${name};`;
  const scope = name.includes('::') ? '' : LIBRARY_NAMES.get(name)!.cHeader ? '::' : 'std::';
  return USES[name] ?? `using ${scope}${name};`;
}

test.skipIf(reasonToSkip('compiler') || !isGcc12).each([...KNOWN_HEADERS])(
  'Under g++ 12, <%s> gives just the names that the table says',
  (header) => {
    const names = [...LIBRARY_NAMES.keys()];
    const input = [`#include <${header}>`, ...names.map((name, i) => `void f${i}() { ${useOf(name)} }`)].join(
      '\n',
    );
    const { stderr } = spawnSync('g++', ['-fsyntax-only', '-x', 'c++', '-'], {
      input,
      env: IN_ENGLISH,
      encoding: 'utf8',
    });
    const given = names.filter((_, i) => !new RegExp(`<stdin>:${i + 2}:\\d+: error`).test(stderr));
    expect(given).toEqual(names.filter((name) => LIBRARY_NAMES.get(name)!.givenBy.includes(header)));
  },
);
