import { counted } from '../../base/words.ts';
import { srand } from '../../dice/generators.ts';
import { PLATFORMS, RNG_IDS, type RngId } from '../../dice/platforms.ts';
import type { ReadRoll } from '../report.ts';
import { beyondChance, chanceOf, diceShortOf, isPossible, mostlyRepeats } from './evidence.ts';
import { STYLES, type Style } from './recipe.ts';
import { confirm, oddSeedsIn, scanSeeds, type Hit, type SeedRange } from './scan.ts';

export interface SeedMatch extends Hit {
  /** The dice of a program that never calls `srand`, which are seed 1's. */
  readonly unseeded: boolean;
}

export interface SeedSearch {
  readonly matches: readonly SeedMatch[];
  /** A seed was found, or there were dice enough to look everywhere. */
  readonly enoughDice: boolean;
  readonly message: string;
}

export interface SearchOptions {
  /** When the program ran, in seconds since 1970. */
  readonly around: number;
  /** Absent: every platform. */
  readonly rng?: RngId;
}

export const DAY = 86_400;
export const LARGEST_CHOSEN_SEED = 100_000;

/** Smallest first: the fewer the seeds, the fewer dice it takes to tell one from luck. */
function tiers(around: number): SeedRange[] {
  return [
    { first: 1, count: 1 },
    { first: 0, count: 1001 },
    { first: 1001, count: LARGEST_CHOSEN_SEED - 1000 },
    { first: (Math.floor(around) - DAY) >>> 0, count: 2 * DAY + 1 },
  ];
}

/** The usual style has half of a tier's allowance for luck, and the others share the rest. */
function candidates({ count }: SeedRange, platforms: number, style: Style): number {
  return count * platforms * 2 * (style === STYLES[0] ? 1 : STYLES.length - 1);
}

/** Some seeds start the very same stream as others. */
function withoutTwins(hits: readonly Hit[]): Hit[] {
  const streams = hits.map(({ rng, seed }) => {
    const rand = srand(rng, seed);
    return [rand.next(), rand.next(), rand.next()].join();
  });
  return hits.filter((_, i) => streams.indexOf(streams[i]) === i);
}

export function describeMatch({ rng, seed, unseeded, swapped, mapping }: SeedMatch): string {
  const platform = PLATFORMS[rng].shortLabel;
  return [
    unseeded
      ? `These are the dice that ${platform} gives with no call of srand, or with srand(1), so every run will be the same. For new dice each time, put srand(time(0)); at the start of main.`
      : `These dice come from seed ${seed} on ${platform}. To repeat this run, put srand(${seed}); at the start of main and remove every other call of srand.`,
    ...(swapped ? ['Each pair is printed second die first, which does no harm.'] : []),
    ...(mapping === 'scaled' ? ['The faces come from scaling rand(), not from rand() % 6 + 1.'] : []),
  ].join(' ');
}

function tooFewMessage(rolls: readonly ReadRoll[], short: number): string {
  if (rolls.length > 2 && mostlyRepeats(rolls))
    return 'The same roll keeps repeating, and repeats say nothing more about the seed, so it cannot be found.';
  const more =
    counted(short, 'more die', 'more dice') + (rolls.some(({ faces }) => faces) ? '' : ', printed as faces');
  return `Too few dice to tell the seed from chance: that takes about ${more}. A short game is no fault; try a longer one if one comes up.`;
}

const IMPOSSIBLE = 'No seed was looked for, because six-sided dice cannot show one of these rolls.';
const NOT_FOUND =
  'No seed was found among those up to 100,000 or within a day of the time of the run. This is not a fault: the program may have run at another time, or may make its dice in another way.';

/** Looks for the seed of a run, and reports only what chance cannot explain. */
export function searchSeeds(
  rolls: readonly ReadRoll[],
  { around, rng }: SearchOptions,
  onProgress?: (fraction: number) => void,
): SeedSearch {
  const finish = (matches: SeedMatch[], enoughDice: boolean, message: string): SeedSearch => {
    onProgress?.(1);
    return { matches, enoughDice, message };
  };
  if (rolls.length === 0) return finish([], false, 'There are no rolls to find a seed from.');
  if (!rolls.every(isPossible)) return finish([], false, IMPOSSIBLE);

  const platforms = rng ? [rng] : RNG_IDS.filter((id) => id !== 'cygwin');
  const chance = chanceOf(rolls);
  const ranges = tiers(around);
  const work = platforms.length * ranges.reduce((seeds, { count }) => seeds + count, 0);
  let done = 0;
  for (const range of ranges) {
    const styles = STYLES.filter((style) => beyondChance(chance, candidates(range, platforms.length, style)));
    if (styles.length === 0) break;
    const hits = platforms.flatMap((platform) => {
      onProgress?.(done / work);
      done += range.count;
      return scanSeeds(rolls, platform, range, styles);
    });
    // Cygwin's other seeds give glibc's dice.
    if (!rng) hits.push(...confirm(rolls, 'cygwin', oddSeedsIn(range), styles));
    const matches = withoutTwins(hits).map((hit) => ({ ...hit, unseeded: hit.seed === 1 }));
    if (matches.length > 0) return finish(matches, true, describeMatch(matches[0]));
  }
  const short = diceShortOf(chance, candidates(ranges[ranges.length - 1], platforms.length, STYLES[0]));
  return finish([], short === 0, short === 0 ? NOT_FOUND : tooFewMessage(rolls, short));
}
