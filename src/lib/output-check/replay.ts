import type { ReadRoll, Report } from './report.ts';
import type { Game } from '../engine/game.ts';
import { DEFAULT_SETUP } from '../engine/setup.ts';
import { Run } from '../engine/run.ts';
import type { MachineView } from '../engine/step.ts';

export interface ReplayFrame {
  readonly view: MachineView;
  /** How many rolls have been made. */
  readonly rolls: number;
  /** The latest of them, as the student printed it. */
  readonly roll?: ReadRoll;
  readonly line?: number;
  /** What the rules say. */
  readonly caption: string;
  /** This is where the output goes wrong. */
  readonly fault?: boolean;
}

/** Only a stuck program's game is longer. */
const MOST_ROLLS = 1000;

/** Faces that the machine can be given for a roll. Made up, and never shown, if only the sum was printed. */
function playableFaces({ faces, sum }: ReadRoll, count: number): readonly number[] | undefined {
  const played =
    faces?.length === count ? faces : Array.from({ length: count }, (_, i) => Math.floor((sum + i) / count));
  return played.every((face) => face >= 1 && face <= 6) ? played : undefined;
}

/** The student's rolls as the rules play them, ending at the bad line if there is one. */
export function replayFrames(game: Game, { replay, line, message }: Report): ReplayFrame[] {
  const rolls = replay?.rolls.slice(0, MOST_ROLLS) ?? [];
  const dice: number[] = [];
  for (const roll of rolls) {
    const faces = playableFaces(roll, game.dicePerRoll);
    if (!faces) break;
    dice.push(...faces);
  }
  const setup = { ...DEFAULT_SETUP, dice, choices: replay?.choices };
  const stops = Run.of(game, setup)
    .chapter(0)
    .steps.filter(({ stop }) => stop);
  const frames = stops.map(({ machine, roll: made, caption }): ReplayFrame => {
    const roll: ReadRoll | undefined = rolls[made - 1];
    // What a tie leads to is our listing's choice, and no rule.
    const view = { ...machine, stateNotes: { ...machine.stateNotes, tie: undefined } };
    return { view, rolls: made, roll, line: roll?.line, caption: caption.headline };
  });
  const last = frames[frames.length - 1];
  if (line === undefined) return frames;
  const roll = rolls.findLast((one) => one.line <= line);
  return [...frames, { ...last, roll, line, caption: message, fault: true }];
}
