// The only file that imports a game. Each product is given what it needs from here.
import type { Checkers, CodeChecker } from './code-check/checker.ts';
import type { SourceText } from './cpp/syntax.ts';
import type { Game, GameDefinition } from './engine/game.ts';
import type { OutputChecker, OutputCheckers } from './output-check/checker.ts';
import type { GameOdds } from './teaching/odds/odds.ts';
import { EDGES_ONLY, type SeedQuery } from './teaching/stories/story.ts';

export interface CatalogueEntry {
  readonly name: string;
  readonly title: string;
  readonly blurb: string;
  /** Each game is its own chunk, so that a page loads only the one that it shows. */
  readonly load: () => Promise<{ game: GameDefinition }>;
}

export const CATALOGUE = {
  dra: {
    name: 'DrA',
    title: 'DrA’s dice game',
    blurb: 'Two dice and a key. It looks like craps, and is not. Classes, try, throw and catch.',
    load: () => import('./games/dra/game.ts'),
  },
  chicago: {
    name: 'Chicago',
    title: 'Chicago',
    blurb: 'Two players, eleven rounds, four functions, and a tie that the handout forgets.',
    load: () => import('./games/chicago/game.ts'),
  },
  pig: {
    name: 'Pig',
    title: 'Pig',
    blurb: 'One die, and the class decides: roll or hold? The program that DrA’s students start from.',
    load: () => import('./games/pig/game.ts'),
  },
} as const satisfies Record<string, CatalogueEntry>;

export type GameId = keyof typeof CATALOGUE;
export const GAME_IDS = Object.keys(CATALOGUE) as readonly GameId[];

export const entryOf = (id: string): CatalogueEntry => CATALOGUE[id as GameId];

export async function loadGame(id: string): Promise<Game> {
  return { ...(await entryOf(id).load()).game, id, title: entryOf(id).title };
}

/** A game may be missing from any of these. Each is a table of its own, so a build holds only those that it uses. */
type Parts<Module> = Readonly<Partial<Record<GameId, () => Promise<Module>>>>;

const SEED_QUERIES: Parts<{ seedQuery: SeedQuery }> = {
  dra: () => import('./games/dra/stories.ts'),
  chicago: () => import('./games/chicago/stories.ts'),
  pig: () => import('./games/pig/stories.ts'),
};
const ODDS: Parts<{ odds: GameOdds }> = {
  dra: () => import('./games/dra/odds/odds.ts'),
  chicago: () => import('./games/chicago/odds/odds.ts'),
};
const OUTPUT_CHECKERS: Parts<{ checker: OutputChecker }> = {
  dra: () => import('./games/dra/output-check/checker.ts'),
  chicago: () => import('./games/chicago/output-check/checker.ts'),
  pig: () => import('./games/pig/output-check/checker.ts'),
};
const CODE_CHECKERS: Parts<{ checker: CodeChecker }> = {
  dra: () => import('./games/dra/code-check/checker.ts'),
  chicago: () => import('./games/chicago/code-check/checker.ts'),
  pig: () => import('./games/pig/code-check/checker.ts'),
};

const SKELETONS: Parts<{ skeleton: readonly SourceText[] }> = {
  dra: () => import('./games/dra/skeleton/skeleton.ts'),
  chicago: () => import('./games/chicago/skeleton/skeleton.ts'),
};

export const idsWithSkeleton = (): GameId[] => GAME_IDS.filter((id) => id in SKELETONS);
export const loadSkeleton = async (id: GameId): Promise<readonly SourceText[]> =>
  (await SKELETONS[id]?.())?.skeleton ?? [];

export const idsWithChecker = (of: 'output' | 'code'): GameId[] =>
  GAME_IDS.filter((id) => id in (of === 'output' ? OUTPUT_CHECKERS : CODE_CHECKERS));

async function loadEach<Module, Part>(
  parts: Parts<Module>,
  pick: (module: Module, id: string) => Part,
): Promise<Map<string, Part>> {
  const loading = Object.entries(parts).map(async ([id, load]) => [id, pick(await load(), id)] as const);
  return new Map(await Promise.all(loading));
}

export const loadSeedQuery = async (id: string): Promise<SeedQuery> =>
  (await SEED_QUERIES[id as GameId]?.())?.seedQuery ?? EDGES_ONLY;
export const loadOdds = (): Promise<Map<string, GameOdds>> => loadEach(ODDS, ({ odds }) => odds);
export const loadOutputCheckers = (): Promise<OutputCheckers> =>
  loadEach(OUTPUT_CHECKERS, ({ checker }, id) => ({ ...checker, name: entryOf(id).name }));

export async function loadCheckers(): Promise<Checkers> {
  return {
    output: await loadOutputCheckers(),
    code: await loadEach(CODE_CHECKERS, ({ checker }) => checker),
  };
}
