// Submissions that have been read, and wait their turn to be tested.
import { once } from 'node:events';
import { deserialize } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { inflateSync } from 'fflate';
import type { HandIn, Student } from '../../lib/code-check/class/student.ts';

export interface Reading {
  readonly paths: readonly string[];
  readonly asClass: boolean;
}

export interface Waiting {
  readonly student: Student;
  /** The game that it looks like, if it has source. */
  readonly looksLike?: string;
  /** Its source, compressed. */
  readonly packed: Uint8Array;
}

const SCRIPT = new URL(/* @vite-ignore */ './reading-worker.js', import.meta.url);

/** Reads in a thread of its own, since the memory that a download takes is free for other threads only once that one ends. */
export async function readAll(reading: Reading): Promise<Waiting[]> {
  const waiting: Waiting[] = [];
  const worker = new Worker(SCRIPT, { workerData: reading });
  worker.on('message', (next: Waiting) => waiting.push(next));
  const [status] = (await once(worker, 'exit')) as [number];
  process.exitCode ||= status;
  return waiting;
}

export const handInOf = ({ packed }: Waiting): HandIn => deserialize(inflateSync(packed)) as HandIn;
