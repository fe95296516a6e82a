// The compiler's files, from the built site beside the command.
import { createReadStream } from 'node:fs';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import compilerFiles from 'virtual:compiler-files';

export async function openCompilerFile(name: string): Promise<Response> {
  const path = compilerFiles.find((file) => file.name === name)?.path;
  const zipped = createReadStream(new URL(/* @vite-ignore */ `../site/${path}`, import.meta.url));
  const bytes = pipeline(zipped, createGunzip({ chunkSize: 1 << 16 }), () => undefined);
  return new Response(Readable.toWeb(bytes) as ReadableStream, {
    headers: { 'content-type': 'application/wasm' },
  });
}
