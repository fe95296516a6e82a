import type { Game } from '../../engine/game.ts';
import type { StoryField, Teller } from './story.ts';

const modules = import.meta.glob<{ teller: Teller }>('../../games/*/stories.ts');

export async function loadTeller(game: Pick<Game, 'id'>): Promise<Teller> {
  return (await modules[`../../games/${game.id}/stories.ts`]()).teller;
}

/** The fields that a teacher fills in for a game. */
export function storyFields({ fields, scenarios }: Teller): StoryField[] {
  if (scenarios.length === 0) return [...fields];
  const options = Object.fromEntries(scenarios.map(({ id, label }) => [id, label]));
  return [
    ...fields,
    { id: 'scenario', label: 'Scenario', options },
    { id: 'throws', label: 'Throws on roll' },
  ];
}
