import { GAME_IDS, type GameId } from '../catalogue.ts';
import type { Checker } from './checker.ts';

const modules = import.meta.glob<{ checker: Checker }>('../games/*/output-check/checker.ts', { eager: true });

export const CHECKERS = Object.fromEntries(
  GAME_IDS.map((id) => [id, modules[`../games/${id}/output-check/checker.ts`].checker]),
) as Readonly<Record<GameId, Checker>>;
