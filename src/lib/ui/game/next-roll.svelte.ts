import { tryReading, type Problem } from '$lib/base/input-error.ts';
import { parseDice } from '$lib/engine/read-setup.ts';
import type { Session } from './session.svelte.ts';

/** The roll of real dice that is being typed: the one that the game waits for, or after Back, one typed before. */
export class NextRoll {
  text = $state('');

  constructor(private readonly session: Session) {}

  /** The index in the dice where the next roll starts. Undefined unless a roll can come next. */
  readonly at: number | undefined = $derived.by(() => {
    const { game, setup, player } = this.session;
    const { step, chapter } = player;
    if (!setup.dice || !step.stop || step.flight || player.question) return undefined;
    const rollsNext = game.choices
      ? player.openChoice !== undefined
      : ['waiting', 'continues'].includes(chapter.ending.kind) ||
        chapter.rolls.some(({ roll, faces }) => roll > step.roll && faces.length > 0);
    return rollsNext ? step.roll * game.dicePerRoll : undefined;
  });

  /** What was typed for it before. */
  readonly was: readonly number[] = $derived.by(() => {
    const { game, setup } = this.session;
    return this.at === undefined ? [] : (setup.dice?.slice(this.at, this.at + game.dicePerRoll) ?? []);
  });

  readonly isAwaited: boolean = $derived(this.at !== undefined && this.was.length === 0);

  readonly isAsked: boolean = $derived.by(
    () => this.at !== undefined && (this.isAwaited || this.session.player.wentBack || this.text !== ''),
  );

  /** Later rolls stay as they were. */
  play(): void {
    const { session, at } = this;
    const { game, setup, player } = session;
    const problems: Problem[] = [];
    const faces = tryReading('nextRoll', problems, () => parseDice(this.text, game.dicePerRoll));
    session.problems = problems;
    if (at === undefined || !faces?.length) return;
    this.text = '';
    session.setDice((setup.dice ?? []).toSpliced(at, faces.length, ...faces));
    // To type a face is to choose to roll.
    if (game.choices) return session.choose(game.choices[0].input);
    // In a championship, the last game's result may come first.
    while (player.step.roll * game.dicePerRoll === at && player.canGoForward) player.forward();
  }

  clear(): void {
    this.text = '';
    this.session.forgive('nextRoll');
  }
}
