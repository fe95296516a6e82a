import { LogicError, OutOfRange, type Thrown } from './exceptions.ts';
import { FAIR_DIE, isFace, type DiceSource, type Draw, type Formula } from './source.ts';

export type DiceMember =
  'Die::Die' | 'Die::roll' | 'Die::getValue' | 'Dice::add_die' | 'Dice::roll_all' | 'Dice::get_dice';

export type DiceEvent =
  | { readonly type: 'reseeded' | 'built' | 'kept' }
  | { readonly type: 'drew'; readonly draw: Draw }
  | { readonly type: 'checkedFace'; readonly face: number; readonly bad: boolean }
  | { readonly type: 'stored' | 'read'; readonly face: number }
  | { readonly type: 'received'; readonly die: Die; readonly index: number }
  | { readonly type: 'checkedEmpty'; readonly empty: boolean }
  | {
      readonly type: 'picked' | 'rolled';
      readonly die: Die;
      readonly index: number;
      readonly isCopy: boolean;
    }
  | { readonly type: 'copied'; readonly copies: Die[] }
  | { readonly type: 'throwing'; readonly from: DiceMember; readonly error: Thrown };

/** Watches `Die` and `Dice` at work. Each game maps what it sees to the lines and frames of its own listing. */
export interface DiceProbe {
  /** Must run `body`, once, and return what it does. */
  within<Result>(member: DiceMember, self: Die | Dice, body: () => Result): Result;
  report(event: DiceEvent): void;
}

const SILENT_PROBE: DiceProbe = {
  within: (_member, _self, body) => body(),
  report: () => undefined,
};

/** The parts of a die that a scenario may get wrong. */
export interface DieParts {
  readonly formula: Formula;
  readonly badFace: (face: number) => Thrown;
  readonly reseedsWhenBuilt: boolean;
}

export const GOOD_DIE: DieParts = {
  formula: FAIR_DIE,
  badFace: (face) => new OutOfRange(`no face ${face}`),
  reseedsWhenBuilt: false,
};

export class Die {
  readonly cppType = 'Die';
  #value?: number;

  /** With `original` it is the copy constructor, which runs no line of the listing. */
  constructor(
    private readonly source: DiceSource,
    private readonly parts: DieParts = GOOD_DIE,
    private readonly probe: DiceProbe = SILENT_PROBE,
    original?: Die,
  ) {
    if (original) this.#value = original.#value;
    else
      probe.within('Die::Die', this, () => {
        if (parts.reseedsWhenBuilt) {
          source.restart();
          probe.report({ type: 'reseeded' });
        }
        this.#value = 1;
        probe.report({ type: 'built' });
      });
  }

  copy(): Die {
    return new Die(this.source, this.parts, this.probe, this);
  }

  roll(): void {
    this.probe.within('Die::roll', this, () => {
      const draw = this.source.draw(this.parts.formula);
      const { face } = draw;
      this.probe.report({ type: 'drew', draw });
      const bad = !isFace(face);
      this.probe.report({ type: 'checkedFace', face, bad });
      if (bad) {
        const error = this.parts.badFace(face);
        this.probe.report({ type: 'throwing', from: 'Die::roll', error });
        throw error;
      }
      this.#value = face;
      this.probe.report({ type: 'stored', face });
    });
  }

  getValue(): number {
    return this.probe.within('Die::getValue', this, () => {
      const face = Number(this.#value);
      this.probe.report({ type: 'read', face });
      return face;
    });
  }

  members(): { value?: number } {
    return { value: this.#value };
  }
}

export class Dice {
  readonly cppType = 'Dice';
  readonly #dice: Die[] = [];

  /** `rollsCopies` is a loop without its `&`. */
  constructor(
    private readonly probe: DiceProbe = SILENT_PROBE,
    private readonly rollsCopies: boolean = false,
  ) {}

  addDie(die: Die): void {
    this.probe.within('Dice::add_die', this, () => {
      this.probe.report({ type: 'received', die, index: this.#dice.length });
      this.#dice.push(die.copy());
      this.probe.report({ type: 'kept' });
    });
  }

  rollAll(): void {
    this.probe.within('Dice::roll_all', this, () => {
      const empty = this.#dice.length === 0;
      this.probe.report({ type: 'checkedEmpty', empty });
      if (empty) {
        const error = new LogicError('there are no dice');
        this.probe.report({ type: 'throwing', from: 'Dice::roll_all', error });
        throw error;
      }
      const isCopy = this.rollsCopies;
      this.#dice.forEach((original, index) => {
        const die = isCopy ? original.copy() : original;
        this.probe.report({ type: 'picked', die, index, isCopy });
        die.roll();
        this.probe.report({ type: 'rolled', die, index, isCopy });
      });
    });
  }

  getDice(): Die[] {
    return this.probe.within('Dice::get_dice', this, () => {
      const copies = this.#dice.map((die) => die.copy());
      this.probe.report({ type: 'copied', copies });
      return copies;
    });
  }

  members(): { dice: Die[] } {
    return { dice: this.#dice };
  }
}
