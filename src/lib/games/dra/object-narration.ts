// What is said of Die and Dice objects while stepping by line.
import type { Caption } from '../../engine/step.ts';

const caption = (headline: string, detail: string): Caption => ({ headline, detail });

export const made = (name: string): Caption =>
  caption(`${name} is a new Dice object.`, 'Its vector starts empty.');
export const ADDING = caption('add_die needs a Die.', 'So Die() is called first, to build one.');
export const BUILDING = caption(
  'Die() builds a new Die.',
  'The arrow shows which object it works on. C++ calls that arrow “this”.',
);
export const RESEEDING = caption(
  'Die() calls srand.',
  'The clock has not moved on, so rand() starts again from the top of the same list.',
);
export const BUILT = caption('The new Die starts at 1.', 'A constructor gives each member its first value.');
export const RECEIVED = caption(
  'The new Die becomes the parameter, die.',
  'The parameter has no &, so it is an object with a box of its own.',
);
export const kept = (isFirst: boolean): Caption =>
  caption(
    'push_back copies die into the vector.',
    isFirst ? 'Now there are two Die objects.' : 'To make room, the vector also moves its first Die.',
  );
export const PARAMETER_DESTROYED = caption(
  'The call ends, and die is destroyed.',
  'Its copy in the vector lives on.',
);
export const added = (count: number): Caption =>
  caption(
    `The vector holds ${count === 1 ? 'one Die' : 'two Die objects'}.`,
    'What is in the vector lives as long as the Dice object does.',
  );

export const CHECKING_DICE = caption(
  'roll_all checks that it has dice.',
  'With none, it throws a logic_error.',
);
export const picked = (index: number, isCopy: boolean): Caption =>
  isCopy
    ? caption(`die is a copy of dice[${index}].`, 'With no &, the loop makes a new Die, and rolls that one.')
    : caption(
        `die refers to dice[${index}].`,
        'With &, it is another name for the same Die, and not a copy.',
      );
export const stored = (face: number): Caption =>
  caption(`value becomes ${face}.`, 'Only the Die at the end of the arrow is changed.');
export const copyDestroyed = (index: number): Caption =>
  caption('The copy is destroyed, with its roll.', `dice[${index}] was never rolled.`);

export const SHOWING = caption(
  'show_roll reads the two faces.',
  'It takes the Dice by reference, so that is not copied.',
);
export const COPIED = caption(
  'get_dice returns a copy of the vector.',
  'The copy goes into the variable “both”. It has two new Die objects.',
);
export const HOLDING_COPIES = caption(
  'show_roll now has its own copies.',
  'Copies are enough for looking at the faces.',
);
export const read = (face: number): Caption =>
  caption(`getValue returns ${face}.`, 'It reads a Die in “both”, as the arrow shows.');
export const COPIES_DESTROYED = caption(
  'show_roll ends, and its vector is destroyed.',
  'Its two copies go with it. The real dice are untouched.',
);

export const lostRoll = (lost: readonly number[]): string =>
  `The copies rolled ${lost.join(' and ')}, and are gone. The real dice still show 1 and 1.`;
