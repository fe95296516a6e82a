import type { Place } from '$lib/cpp/listing.ts';
import type { RngId } from '$lib/dice/platforms.ts';
import type { Game } from '$lib/engine/game.ts';
import { isAfter, Run } from '$lib/engine/run.ts';
import type { Setup } from '$lib/engine/setup.ts';
import { sceneSetup, spanOf, type Lesson, type Scene, type Span } from '$lib/teaching/lessons/lesson.ts';
import type { LessonView } from '$lib/teaching/lessons/link.ts';
import type { SeedQuery } from '$lib/teaching/stories/story.ts';
import { Player } from '../shared/stepper/player.svelte.ts';

/** Plays a lesson's scenes as one: Forward at the end of a scene starts the next, and Back returns to it. */
export class LessonPlayer extends Player {
  readonly game: Game;
  readonly lesson: Lesson;
  scene: number;
  setup: Setup;
  readonly #seedQuery: SeedQuery;

  constructor(game: Game, seedQuery: SeedQuery, { lesson, scene, rng, position, finished }: LessonView) {
    const setup = sceneSetup(game, seedQuery, lesson.scenes[scene], rng);
    const run = Run.of(game, setup);
    super(run, position ?? run.position(spanOf(run, lesson.scenes[scene]).first));
    this.game = game;
    this.lesson = lesson;
    this.#seedQuery = seedQuery;
    this.scene = $state(scene);
    this.setup = $state.raw(setup);
    this.#summingUp = finished && scene === lesson.scenes.length - 1;
    if (lesson.scenes[scene].lines) this.grain = 'line';
  }

  /** Forward was pressed once more after the last scene. */
  #summingUp = $state(false);
  readonly #current: Scene = $derived.by(() => this.lesson.scenes[this.scene]);
  readonly #span: Span = $derived(spanOf(this.run, this.#current));
  readonly #isOpening: boolean = $derived(!isAfter(this.cursor, this.#span.first));
  override readonly atEnd: boolean = $derived(!isAfter(this.#span.last, this.cursor));
  readonly finished: boolean = $derived(this.#summingUp && this.atEnd);
  override readonly canGoForward: boolean = $derived(!this.finished);
  override readonly atStart: boolean = $derived.by(() => this.scene === 0 && this.#isOpening);

  /** The lines that the scene speaks of, until its first step. */
  readonly spotlights: readonly Place[] = $derived(
    (this.#isOpening && this.#current.pointsAt?.map((anchor) => this.run.listing.place(anchor))) || [],
  );

  open(scene: number, rng: RngId = this.setup.rng, at: keyof Span = 'first'): void {
    const [left, entered] = [this.#current, this.lesson.scenes[scene]];
    // A teacher's own choice of step size lasts from one game to the next.
    if (entered.lines ?? left.lines) this.grain = entered.lines ? 'line' : 'roll';
    this.scene = scene;
    this.#summingUp = false;
    this.setup = sceneSetup(this.game, this.#seedQuery, entered, rng);
    const run = Run.of(this.game, this.setup);
    this.load(run, run.position(spanOf(run, entered)[at]));
  }

  override forward(): void {
    this.#summingUp = this.atEnd;
    if (!this.atEnd) super.forward();
    else if (this.scene < this.lesson.scenes.length - 1) this.open(this.scene + 1);
  }

  override back(): void {
    if (this.finished) this.#summingUp = false;
    else if (!this.#isOpening) super.back();
    else if (this.scene > 0) this.open(this.scene - 1, this.setup.rng, 'last');
  }

  override restart(): void {
    this.open(this.#isOpening ? 0 : this.scene);
  }

  override toEnd(): void {
    this.goTo(this.run.position(this.#span.last));
  }
}
