import { GAME_IDS, loadGame } from '$lib/catalogue.ts';
import type { EntryGenerator, PageLoad } from './$types';

export const entries: EntryGenerator = () => GAME_IDS.map((game) => ({ game }));

export const load: PageLoad = async ({ params }) => ({ game: await loadGame(params.game) });
