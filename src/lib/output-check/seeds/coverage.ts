import type { RngId } from '../../dice/platforms.ts';
import type { Game } from '../../engine/game.ts';
import { playChapter } from '../../engine/play.ts';
import { DEFAULT_SETUP } from '../../engine/setup.ts';

export interface CoveringSeed {
  readonly seed: number;
  /** The wanted edges that it takes and no seed before it in the list does. */
  readonly edges: readonly string[];
}

/** Several times what the rarest edge of a plain game needs. */
const LAST_SEED = 300;
/** Looking on past the first cover often finds one seed that does the work of two. */
const LEAST_SEEDS = 30;

/** A few small seeds whose plain games take these edges between them. None if the player's choices decide the path. */
export function seedsCovering(game: Game, rng: RngId, edges: readonly string[]): CoveringSeed[] {
  const setup = { ...DEFAULT_SETUP, rng };
  const listing = game.listing(setup);
  const unseen = new Set(edges);
  let tried: CoveringSeed[] = [];
  for (let seed = 1; seed <= LAST_SEED && (unseen.size > 0 || seed <= LEAST_SEEDS); seed++) {
    const chapter = playChapter(game, { ...setup, seed }, { listing });
    if (chapter.ending.kind === 'waiting') return [];
    const taken = edges.filter((edge) => chapter.edges.includes(edge));
    for (const edge of taken) unseen.delete(edge);
    if (taken.length === edges.length) return taken.length > 0 ? [{ seed, edges: taken }] : [];
    if (taken.length > 0) tried.push({ seed, edges: taken });
  }
  const chosen: CoveringSeed[] = [];
  while (tried.length > 0) {
    const best = tried.reduce((a, b) => (b.edges.length > a.edges.length ? b : a));
    chosen.push(best);
    tried = tried
      .map(({ seed, edges }) => ({ seed, edges: edges.filter((edge) => !best.edges.includes(edge)) }))
      .filter(({ edges }) => edges.length > 0);
  }
  return chosen;
}
