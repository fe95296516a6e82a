export type TokenKind = 'keyword' | 'type' | 'string' | 'number' | 'comment' | 'directive';

/** A piece of a line, with how to colour it. */
export type Token = readonly [text: string, kind?: TokenKind];

export interface SourceLine {
  readonly tokens: readonly Token[];
  /** Names by which steps and edits point at this line. */
  readonly anchors?: readonly string[];
  /** Put here by a scenario. */
  readonly edited?: boolean;
}

export interface SourceFile {
  readonly name: string;
  readonly lines: readonly SourceLine[];
}

export interface Place {
  readonly file: string;
  /** 1-based. */
  readonly line: number;
}

/** A function's place in a call stack. */
export interface StackFrame extends Place {
  readonly name: string;
}

/** The file and line alone, of something that has more. */
export const placeOf = (at?: Place): Place | undefined => at && { file: at.file, line: at.line };

export function lineText(line: SourceLine): string {
  return line.tokens.map(([text]) => text).join('');
}

export function fileText(file: SourceFile): string {
  return file.lines.map((line) => `${lineText(line)}\n`).join('');
}

/** The files of one C++ program, and where its anchors are. */
export class Listing {
  readonly #places = new Map<string, Place>();

  constructor(readonly files: readonly SourceFile[]) {
    for (const { name, lines } of files)
      lines.forEach(({ anchors = [] }, index) => {
        for (const anchor of anchors) this.#places.set(anchor, { file: name, line: index + 1 });
      });
  }

  linesOf(file: string): readonly SourceLine[] {
    return this.files.find(({ name }) => name === file)?.lines ?? [];
  }

  place(anchor: string): Place {
    const place = this.#places.get(anchor);
    if (!place) throw new Error(`No line of the listing is marked //@${anchor}`);
    return place;
  }

  /** The name of the function around a place. */
  functionAround({ file, line }: Place): string {
    const names = this.linesOf(file)
      .slice(0, line)
      .map((one) => /^(?:\w[^(]*? )?([\w:]+)\(/.exec(lineText(one))?.[1]);
    return names.findLast(Boolean) ?? file;
  }

  /** The closing brace of the function around a place. Listings put those, and only those, in column 1. */
  functionEnd({ file, line }: Place): Place {
    const index = this.linesOf(file).findIndex((one, i) => i + 1 >= line && lineText(one) === '}');
    return { file, line: index + 1 };
  }
}
