// fflate's own unzip trusts declared sizes and looks at neither checksums nor passwords, so it only inflates here.
import { Inflate } from 'fflate';
import { InputError, quote } from '../../base/input-error.ts';
import { baseName, type Entry } from './entries.ts';

const [END_RECORD, END_RECORD_64_LOCATOR, DIRECTORY_RECORD] = [0x06054b50, 0x07064b50, 0x02014b50];
const [STORED, DEFLATED] = [0, 8];
const SEE_ZIP_64 = 0xffffffff;
/** Deflate expands at most 1,032 times, so a false size is noticed within about 4 MB. */
const CHUNK = 4096;

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let i = 0; i < bytes.length; i++) crc = CRC_TABLE[(crc ^ bytes[i]) & 0xff] ^ (crc >>> 8);
  return ~crc >>> 0;
}

/** Throws RangeError as soon as there is more than `size`. */
function inflate(packed: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let length = 0;
  const stream = new Inflate((chunk) => {
    bytes.set(chunk, length);
    length += chunk.length;
  });
  for (let at = 0; at < packed.length; at += CHUNK)
    stream.push(packed.subarray(at, at + CHUNK), at + CHUNK >= packed.length);
  return bytes.subarray(0, length);
}

/** A zip's files, each inflated only when its bytes are asked for, and never beyond its `size`. */
export function openZip({ path: zipPath, bytes: zip }: Entry): Entry[] {
  const refuse = (why: string): InputError => new InputError(`The zip ${quote(baseName(zipPath))} ${why}`);
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const u16 = (at: number): number => view.getUint16(at, true);
  const u32 = (at: number): number => view.getUint32(at, true);
  const u64 = (at: number): number => Number(view.getBigUint64(at, true));

  function orDamaged<Value>(read: () => Value): Value {
    try {
      return read();
    } catch (error) {
      if (error instanceof InputError) throw error;
      throw refuse('is damaged or is not a zip. Zip the files again, or give them without a zip.');
    }
  }

  function entryAt(record: number): Entry {
    if (u32(record) !== DIRECTORY_RECORD) throw new RangeError('no directory record');
    const nameEnd = record + 46 + u16(record + 28);
    let wide = nameEnd;
    while (wide < nameEnd + u16(record + 30) && u16(wide) !== 1) wide += 4 + u16(wide + 2);
    wide -= 4;
    const [size, packedSize, header] = [24, 20, 42].map((field) =>
      u32(record + field) === SEE_ZIP_64 ? u64((wide += 8)) : u32(record + field),
    );
    const read = (): Uint8Array => {
      const method = u16(record + 10);
      if (u16(record + 8) & 1) throw refuse('is locked with a password. Zip the files again without one.');
      if (method !== STORED && method !== DEFLATED)
        throw refuse('is compressed in an unusual way. Zip the files again with the usual settings.');
      const start = header + 30 + u16(header + 26) + u16(header + 28);
      const packed = zip.subarray(start, start + packedSize);
      const bytes = method === STORED ? packed : inflate(packed, size);
      if (bytes.length !== size || crc32(bytes) !== u32(record + 16)) throw new RangeError('wrong checksum');
      return bytes;
    };
    return {
      path: new TextDecoder().decode(zip.subarray(record + 46, nameEnd)),
      size,
      get bytes(): Uint8Array {
        return orDamaged(read);
      },
    };
  }

  return orDamaged(() => {
    let end = zip.length - 22;
    while (u32(end) !== END_RECORD) end--;
    const end64 = end >= 20 && u32(end - 20) === END_RECORD_64_LOCATOR ? u64(end - 12) : undefined;
    const count = end64 === undefined ? u16(end + 10) : u64(end64 + 32);
    let record = end64 === undefined ? u32(end + 16) : u64(end64 + 48);
    const entries: Entry[] = [];
    while (entries.length < count) {
      entries.push(entryAt(record));
      record += 46 + u16(record + 28) + u16(record + 30) + u16(record + 32);
    }
    return entries;
  });
}
