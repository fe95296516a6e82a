// Enough of the Itanium name scheme for a first-year program's types.

const BUILT_IN: Readonly<Record<string, string>> = {
  b: 'bool',
  c: 'char',
  s: 'short',
  i: 'int',
  j: 'unsigned int',
  l: 'long',
  m: 'unsigned long',
  x: 'long long',
  f: 'float',
  d: 'double',
};

/** The identifiers of a plain or nested name, up to its first template argument or special member. */
function identifiers(mangled: string): string[] {
  const nested = mangled.startsWith('N');
  let rest = mangled.replace(/^NK?/, '');
  const names = rest.startsWith('St') ? ['std'] : [];
  rest = rest.replace(/^St/, '');
  for (let length = /^L?(\d+)/.exec(rest); length; length = nested ? /^L?(\d+)/.exec(rest) : null) {
    const end = length[0].length + Number(length[1]);
    names.push(rest.slice(length[0].length, end));
    rest = rest.slice(end);
  }
  return names.filter((name) => !/^(__2|_GLOBAL__N_1)$/.test(name));
}

export function typeName(mangled: string): string {
  if (mangled.startsWith('PK')) return `const ${typeName(mangled.slice(2))}*`;
  if (mangled.startsWith('P')) return `${typeName(mangled.slice(1))}*`;
  if (Object.hasOwn(BUILT_IN, mangled)) return BUILT_IN[mangled];
  return identifiers(mangled).join('::').replace('basic_string', 'string') || mangled;
}
