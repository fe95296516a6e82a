/** As on Linux. */
export const STACK_SIZE = 8 * 1024 * 1024;
export const MOST_MEMORY = 64 * 1024 * 1024 + STACK_SIZE;
/** As on Linux, no program may use an address below this. */
export const NULL_PAGE = 4096;
export const PAGE = 64 * 1024;
/** For one step of a build. */
export const MOST_COMPILER_MEMORY = 384 * 1024 * 1024;

/** The size that a program asks for, which only its bytes tell: two of them, in LEB128, at any size that links. */
export function initialPages(binary: Uint8Array): number {
  const imported = '\x04host\x06memory\x02\x01';
  const at = new TextDecoder('latin1').decode(binary).indexOf(imported) + imported.length;
  return (binary[at] & 0x7f) | (binary[at + 1] << 7);
}

let last: WebAssembly.Memory | undefined;
let emptyBelow = 0;

/** Wipes the last run's memory if it is of this size, since a new one for each run floods the garbage collector. */
export function emptyMemory(pages: number): WebAssembly.Memory {
  if (last?.buffer.byteLength === pages * PAGE) new Uint8Array(last.buffer).fill(0, emptyBelow);
  else last = new WebAssembly.Memory({ initial: pages, maximum: MOST_MEMORY / PAGE });
  emptyBelow = 0;
  return last;
}

/** Most of the stack is never used, and wiping it would take longer than a short run does. */
export function noteLowestWritten(address: number): void {
  emptyBelow = Math.min(address, STACK_SIZE) & -PAGE;
}
