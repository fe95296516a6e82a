import { range } from '../../base/collections.ts';
import { counted } from '../../base/words.ts';
import { PLATFORMS, RNG_IDS, type RngId } from '../../dice/platforms.ts';
import type { ReadRoll } from '../report.ts';
import { beyondChance, chanceOf, isPossible, plainlyRepeats, shows } from './evidence.ts';
import { reproduces, roller, STYLES, type Recipe } from './recipe.ts';
import { LARGEST_CHOSEN_SEED, searchSeeds } from './search.ts';

export interface ComparedRoll {
  readonly line: number;
  readonly actual: ReadRoll;
  /** The faces that the seed gives. */
  readonly expected: readonly number[];
  readonly same: boolean;
}

export interface SeedComparison {
  /** There are rolls, and every one is the seed's. */
  readonly matches: boolean;
  readonly rows: readonly ComparedRoll[];
  /** An index in `rows`. */
  readonly firstDifference?: number;
  readonly cause?: Cause;
  readonly message: string;
}

function difference({ actual, expected }: ComparedRoll): string {
  return actual.faces
    ? `${expected.join(' and ')}, but the output shows ${actual.faces.join(' and ')}`
    : `${expected.join(' + ')} = ${expected[0] + expected[1]}, but the output shows ${actual.sum}`;
}

/** Sets a run's rolls beside those of a seed, and looks for the cause of any difference. */
export function compareSeed(rolls: readonly ReadRoll[], options: CompareOptions): SeedComparison {
  const { seed, rng } = options;
  const source = `seed ${seed} on ${PLATFORMS[rng].shortLabel}`;
  const facesFor = roller({ seed, rng });
  const rows = rolls.map((actual) => {
    const expected = facesFor(actual);
    return { line: actual.line, actual, expected, same: shows(actual, expected) };
  });
  if (rows.length === 0)
    return { matches: false, rows, message: `There are no rolls to compare with ${source}.` };
  const firstDifference = rows.findIndex(({ same }) => !same);
  if (firstDifference < 0) {
    const subject =
      rows.length === 1 ? 'The one roll matches' : `All ${rows.length.toLocaleString('en')} rolls match`;
    return { matches: true, rows, message: `${subject} ${source}.` };
  }
  const row = rows[firstDifference];
  const message = `For roll ${firstDifference + 1} (line ${row.line}), ${source} gives ${difference(row)}. Different dice break no rule of the game.`;
  return { matches: false, rows, firstDifference, cause: findCause(rolls, options), message };
}

// Why a run's dice may differ from its seed's. Each cause is tried against the dice.

export interface Cause {
  readonly id: keyof typeof ADVICE | 'impossible-roll';
  /** False for a suggestion that the dice do not prove. */
  readonly proved: boolean;
  readonly message: string;
  /** A line of C++ to delete. */
  readonly remove?: string;
  /** A line of C++ to add at the start of `main`. */
  readonly add?: string;
}

export interface CompareOptions {
  readonly seed: number;
  readonly rng: RngId;
  /** When the program ran, in seconds since 1970. */
  readonly around: number;
}

/** Recipes that stand or fall together: the more of them, the more dice it takes to believe one. */
interface Theory {
  readonly id: keyof typeof ADVICE;
  readonly recipes: readonly Recipe[];
}

const CLOCK_SEEDING = 'srand(time(NULL));';
/** A fit that luck gives more often than this is not even offered as a lead. */
const WORTH_A_MENTION = 0.05;

function theories({ seed, rng }: CompareOptions): Theory[] {
  const given = { seed, rng };
  const others = RNG_IDS.filter((id) => id !== rng && (id !== 'cygwin' || rng !== 'glibc' || seed === 0));
  const inAnyStyle = (recipe: Recipe): Recipe[] => STYLES.map((style) => ({ ...recipe, ...style }));
  const skips = range(0, 6).flatMap((between) =>
    range(0, 12).map((before) => ({ ...given, before, between })),
  );
  return [
    { id: 'swapped', recipes: [{ ...given, swapped: true }] },
    { id: 'no-srand', recipes: [{ rng, seed: 1 }] },
    { id: 'scaled', recipes: [{ ...given, mapping: 'scaled' }] },
    { id: 'other-platform', recipes: others.map((id) => ({ seed, rng: id })) },
    { id: 'unprinted-draws', recipes: range(1, 4).map((before) => ({ ...given, before })) },
    { id: 'scaled', recipes: [{ ...given, mapping: 'scaled', swapped: true }] },
    { id: 'other-platform', recipes: others.flatMap((id) => inAnyStyle({ seed, rng: id })) },
    { id: 'unprinted-draws', recipes: skips.flatMap(inAnyStyle) },
    { id: 'unprinted-draws', recipes: range(13, 500).map((before) => ({ ...given, before })) },
  ];
}

/** Names everything in which a recipe departs from the one given. */
function describe(recipe: Recipe, given: CompareOptions): string {
  const { rng, seed, swapped, mapping, before = 0, between = 0 } = recipe;
  const source = seed === 1 && given.seed !== 1 ? 'a program that never calls srand' : `seed ${seed}`;
  return [
    `the dice of ${source} on ${PLATFORMS[rng].shortLabel}`,
    mapping === 'scaled' && 'with rand() scaled to a face in place of rand() % 6 + 1',
    swapped && 'with each pair printed second die first',
    before > 0 && `after ${counted(before, 'unprinted call')} of rand()`,
    between > 0 && `with ${counted(between, 'unprinted call')} of rand() between rolls`,
  ]
    .filter(Boolean)
    .join(', ');
}

const ADVICE = {
  reseeded:
    'A call of srand with the clock replaces your seed. The supplied Die constructor has one: delete it, and seed once at the start of main.',
  swapped:
    'C and C++ may work out the arguments of a call in either order. The sums are the same, so this does no harm.',
  'no-srand': 'Call srand once, at the start of main, before any die is rolled.',
  scaled: 'Both ways give fair dice, so nothing needs to change.',
  'other-platform': 'Each C library has its own rand(). Choose that platform; the program need not change.',
  'unprinted-draws':
    'Look for a die that is rolled and not shown: in a constructor, say, or by calling a roll function twice.',
  'other-seed': 'Check the value that reaches srand, and that srand is called only once.',
};

/** For rolls that are not the given seed's. If nothing is proved, the likeliest cause is offered as a possibility. */
function findCause(rolls: readonly ReadRoll[], given: CompareOptions): Cause {
  if (!rolls.every(isPossible)) {
    const message =
      'Six-sided dice cannot show one of these rolls, whatever the seed. A face is rand() % 6 + 1.';
    return { id: 'impossible-roll', proved: true, message };
  }
  function cause(id: Cause['id'], proved: boolean, message: string): Cause {
    const [found, add] = [{ id, proved, message }, `srand(${given.seed});`];
    if (id === 'reseeded') return { ...found, remove: CLOCK_SEEDING, add };
    return id === 'no-srand' || id === 'other-seed' ? { ...found, add } : found;
  }
  const provedBy = (id: keyof typeof ADVICE, recipe: Recipe): Cause =>
    cause(id, true, `These are ${describe(recipe, given)}. ${ADVICE[id]}`);
  if (plainlyRepeats(rolls))
    return cause(
      'reseeded',
      true,
      'The same roll keeps repeating, so srand is being called again for each roll. The supplied Die constructor does that: delete its call, and seed once at the start of main.',
    );

  const chance = chanceOf(rolls);
  let unproved: Recipe | undefined;
  for (const { id, recipes } of theories(given)) {
    const recipe = recipes.find((recipe) => reproduces(recipe, rolls));
    if (recipe && beyondChance(chance, recipes.length)) return provedBy(id, recipe);
    if (chance * recipes.length < WORTH_A_MENTION) unproved ??= recipe;
  }
  const [match] = searchSeeds(rolls, { around: given.around }).matches;
  if (match)
    return provedBy(
      match.unseeded ? 'no-srand' : match.seed > LARGEST_CHOSEN_SEED ? 'reseeded' : 'other-seed',
      match,
    );
  const lead = unproved
    ? ` They also fit ${describe(unproved, given)}, but that could be luck; a longer run would tell.`
    : '';
  return cause(
    'reseeded',
    false,
    `These dice do not prove a cause. One possibility is a second call of srand: the supplied Die constructor seeds from the clock, which replaces your seed. If yours does, delete that line and seed once at the start of main.${lead}`,
  );
}
