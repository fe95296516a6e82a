import { tryReading, type Problem } from '$lib/setup/read-setup.ts';
import { parseDice } from '$lib/setup/values.ts';
import type { Session } from './session.svelte.ts';

/** The roll of real dice that is being typed: the one that the game waits for, or after Back, one typed before. */
export class NextRoll {
  text = $state('');

  constructor(private readonly session: Session) {}

  /** The index in the dice where the next roll starts. Undefined unless a roll can come next. */
  readonly at: number | undefined = $derived.by(() => {
    const { game, setup, player } = this.session;
    const { step, ending, nextStop } = player;
    if (!setup.dice || !step.stop || step.flight || player.question) return undefined;
    const isOver = ending !== undefined && ending.kind !== 'waiting';
    const rollsNext = game.choices
      ? player.openChoice !== undefined
      : nextStop?.roll !== step.roll && !isOver;
    return rollsNext ? step.roll * game.dicePerRoll : undefined;
  });

  /** What was typed for it before. */
  readonly was: readonly number[] = $derived.by(() => {
    const { game, setup } = this.session;
    return this.at === undefined ? [] : (setup.dice?.slice(this.at, this.at + game.dicePerRoll) ?? []);
  });

  readonly isAwaited: boolean = $derived.by(
    () => this.at !== undefined && this.was.length === 0 && this.session.player.ending?.kind === 'waiting',
  );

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
    if (game.choices) session.choose(game.choices[0].input);
    else player.forward();
  }

  clear(): void {
    this.text = '';
    this.session.forgive('nextRoll');
  }
}
