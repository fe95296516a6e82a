import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { CLI } from '../../src/tasks/built.js';
import { dicestep } from '../support/cli.ts';
import { holdPort } from '../support/ports.ts';
import { serveSite, startServer } from '../support/server.ts';

describe('The server', () => {
  let server: Awaited<ReturnType<typeof serveSite>>;
  const get = (path: string, options?: RequestInit) =>
    fetch(server.url + path, { redirect: 'manual', ...options });

  beforeAll(async () => {
    server = await serveSite('0');
  });
  afterAll(() => server.stop());

  it('prints a loopback address, with the free port that --port 0 got', () => {
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:[1-9]\d+\/$/);
  });

  it.each(['', 'dra/', 'chicago/?seed=23'])(
    'serves /%s as HTML that is checked before reuse',
    async (path) => {
      const response = await get(path);
      expect(response.status).toBe(200);
      expect(response.headers.get('content-type')).toContain('text/html');
      expect(response.headers.get('cache-control')).toBe('no-cache');
      expect(await response.text()).toContain('DiceStep');
    },
  );

  it("serves a page's scripts as JavaScript that may be kept", async () => {
    const [script] = /_app\/immutable\/[\w./-]+\.js/.exec(await (await get('')).text())!;
    const { headers } = await get(script);
    expect(headers.get('content-type')).toContain('javascript');
    expect(headers.get('cache-control')).toContain('immutable');
  });

  it('redirects /dra to /dra/, keeping the query', async () => {
    const response = await get('dra?seed=23&dice=31,35');
    expect(response.status).toBe(308);
    expect(response.headers.get('location')).toBe('/dra/?seed=23&dice=31,35');
  });

  it.each(['craps/', 'craps', '_app/', '%', '%00', '..%2Fcli%2Fdicestep.js'])(
    'answers /%s with a plain 404',
    async (path) => {
      const response = await get(path);
      expect([response.status, await response.text()]).toEqual([404, 'Not found\n']);
    },
  );

  it('sends the whole file for a range that runs backwards', async () => {
    expect((await get('', { headers: { Range: 'bytes=9-1' } })).status).toBe(200);
  });

  it('refuses a POST', async () => {
    expect((await get('', { method: 'POST' })).status).toBe(405);
  });
});

it('With no command dicestep serves, and a second one moves on to a free port', async () => {
  const urls = new Set<string>();
  for (let i = 0; i < 2; i++) {
    const { url, stop } = await startServer(process.execPath, [CLI]);
    onTestFinished(stop);
    expect((await fetch(url)).status).toBe(200);
    urls.add(url);
  }
  expect(urls.size).toBe(2);
});

it('A --port that is taken is an error that names it', async () => {
  const { port, release } = await holdPort();
  const { status, stdout, stderr } = dicestep('--port', String(port));
  await release();
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain(`Port ${port} is already in use`);
});
