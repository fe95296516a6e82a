// Gives names to pasted source.
import { includesIn } from '../../cpp/includes.ts';
import { definesMain, syntaxOf, type SourceText } from '../../cpp/syntax.ts';
import { isHeader } from './entries.ts';

/** A line that is only a file's name: `Die.h`, `Die.h:`, `// Die.h`, `// ---- File: Die.h ----`. */
const HEADING =
  /^[^\w\n"<]{0,100}(?:\d\d?[.)][^\w\n]{1,4})?(?:(?:file(?: ?name)?|begin|start(?: of)?)[^\w\n]{1,9})?(\w[\w-]{0,80}\.(?:c|cc|cpp|cxx|h|hpp))[^\w\n;,]{0,100}$/gim;
const ONLY_IN_CPP =
  /::|\b(class|namespace|template|cout|cin|try|throw|nullptr|constexpr|static_cast|new)\b|\b(int|char|double|bool)\s*&/;

function isC(pasted: SourceText): boolean {
  const headers = includesIn(pasted).map(({ name }) => name);
  const { code } = syntaxOf(pasted);
  const borrowsBool =
    /\b(bool|true|false)\b/.test(code) &&
    !headers.includes('stdbool.h') &&
    !/\b(typedef|define)\b/.test(code);
  return headers.every((name) => name.endsWith('.h')) && !ONLY_IN_CPP.test(code) && !borrowsBool;
}

interface Heading {
  readonly name: string;
  readonly index: number;
  /** Where its file's text starts. A comment is part of that, and a bare name is not. */
  readonly start: number;
}

function headingsIn(pasted: SourceText): Heading[] {
  const { code } = syntaxOf(pasted);
  return [...pasted.text.matchAll(HEADING)].flatMap(({ 0: line, 1: name, index }) => {
    if (/^\s*\/[/*]/.test(line)) return { name, index, start: index };
    // A name in the middle of a longer comment, or of a string, heads nothing.
    const isBare = code.slice(index, index + line.length).includes(name);
    return isBare ? { name, index, start: index + line.length + 1 } : [];
  });
}

export function splitPasted(text: string): SourceText[] {
  const pasted = { name: '', text };
  const unnamed = (part: string): SourceText => ({ name: isC(pasted) ? 'main.c' : 'main.cpp', text: part });
  const hasCode = (from: number, to?: number): boolean => /\S/.test(syntaxOf(pasted).code.slice(from, to));
  const headings = headingsIn(pasted);
  const files: SourceText[] = [];
  let opening = text.slice(0, headings[0]?.index);
  if (hasCode(0, opening.length)) {
    files.push(unnamed(opening));
    opening = '';
  }
  for (const [i, { name, start }] of headings.entries()) {
    const end = headings[i + 1]?.index;
    const part = opening + text.slice(start, end);
    const same = files.findIndex((file) => file.name === name);
    opening = '';
    // A name with no code under it is a list of files, or closes the file above.
    if (same >= 0) files[same] = { name, text: files[same].text + part };
    else if (hasCode(start, end)) files.push({ name, text: part });
    else opening = part;
  }
  // One file may have such comments as mere headings. Real headers are included by name.
  const included = includesIn(pasted).map(({ name }) => name.toLowerCase());
  const onlyHeadings =
    headings.every(({ index, start }) => index === start) &&
    files.some(({ name }) => isHeader(name)) &&
    !files.some(({ name }) => included.includes(name.toLowerCase()));
  return files.length === 0 || (onlyHeadings && definesMain(pasted)) ? [unnamed(text)] : files;
}
