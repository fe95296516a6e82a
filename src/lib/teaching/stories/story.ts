import { InputError } from '../../base/input-error.ts';
import { quote } from '../../base/words.ts';
import type { Scenario } from '../../engine/game.ts';
import type { Chapter } from '../../engine/step.ts';

/** What should happen in a game, as typed: a value for any of its game's fields, `scenario`, `throws` or `edge`. */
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

/** What a search for seeds can ask of one game. */
export interface SeedQuery {
  readonly fields: readonly StoryField[];
  readonly scenarios: readonly Scenario[];
  /** Throws InputError, saying why, if the story cannot happen. */
  plot(story: Story, throws?: ThrowPlan, dice?: BadDice): Plot;
  /** For a game with thrown rolls, whose length the sums alone do not give. */
  lengthFits?(story: Story, chapter: Chapter): boolean;
  /** How a game went, in a line. */
  preview(chapter: Chapter): string;
}

/** The fields that a teacher fills in for a game. */
export function storyFields({ fields, scenarios }: SeedQuery): StoryField[] {
  if (scenarios.length === 0) return [...fields];
  const options = Object.fromEntries(scenarios.map(({ id, label }) => [id, label]));
  return [
    ...fields,
    { id: 'scenario', label: 'Scenario', options },
    { id: 'throws', label: 'Throws on roll' },
  ];
}

/** For a game that has no query of its own. It can still be searched by edge. */
export const EDGES_ONLY: SeedQuery = {
  fields: [],
  scenarios: [],
  plot: () => ({ fits: () => true }),
  preview: ({ rolls }) => rolls.map(({ faces }) => faces.join(' + ')).join(', '),
};
