import type { Shortcut } from './keys.ts';
import type { Player } from './player.svelte.ts';

/** `inClass` adds the keys that only some clickers send. At a desk, those scroll and reload as usual. */
export function stepShortcuts(player: Player, inClass: boolean = false): Shortcut[] {
  const [down, up] = inClass ? [['ArrowDown'], ['ArrowUp']] : [[], []];
  return [
    { keys: ['ArrowRight', ' ', 'PageDown', ...down], does: 'Forward', run: () => player.forward() },
    { keys: ['ArrowLeft', 'PageUp', ...up], does: 'Back', run: () => player.back() },
    { keys: ['Home'], does: 'Restart', run: () => player.restart() },
    { keys: ['End'], does: 'Go to the end', run: () => player.toEnd() },
  ];
}

export function playerShortcuts(player: Player, canThrow: boolean, inClass: boolean = false): Shortcut[] {
  return [
    ...stepShortcuts(player, inClass),
    { keys: ['t'], does: 'Go to the next throw', run: () => canThrow && player.toNextThrow() },
    {
      keys: ['l'],
      does: 'Step by line, or by roll',
      run: () => (player.grain = player.grain === 'roll' ? 'line' : 'roll'),
    },
    { keys: ['p'], does: 'Play or pause', run: () => player.togglePlay() },
    ...(inClass
      ? [{ keys: ['F5'], does: 'Go to full screen, without reloading', run: (): void => setFullScreen(true) }]
      : []),
  ];
}

export function setFullScreen(on: boolean): void {
  // A frame or a phone may refuse; the larger layout still applies.
  if (on) document.documentElement.requestFullscreen?.().catch(() => undefined);
  else if (document.fullscreenElement) void document.exitFullscreen();
}

/** A digit for each answer to the question that is waiting. */
export function answerShortcuts(player: Player): Shortcut[] {
  return (player.question?.options ?? []).map(({ label }, index) => ({
    keys: [String(index + 1)],
    does: `Answer ${label}`,
    run: () => player.answer(index),
  }));
}
