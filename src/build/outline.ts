// Reduces a listing to its headings, calls, throws and handlers, line for line.
// A line is left out unless it is recognised, so new C++ cannot slip through.
import { HUNK_HEADING } from '../lib/cpp/edits.ts';
import { highlight } from '../lib/cpp/highlight.ts';
import { lineText, type SourceFile, type SourceLine, type Token } from '../lib/cpp/listing.ts';

const GAP = '…';
const NOTICE = '// outline only: the solution is left out';

const FUNCTION_HEADING = /^\w[\w:<>&* ]*\([^=;]*\)( const)?$/;
const HEADER_LINE = /^\s*(public:|private:|[\w:<>&* ]+\([\w:<>&*, ]*\)( const)?;)$/;
const TYPE_HEADING = /^(class|struct) \w+$/;
const HANDLING = /^\s*(try|catch \([^()]*\))$/;
const THROW = /^\s*throw\b[^;]*;$/;
/** How a scenario shows a line that is missing. */
const OMISSION = /^\s*\/\/ Forgotten:/;
const CALL = /\b(?!(?:if|for|while|switch|return|catch|sizeof)\b)([A-Za-z_]\w*)\((\))?/g;
const LONE_CALL = /^([\w.]+)\((.*)\);$/;

function textWithout({ tokens }: SourceLine, kinds: readonly Token[1][]): string {
  return lineText({ tokens: tokens.filter(([, kind]) => !kinds.includes(kind)) }).trimEnd();
}

/** The names that a line calls, with no argument and nothing around them. */
function callsIn(line: SourceLine): string {
  const tokens = line.tokens.map((token): Token => (token[1] === 'string' ? ['""'] : token));
  const code = textWithout({ tokens }, ['comment', 'directive']).trim();
  const lone = LONE_CALL.exec(code);
  if (lone) return `${lone[1]}(${lone[2] && GAP});`;
  const calls = [...code.matchAll(CALL)].map(([, name, closed]) => `${name}(${closed ? '' : GAP}) ${GAP}`);
  return [GAP, ...calls].join(' ');
}

function withMutedGaps(text: string): Token[] {
  return text
    .split(/(…)/)
    .filter(Boolean)
    .map((piece) => (piece === GAP ? [piece, 'comment'] : [piece]));
}

/** Line numbers and anchors stay as they are, so steps, edits and links still hold. */
export function outline({ name, lines }: SourceFile): SourceFile {
  const codes = lines.map((line) => textWithout(line, ['comment']));

  /** Only the braces of a function, a type, a `try` or a handler are kept. */
  function isKeptBrace(index: number): boolean {
    const [, indent] = /^(\s*)[{}];?$/.exec(codes[index]) ?? [];
    if (indent === undefined) return false;
    return indent === '' || HANDLING.test(codes[codes.lastIndexOf(`${indent}{`, index) - 1] ?? '');
  }

  function tokensOf(line: SourceLine, index: number): readonly Token[] {
    const [text, code] = [lineText(line), codes[index]];
    if (text === '' || HUNK_HEADING.test(text)) return line.tokens;
    if (OMISSION.test(text)) return [[text.replace(/\(.*\)/, `(${GAP})`), 'comment']];
    // Beside each function, so that it is in view wherever the listing has scrolled to.
    if (code === '{') return [['{   '], [NOTICE, 'comment']];
    const kept =
      isKeptBrace(index) ||
      [FUNCTION_HEADING, TYPE_HEADING, HANDLING, THROW].some((pattern) => pattern.test(code)) ||
      (name.endsWith('.h') && HEADER_LINE.test(code));
    if (!kept) return withMutedGaps(' '.repeat(text.search(/\S|$/)) + callsIn(line));
    return code === text ? line.tokens : highlight(code)[0];
  }

  return { name, lines: lines.map((line, index) => ({ ...line, tokens: tokensOf(line, index) })) };
}
