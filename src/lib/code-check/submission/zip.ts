import * as zipJs from '@zip.js/zip.js/lib/zip-core-custom.js';
import { InputError } from '../../base/input-error.ts';
import { baseName } from '../../base/paths.ts';
import { quote } from '../../base/words.ts';
import type { Entry } from './entries.ts';

/** Names may lead anywhere, since nothing is written to disk. */
const OPTIONS = { checkCrc32: true, strictness: 'tolerant', useWebWorkers: false } as const;

const REASONS: Readonly<Record<string, string>> = {
  [zipJs.ERR_ENCRYPTED]: 'is locked with a password. Zip the files again without one.',
  [zipJs.ERR_UNSUPPORTED_COMPRESSION]:
    'is compressed in an unusual way. Zip the files again with the usual settings.',
};
const DAMAGED = 'is damaged or is not a zip. Zip the files again, or give them without a zip.';

/** A zip's files, each inflated only when it is read, and never beyond its `size`. */
export async function openZip(zip: Entry): Promise<Entry[]> {
  const refuse = ({ message }: Error): never => {
    throw new InputError(`The zip ${quote(baseName(zip.path))} ${REASONS[message] ?? DAMAGED}`);
  };
  const entries = await new zipJs.ZipReader(new zipJs.Uint8ArrayReader(await zip.read()), OPTIONS)
    .getEntries()
    .catch(refuse);
  return entries.map((entry) => ({
    path: entry.filename,
    size: entry.uncompressedSize,
    read: async () =>
      entry.directory ? new Uint8Array() : entry.getData(new zipJs.Uint8ArrayWriter()).catch(refuse),
  }));
}
