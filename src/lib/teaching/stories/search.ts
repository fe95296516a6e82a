import { InputError } from '../../base/input-error.ts';
import { parseItem, parseWholeNumber } from '../../base/parse.ts';
import { listOf } from '../../base/words.ts';
import { srand, type Rand } from '../../dice/generators.ts';
import { FAIR_DIE, isFace, type Formula } from '../../dice/source.ts';
import { scenarioOf, type Game } from '../../engine/game.ts';
import { playChapter, playChapters } from '../../engine/play.ts';
import type { Setup } from '../../engine/setup.ts';
import type { Chapter } from '../../engine/step.ts';
import { storyFields, type SeedQuery, type Story, type ThrowPlan } from './story.ts';

export const LAST_SEED = 2 ** 32 - 1;
export const LONGEST_GAME = 100;
/** Enough to meet each of the 36 first rolls many times over. */
const SEEDS_FOR_EVERY_OPENING = 600;

export interface Found {
  readonly setup: Setup;
  readonly preview: string;
}

/** Tries seeds from 1 upwards, a batch at a time, so that a caller can show progress or stop. */
export interface StorySearch {
  /** Smallest first. */
  readonly found: readonly Found[];
  readonly tried: number;
  readonly done: boolean;
  readonly chance?: number;
  tryMore(seeds: number): void;
}

/** Thrown through a plot when the game was abandoned before its end. */
const NO_MORE_SUMS = new Error('The game has no more rolls');

const isSometimesBad = ({ modulus, offset }: Formula): boolean =>
  isFace(offset) !== isFace(offset + modulus - 1);

/** Whether the dice alone allow a throw on that roll: far quicker than playing the game. */
function mayThrow(rand: Rand, { modulus, offset }: Formula, { roll, fatal }: ThrowPlan): boolean {
  const good = (): boolean => isFace((rand.next() % modulus) + offset);
  for (let earlier = 1; earlier < roll; earlier++) if (!(good() && good()) && fatal) return false;
  return !(good() && good());
}

function fitsChapter(fits: (nextSum: () => number) => boolean, { rolls }: Chapter): boolean {
  const sums = rolls.filter(({ threw }) => !threw).map(({ faces }) => faces[0] + faces[1]);
  let used = 0;
  try {
    return fits(() => {
      if (used === sums.length) throw NO_MORE_SUMS;
      return sums[used++];
    });
  } catch (error) {
    if (error !== NO_MORE_SUMS) throw error;
    return false;
  }
}

interface Test {
  readonly setup: Setup;
  readonly matches: (seed: number) => boolean;
  readonly chance?: number;
}

function edgeTest(game: Game, base: Setup, story: Story): Test {
  if (Object.keys(story).some((field) => field !== 'edge' && field !== 'scenario'))
    throw new InputError('A story about an edge can name a scenario, and nothing else.');
  // Two games take every edge of a championship.
  const setup = { ...base, games: base.games && 2 };
  const edge = parseItem('edge', story.edge ?? '', game.diagram(setup).edges).id;
  return {
    setup,
    matches: (seed) => [...playChapters(game, { ...setup, seed })].some(({ edges }) => edges.includes(edge)),
  };
}

function plotTest(game: Game, query: SeedQuery, setup: Setup, story: Story): Test {
  const scenario = scenarioOf(query.scenarios, setup);
  if (story.throws !== undefined && !scenario?.exceptionEdges.length)
    throw new InputError(
      `Nothing is thrown ${scenario ? `in the scenario ${scenario.id}` : 'with fair dice'}. Pick a scenario that throws.`,
    );
  const fatal = !scenario?.exceptionEdges.some((edge) => edge.endsWith('Retry'));
  const throws =
    story.throws === undefined
      ? undefined
      : { roll: parseWholeNumber('the roll that throws', story.throws, 1, LONGEST_GAME), fatal };
  const { formula = FAIR_DIE } = scenario?.parts ?? {};
  const dice = isSometimesBad(formula) ? { good: (6 / formula.modulus) ** 2, fatal } : undefined;
  const { fits, chance } = query.plot(story, throws, dice);
  if (!scenario)
    return {
      setup,
      chance,
      matches(seed): boolean {
        const rand = srand(setup.rng, seed);
        return fits(() => (rand.next() % 6) + (rand.next() % 6) + 2);
      },
    };

  const listing = game.listing(setup);
  const asksForPlot = query.fields.some(({ id }) => story[id] !== undefined);
  // The game's length is judged on the chapter, where thrown rolls count too.
  const fitsSums = query.lengthFits ? query.plot({ ...story, rolls: undefined }).fits : fits;
  const asksForSums = query.fields.some(
    ({ id }) => story[id] !== undefined && !(query.lengthFits && id === 'rolls'),
  );
  return {
    setup,
    chance: dice && chance,
    matches(seed): boolean {
      if (throws && scenario.changesRand && !mayThrow(srand(setup.rng, seed), formula, throws)) return false;
      const chapter = playChapter(game, { ...setup, seed }, { listing });
      if (
        throws
          ? !chapter.exceptions.some(({ roll }) => roll === throws.roll)
          : !asksForPlot && !scenario.shownBy(chapter)
      )
        return false;
      return (!asksForSums || fitsChapter(fitsSums, chapter)) && (query.lengthFits?.(story, chapter) ?? true);
    },
  };
}

/** Unless a die can come up both good and bad, a scenario has few games: they differ only in the first roll. */
function refuseIfNeverPlayed(game: Game, query: SeedQuery, { setup, matches }: Test): void {
  const scenario = scenarioOf(query.scenarios, setup);
  if (!scenario || isSometimesBad(scenario.parts.formula ?? FAIR_DIE)) return;
  const throwsOn = [...new Set(playChapter(game, setup).exceptions.map(({ roll }) => roll))];
  const seeds = throwsOn.length > 0 ? 1 : SEEDS_FOR_EVERY_OPENING;
  for (let seed = 1; seed <= seeds; seed++) if (matches(seed * 7919)) return;
  const always =
    throwsOn.length > 0
      ? `every game throws on roll ${listOf(throwsOn, 'and')} and is abandoned`
      : scenario.always;
  throw new InputError(`That cannot happen in the scenario ${scenario.id}, where ${always}.`);
}

const TRILLION = 1e12;

/** "About 1 game in 40 trillion does this." */
export function rarityOf(chance: number): string {
  const games = 1 / chance;
  if (games > 900 * TRILLION) return 'Fewer than 1 game in 900 trillion does this.';
  const notation = games < 1e6 ? 'standard' : 'compact';
  const rounded = Math.round(games).toLocaleString('en', {
    notation,
    compactDisplay: 'long',
    maximumSignificantDigits: 2,
  });
  return `About 1 game in ${rounded} does this.`;
}

/** In a game that reads input, a search makes the first choice twice and then each of the others, over and over. */
function choicesFor({ choices }: Game): string | undefined {
  const round = choices?.map(({ input }, index) => input.repeat(index === 0 ? 2 : 1));
  return round?.join('').repeat(12);
}

/** Throws InputError, with the reason, for a story that is mistyped or cannot happen. */
export function searchFor(
  game: Game,
  query: SeedQuery,
  base: Setup,
  typed: Story,
  wanted: number,
): StorySearch {
  const story: Story = Object.fromEntries(Object.entries(typed).filter(([, text]) => text?.trim()));
  const known = [...storyFields(query).map(({ id }) => id), 'edge'];
  const unknown = Object.keys(story).find((field) => !known.includes(field));
  if (unknown) throw new InputError(`A story in ${game.title} has no ${unknown}. Use ${listOf(known)}.`);
  const scenario = story.scenario && parseItem('scenario', story.scenario, query.scenarios).id;
  const setup = { ...base, scenario, dice: undefined, choices: choicesFor(game) };
  const test = story.edge === undefined ? plotTest(game, query, setup, story) : edgeTest(game, setup, story);
  refuseIfNeverPlayed(game, query, test);
  if (test.chance !== undefined && test.chance * LAST_SEED < 0.01)
    throw new InputError(
      `${rarityOf(test.chance)} There are only about 4 billion seeds, so ask for a shorter game.`,
    );

  const found: Found[] = [];
  let tried = 0;
  const isDone = (): boolean => found.length >= wanted || tried === LAST_SEED;
  return {
    found,
    chance: test.chance,
    get tried(): number {
      return tried;
    },
    get done(): boolean {
      return isDone();
    },
    tryMore(seeds): void {
      for (const last = tried + seeds; tried < last && !isDone();) {
        if (!test.matches(++tried)) continue;
        const match = { ...test.setup, seed: tried };
        found.push({ setup: match, preview: query.preview(playChapter(game, match)) });
      }
    },
  };
}

/** The smallest seed for a story that is known to be common. `also` asks what a story cannot. */
export function firstSetupFor(
  game: Game,
  query: SeedQuery,
  base: Setup,
  story: Story,
  also: (setup: Setup) => boolean = (): boolean => true,
): Setup {
  const search = searchFor(game, query, base, story, Infinity);
  for (let judged = 0; ; judged++) {
    while (search.found.length === judged) search.tryMore(1);
    if (also(search.found[judged].setup)) return search.found[judged].setup;
  }
}
