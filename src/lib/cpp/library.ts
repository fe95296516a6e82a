// The standard library's names that beginners use, and the headers that give them under g++ 12.

export interface LibraryName {
  /** The header that should be included for it. */
  readonly header: string;
  /** For a name that C has too. */
  readonly cHeader?: string;
  /** The headers that g++ accepts for it, since they bring it in themselves. */
  readonly givenBy: readonly string[];
}

const STREAMS = 'iostream iomanip sstream fstream';
const WITH_STRING = `${STREAMS} string stdexcept random`;

/** The header, its names, and the others that give them. A test holds this to g++. */
const TABLE: readonly (readonly [header: string, names: string, others: string])[] = [
  ['iostream', 'cout cin cerr', ''],
  ['string', 'string to_string stoi', WITH_STRING],
  ['vector', 'vector', 'random'],
  ['array', 'array', ''],
  ['stdexcept', 'runtime_error out_of_range invalid_argument logic_error range_error domain_error', STREAMS],
  ['exception', 'exception', `${WITH_STRING} vector algorithm map memory`],
  ['iomanip', 'setw setprecision setfill', ''],
  ['random', 'mt19937 random_device default_random_engine', ''],
  ['random', 'uniform_int_distribution', 'algorithm'],
  ['sstream', 'stringstream ostringstream istringstream', 'iomanip'],
  ['limits', 'numeric_limits', 'cmath math.h random chrono thread'],
  ['algorithm', 'sort reverse shuffle find find_if count count_if any_of all_of max_element min_element', ''],
  ['memory', 'unique_ptr make_unique', 'thread'],
  ['chrono', 'chrono', 'thread'],
  [
    'cstdlib',
    'rand srand exit system RAND_MAX EXIT_SUCCESS EXIT_FAILURE',
    `${WITH_STRING} algorithm cmath math.h`,
  ],
  ['ctime', 'time', `${STREAMS} memory chrono thread`],
  ['cstdio', 'printf scanf puts getchar', WITH_STRING],
  ['cctype', 'toupper tolower isdigit', WITH_STRING],
  ['cstring', 'strlen strcmp strcpy memset', ''],
  ['cmath', 'pow sqrt floor ceil round fabs', 'random'],
  ['climits', 'INT_MAX INT_MIN UINT_MAX', ''],
];

const FROM_C = /^c(stdlib|time|stdio|ctype|string|math|limits)$/;

export const LIBRARY_NAMES: ReadonlyMap<string, LibraryName> = new Map<string, LibraryName>([
  ...TABLE.flatMap(([header, names, others]) => {
    const cHeader = FROM_C.test(header) ? `${header.slice(1)}.h` : undefined;
    const givenBy = [...new Set([header, cHeader ?? header, ...others.split(' ')])].filter(Boolean);
    return names.split(' ').map((name) => [name, { header, cHeader, givenBy }] as const);
  }),
  // The others give `time`, but not in std.
  ['std::time', { header: 'ctime', givenBy: ['ctime', 'iomanip', 'chrono', 'thread'] }],
]);

/** The headers that the table covers. Any other may give any name. */
export const KNOWN_HEADERS: ReadonlySet<string> = new Set([
  ...[...LIBRARY_NAMES.values()].flatMap(({ givenBy }) => givenBy),
  'cassert',
  'unistd.h',
]);
