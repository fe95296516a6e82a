import { Listing, lineText, type SourceFile, type SourceLine } from './listing.ts';

/** An `.edit` file: hunks of C++, each under `// replace A`, `// replace A to B`, `// before A` or `// after A`. */
export type Edit = SourceFile;

export const HUNK_HEADING = /^\/\/ (replace|before|after) ([\w-]+)(?: to ([\w-]+))?$/;

interface Hunk {
  readonly action: string;
  readonly first: string;
  readonly last: string;
  readonly lines: SourceLine[];
}

function hunksOf(edit: Edit): Hunk[] {
  const hunks: Hunk[] = [];
  for (const line of edit.lines) {
    const heading = HUNK_HEADING.exec(lineText(line));
    if (heading)
      hunks.push({ action: heading[1], first: heading[2], last: heading[3] ?? heading[2], lines: [] });
    else hunks.at(-1)?.lines.push(line);
  }
  return hunks;
}

function applyHunk(listing: Listing, { action, first, last, lines }: Hunk): Listing {
  const from = listing.place(first);
  const start = action === 'after' ? from.line : from.line - 1;
  const end = action === 'replace' ? listing.place(last).line : start;
  return new Listing(
    listing.files.map((file) =>
      file.name === from.file
        ? { ...file, lines: [...file.lines.slice(0, start), ...lines, ...file.lines.slice(end)] }
        : file,
    ),
  );
}

export function applyEdits(listing: Listing, edits: readonly Edit[]): Listing {
  return edits.flatMap(hunksOf).reduce(applyHunk, listing);
}

/** The same edit, with its lines marked for the class to notice. */
export function marked(edit: Edit): Edit {
  return { ...edit, lines: edit.lines.map((line) => ({ ...line, edited: lineText(line) !== '' })) };
}
