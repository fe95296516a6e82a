import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { gzipped } from '../../src/build/compiler.ts';
import { loadCheckers } from '../../src/lib/catalogue.ts';
import { loadToolchain, type Toolchain } from '../../src/lib/compiler/toolchain.ts';

const open = async (name: string) =>
  new Response(await promisify(gunzip)(await gzipped(name), { chunkSize: 1 << 20 }), {
    headers: { 'content-type': 'application/wasm' },
  });

let shared: Promise<Toolchain> | undefined;

/** The compiler tests run in one process and share this one, since warming it up takes some seconds. */
export const sharedToolchain = () => (shared ??= loadToolchain(open));

export const CHECKERS = await loadCheckers();
