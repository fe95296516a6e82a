import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import staticAdapter from '@sveltejs/adapter-static';

const WORKER = 'service-worker.js';
/** The compiler is large and has a cache of its own. Many hosts refuse to serve a dotfile. */
const NOT_SAVED = /^compiler\/|(^|\/)\./;

/**
 * SvelteKit's own list leaves out workers and their chunks, so this one is read from the finished site.
 * @param {string} folder
 */
function listFilesInWorker(folder) {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => path !== WORKER && !NOT_SAVED.test(path) && statSync(join(folder, path)).isFile())
    .sort();
  const hash = createHash('sha256');
  for (const path of files) hash.update(`\0${path}\0`).update(readFileSync(join(folder, path)));
  const site = {
    version: hash.digest('hex').slice(0, 16),
    paths: files.map((path) => path.replace(/(^|\/)index\.html$/, '$1')),
  };
  const worker = join(folder, WORKER);
  writeFileSync(worker, `self.SITE = ${JSON.stringify(site)};\n${readFileSync(worker, 'utf8')}`);
}

/**
 * Writes a static site that can work offline.
 * @param {string} folder emptied first
 * @returns {import('@sveltejs/kit').Adapter}
 */
export function siteAdapter(folder) {
  const adapter = staticAdapter({ pages: folder });
  return {
    ...adapter,
    async adapt(builder) {
      await adapter.adapt(builder);
      // Without it, GitHub Pages drops _app/.
      writeFileSync(join(folder, '.nojekyll'), '');
      listFilesInWorker(folder);
    },
  };
}
