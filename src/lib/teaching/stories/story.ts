import type { DieParts } from '../../dice/die.ts';
import type { Scenario } from '../../engine/game.ts';
import { InputError, quote } from '../../base/input-error.ts';
import type { Chapter } from '../../engine/step.ts';

/** What should happen in a game, as typed: a value for any of its teller's fields, `scenario`, `throws` or `edge`. */
export type Story = Readonly<Partial<Record<string, string>>>;

/** As in `result:lose,key:6`. Undefined for a story that asks for nothing. */
export function formatStory(story: Story): string | undefined {
  const asked = Object.entries(story).filter(([, text]) => text?.trim());
  return asked.map(([field, text]) => `${field}:${text?.trim()}`).join(',') || undefined;
}

/** Whether it can happen is left to the search. Throws InputError. */
export function parseStory(text: string): Story {
  const pairs = text.split(',').map((pair) => pair.split(':'));
  if (pairs.every((pair) => pair.length === 2)) return Object.fromEntries(pairs);
  throw new InputError(`${quote(text)} is not a story. Write one as in result:lose,key:6.`);
}

export interface StoryField {
  readonly id: string;
  readonly label: string;
  /** Absent for a whole number. */
  readonly options?: Readonly<Record<string, string>>;
}

/** A story that has been read and found possible. */
export interface Plot {
  /** Plays a game from sums, by the machine's table, as far as it takes to tell. */
  readonly fits: (nextSum: () => number) => boolean;
  /** The share of games that fit, where that is known. With bad dice it is an estimate. */
  readonly chance?: number;
}

export interface ThrowPlan {
  /** The roll that must throw. */
  readonly roll: number;
  /** A throw ends the game. */
  readonly fatal: boolean;
}

/** Dice that sometimes throw. */
export interface BadDice {
  /** The chance that a roll does not. */
  readonly good: number;
  /** A throw ends the game. */
  readonly fatal: boolean;
}

/** How stories are told in one game. Each game exports one from `stories.ts`. */
export interface Teller {
  readonly fields: readonly StoryField[];
  readonly scenarios: readonly (Scenario & { readonly parts: Partial<DieParts> })[];
  /** The input to play with, in a game that reads any. */
  readonly choices?: string;
  /** Throws InputError, saying why, if the story cannot happen. */
  plot(story: Story, throws?: ThrowPlan, dice?: BadDice): Plot;
  /** For a game with thrown rolls, whose length the sums alone do not give. */
  lengthFits?(story: Story, chapter: Chapter): boolean;
  /** How a game went, in a line. */
  preview(chapter: Chapter): string;
}
