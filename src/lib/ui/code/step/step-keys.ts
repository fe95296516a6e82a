import type { Direction, Move } from '$lib/debugger/moves.ts';
import type { Shortcut } from '../../shared/stepper/keys.ts';
import type { Workspace } from '../workspace.svelte.ts';

/** Each move with its label, its key, and what it does forwards and backwards. */
export const MOVES: readonly { move: Move; label: string; key: string; forward: string; back: string }[] = [
  { move: 'into', label: 'Into', key: 'i', forward: 'Step into', back: 'Step back into' },
  { move: 'over', label: 'Over', key: 'o', forward: 'Step over', back: 'Step back over' },
  { move: 'out', label: 'Out', key: 'u', forward: 'Step out', back: 'Step back out' },
  {
    move: 'breakpoint',
    label: 'Breakpoint',
    key: 'c',
    forward: 'Continue to the next breakpoint',
    back: 'Return to the last breakpoint',
  },
  { move: 'throw', label: 'Throw', key: 't', forward: 'Next throw', back: 'Previous throw' },
];

/** A run that is not there yet, or is of older code, is made first. */
export function stepBy(workspace: Workspace, move: Move | 'grain', direction: Direction): void {
  if (workspace.isBusy) return;
  if (workspace.panel !== 'step' || workspace.isRunStale || !workspace.stepping) void workspace.stepOn();
  else workspace.stepping.move(move, direction);
}

/** `inClass` adds the keys that only some clickers send. */
export function stepKeys(workspace: Workspace, isShiftDown: () => boolean, inClass: boolean): Shortcut[] {
  const { stepping } = workspace;
  const [down, up] = inClass ? [['ArrowDown'], ['ArrowUp']] : [[], []];
  const toggleGrain = (): void => {
    if (stepping && stepping.timeline.rests.length > 1)
      stepping.grain = stepping.grain === 'roll' ? 'line' : 'roll';
  };
  return [
    {
      keys: ['ArrowRight', ' ', 'PageDown', ...down],
      does: 'Forward',
      run: () => stepBy(workspace, 'grain', 1),
    },
    { keys: ['ArrowLeft', 'PageUp', ...up], does: 'Back', run: () => stepBy(workspace, 'grain', -1) },
    ...MOVES.map(({ move, key, forward }) => ({
      keys: [key],
      does: `${forward}; with Shift, backwards`,
      run: (): void => stepBy(workspace, move, isShiftDown() ? -1 : 1),
    })),
    { keys: ['l'], does: 'Step by line, or by roll', run: toggleGrain },
    { keys: ['Home'], does: 'Restart', run: () => workspace.showEvent(0) },
    { keys: ['End'], does: 'Go to the end', run: () => workspace.showEvent(Infinity) },
  ];
}
