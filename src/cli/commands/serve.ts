import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type RequestListener, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { range } from '../../lib/base/collections.ts';
import { InputError } from '../../lib/base/input-error.ts';
import { parseWholeNumber } from '../../lib/base/parse.ts';
import { quote } from '../../lib/base/words.ts';
import { documented } from '../help.ts';

/** A page's address without its final slash. It cannot start with two slashes, which would name another host. */
const BARE_FOLDER = /^((?:\/[\w-]+)+)(\?.*)?$/;

function answer(response: ServerResponse, status: number, text: string, headers: object = {}): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8', ...headers }).end(`${text}\n`);
}

function siteHandler(folder: string): RequestListener {
  const sendFile = sirv(folder, {
    // Look on disk for each request: a list made at the start goes stale when the site is rebuilt.
    dev: true,
    etag: true,
    setHeaders(response, path): void {
      if (path.startsWith('/_app/immutable/'))
        response.setHeader('Cache-Control', 'max-age=31536000, immutable');
    },
  });
  return (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return answer(response, 405, 'Method not allowed', { Allow: 'GET, HEAD' });
    // Pages link to their files by relative paths, which hold only under the slash.
    const [, page, query = ''] = BARE_FOLDER.exec(request.url ?? '') ?? [];
    if (page && existsSync(join(folder, page, 'index.html')))
      return answer(response, 308, 'Moved', { Location: `${page}/${query}` });
    // Every file is small, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    sendFile(request, response, () => answer(response, 404, 'Not found'));
  };
}

function explain({ code }: NodeJS.ErrnoException, host: string, port: number): string {
  if (code === 'EADDRINUSE')
    return `Port ${port} is already in use. Choose another --port, or 0 for any free one.`;
  if (code === 'EACCES')
    return `This user may not use port ${port}. Choose another --port, or 0 for any free one.`;
  return `Cannot serve on the host ${quote(host)} (${code}). Use an address of this computer, such as 127.0.0.1 or 0.0.0.0.`;
}

/** Serves a built site on the first of `ports` that is free. */
export async function serveSite(folder: string, host: string, ports: readonly number[]): Promise<Server> {
  if (!existsSync(join(folder, 'index.html')))
    throw new InputError(
      `There is no built site in ${folder}. Run npm run build, or install dicestep again.`,
    );
  const [port, ...others] = ports;
  const server = createServer(siteHandler(folder));
  try {
    await once(server.listen(port, host), 'listening');
    return server;
  } catch (thrown) {
    const error = thrown as NodeJS.ErrnoException;
    // Windows answers EACCES for the ports that it reserves.
    const portRefused = error.code === 'EADDRINUSE' || error.code === 'EACCES';
    if (portRefused && others.length > 0) return serveSite(folder, host, others);
    throw new InputError(explain(error, host, port));
  }
}

const DEFAULT_PORT = 4310;
const DEFAULT_PORTS = [...range(DEFAULT_PORT, DEFAULT_PORT + 9), 0];

function urlOf(address: string, port: number): string {
  return `http://${address.includes(':') ? `[${address}]` : address}:${port}/`;
}

function announce({ address, port }: AddressInfo): void {
  // "Every address" is not one that a browser can open.
  const everywhere = address === '0.0.0.0' || address === '::';
  console.log(`DiceStep is at ${urlOf(everywhere ? '127.0.0.1' : address, port)}`);
  if (everywhere)
    for (const other of Object.values(networkInterfaces()).flat())
      if (other?.family === 'IPv4' && !other.internal)
        console.log(`On the network: ${urlOf(other.address, port)}`);
  console.error('Press Ctrl+C to stop.');
}

async function serve(flags: { port?: string; host: string }): Promise<void> {
  const ports =
    flags.port === undefined ? DEFAULT_PORTS : [parseWholeNumber('--port', flags.port, 0, 65_535)];
  // Node takes an empty host to mean every address.
  const host = flags.host.trim().replace(/^\[(.+)\]$/, '$1');
  if (host === '') throw new InputError('--host is empty. Use an address such as 127.0.0.1 or 0.0.0.0.');
  const site = fileURLToPath(new URL(/* @vite-ignore */ '../site', import.meta.url));
  announce((await serveSite(site, host, ports)).address() as AddressInfo);
}

export const serveCommand = documented('serve', [], {
  'serve --port 8080': 'for this computer only',
  'serve --host 0.0.0.0': 'for everyone on the network',
})
  .description('serve the site and print its address (the default command)')
  .option('--port <n>', `the port; 0 means any free one (default: ${DEFAULT_PORT}, or the next that is free)`)
  .option('--host <address>', 'the address to listen on', '127.0.0.1')
  .action(serve);
