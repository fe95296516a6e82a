export const MOST_BYTES = 5 * 1024 * 1024;

export type Decoded = { readonly text: string; readonly truncated: boolean } | { readonly refusal: string };

const SIGNATURES: readonly (readonly [RegExp, string])[] = [
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp|BM....\0\0\0\0)/s, 'a picture'],
  [/^%PDF-/, 'a PDF'],
  // eslint-disable-next-line no-control-regex -- file signatures
  [/^(PK\x03\x04|\xd0\xcf\x11\xe0)/, 'a zip file or an Office document'],
  [/^\{\\rtf/, 'a rich-text document'],
  [/^(\x7fELF|MZ.\0|\xcf\xfa\xed\xfe)/s, 'a compiled program'],
];

function refuse(what: string): Decoded {
  const forZip = what.includes('zip') ? ' If it is a zip of outputs, unzip it first.' : '';
  return {
    refusal: `This is ${what}, not plain text. Run your program, then copy what it prints and paste that.${forZip}`,
  };
}

/** PowerShell's `>` writes UTF-16, which shows as a zero in every other byte even without its mark. */
function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, 2000);
  const zeros = [0, 0];
  sample.forEach((byte, i) => (zeros[i % 2] += Number(byte === 0)));
  const most = sample.length * 0.3;
  if (zeros[1] > most && zeros[0] < most / 4) return 'utf-16le';
  return zeros[0] > most && zeros[1] < most / 4 ? 'utf-16be' : undefined;
}

/** Node 20 decodes Windows-1252 as Latin-1, which leaves these bytes as control characters. */
const WINDOWS_1252 = '€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ';

function bytesToText(bytes: Uint8Array, truncated: boolean): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  try {
    // Streaming forgives a character that the cut has split.
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: truncated });
  } catch {
    const text = new TextDecoder('windows-1252').decode(bytes).replace(/^ï»¿/, '');
    return text.replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252[byte.charCodeAt(0) - 0x80]);
  }
}

function looksBinary(text: string): boolean {
  const sample = text.slice(0, 4000);
  // eslint-disable-next-line no-control-regex -- they are what marks a binary file
  const controls = sample.match(/[\0-\x06\x0e-\x19\x1c-\x1f\uFFFD]/g)?.length ?? 0;
  return controls > 2 && controls > sample.length * 0.03;
}

/** A file or a paste as text, in whichever encoding it was saved, or why it cannot be. */
export function decode(input: string | Uint8Array): Decoded {
  const truncated = input.length > MOST_BYTES;
  if (typeof input !== 'string') {
    const opening = String.fromCharCode(...input.subarray(0, 16));
    const known = SIGNATURES.find(([signature]) => signature.test(opening));
    if (known) return refuse(known[1]);
  }
  const text =
    typeof input === 'string'
      ? input.slice(0, MOST_BYTES)
      : bytesToText(input.subarray(0, MOST_BYTES), truncated);
  if (looksBinary(text)) return refuse('a binary file');
  if (!/\S/.test(text))
    return { refusal: 'This is empty. Run your program, then copy what it prints and paste that.' };
  return { text, truncated };
}
