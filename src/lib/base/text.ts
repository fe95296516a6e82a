import { TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { analyse } from 'chardet';
import { filetypename } from 'magic-bytes.js';

/** The detector takes half a second for this much. */
const BYTES_ANALYSED = 1024 * 1024;
/** In order of preference: the detector's own order would put Latin-1 above UTF-8 that has few accents. */
const ENCODINGS = ['UTF-16LE', 'UTF-16BE', 'UTF-8', 'ASCII'];

/** To a decoder, ASCII means Windows-1252. UTF-16 with no mark comes out with a NUL beside each letter. */
function decode(bytes: Uint8Array): string {
  const fitting = analyse(bytes.subarray(0, BYTES_ANALYSED)).map(({ name }) => name as string);
  const text = new TextDecoder(ENCODINGS.find((name) => fitting.includes(name))).decode(bytes);
  return text.replace(/^ï»¿|(?<!\0)\0(?!\0)/g, '');
}

/** A text may happen to begin with the two letters that mark a bmp, an exe or a class. */
const KINDS: readonly (readonly [name: string, sure: RegExp, ifBinary?: RegExp])[] = [
  ['a picture', /^(png|jpg|gif|webp|heif|avif|mp4|mov)$/, /^bmp$/],
  ['a PDF', /^pdf$/],
  ['a zip file or an Office document', /^(zip|doc)$/],
  ['a rich-text document', /^rtf$/],
  ['a compiled program', /^ELF$/, /^(exe|class)$/],
];

/** A file's text, in whichever encoding it was saved, or a paste's. If it is not text, what kind of thing it is. */
export function readText(input: Uint8Array | string): { text: string } | { kind: string } {
  const [text, types] =
    typeof input === 'string' ? [input, []] : [decode(input), filetypename(input.subarray(0, 100))];
  const isBinary = looksBinary(text);
  for (const [kind, sure, ifBinary] of KINDS)
    if (types.some((type) => sure.test(type) || (isBinary && ifBinary?.test(type)))) return { kind };
  return isBinary ? { kind: 'a binary file' } : { text };
}

function looksBinary(text: string): boolean {
  const sample = text.slice(0, 4000);
  // eslint-disable-next-line no-control-regex -- they are what marks a binary file
  const controls = sample.match(/[\0-\x06\x0e-\x19\x1c-\x1f\uFFFD]/g)?.length ?? 0;
  return controls > 2 && controls > sample.length * 0.03;
}
