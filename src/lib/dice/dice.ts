import { SILENT_PROBE, type DiceProbe, type Die } from './die.ts';
import { LogicError } from './exceptions.ts';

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
