import type { SourceText } from '../../../cpp/syntax.ts';
import dice from './Dice.cpp?raw';
import diceHeader from './Dice.h?raw';
import game from './Dice_game.cpp?raw';
import die from './Die.cpp?raw';
import dieHeader from './Die.h?raw';

/** The files that the handout asks for, with none of the game in them. */
export const skeleton: readonly SourceText[] = [
  { name: 'Dice_game.cpp', text: game },
  { name: 'Dice.h', text: diceHeader },
  { name: 'Dice.cpp', text: dice },
  { name: 'Die.h', text: dieHeader },
  { name: 'Die.cpp', text: die },
];
