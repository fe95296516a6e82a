import type { Place } from '$lib/cpp/listing.ts';
import { ON_SCREEN, type Variables } from '$lib/debugger/frames.ts';
import { destination, type Direction, type Move } from '$lib/debugger/moves.ts';
import { narrate, type Narration } from '$lib/debugger/narration.ts';
import type { DebugStep } from '$lib/debugger/step.ts';
import type { GameView, Timeline } from '$lib/debugger/timeline.ts';
import type { Grain } from '$lib/engine/run.ts';
import type { Caption } from '$lib/engine/step.ts';
import type { Breakpoints } from './breakpoints.svelte.ts';

const IN_MORE_DETAIL = {
  ...ON_SCREEN,
  elements: 500,
  characters: 5000,
  values: 3000,
  frames: [100, 2],
} as const;

/** Which step of a student's run is on screen, and what shows there. */
export class Stepping {
  index = $state(0);
  /** What Forward and Back move by. */
  grain: Grain = $state('line');
  /** Why the run is at this step, or why it could not move. */
  remark: Partial<Caption> = $state.raw({});
  /** More of each array and of a deep stack is read. */
  showsMore = $state(false);

  constructor(
    readonly timeline: Timeline,
    private readonly breakpoints: Breakpoints,
    grain: Grain = 'line',
  ) {
    this.grain = timeline.rests.length > 1 ? grain : 'line';
  }

  /** Undefined if no line ran. The three after it need it. */
  readonly step: DebugStep | undefined = $derived.by(() => this.timeline.steps.at(this.index));
  readonly variables: Variables = $derived.by(() =>
    this.timeline.variablesAt(this.index, this.showsMore ? IN_MORE_DETAIL : ON_SCREEN),
  );
  readonly narration: Narration = $derived.by(() => narrate(this.timeline, this.index, this.variables));
  readonly game: GameView | undefined = $derived.by(() => this.timeline.gameAt(this.index));

  /** The step whose test was forced. */
  readonly forcedAt: number | undefined = $derived.by(() => {
    const at = this.timeline.run.recording.events.findIndex(
      (event) => event.kind === 'line' && event.test?.forced,
    );
    return at < 0 ? undefined : this.timeline.stepAt(at);
  });

  /** Each throw whose test was made and never led to it, with the last event at which it was. */
  readonly idleThrows: readonly (Place & { readonly text?: string; readonly last: number })[] = $derived.by(
    () => {
      const guarded: Record<string, (Place & { text?: string; last: number }) | null> = {};
      for (const [last, event] of this.timeline.run.recording.events.entries()) {
        const { condition, outcome, forced } = (event.kind === 'line' && event.test) || {};
        if (!condition?.guards) continue;
        const { file, line, when } = condition.guards;
        const key = `${line} ${file}`;
        guarded[key] =
          guarded[key] === null || (outcome === when && !forced)
            ? null
            : { file, line, text: condition.text, last };
      }
      return Object.values(guarded).flatMap((place) => place ?? []);
    },
  );

  get last(): number {
    return Math.max(this.timeline.steps.length - 1, 0);
  }

  goTo(index: number, remark: Partial<Caption> = {}): void {
    this.index = Math.min(Math.max(index, 0), this.last);
    this.remark = remark;
  }

  move(move: Move | 'grain', direction: Direction): void {
    if (!this.step) return;
    const kind = move !== 'grain' ? move : this.grain === 'roll' ? 'roll' : 'into';
    const found = destination(this.timeline, this.index, kind, direction, this.breakpoints.all);
    const edge = direction > 0 ? 'end' : 'start';
    if (found === undefined && kind === 'throw')
      return this.goTo(this.index, { detail: `Nothing is thrown between here and the ${edge}.` });
    if (kind === 'breakpoint' && this.breakpoints.all.length === 0)
      return this.goTo(this.index, {
        detail: 'There is no breakpoint yet. Click a line’s number to set one.',
      });
    const missed =
      found === undefined && kind === 'breakpoint'
        ? `No breakpoint was reached on the way to the ${edge}.`
        : '';
    this.goTo(found ?? direction * Infinity, { detail: missed });
  }
}
