import type { Place } from '$lib/cpp/listing.ts';
import type { RngId } from '$lib/dice/platforms.ts';
import type { Game } from '$lib/engine/game.ts';
import { END, Run, type Position } from '$lib/engine/run.ts';
import type { Setup } from '$lib/engine/setup.ts';
import { sceneSetup, type Lesson, type Scene } from '$lib/teaching/lessons/lesson.ts';
import type { LessonView } from '$lib/teaching/lessons/link.ts';
import type { SeedQuery } from '$lib/teaching/stories/story.ts';
import { Player } from '../shared/stepper/player.svelte.ts';

const openingOf = ({ from = 0 }: Scene): Position => ({ roll: from });

/** Plays a lesson's games as one: Forward at the end of a game starts the next, and Back returns to it. */
export class LessonPlayer extends Player {
  readonly game: Game;
  readonly lesson: Lesson;
  scene: number;
  setup: Setup;
  readonly #seedQuery: SeedQuery;

  constructor(game: Game, seedQuery: SeedQuery, { lesson, scene, rng, position, finished }: LessonView) {
    const setup = sceneSetup(game, seedQuery, lesson.scenes[scene], rng);
    super(Run.of(game, setup), position ?? openingOf(lesson.scenes[scene]));
    this.game = game;
    this.lesson = lesson;
    this.#seedQuery = seedQuery;
    this.scene = $state(scene);
    this.setup = $state.raw(setup);
    this.#summingUp = finished && scene === lesson.scenes.length - 1;
  }

  /** Forward was pressed once more after the last game. */
  #summingUp = $state(false);
  readonly finished: boolean = $derived(this.#summingUp && this.ending !== undefined);
  override readonly canGoForward: boolean = $derived(!this.finished);
  override readonly atStart: boolean = $derived.by(() => this.scene === 0 && this.#atOpening());

  /** The line that the scene speaks of, until its first step. */
  readonly spotlight: Place | undefined = $derived.by(() => {
    const { pointsAt } = this.lesson.scenes[this.scene];
    return pointsAt && this.#atOpening() ? this.run.listing.place(pointsAt) : undefined;
  });

  open(
    scene: number,
    rng: RngId = this.setup.rng,
    position: Position = openingOf(this.lesson.scenes[scene]),
  ): void {
    this.scene = scene;
    this.#summingUp = false;
    this.setup = sceneSetup(this.game, this.#seedQuery, this.lesson.scenes[scene], rng);
    this.load(Run.of(this.game, this.setup), position);
  }

  override forward(): void {
    this.#summingUp = this.ending !== undefined;
    if (!this.ending) super.forward();
    else if (this.scene < this.lesson.scenes.length - 1) this.open(this.scene + 1);
  }

  override back(): void {
    if (this.finished) this.#summingUp = false;
    else if (this.scene > 0 && this.#atOpening()) this.open(this.scene - 1, this.setup.rng, END);
    else super.back();
  }

  override restart(): void {
    this.open(this.#atOpening() ? 0 : this.scene);
  }

  #atOpening(): boolean {
    return this.cursor.index <= this.run.locate(openingOf(this.lesson.scenes[this.scene])).index;
  }
}
