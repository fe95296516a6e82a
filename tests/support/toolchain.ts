import { gunzipSync } from 'node:zlib';
import { gzipped } from '../../src/build/compiler.ts';
import { loadCheckers } from '../../src/lib/catalogue.ts';
import { loadToolchain, type Toolchain } from '../../src/lib/compiler/toolchain.ts';

const open = async (name: string) =>
  new Response(gunzipSync(await gzipped(name)), { headers: { 'content-type': 'application/wasm' } });

export const newToolchain = (onStep?: () => void) => loadToolchain(open, onStep);

let shared: Promise<Toolchain> | undefined;

/** The compiler tests run in one process and share this one, since warming it up takes some seconds. */
export const sharedToolchain = () => (shared ??= newToolchain());

export const CHECKERS = await loadCheckers();
