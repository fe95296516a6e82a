import { GAME_IDS, type GameId } from '$lib/catalogue.ts';

export function match(segment: string): segment is GameId {
  return GAME_IDS.some((id) => id === segment);
}
