import { InputError, tryReading, type Problem } from '../base/input-error.ts';
import { parseId, parseItem, parseSeed, parseWholeNumber } from '../base/parse.ts';
import { quote } from '../base/words.ts';
import { parseRng } from '../dice/platforms.ts';
import { scenarioOf, type Game } from './game.ts';
import { DEFAULT_SETUP, MOST_CHOICES, MOST_GAMES, TIE_RULES, type Setup } from './setup.ts';

export type SetupField = keyof Setup;
export type SetupText = Partial<Record<SetupField, string>>;

/** Faces in the order rolled, however they are separated: `31,35`, `3 1, 3 5`, `3+1; 3+5`. */
export function parseDice(text: string, dicePerRoll: number): number[] {
  const example = dicePerRoll === 1 ? '4,6,1' : '31,35,56';
  const refuse = (problem: string): InputError =>
    new InputError(`${problem} Faces run from 1 to 6. Type rolls as in ${example}.`);
  const faces: number[] = [];
  const groups = text.normalize('NFKC').split(/[,;\n]/);
  // "3,1,3,5" and "3,1 3,5" list single dice; in "31,4,56" the 4 has lost its partner.
  const listsSingleDice = !/\d\d/.test(text);
  for (const group of groups) {
    const symbols = [...group.replace(/(?<=\d)\s*[-+&/]\s*(?=\d)|[\s()[\]]/g, '')];
    const bad = symbols.find((symbol) => !/[1-6]/.test(symbol));
    if (bad !== undefined) throw refuse(`A die cannot show ${quote(bad)} (in ${quote(group)}).`);
    if (symbols.length % dicePerRoll !== 0 && !listsSingleDice)
      throw refuse(`The roll ${quote(group)} does not have ${dicePerRoll} dice.`);
    faces.push(...symbols.map(Number));
  }
  if (faces.length % dicePerRoll !== 0) throw refuse(`The last roll in ${quote(text)} is missing a die.`);
  return faces;
}

/** Any text is input that a program could be given, so only its length can be wrong. */
export function parseChoices(text: string): string {
  if (text.length <= MOST_CHOICES) return text;
  const [typed, most] = [text.length, MOST_CHOICES].map((count) => count.toLocaleString('en'));
  throw new InputError(`There are ${typed} choices, and the most allowed is ${most}.`);
}

export function formatDice(faces: readonly number[], dicePerRoll: number): string {
  return faces.map((face, i) => (i > 0 && i % dicePerRoll === 0 ? `,${face}` : face)).join('');
}

const READERS: { [Field in SetupField]-?: (text: string, game: Game) => Setup[Field] } = {
  seed: parseSeed,
  rng: parseRng,
  dice: (text, game) => parseDice(text, game.dicePerRoll),
  scenario: (text, game) => parseItem('scenario', text, game.scenarios).id,
  games: (text) => parseWholeNumber('games', text, 1, MOST_GAMES),
  ties: (text) => parseId('ties rule', text, TIE_RULES),
  choices: parseChoices,
};

export const SETUP_FIELDS = Object.keys(READERS) as readonly SetupField[];
const COMMON_FIELDS: readonly SetupField[] = ['seed', 'rng', 'dice', 'scenario'];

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
  const scenario = scenarioOf(game.scenarios, setup);
  if (setup.dice && scenario?.changesRand) {
    const message = `Typed dice cannot be used with the scenario ${scenario.id}, which changes how rand() or srand() is used. Use a seed, or turn the scenario off.`;
    problems.push({ field: 'dice', message });
    setup = { ...setup, dice: undefined };
  }
  return { setup, problems };
}
