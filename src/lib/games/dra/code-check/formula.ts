// What a program keeps of each rand() value, found by changing the rest and seeing that nothing changes.
import type { DiceUse } from '../../../code-check/report.ts';
import { rawFor } from '../../../code-check/run-spec.ts';
import type { SourceFacts } from '../../../cpp/source-facts.ts';
import { srand } from '../../../dice/generators.ts';
import { FACES } from '../../../dice/source.ts';
import { PROBE_LENGTH } from './draw-positions.ts';
import { alike, type Runner } from './runner.ts';

const PROBES = 14;
const MODULI = [5, 7, 4, 8, 9, 10, 11, 12, 13];

export interface Formula {
  readonly mapping: DiceUse['mapping'];
  /** One value for each case that it tells apart, all equally likely. If the mapping is unknown, just a sample. */
  readonly raws: readonly number[];
}

export function findFormula(runner: Runner): Formula {
  const random = srand('glibc', 1);
  const scripts = Array.from({ length: PROBES }, () =>
    Array.from({ length: PROBE_LENGTH }, () => random.next()),
  );
  const runs = scripts.map((raw) => runner.runRaw(raw));
  const keepsOnly = (reduce: (raw: number) => number): boolean =>
    scripts.every((raw, i) => alike(runs[i], runner.runRaw(raw.map(reduce))));

  const raws = FACES.map((face) => rawFor(face));
  if (keepsOnly((raw) => raws[raw % 6])) return { mapping: 'modulo', raws };
  if (keepsOnly((raw) => raws[Math.floor((raw / 2 ** 31) * 6)])) return { mapping: 'scaled', raws };
  const modulus = MODULI.find((candidate) => keepsOnly((raw) => raw % candidate));
  return modulus
    ? { mapping: 'modulo', raws: Array.from({ length: modulus }, (_, raw) => raw) }
    : { mapping: 'unknown', raws: scripts[0] };
}

/** `6 - rand() % 6`, `faces[rand() % 6]`, `(value + rand()) % 6` and their like. */
const REARRANGES =
  /-[\s(]*(std::)?rand\b|\[[^\];]*\brand\b|\b([67]|\w*sides|\w*faces)\s*-\s*[a-z(]|\+\s*(std::)?rand\s*\(\s*\)\s*\)\s*%|\brand\s*\(\s*\)\s*[+^][^;]*%|\brand\b[^;]*%[^;]*%|switch\s*\([^;]*\brand\b|\{\s*([1-6]\s*,\s*){5}[1-6]\s*\}/i;

/** Whether the source may give the faces in some order other than 1 to 6. */
export function mayRearrangeFaces({ code }: SourceFacts): boolean {
  return [...code.values()].some(
    (text) => /\brand(om)?\b/.test(text) && REARRANGES.test(text.replace(/"(?:\\.|[^"\\\n])*"/g, '""')),
  );
}
