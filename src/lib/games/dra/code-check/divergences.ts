// Where a scripted game first parts from the machine.
import type { Fault, Finding } from '../../../code-check/testing/rules.ts';
import * as mistakes from '../output-check/mistakes.ts';
import { announced, isOutright, type Statement } from './announcements.ts';
import type { PlayedGame } from './games.ts';
import { describeDice, outcomesOf, playOf, sumOf, type Path } from './paths.ts';
import { ruleFor } from './rules.ts';

const NOWHERE = { line: 0 };
const LATER_TESTS_HINT =
  'Follow these dice through the tests in your loop, and on to the line that prints the result.';
const UNREAD: Fault = {
  isUnsure: true,
  message:
    'The game ends on the right roll, but it is not clear whether the words that follow mean a win or a loss.',
  hint: 'Print “You win” or “You lose”, and check it again.',
};

function stoppedEarly(sums: readonly number[]): Fault {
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
): Fault | undefined {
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
): Fault | undefined {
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

/** A fault that these rolls are enough to show. Its rank is their number. */
export function findingOn(path: Path, rule: string, { message, hint, mistake, isUnsure }: Fault): Finding {
  const sentence = message.replace(/^[A-Z](?=[a-z ])/, (letter) => letter.toLowerCase());
  return {
    rule,
    message: `With the dice ${describeDice(path)}: ${sentence}`,
    hint,
    mistake,
    isUnsure,
    rank: path.length,
    shortest: playOf(path),
  };
}

export function divergenceOf(
  { path, after, ended }: PlayedGame,
  meansNothing: (statement: Statement) => boolean,
): Finding | undefined {
  const outcomes = outcomesOf(path);
  for (const [roll, said] of after.entries()) {
    const sums = path.slice(0, roll + 1).map(sumOf);
    const { edge, result } = outcomes[roll];
    const found = result
      ? judgeEnding(sums, said, result === 'win', ended, meansNothing)
      : judgeGoingOn(sums, said, roll === after.length - 1 && ended);
    if (found) return findingOn(path.slice(0, roll + 1), ruleFor(edge), found);
  }
  return undefined;
}

/** A root mistake, and the other findings that it would cause. */
const EXPLAINS: readonly (readonly [string, (other: Finding) => boolean])[] = [
  ['wrong-sum', (): boolean => true],
  ['face-out-of-range', (): boolean => true],
  [
    'key-overwritten',
    ({ rank = 0, mistake }): boolean => (rank > 2 && mistake !== 'craps-rules') || mistake === 'no-loop',
  ],
  ['no-loop', ({ rule }): boolean => rule === 'roll-again'],
  ['first-roll-made-key', ({ rank, mistake }): boolean => rank === 1 && mistake === 'rolls-after-end'],
];

/** `hasLoop` is whether any game went on after its second roll. */
export function withRootMistakes(found: readonly Finding[], hasLoop: boolean): Finding[] {
  // A loop that stops when it should was only entered when it should not have been.
  const loopStops = !found.some(({ rank = 0, mistake }) => rank > 1 && mistake === 'rolls-after-end');
  const all = found.map((one): Finding =>
    loopStops && one.mistake === 'rolls-after-end'
      ? { ...one, mistake: 'first-roll-made-key', hint: mistakes.FIRST_ROLL_HINT }
      : one,
  );
  const roots = EXPLAINS.flatMap(([id, explains]) => {
    const root = all.find(({ mistake }) => mistake === id);
    return root ? { root, explains } : [];
  });
  const rootOf = (one: Finding): Finding =>
    one.isUnsure ? one : (roots.find(({ explains }) => explains(one))?.root ?? one);
  // One game can look like either of these, and all of them together show whether it is so.
  const isCraps = ['seven-wins', 'key-loses'].every((id) =>
    all.some(({ rule, mistake }) => rule === id && mistake === 'craps-rules'),
  );
  const isDisproved = ({ mistake }: Finding): boolean =>
    mistake === 'no-loop' ? hasLoop : mistake === 'craps-rules' && !isCraps;
  const weightOf = (one: Finding): number => (one.isUnsure ? 2 : Number(rootOf(one).mistake !== one.mistake));
  return all
    .toSorted((a, b) => weightOf(a) - weightOf(b))
    .map((one) =>
      weightOf(one) === 1 ? { ...one, mistake: rootOf(one).mistake, hint: rootOf(one).hint } : one,
    )
    .map((one) => (isDisproved(one) ? { ...one, mistake: undefined, hint: LATER_TESTS_HINT } : one));
}
