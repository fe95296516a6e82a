import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { parseSync, Visitor, type Plugin } from 'vite';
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

const PROGRAM = /\/lib\/games\/[^/]+\/program\.ts$/;
const COMPARISON = / ([=!<>]=|[<>]) /;

/**
 * A game's program spells out each C++ condition, for notes such as "8 == 7 is false".
 * This takes that text out of the site, and the notes read "the condition is false".
 */
export function withoutConditions(): Plugin {
  return {
    name: 'dicestep-without-conditions',
    enforce: 'pre',
    transform(code: string, id: string): string | undefined {
      if (!PROGRAM.test(id)) return undefined;
      const spans: { start: number; end: number }[] = [];
      const hide = (span: { start: number; end: number }): void => {
        if (!spans.some(({ start, end }) => start <= span.start && span.end <= end)) spans.push(span);
      };
      new Visitor({
        CallExpression({ callee, arguments: [, condition] }): void {
          if (code.slice(callee.start, callee.end) === 'recorder.test') hide(condition);
        },
        TemplateLiteral(literal): void {
          if (literal.quasis.some(({ value }) => COMPARISON.test(value.raw))) hide(literal);
        },
      }).visit(parseSync(id, code).program);
      return spans
        .sort((a, b) => b.start - a.start)
        .reduce((text, { start, end }) => `${text.slice(0, start)}'the condition'${text.slice(end)}`, code);
    },
  };
}
