/** A module whose one function is an empty `try … catch_all`. */
const USES_EXCEPTIONS = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 8, 1, 6, 0, 6, 64, 25, 11, 11,
];

/** What the compiler needs and this browser lacks, if anything. */
export function missingFeature(): string | undefined {
  if (typeof WebAssembly !== 'object') return 'WebAssembly';
  if (!WebAssembly.validate(new Uint8Array(USES_EXCEPTIONS))) return 'WebAssembly exceptions';
  if (typeof Worker !== 'function') return 'background workers';
  if (typeof DecompressionStream !== 'function') return 'stream decompression';
  return undefined;
}
