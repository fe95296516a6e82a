// Where a scripted game first parts from the machine.
import { failureOf } from '../../../code-check/common-checks.ts';
import type { Fault } from '../../../code-check/grading.ts';
import * as mistakes from '../output-check/mistakes.ts';
import { announced, isOutright, type Statement } from './announcements.ts';
import type { RuleName } from './checks.ts';
import type { PlayedGame } from './games.ts';
import { outcomesOf, sumOf } from './paths.ts';

export interface Divergence extends Fault {
  readonly game: PlayedGame;
  readonly rule: RuleName;
  /** How many rolls it takes to show. */
  readonly rolls: number;
  /** It may be our reading that is at fault. */
  readonly unsure?: boolean;
}

type Found = Fault & Pick<Divergence, 'unsure'>;

const NOWHERE = { line: 0 };
const UNREAD: Found = {
  unsure: true,
  message:
    'The game ends on the right roll, but it is not clear whether the words that follow mean a win or a loss.',
  hint: 'Print “You win” or “You lose”, and check it again.',
};

function stoppedEarly(sums: readonly number[]): Found {
  const [key, sum] = [sums[0], sums[sums.length - 1]];
  return sums.length === 1
    ? {
        message: `A first roll of ${sum} becomes the key and the game goes on, but the program stops.`,
        hint: 'After the key is set, the dice must be rolled in a loop. Is that loop’s condition true the first time?',
      }
    : {
        mistake: sums.length === 2 ? 'no-loop' : undefined,
        message: `${sum} is neither 7 nor the key (${key}), so the dice should be rolled again, but the program stops.`,
        hint: 'A game can take any number of rolls. Only two sums may end the loop: what else ends yours?',
      };
}

function judgeGoingOn(
  sums: readonly number[],
  said: readonly Statement[],
  stops: boolean,
): Found | undefined {
  const result = announced(said);
  if (typeof result === 'object' && (stops || said.some(isOutright)))
    return mistakes.earlyResult(NOWHERE, sums, result.won);
  return stops ? stoppedEarly(sums) : undefined;
}

function judgeEnding(
  sums: readonly number[],
  said: readonly Statement[],
  won: boolean,
  stops: boolean,
  meansNothing: (statement: Statement) => boolean,
): Found | undefined {
  const sum = sums[sums.length - 1];
  const result = announced(said);
  if (!stops)
    return sums.length === 1 && !(typeof result === 'object' && result.strength === 'firm')
      ? mistakes.playedOnAfterFirstRoll(
          NOWHERE,
          sum,
          won,
          said.some(({ wording }) => /\b(key|point)\b/.test(wording)),
        )
      : mistakes.rolledAfterEnd(NOWHERE, sum, won);
  if (result === 'both')
    return announced(said.filter(isOutright)) === 'both' ? mistakes.bothResults(NOWHERE, won) : UNREAD;
  if (!result) {
    const hint = 'Print whether the player won or lost on every path that ends the game.';
    return said.every(meansNothing) ? { ...mistakes.noVerdict(sum, won), hint } : UNREAD;
  }
  if (result.won === won) return undefined;
  return result.strength === 'faint' ? UNREAD : mistakes.oppositeResult(NOWHERE, sums, won);
}

/** One for each game that has one. A crash is left to the check that it runs to its end. */
export function divergencesOf(games: readonly PlayedGame[]): Divergence[] {
  const followedBy = new Map<string, Set<string | undefined>>();
  for (const { path, after } of games)
    outcomesOf(path).forEach(({ result }, roll) => {
      for (const { wording } of after.at(roll) ?? [])
        followedBy.set(wording, (followedBy.get(wording) ?? new Set()).add(result));
    });
  // Words kept for wins alone, or for losses alone, may be a result that we cannot read.
  const meansNothing = ({ wording }: Statement): boolean => {
    const results = followedBy.get(wording) ?? new Set();
    return (
      results.has(undefined) ||
      !/\p{L}/u.test(wording) ||
      (results.size > 1 && /#|game|thank|bye|press/.test(wording))
    );
  };

  return games.flatMap((game): Divergence | [] => {
    const { path, after, ended, run } = game;
    const outcomes = outcomesOf(path);
    for (const [roll, said] of after.entries()) {
      const isLast = roll === after.length - 1;
      if (isLast && failureOf(run.execution)) break;
      const sums = path.slice(0, roll + 1).map(sumOf);
      const { edge, result } = outcomes[roll];
      const found = result
        ? judgeEnding(sums, said, result === 'win', ended, meansNothing)
        : judgeGoingOn(sums, said, isLast && ended);
      if (found) return { ...found, game, rule: edge as RuleName, rolls: roll + 1 };
    }
    return [];
  });
}
