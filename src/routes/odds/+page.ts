import { loadOdds } from '$lib/catalogue.ts';
import type { PageLoad } from './$types';

export const load: PageLoad = async () => ({ odds: await loadOdds() });
