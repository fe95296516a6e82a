import type { Game } from './game.ts';
import { InputError, quote } from '../base/input-error.ts';
import { DEFAULT_SETUP, MOST_GAMES, TIE_RULES, type Setup } from './setup.ts';
import { parseChoices, parseDice, parseId, parseRng, parseSeed, parseWholeNumber } from '../base/parse.ts';

export type SetupField = keyof Setup;
export type SetupText = Partial<Record<SetupField, string>>;

export interface Problem {
  readonly field: string;
  readonly message: string;
}

const READERS: { [Field in SetupField]-?: (text: string, game: Game) => Setup[Field] } = {
  seed: parseSeed,
  rng: parseRng,
  dice: (text, game) => parseDice(text, game.dicePerRoll),
  scenario: (text, game) =>
    parseId(
      'scenario',
      text,
      game.scenarios.map(({ id }) => id),
    ),
  games: (text) => parseWholeNumber('games', text, 1, MOST_GAMES),
  ties: (text) => parseId('ties rule', text, TIE_RULES),
  choices: parseChoices,
};

export const SETUP_FIELDS = Object.keys(READERS) as readonly SetupField[];
const COMMON_FIELDS: readonly SetupField[] = ['seed', 'rng', 'dice', 'scenario'];

/** Runs a reader, turning its refusal into an entry of `problems`. */
export function tryReading<Value>(field: string, problems: Problem[], read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    problems.push({ field, message: error.message });
    return undefined;
  }
}

/** Reads a link's parameters, a command's flags or a form's fields. A bad field keeps its value in `base`. */
export function readSetup(
  game: Game,
  typed: SetupText,
  base: Setup = DEFAULT_SETUP,
): { setup: Setup; problems: Problem[] } {
  const problems: Problem[] = [];
  let setup = base;
  for (const field of SETUP_FIELDS) {
    const text = typed[field];
    if (text === undefined) continue;
    const value = tryReading(field, problems, () => {
      if (COMMON_FIELDS.includes(field) || game.options.includes(field)) return READERS[field](text, game);
      throw new InputError(`${game.title} has no ${field} setting, so ${quote(text)} cannot be used.`);
    });
    if (value !== undefined) setup = { ...setup, [field]: value };
  }
  const scenario = game.scenarios.find(({ id }) => id === setup.scenario);
  if (setup.dice && scenario?.changesRand) {
    const message = `Typed dice cannot be used with the scenario ${scenario.id}, which changes how rand() or srand() is used. Use a seed, or turn the scenario off.`;
    problems.push({ field: 'dice', message });
    setup = { ...setup, dice: undefined };
  }
  return { setup, problems };
}
