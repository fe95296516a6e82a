import type { Problem } from '../base/input-error.ts';
import { parseId, parseItem } from '../base/parse.ts';
import { QueryReader, writeQuery } from '../base/query.ts';
import { scenarioOf, type Game, type Showcase } from '../engine/game.ts';
import { playChapter, seedShowing } from '../engine/play.ts';
import { formatDice, readSetup, SETUP_FIELDS, type SetupText } from '../engine/read-setup.ts';
import type { Position } from '../engine/run.ts';
import { DEFAULT_SETUP, freshSeed, type Setup } from '../engine/setup.ts';
import { formatStory, parseStory, type Story } from './stories/story.ts';

export const MODES = ['present', 'embed', 'predict', 'chance', 'rand'] as const;
export type Modes = Readonly<Record<(typeof MODES)[number], boolean>>;

export const NO_MODES = Object.fromEntries(MODES.map((mode) => [mode, false])) as Modes;

/** What a step is about, and so what gets the room on screen. */
export const SUBJECTS = ['diagram', 'code'] as const;
export type Subject = (typeof SUBJECTS)[number];

export const readPin = (reader: QueryReader): Subject | undefined =>
  reader.read('pin', (text) => parseId('pin', text, SUBJECTS));

/** All that a game page's address holds. */
export interface View {
  readonly setup: Setup;
  readonly position: Position;
  readonly modes: Modes;
  readonly pin?: Subject;
  /** The rule or scenario that the seed was found for, so that a change of platform can search again. */
  readonly rule?: Showcase;
  /** Or the story that it was found for. */
  readonly story?: Story;
}

export interface ReadLink extends View {
  readonly problems: readonly Problem[];
  readonly typed: SetupText;
  /** The link gave no seed. */
  readonly seedIsFresh: boolean;
}

/** Never fails: a bad parameter is reported, and its default is used. */
export function readLink(game: Game, query: ReadonlyMap<string, string>): ReadLink {
  const typed: SetupText = Object.fromEntries(SETUP_FIELDS.map((field) => [field, query.get(field)]));
  const read = readSetup(game, typed, { ...DEFAULT_SETUP, seed: freshSeed() });
  const { problems } = read;
  let { setup } = read;
  const scenario = scenarioOf(game.scenarios, setup);
  const seedIsFresh = typed.seed === undefined || problems.some(({ field }) => field === 'seed');
  if (scenario && seedIsFresh) setup = { ...setup, seed: seedShowing(game, setup, scenario) };

  const reader = new QueryReader(query, problems);
  const position = {
    roll: reader.number('roll') ?? 0,
    line: reader.number('line'),
    inner: reader.number('inner'),
  };
  const modes = Object.fromEntries(MODES.map((mode) => [mode, reader.isOn(mode)])) as Modes;
  const named = reader.read('rule', (text) =>
    parseItem('rule', text, scenario ? [scenario] : game.showcases),
  );
  let rule = setup.dice ? undefined : named;
  if (scenario && seedIsFresh && !setup.dice) rule = scenario;
  else if (rule && seedIsFresh)
    setup = { ...setup, seed: seedShowing(game, { ...setup, seed: 1 }, rule), choices: rule.choices };
  // The seed may have been changed by hand.
  if (rule && !rule.shownBy(playChapter(game, setup))) rule = undefined;
  const story = setup.dice ? undefined : reader.read('story', parseStory);
  return { setup, position, modes, pin: readPin(reader), rule, story, problems, typed, seedIsFresh };
}

/** A setup as its fields show it. */
export function setupText(game: Game, { seed, rng, dice, scenario, games, ties, choices }: Setup): SetupText {
  return {
    ...(dice ? { dice: formatDice(dice, game.dicePerRoll) } : { seed: String(seed) }),
    rng: rng === DEFAULT_SETUP.rng ? undefined : rng,
    scenario,
    games: games?.toString(),
    ties: ties === DEFAULT_SETUP.ties ? undefined : ties,
    choices: choices || undefined,
  };
}

/** The query string, without the parameters that have their default. */
export function writeLink(game: Game, { setup, position, modes, pin, rule, story }: View): `?${string}` {
  return writeQuery({
    ...setupText(game, setup),
    rule: rule?.id,
    story: story && formatStory(story),
    roll: position.roll || undefined,
    line: position.line,
    inner: position.inner,
    ...modes,
    pin,
  });
}
