import { attempt } from '$lib/base/input-error.ts';
import { parseSeed } from '$lib/base/parse.ts';
import { RNG_IDS } from '$lib/dice/platforms.ts';
import { parseDice } from '$lib/engine/read-setup.ts';
import * as v from 'valibot';
import type { RunRequest } from '../../shared/compiler/compiler.worker.ts';

/** How a program is to be run, as it was typed. */
export const SETTINGS = v.object({
  /** If empty, `srand` does as the program says. */
  seed: v.string(),
  rng: v.picklist(RNG_IDS),
  /** If not empty, these take the place of the seed. */
  dice: v.string(),
  arguments: v.string(),
  /** Choices made on a game page. They are typed for the student until Run starts afresh. */
  input: v.array(v.string()),
});
export type Settings = v.InferOutput<typeof SETTINGS>;

export const NO_SETTINGS: Settings = { seed: '', rng: 'glibc', dice: '', arguments: '', input: [] };

export interface ReadSettings {
  /** Absent if there is a problem. */
  readonly request?: RunRequest;
  readonly problems: { readonly seed?: string; readonly dice?: string };
}

/** `clock` is what `time` gives if there is no seed. */
export function readSettings(settings: Settings, clock: number): ReadSettings {
  const seed = attempt(() => (settings.seed.trim() === '' ? undefined : parseSeed(settings.seed)));
  const dice = attempt(() => (settings.dice.trim() === '' ? undefined : parseDice(settings.dice, 1)));
  const problems = { seed: seed.problem, dice: dice.problem };
  if (seed.problem ?? dice.problem) return { problems };
  const args = settings.arguments.split(/\s+/).filter(Boolean);
  const spec = { seed: seed.value, rng: settings.rng, time: seed.value ?? clock, args };
  return { problems, request: { spec, dice: dice.value } };
}
