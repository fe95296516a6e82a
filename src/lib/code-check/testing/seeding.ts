import { placeOf } from '../../cpp/listing.ts';
import type { Check } from '../report.ts';
import type { CodeNote } from '../submission/submission.ts';
import { fail, pass, type Fault } from './rules.ts';
import type { TestRun } from './runner.ts';

export const SEEDS_ONCE = {
  id: 'seeds-once',
  group: 'handout',
  title: 'No reseeding between rolls',
} as const;

/** Seeding again before the first roll does no harm. */
function reseedingIn({ spec, execution: { calls }, dice }: TestRun, spares: number = 0): Fault | undefined {
  const [first, last] = [dice.at(spares), dice.at(-1)];
  const again =
    first &&
    last &&
    calls.slice(calls.indexOf(first), calls.indexOf(last)).find(({ kind }) => kind === 'srand');
  return (
    again && {
      message: `srand is called again in ${again.stack.at(-1)?.name}, after the dice have started to roll. Within one second that repeats the same dice.`,
      hint: 'Call srand once, at the top of main, and nowhere else.',
      mistake: 'reseed-every-roll',
      place: placeOf(again.stack.at(-1)),
      run: spec,
    }
  );
}

/** `found` is reseeding that showed in the dice themselves. */
export function seedingFindings(
  runs: readonly TestRun[],
  found?: Fault,
): { check: Check; notes: CodeNote[] } {
  // Where it is not known which draws are spare, any of those in its shortest game may be.
  const shortest = Math.min(...runs.map(({ dice }) => dice.length));
  const fault =
    runs.map((run) => reseedingIn(run, run.spec.script ? 0 : Math.max(shortest - 2, 0))).find(Boolean) ??
    found;
  if (fault) return { check: fail(SEEDS_ONCE, fault), notes: [] };
  const calls = runs.find(({ spec }) => !spec.call)?.execution.calls ?? [];
  const seedings = calls.filter(({ kind }) => kind === 'srand');
  const notes: CodeNote[] = [];
  if (seedings.length > 1)
    notes.push({
      id: 'seeded-again',
      ...placeOf(seedings.at(-1)?.stack.at(-1)),
      message:
        'srand is called more than once before the first roll. That does no harm here, but it overrides any seed set earlier.',
    });
  if (seedings.length === 0 && calls.some(({ kind }) => kind === 'rand'))
    notes.push({ id: 'never-seeded', message: 'srand is never called, so every run rolls the same dice.' });
  return { check: pass(SEEDS_ONCE, 'srand is not called between rolls.'), notes };
}
