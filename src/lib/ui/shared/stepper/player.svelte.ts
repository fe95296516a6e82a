import type { Diagram } from '$lib/engine/diagram.ts';
import { END, isAfter, START, type Cursor, type Grain, type Position, type Run } from '$lib/engine/run.ts';
import type { Chapter, Ending, Step } from '$lib/engine/step.ts';
import { nextHalt, NO_TALLY, previousHalt, tallied } from '$lib/teaching/prediction/answers.ts';
import type { Answered, Tally } from '$lib/teaching/prediction/answers.ts';
import { questionsOf, type Question } from '$lib/teaching/prediction/questions.ts';

/** Milliseconds between steps. */
export const SPEEDS = { Slow: 3000, Medium: 1500, Fast: 500, Fastest: 120 } as const;
export type Speed = keyof typeof SPEEDS;

/** Which step of a run is on screen, and every way of moving to another. */
export class Player {
  grain: Grain = $state('roll');
  speed: Speed = $state('Medium');
  playing = $state(false);
  /** The answer to a command that could not be followed. */
  remark = $state('');
  /** In predict mode, the diagram that questions are asked about. */
  predictOn: Diagram | undefined = $state.raw();
  tally: Tally = $state.raw(NO_TALLY);
  /** On the question just left, until the next move. */
  verdict: Answered | undefined = $state.raw();

  /** The last move was backwards. */
  wentBack = $state(false);

  /** In predict mode, the furthest that each run has been shown. */
  readonly #seen = new Map<string | undefined, Cursor>();
  #at: { readonly run: Run; readonly cursor: Cursor };

  readonly #chooseDefault?: () => void;

  /** `chooseDefault` is what Forward does when the run is waiting for a choice. */
  constructor(run: Run, position: Position = START, chooseDefault?: () => void) {
    this.#chooseDefault = chooseDefault;
    this.#at = $state.raw({ run, cursor: run.locate(position) });
  }

  readonly run: Run = $derived.by(() => this.#at.run);
  readonly cursor: Cursor = $derived.by(() => this.#at.cursor);
  readonly chapterIndex: number = $derived(this.cursor.chapter);
  readonly chapter: Chapter = $derived(this.run.chapter(this.chapterIndex));
  readonly #questions = $derived.by(() => this.#questionsIn(this.chapter));
  /** The question that is waiting for an answer. */
  readonly question: Question | undefined = $derived(this.#questions?.get(this.cursor.index));
  readonly step: Step = $derived(this.question?.step ?? this.run.step(this.cursor));
  readonly position: Position = $derived(this.run.position(this.cursor));
  readonly atStart: boolean = $derived(this.run.previous(this.cursor, this.grain) === undefined);

  /** Where stepping by roll halts next in this game. */
  readonly nextStop: Step | undefined = $derived(
    this.chapter.steps.find(({ stop }, index) => stop && index > this.cursor.index),
  );

  /** Why there is no next step, if there is none. */
  readonly ending: Ending | undefined = $derived.by(() => {
    if (this.cursor.index < this.chapter.steps.length - 1) return undefined;
    if (this.chapter.ending.kind !== 'continues') return this.chapter.ending;
    const following = this.run.chapter(this.chapterIndex + 1);
    return following.steps.length === 0 ? following.ending : undefined;
  });

  /** Play stops here. */
  readonly atEnd: boolean = $derived(this.ending !== undefined);

  readonly canGoForward: boolean = $derived.by(
    () => !this.ending || (this.#needsChoice() && this.#chooseDefault !== undefined),
  );

  /** The index of the choice that can be made now: the one waited for, or at the end of a turn the next. */
  readonly openChoice: number | undefined = $derived.by(() => {
    if (!this.step.stop) return undefined;
    const { index } = this.cursor;
    return this.chapter.steps.find(({ choice }, i) => i >= index && choice !== undefined)?.choice;
  });

  load(run: Run, position: Position = START): void {
    this.playing = false;
    this.remark = '';
    this.verdict = undefined;
    this.wentBack = false;
    this.#noteAsSeen();
    this.#seen.delete(undefined);
    this.#at = { run, cursor: run.locate(position) };
  }

  resetPredictions(): void {
    this.tally = NO_TALLY;
    this.verdict = undefined;
    this.#seen.clear();
  }

  /** One step of playing; unlike `forward`, it does not pause. */
  advance(): void {
    if (!this.question) this.#show(this.#after(this.cursor));
    if (this.atEnd || this.question) this.playing = false;
  }

  forward(): void {
    if (this.#needsChoice()) this.#chooseDefault?.();
    else if (this.question) this.#reveal(this.question);
    else this.#jump(this.#after(this.cursor));
  }

  /** Answers the waiting question with the option at this index, and plays on. */
  answer(guess: number): void {
    if (this.question?.options[guess]) this.#reveal(this.question, guess);
  }

  back(): void {
    this.#jump(previousHalt(this.run, this.cursor, this.grain, this.#questions));
  }

  goTo(position: Position): void {
    this.#jump(this.run.locate(position));
  }

  /** Where a roll of this game first comes to rest, which is before any choice that follows it. */
  toRoll(roll: number): void {
    const index = this.chapter.steps.findIndex(
      (step) => step.roll === roll && step.stop && step.kind === 'line',
    );
    this.#jump(index < 0 ? this.run.locate({ roll }) : { chapter: this.chapterIndex, index });
  }

  /** Plays the choice with this index. */
  playChoice(index: number): void {
    const waiting = this.run.findAfter({ chapter: 0, index: -1 }, ({ choice }) => choice === index);
    this.#jump(waiting && (this.#after(waiting) ?? waiting));
  }

  restart(): void {
    this.goTo(START);
  }

  toEnd(): void {
    this.goTo(END);
  }

  /** Counting from 1. */
  toGame(number: number): void {
    this.#jump(this.run.startOf(number - 1));
  }

  toNextThrow(): void {
    const found = this.run.findAfter(this.cursor, ({ kind }) => kind === 'throw');
    this.#jump(found);
    if (!found) this.remark = 'Nothing is thrown from here to the end.';
  }

  togglePlay(): void {
    if (this.playing) {
      this.playing = false;
      return;
    }
    if (this.ending?.kind === 'waiting') {
      if (this.#needsChoice())
        this.remark = 'Play repeats the choices already made. Make the next one first.';
      return;
    }
    if (this.atEnd) this.restart();
    else this.forward();
    this.playing = !this.atEnd && !this.question;
  }

  #questionsIn(chapter: Chapter): ReadonlyMap<number, Question> | undefined {
    return this.predictOn && questionsOf(chapter, this.predictOn, this.run.listing);
  }

  #after(cursor: Cursor): Cursor | undefined {
    return nextHalt(this.run, cursor, this.grain, (chapter) => this.#questionsIn(chapter));
  }

  #reveal(question: Question, guess?: number): void {
    const furthest = this.#seen.get(this.run.id);
    const verdict = { question, guess, seenBefore: !!furthest && isAfter(furthest, this.cursor) };
    this.#jump(this.#after(this.cursor));
    this.verdict = verdict;
    this.tally = tallied(this.tally, verdict);
  }

  /** Called as a step is left, however it was reached. */
  #noteAsSeen(): void {
    const furthest = this.#seen.get(this.run.id);
    if (this.predictOn && (!furthest || isAfter(this.cursor, furthest)))
      this.#seen.set(this.run.id, this.cursor);
  }

  #needsChoice(): boolean {
    return this.ending?.kind === 'waiting' && this.ending.needs === 'choice';
  }

  #jump(cursor: Cursor | undefined): void {
    this.playing = false;
    this.#show(cursor);
  }

  #show(cursor: Cursor | undefined): void {
    this.remark = '';
    if (!cursor) return;
    this.verdict = undefined;
    this.wentBack = isAfter(this.cursor, cursor);
    this.#noteAsSeen();
    this.#at = { run: this.run, cursor };
  }
}
