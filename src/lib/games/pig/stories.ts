import { EDGES_ONLY, type SeedQuery } from '../../teaching/stories/story.ts';

/** What happens in Pig is up to the player, so its only stories are about an edge. */
export const seedQuery: SeedQuery = {
  ...EDGES_ONLY,
  preview: ({ rolls }) => `rolling twice and then holding: ${rolls.map(({ faces }) => faces[0]).join(', ')}`,
};
