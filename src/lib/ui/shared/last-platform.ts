import { RNG_IDS, type RngId } from '$lib/dice/platforms.ts';
import { stored } from './stored.ts';

/** The platform last in use in this tab, which the links to lessons carry on. */
export const lastPlatform = stored('platform', 1, (value): value is RngId =>
  RNG_IDS.some((id) => id === value),
);
