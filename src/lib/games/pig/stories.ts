import type { Teller } from '../../teaching/stories/story.ts';

/** What happens in Pig is up to the player, so its only stories are about an edge. */
export const teller: Teller = {
  fields: [],
  scenarios: [],
  choices: 'rrh'.repeat(12),
  plot: () => ({ fits: () => true }),
  preview: ({ rolls }) => `rolling twice and then holding: ${rolls.map(({ faces }) => faces[0]).join(', ')}`,
};
