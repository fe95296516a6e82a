import type { Player } from '../machine.ts';

/** The word before a player's number. */
export const PLAYER_WORD = '(?:player|team|p)';

const NUMBERED = [
  `\\b${PLAYER_WORD}[ _#]*(?:one|1|a\\b)|\\b(?:first|1st) player|(?<=\\b(?:score|total|winner is) )a\\b|^\\W*a(?=:| (?:wins|score|total))`,
  `\\b${PLAYER_WORD}[ _#]*(?:two|2|b\\b)|\\b(?:second|2nd) player|(?<=\\b(?:score|total|winner is) )b\\b|^\\W*b(?=:| (?:wins|score|total))`,
];
const TAKES_TURN =
  /^\W*(?:it's |the )?([a-z]+?)(?:'s (?:turn|roll|dice)|(?<=you)r turn| (?:rolled|rolls?|throws|threw|is rolling)\b|: ?\W?\d\W+\d)/;
const NOT_A_NAME = /^(die|dice|first|second|player|round|score|total|sum)$/;
const LINES_SEARCHED = 200;

/** Two names, if turns are taken by one and then the other. */
function namesIn(lines: readonly string[]): string[] {
  const takers = lines
    .slice(0, LINES_SEARCHED)
    .flatMap((line) => TAKES_TURN.exec(line.slice(0, 80).toLowerCase().replace(/\s+/g, ' '))?.[1] ?? [])
    .filter((name) => !NOT_A_NAME.test(name))
    .filter((name, i, all) => name !== all[i - 1]);
  const alternate = takers.length >= 4 && takers.slice(0, 6).every((name, i) => name === takers[i % 2]);
  return alternate ? takers.slice(0, 2) : [];
}

export type PlayerFinder = (words: string, which?: 'first' | 'last') => Player | undefined;

/** Finds whom some words mention, by number or by the name that this program uses. */
export function playerFinder(lines: readonly string[]): PlayerFinder {
  const names = namesIn(lines).map((name) => `|\\b${name === 'you' ? 'your?' : name}\\b`);
  const either = new RegExp(NUMBERED.map((ways, i) => `(${ways}${names[i] ?? ''})`).join('|'), 'g');
  return (words, which = 'last') => {
    const found = [...words.matchAll(either)].at(which === 'first' ? 0 : -1);
    return found && (found[1] === undefined ? 1 : 0);
  };
}
