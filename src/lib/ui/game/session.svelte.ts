import type { Problem } from '$lib/base/input-error.ts';
import { quote } from '$lib/base/words.ts';
import { scenarioOf, type Game, type Scenario, type Showcase } from '$lib/engine/game.ts';
import { playChapters, seedShowing } from '$lib/engine/play.ts';
import { readSetup, type SetupField, type SetupText } from '$lib/engine/read-setup.ts';
import { Run, START, type Position } from '$lib/engine/run.ts';
import { freshSeed, type Setup } from '$lib/engine/setup.ts';
import { readLink, setupText, writeLink, type Modes, type View } from '$lib/teaching/game-link.ts';
import type { Story } from '$lib/teaching/stories/story.ts';
import { Layout } from '../shared/stepper/layout.svelte.ts';
import { Player } from '../shared/stepper/player.svelte.ts';

/** What the seed was searched for, so that a change of platform can search again. */
type Purpose = Pick<View, 'rule' | 'story'>;

/** A game that a class made by hand, and that a change has put aside. */
interface PutAside {
  readonly setup: Setup;
  readonly position: Position;
  readonly notice: string;
  /** It is the game on show, before one of its rolls was mended. */
  readonly wasMended: boolean;
}

/** A game page's setup, and the ways in which a teacher changes it. */
export class Session {
  readonly game: Game;
  readonly player: Player;
  readonly layout: Layout;
  setup: Setup;
  modes: Modes;
  problems: readonly Problem[];
  /** What the fields show: the setup, except where something typed was refused. */
  typed: SetupText;
  purpose: Purpose;
  putAside: PutAside | undefined = $state.raw();
  /** A story whose seed on this platform takes a longer search. */
  unfoundStory: Story | undefined = $state.raw();

  /** The choices were typed for a seed that is still to be typed. */
  #choicesAwaitSeed = false;

  constructor(game: Game, query: ReadonlyMap<string, string>) {
    const { setup, position, modes, pin, rule, story, problems, typed, seedIsFresh } = readLink(game, query);
    const refused = problems.map(({ field }) => [field, typed[field as SetupField]]);
    this.game = game;
    this.layout = new Layout(pin);
    this.setup = $state.raw(setup);
    this.modes = $state.raw(modes);
    this.problems = $state.raw(problems);
    this.purpose = $state.raw({ rule, story });
    this.typed = $state.raw({ ...setupText(game, setup), ...Object.fromEntries(refused) });
    const usual = game.choices?.[0];
    this.player = new Player(Run.of(game, setup), position, usual && ((): void => this.choose(usual.input)));
    if (modes.predict) this.player.predictOn = game.diagram(setup);
    if (position.line !== undefined && !this.player.step.stop && !this.player.question)
      this.player.grain = 'line';
    if (story && seedIsFresh) void this.#findSeedFor(story);
  }

  readonly scenario: Scenario | undefined = $derived.by(() => scenarioOf(this.game.scenarios, this.setup));

  readonly link: string = $derived.by(() =>
    writeLink(this.game, {
      setup: this.setup,
      position: this.player.position,
      modes: this.modes,
      pin: this.layout.pinned,
      ...this.purpose,
    }),
  );

  /** Set when the scenario is on but these dice never show it. */
  readonly missed: string | undefined = $derived.by(() => {
    const { scenario, setup } = this;
    if (!scenario) return undefined;
    for (const chapter of playChapters(this.game, setup)) {
      if (chapter.exceptions.length > 0 || scenario.shownBy(chapter)) return undefined;
    }
    return scenario.missed ?? `Seed ${setup.seed} throws nothing: no bad face comes up before the end.`;
  });

  /** Applies a field's text, or keeps it on show with the reason why not. Empty text clears an optional field. */
  type(field: SetupField, text: string): void {
    if (field === 'games' && text.trim() === '') return this.#apply({ games: undefined }, this.purpose);
    const { setup, problems } = readSetup(this.game, { [field]: text }, this.setup);
    const { rule, story } = this.purpose;
    if (problems.length > 0) {
      this.problems = problems;
      this.typed = { ...this.typed, [field]: text };
    } else if (field === 'seed') {
      const keepsChoices = setup.seed === this.setup.seed || (this.#choicesAwaitSeed && this.player.atStart);
      this.#apply({ ...setup, choices: keepsChoices ? setup.choices : undefined });
      if (text.trim().replaceAll(',', '') !== String(setup.seed))
        this.player.remark = `srand takes a 32-bit unsigned number, so ${quote(text)} is the seed ${setup.seed}.`;
    } else if (field === 'dice' || field === 'choices') {
      this.#apply(setup, {}, this.player.position);
      this.#choicesAwaitSeed = field === 'choices';
    } else if (field === 'rng' && rule) this.#show(rule, setup);
    else {
      this.#apply(setup, this.purpose);
      if (field === 'rng' && story) void this.#findSeedFor(story);
    }
  }

  newSeed(): void {
    const setup = { ...this.setup, seed: freshSeed(), dice: undefined, choices: undefined };
    if (this.scenario) this.#show(this.scenario, setup);
    else this.#apply(setup);
  }

  /** Shows a game that was found for a story, from its start. */
  load(setup: Setup, story: Story): void {
    this.#apply({ scenario: undefined, games: undefined, ...setup }, { story });
  }

  useSeed(): void {
    this.#apply({ dice: undefined, choices: undefined });
  }

  useRealDice(): void {
    const { setup, problems } = readSetup(this.game, { dice: '' }, this.setup);
    if (problems.length > 0) this.problems = problems;
    else this.#apply({ ...setup, choices: undefined });
  }

  /** Changes the real dice without leaving the step on show. */
  setDice(dice: readonly number[]): void {
    this.#apply({ dice }, {}, this.player.position);
  }

  /** Answers the program and plays on. An answer that differs from the one made before replaces all later ones. */
  choose(input: string): void {
    const index = this.player.openChoice;
    if (index === undefined) return;
    const { choices = '' } = this.setup;
    if (choices[index] !== input) {
      const { setup, problems } = readSetup(
        this.game,
        { choices: choices.slice(0, index) + input },
        this.setup,
      );
      if (problems.length > 0) return void (this.problems = problems);
      this.#switchTo(setup, {}, this.player.position);
    }
    this.player.playChoice(index);
  }

  pickRule(id: string): void {
    const rule = this.game.showcases.find((candidate) => candidate.id === id);
    if (rule) this.#show(rule, { ...this.setup, seed: 1, scenario: undefined });
    else this.purpose = {};
  }

  pickScenario(id: string | undefined): void {
    const setup = { ...this.setup, scenario: id };
    const scenario = scenarioOf(this.game.scenarios, setup);
    if (!scenario || (setup.dice && !scenario.changesRand)) this.#apply(setup);
    else if (setup.dice?.length) this.problems = readSetup(this.game, {}, setup).problems;
    else this.#show(scenario, setup);
  }

  /** Brings back the game that was put aside. */
  undo(): void {
    const { putAside } = this;
    this.putAside = undefined;
    if (!putAside) return;
    const unset = { dice: undefined, choices: undefined, scenario: undefined, games: undefined };
    this.#apply({ ...unset, ...putAside.setup }, {}, putAside.position);
  }

  setMode(mode: keyof Modes, on: boolean): void {
    this.modes = { ...this.modes, [mode]: on };
  }

  isRefused(field: string): boolean {
    return this.problems.some((problem) => problem.field === field);
  }

  /** The fields go back to what is in use. */
  dismissProblems(): void {
    this.problems = [];
    this.typed = setupText(this.game, this.setup);
  }

  /** Drops a refusal that is out of date once the game has moved on. */
  forgive(field: string): void {
    if (this.isRefused(field)) this.problems = this.problems.filter((problem) => problem.field !== field);
  }

  async #findSeedFor(story: Story): Promise<void> {
    const { setup } = this;
    // Whatever goes wrong here, the seed finder meets it again and says what it is.
    const found = await import('./finder.svelte.ts')
      .then(({ quickSearch }) => quickSearch(this.game, setup, story))
      .catch(() => undefined);
    if (this.setup !== setup) return;
    if (found) this.load(found, story);
    else [this.purpose, this.unfoundStory] = [{}, story];
  }

  #show(rule: Showcase, setup: Setup): void {
    const choices = rule.choices ?? setup.choices;
    this.#apply({ ...setup, seed: seedShowing(this.game, setup, rule), choices, dice: undefined }, { rule });
  }

  /** A change that would lose what the class typed or chose can be undone. */
  #apply(change: Partial<Setup>, purpose: Purpose = {}, position: Position = START): void {
    const [before, after] = [this.setup, { ...this.setup, ...change }];
    const wasFound = this.purpose.rule ?? this.purpose.story;
    const loses = (field: 'dice' | 'choices'): boolean =>
      ![...(before[field] ?? [])].every((one, index) => after[field]?.[index] === one);
    const lost = loses('dice') ? 'real dice' : loses('choices') && !wasFound ? 'choices' : undefined;
    if (lost) {
      const wasMended = !!before.dice && !!after.dice?.length;
      const notice = `Your ${lost} were ${wasMended ? 'changed' : 'put aside'}.`;
      this.putAside = { setup: before, position: this.player.position, notice, wasMended };
    } else if (this.putAside?.wasMended && after.dice !== before.dice) {
      // Undoing the mend now would drop the rolls made since.
      this.putAside = undefined;
    }
    this.#switchTo(after, purpose, position);
  }

  #switchTo(setup: Setup, purpose: Purpose, position: Position): void {
    this.setup = setup;
    this.purpose = purpose;
    this.#choicesAwaitSeed = false;
    this.dismissProblems();
    this.player.load(Run.of(this.game, setup), position);
  }
}
