// Files that arrive on one of the pages that check, and belong on another.
import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import { isZip } from '$lib/code-check/submission/entries.ts';
import type { NamedFile } from './files.ts';
import { sortFiles } from './sort-files.ts';

export type Checker = 'output' | 'code';

const PAGES = { output: '/check/', code: '/code/', class: '/grade/' } as const;

export interface Delivery {
  readonly to: keyof typeof PAGES;
  readonly files?: readonly NamedFile[];
  /** Source that was pasted as output. */
  readonly text?: string;
  /** The rest of a mixed drop, which belongs on the other page. */
  readonly leftOut?: readonly NamedFile[];
}

/** Goes to the page that most of the files belong on. If none is known by its name, the page that is `here` explains why not. */
export async function deliveryOf(files: readonly NamedFile[], here: Checker): Promise<Delivery> {
  const { code, outputs, sources } = await sortFiles(files);
  if (sources === 0 && outputs.length === 0) return { to: here, files };
  // A program with a few sample runs beside it is still a program.
  if (sources >= outputs.length || (sources > 0 && here === 'code'))
    return { to: 'code', files: code, leftOut: outputs };
  // In a class, a file that is no text still gets its row.
  const others = files.filter((file) => !code.includes(file) && !outputs.includes(file) && !isZip(file.name));
  return { to: 'output', files: [...outputs, ...others], leftOut: sources > 0 ? code : [] };
}

let waiting: Delivery | undefined;

export async function handOver(delivery: Delivery): Promise<void> {
  waiting = delivery;
  await goto(resolve(PAGES[delivery.to]));
}

/** What the page before this one handed over, once. */
export function takeDelivery(): Delivery | undefined {
  const delivery = waiting;
  waiting = undefined;
  return delivery;
}
