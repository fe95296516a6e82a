import type { Game } from './engine/game.ts';

export interface CatalogueEntry {
  readonly name: string;
  readonly title: string;
  readonly blurb: string;
  /** Each game is its own chunk, so that a page loads only the one that it shows. */
  readonly load: () => Promise<{ game: Game }>;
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

export async function loadGame(id: GameId): Promise<Game> {
  return (await CATALOGUE[id].load()).game;
}
