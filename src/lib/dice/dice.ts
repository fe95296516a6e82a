import { LogicError, OutOfRange, type Thrown } from './exceptions.ts';
import { FAIR_DIE, isFace, type DiceSource, type Draw, type Formula } from './source.ts';

export type DiceMember = 'Die::roll' | 'Dice::roll_all';

export type DiceEvent =
  | { readonly type: 'reseeded' }
  | { readonly type: 'drew'; readonly draw: Draw }
  | { readonly type: 'checkedFace'; readonly face: number; readonly bad: boolean }
  | { readonly type: 'stored'; readonly face: number }
  | { readonly type: 'checkedEmpty'; readonly empty: boolean }
  | { readonly type: 'picked'; readonly index: number }
  | { readonly type: 'throwing'; readonly from: DiceMember; readonly error: Thrown };

/** Watches `Die` and `Dice` at work. Each game maps what it sees to the lines and frames of its own listing. */
export interface DiceProbe {
  /** Must run `body`, once. */
  within(member: DiceMember, body: () => void): void;
  report(event: DiceEvent): void;
}

const SILENT_PROBE: DiceProbe = {
  within: (_member, body) => body(),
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
  #value = 1;

  constructor(
    private readonly source: DiceSource,
    private readonly parts: DieParts = GOOD_DIE,
    private readonly probe: DiceProbe = SILENT_PROBE,
  ) {
    if (!parts.reseedsWhenBuilt) return;
    source.restart();
    probe.report({ type: 'reseeded' });
  }

  roll(): void {
    this.probe.within('Die::roll', () => {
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
    return this.#value;
  }
}

export class Dice {
  readonly #dice: Die[] = [];

  constructor(private readonly probe: DiceProbe = SILENT_PROBE) {}

  addDie(die: Die): void {
    this.#dice.push(die);
  }

  rollAll(): void {
    this.probe.within('Dice::roll_all', () => {
      const empty = this.#dice.length === 0;
      this.probe.report({ type: 'checkedEmpty', empty });
      if (empty) {
        const error = new LogicError('there are no dice');
        this.probe.report({ type: 'throwing', from: 'Dice::roll_all', error });
        throw error;
      }
      this.#dice.forEach((die, index) => {
        this.probe.report({ type: 'picked', index });
        die.roll();
      });
    });
  }

  faces(): number[] {
    return this.#dice.map((die) => die.getValue());
  }
}
