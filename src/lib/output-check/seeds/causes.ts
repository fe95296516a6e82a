// Why a run's dice may differ from its seed's. Each cause is tried against the dice.
import { range } from '../../base/collections.ts';
import { PLATFORMS, RNG_IDS, type RngId } from '../../dice/platforms.ts';
import type { ReadRoll } from '../report.ts';
import { beyondChance, chanceOf, isPossible, plainlyRepeats } from './evidence.ts';
import { reproduces, STYLES, type Recipe } from './recipe.ts';
import { LARGEST_CHOSEN_SEED, searchSeeds } from './search.ts';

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

function calls(count: number): string {
  return `${count} unprinted ${count === 1 ? 'call' : 'calls'} of rand()`;
}

/** Names everything in which a recipe departs from the one given. */
function describe(recipe: Recipe, given: CompareOptions): string {
  const { rng, seed, swapped, mapping, before = 0, between = 0 } = recipe;
  const source = seed === 1 && given.seed !== 1 ? 'a program that never calls srand' : `seed ${seed}`;
  return [
    `the dice of ${source} on ${PLATFORMS[rng].shortLabel}`,
    mapping === 'scaled' && 'with rand() scaled to a face in place of rand() % 6 + 1',
    swapped && 'with each pair printed second die first',
    before > 0 && `after ${calls(before)}`,
    between > 0 && `with ${calls(between)} between rolls`,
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
export function findCause(rolls: readonly ReadRoll[], given: CompareOptions): Cause {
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
