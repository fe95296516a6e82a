import type { Draw } from '../dice/source.ts';
import type { Caption } from './step.ts';

export function drawNote({ face, working }: Draw): string {
  return working ? `rand() gave ${working.raw}` : `typed: ${face}`;
}

export function drawCaption({ face, working }: Draw, dieNumber: number): Caption {
  const headline = `Die ${dieNumber} comes up ${face}.`;
  if (!working) return { headline, detail: 'This face was typed in, in place of a call to rand().' };
  const { raw, modulus, offset } = working;
  const remainder = raw % modulus;
  return {
    headline,
    detail: `rand() gave ${raw}. Divided by ${modulus} that leaves ${remainder}, and ${remainder} + ${offset} is ${face}.`,
  };
}
