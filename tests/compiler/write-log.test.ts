import { expect, it } from 'vitest';
import { WriteLog } from '../../src/lib/compiler/write-log.ts';

const MEGABYTE = 1024 * 1024;
const memory = new WebAssembly.Memory({ initial: 512 });

/** The flags that a log gives to one narrow write of the last word that `size` bytes cover. */
function flagsOfNextWrite(log: WriteLog, size: number) {
  log.note(size - 4, 1, 'narrow');
  log.commit(1);
  return [...log.finish().flags.slice(-1)];
}

// The larger is more words than a log lists one by one.
it.each([8, 32 * MEGABYTE])('A run starts clean after one that left %i bytes of writes unlogged', (size) => {
  new WriteLog(memory).note(0, size, 'wide');
  expect(flagsOfNextWrite(new WriteLog(memory), size)).toEqual([1]);
});

it.each([8, 32 * MEGABYTE])('An image of memory replaces %i bytes of unlogged writes', (size) => {
  const log = new WriteLog(memory);
  log.note(0, size, 'wide');
  log.takeImage(size - 4);
  expect(flagsOfNextWrite(log, size)).toEqual([1]);
});
