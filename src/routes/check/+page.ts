import { loadOutputCheckers } from '$lib/catalogue.ts';
import type { PageLoad } from './$types';

export const load: PageLoad = async () => ({ checkers: await loadOutputCheckers() });
