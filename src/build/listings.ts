import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Plugin } from 'vite';
import { highlight } from '../lib/cpp/highlight.ts';
import type { SourceFile } from '../lib/cpp/listing.ts';
import { outline } from './outline.ts';

const QUERY = '?listing';
const ANCHORS = /\s*\/\/@([\w -]+)$/;

function readListingFile(name: string, source: string): SourceFile {
  const written = source.trimEnd().split(/\r?\n/);
  const tokens = highlight(written.map((line) => line.replace(ANCHORS, '')).join('\n'));
  return {
    name,
    lines: written.map((line, i) => ({ tokens: tokens[i], anchors: ANCHORS.exec(line)?.[1].split(' ') })),
  };
}

/** Imports `FILE?listing` as a SourceFile: highlighted, with each trailing `//@name` turned into an anchor. */
export function listings({ outlined = false } = {}): Plugin {
  return {
    name: 'dicestep-listings',
    enforce: 'pre',
    async load(id: string): Promise<string | undefined> {
      if (!id.endsWith(QUERY)) return undefined;
      const path = id.slice(0, -QUERY.length);
      this.addWatchFile(path);
      const file = readListingFile(basename(path), await readFile(path, 'utf8'));
      return `export default ${JSON.stringify(outlined ? outline(file) : file)};`;
    },
  };
}
