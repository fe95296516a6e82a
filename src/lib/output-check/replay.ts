import { facesMaking, isFace } from '../dice/source.ts';
import type { Game } from '../engine/game.ts';
import { Run } from '../engine/run.ts';
import { DEFAULT_SETUP } from '../engine/setup.ts';
import type { Step } from '../engine/step.ts';
import type { ReadRoll, OutputReport } from './report.ts';

export interface ReplayStep extends Step {
  /** The latest roll, as the student printed it. */
  readonly printed?: ReadRoll;
  readonly outputLine?: number;
  /** This is where the output goes wrong. */
  readonly isFault?: boolean;
}

/** Only a stuck program's game is longer. */
const MOST_ROLLS = 1000;

/** The student's rolls as the rules play them, ending at the bad line if there is one. */
export function replayOf(
  game: Game,
  { replay, line, message }: OutputReport,
): { run: Run; steps: ReplayStep[] } {
  const rolls = replay?.rolls.slice(0, MOST_ROLLS) ?? [];
  const count = game.dicePerRoll;
  const played = rolls.map(({ faces, sum }) => (faces?.length === count ? faces : facesMaking(sum, count)));
  const dice = played.slice(0, played.findIndex((faces) => !faces.every(isFace)) >>> 0).flat();
  const whole = Run.of(game, { ...DEFAULT_SETUP, dice, choices: replay?.choices });
  const chapter = whole.chapter(0);
  const steps = chapter.steps.flatMap((step): ReplayStep[] => {
    const printed: ReadRoll | undefined = rolls[step.roll - 1];
    // What a tie leads to is our listing's choice, and no rule.
    const machine = { ...step.machine, stateNotes: { ...step.machine.stateNotes, tie: undefined } };
    return step.stop ? [{ ...step, machine, printed, outputLine: printed?.line }] : [];
  });
  if (line !== undefined) {
    const [printed, caption] = [rolls.findLast((one) => one.line <= line), { headline: message, detail: '' }];
    steps.push({ ...steps[steps.length - 1], printed, caption, outputLine: line, isFault: true });
  }
  return {
    run: new Run(whole.listing, () => ({ ...chapter, steps, ending: { kind: 'exited', code: 0 } })),
    steps,
  };
}
