import type { Game } from '../../engine/game.ts';
import type { RngId } from '../../dice/platforms.ts';
import { DEFAULT_SETUP, type Setup } from '../../engine/setup.ts';
import { firstSetupFor } from '../stories/search.ts';
import type { Teller } from '../stories/story.ts';
import { Run } from '../../engine/run.ts';
import type { Scene } from './lesson.ts';

export function sceneSetup(game: Game, teller: Teller, scene: Scene, rng: RngId): Setup {
  const { story, setup, from = 0, opensWith } = scene;
  return firstSetupFor(game, teller, { ...DEFAULT_SETUP, ...setup, rng }, story, (found) => {
    if (!opensWith) return true;
    const run = Run.of(game, found);
    return opensWith(run.step(run.locate({ roll: from })));
  });
}
