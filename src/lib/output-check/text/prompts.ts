import type { Numeral, Sentence } from './sentences.ts';

const ASKS =
  /\b(enter|press|type|choose|select|pick|input|place your|how (many|much)|would you|do you (want|wish)|your choice)\b|^\W*choice\b/;
const WANTS_NUMBER =
  /\b(how (many|much)|bet|wager|stake|amount|seed|choice|number|option)\b|\b[01] (to|for|=)|\(\s*\d/;
/** The answers on offer, after the question: "1 = yes, 0 = no" */
const MENU = /^\s*[012]\W*(for |to )?(yes|no|quit|exit|stop|play)\b[^:3-9]*:?\s*\d?$/;

/** Tells a program's prompts, and the answers echoed after them, from what it reports. */
export class PromptFilter {
  #open?: { readonly line: number; readonly wantsNumber: boolean };
  /** The line of the first prompt that asks for more than a closing key press. */
  firstInput?: number;

  /** The sentence's numbers that are neither in a prompt nor typed in reply. */
  reported(sentence: Sentence): readonly Numeral[] {
    const { text, line, numerals } = sentence;
    const open = this.#open;
    this.#open = undefined;
    if (open?.line === line && MENU.test(text)) {
      this.#open = { line, wantsNumber: true };
      return [];
    }
    const opening = /^\s*([([][^)\]]*[/=,a-z][^)\]]*[)\]])?[\s:>$]*/.exec(text)?.[0] ?? '';
    const awaitsAnswer =
      open !== undefined && (open.line === line || (open.wantsNumber && /^[\s>$]*\d+\s*$/.test(text)));
    const asks = ASKS.exec(text) ?? (text.endsWith('?') ? /^/.exec(text) : null);
    if (!asks && !awaitsAnswer) return numerals;

    const from = asks && !awaitsAnswer ? asks.index : 0;
    const ending = asks && /[:?>]|\.\.\.|$/.exec(text.slice(asks.index));
    const to = asks && ending ? asks.index + ending.index + ending[0].length : opening.length;
    const wantsNumber = WANTS_NUMBER.test(text.slice(from, to)) || (open?.wantsNumber ?? false);
    const rest = text.slice(to);
    if (asks && !/press (any key|enter|return).{0,12}(continue|exit|close|quit)/.test(text))
      this.firstInput ??= line;
    if (asks && rest.trim() === '') this.#open = { line, wantsNumber };
    else if (open && rest.trim() === '' && open.line === line) this.#open = { line, wantsNumber };
    const answer = wantsNumber ? (/^[\s$]*\d+(?!\s*[+,&]|\s+and)/.exec(rest)?.[0].length ?? 0) : 0;
    return numerals.filter(({ offset }) => offset < from || offset >= to + answer);
  }
}
