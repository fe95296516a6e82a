import type { Edit } from '../cpp/edits.ts';
import type { Listing } from '../cpp/listing.ts';
import type { DieParts } from '../dice/dice.ts';
import type { Diagram } from './diagram.ts';
import type { Recorder } from './recorder.ts';
import type { Setup } from './setup.ts';
import type { Chapter, Ending } from './step.ts';

/** Something that a teacher can ask to see. Seeds are searched until a game shows it. */
export interface Showcase {
  readonly id: string;
  readonly label: string;
  /** The input that it is played with, in a game that reads any. */
  readonly choices?: string;
  readonly shownBy: (chapter: Chapter) => boolean;
}

export interface CompilerWarning {
  readonly anchor: string;
  readonly flag: string;
  /** As g++ words it. */
  readonly text: string;
}

/** A small edit to the listing that a student might really make. */
export interface Scenario<Edge extends string = string, Parts = DieParts> extends Showcase {
  /** The edit, in a line. */
  readonly description: string;
  readonly edits: readonly Edit[];
  /** What the edits change in the program that plays the listing. */
  readonly parts: Partial<Parts>;
  /** It changes how `rand` or `srand` is used, so typed dice cannot stand in for them. */
  readonly changesRand: boolean;
  /** The machine's edges for exceptions that can be taken with this edit. */
  readonly exceptionEdges: readonly Edge[];
  readonly warning?: CompilerWarning;
  /** For a scenario that throws nothing: what to say of a seed that does not show it. */
  readonly missed?: string;
  /** For the same: what all its games do, which is why a story may be refused. */
  readonly always?: string;
}

export interface ThrowSite {
  readonly anchor: string;
  /** The `catch` line that would take it. */
  readonly handler: string;
}

/** An answer that the class can give when a program waits for input. */
export interface Choice {
  /** The character that the program reads, which is also its key. */
  readonly input: string;
  readonly label: string;
}

export interface Game {
  readonly id: string;
  readonly title: string;
  readonly dicePerRoll: number;
  /** The settings that it takes besides seed, platform, dice and scenario. */
  readonly options: readonly (keyof Setup)[];
  /** For a game that reads input. Forward makes the first where none has been made. */
  readonly choices?: readonly Choice[];
  readonly showcases: readonly Showcase[];
  readonly scenarios: readonly Scenario[];
  /** In the listing with no scenario on. */
  readonly throwSites: readonly ThrowSite[];
  listing(setup: Setup): Listing;
  diagram(setup: Setup): Diagram;
  /** Does what the listing does, for one game, telling the recorder as it goes. */
  play(recorder: Recorder, setup: Setup): Ending;
}

/** The catalogue gives a game its names. */
export type GameDefinition = Omit<Game, 'id' | 'title'>;

export function scenarioOf<Kind extends Showcase>(all: readonly Kind[], setup: Setup): Kind | undefined {
  return all.find(({ id }) => id === setup.scenario);
}

/** Soon enough for a class to wait for it. */
const FEW_ROLLS = 3;

export function throwsSoon({ exceptions }: Chapter): boolean {
  return exceptions.length > 0 && exceptions[0].roll <= FEW_ROLLS;
}

/** Given a game's own type of edge, this refuses an id that its machine does not have. */
export function taking<Edge extends string>(edge: NoInfer<Edge>): Showcase['shownBy'] {
  return ({ edges }) => edges.includes(edge);
}
