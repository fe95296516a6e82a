import { once } from 'node:events';
import { readdirSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, sep } from 'node:path';
import sirv from 'sirv';

export function filesIn(folder: string) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, '/'));
}

/** Every page of a built site, relative to its root. */
export function pagesIn(folder: string) {
  return filesIn(folder).flatMap((path) => /^(|.*\/)index\.html$/.exec(path)?.[1] ?? []);
}

/** A plain host that serves each folder under its sub-path, and nothing elsewhere. */
export async function staticHost(folders: Record<string, string>, headers: Record<string, string> = {}) {
  const missing: string[] = [];
  const server = createServer((request, response) => {
    const url = request.url!;
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    const notFound = () => {
      missing.push(url);
      response.writeHead(404).end();
    };
    if (`${url}/` in folders) return void response.writeHead(301, { Location: `${url}/` }).end();
    const path = Object.keys(folders).find((prefix) => url.startsWith(prefix));
    if (!path) return notFound();
    request.url = url.slice(path.length - 1);
    sirv(folders[path], { dev: true })(request, response, notFound);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, missing, stop };
}
