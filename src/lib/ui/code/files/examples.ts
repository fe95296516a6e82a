// Code of our own for a student to start from.
import { InputError } from '$lib/base/input-error.ts';
import { parseId } from '$lib/base/parse.ts';
import { GAME_IDS, loadGame, loadSkeleton, type GameId } from '$lib/catalogue.ts';
import { fileText } from '$lib/cpp/listing.ts';
import { formatDice } from '$lib/engine/read-setup.ts';
import { readLink } from '$lib/teaching/game-link.ts';
import type { Arrival } from './project.svelte.ts';
import { NO_CODE } from './saved-code.svelte.ts';

export async function skeletonOf(game: GameId): Promise<Arrival> {
  return { submission: { ...NO_CODE.submission, files: await loadSkeleton(game) }, isExample: true };
}

/** A game's listing, set up as a game page's address says. Rejects with InputError. */
export async function listingFor(query: ReadonlyMap<string, string>): Promise<Arrival> {
  if (import.meta.env.HIDES_SOLUTIONS)
    throw new InputError('This site hides the solutions, so there is no listing to edit.');
  const game = await loadGame(parseId('game', query.get('game') ?? '', GAME_IDS));
  const { setup, problems } = readLink(game, query);
  if (problems.length > 0) throw new InputError(`The link cannot be opened. ${problems[0].message}`);
  const files = game.listing(setup).files.map((file) => ({ name: file.name, text: fileText(file) }));
  const settings = {
    seed: String(setup.seed),
    rng: setup.rng,
    dice: formatDice(setup.dice ?? [], game.dicePerRoll),
    arguments: setup.games === undefined ? '' : `${setup.seed} ${setup.games}`,
    input: [...(setup.choices ?? '')].map((choice) => `${choice}\n`),
  };
  return { submission: { ...NO_CODE.submission, files }, settings, isExample: true };
}
