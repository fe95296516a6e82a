// What to type at a program's prompts, so that its game can be tested. Its words and its own tests show what it wants.
import type { Asking } from '../../compiler/types.ts';
import type { Place } from '../../cpp/listing.ts';
import { syntaxOf, type SourceText } from '../../cpp/syntax.ts';
import { pathOf } from '../run-spec.ts';

/** A prompt may need one answer to start a game, another to go on, and a third to leave. */
export type Phase = 'before' | 'during' | 'over';

const PLAY_AGAIN =
  /play (\w+ )?again|(another|new|one more) (game|round|go)|keep playing|replay|rematch|(continue|go again|try again)\W*\(?y/;
const WAGER = /\b(bet|wager|stake|how many)\b/;
const FUNDS = /\b(how much|amount|deposit|seed|balance|bank\w*|money)\b/;
const GUESSES = ['1', 'y', 'n', '2', '0', '10', 'r', 'q', '100', '3', ''];
const MOST_FROM_SOURCE = 10;

/** The key that a prompt offers for an action, as in "r to roll" or "2) Quit". */
function keyFor(action: string, prompt: string): string | undefined {
  return new RegExp(
    `(?<![a-z\\d]'?)([a-z\\d])(?:['")\\]]* (?:to|for) |\\s*[-=.):\\]]\\s*)(?:${action})\\b`,
    'i',
  ).exec(prompt)?.[1];
}

/** What a person would type. */
function byWords(printed: string, phase: Phase): string[] {
  const prompt = printed.trimEnd().split('\n').slice(-8).join('\n').slice(-1000);
  const line = prompt.slice(prompt.lastIndexOf('\n') + 1).toLowerCase();
  const [quit, go] = [keyFor('quit|exit|stop|no', prompt), keyFor('roll|play|start|continue|yes', prompt)];
  if (PLAY_AGAIN.test(line) && phase !== 'before') return [quit ?? 'n', 'n', 'no'];
  if (WAGER.test(line)) return ['1', '5', '10'];
  if (FUNDS.test(line)) return ['100', '1000'];
  if (phase === 'over') return [quit ?? 'n'];
  if (/\bname\b/.test(line)) return ['Sam'];
  if (/\by(es)?\W+(or )?no?\b/.test(line)) return [go ?? (/\byes\b/.test(line) ? 'yes' : 'y')];
  return go ? [go] : /(press|hit) \W?(enter|return|any key)/.test(line) ? [''] : [];
}

const COMPARED =
  /(?:[=!<>]=|[<>]|\bcase\b|cmp\s*\([^,()]*,|compare\s*\()\s*(-?\d+\b|'\w'|"[\w ]{1,20}"|[A-Z][A-Z_\d]+\b)|('\w'|"[\w ]{1,20}")\s*[=!]=/g;

/** Each value that the source compares something with, and where. */
function comparedIn(files: readonly SourceText[]): (Place & { readonly text: string })[] {
  const all = files.map((file) => syntaxOf(file).uncommented).join('\n');
  const valueOf = (name: string): string =>
    new RegExp(`\\b${name}\\b\\s*[={]?\\s*(-?\\d+|'\\w'|"[\\w ]+")`).exec(all)?.[1] ?? '';
  return files.flatMap((file) => {
    const { uncommented, lineAt } = syntaxOf(file);
    return [...uncommented.matchAll(COMPARED)].flatMap(({ 1: right, 2: left, index }) => {
      const literal = /^[A-Z]/.test(right ?? left) ? valueOf(right) : (right ?? left);
      const isPrinted = uncommented[index - 1] === '<';
      return literal && !isPrinted
        ? { file: file.name, line: lineAt(index), text: literal.replace(/['"]/g, '') }
        : [];
    });
  });
}

export class Answers {
  /** The answers to try at each prompt that has been met. */
  readonly options = new Map<string, readonly string[]>();
  /** Which of them to start with. */
  choices = new Map<string, number>();
  readonly #compared: ReturnType<typeof comparedIn>;

  constructor(files: readonly SourceText[]) {
    this.#compared = comparedIn(files);
  }

  static promptAt({ stack }: Asking, phase: Phase): string {
    return `${phase} ${pathOf(stack)}`;
  }

  /** A prompt that comes back with the game no further on has refused the last answer, and gets the next. */
  answer(asking: Asking, phase: Phase, printed: string, refusals: number): string {
    const prompt = Answers.promptAt(asking, phase);
    const options = this.options.get(prompt) ?? this.#optionsFor(asking, phase, printed);
    this.options.set(prompt, options);
    return options[((this.choices.get(prompt) ?? 0) + refusals) % options.length];
  }

  #optionsFor({ stack, wantsNumber }: Asking, phase: Phase, printed: string): string[] {
    // An answer is tested soon after it is read, or soon after the function that read it has returned.
    const distanceOf = ({ file, line }: Place): number =>
      Math.min(
        ...stack
          .toReversed()
          .map((frame, outwards) =>
            frame.file !== file
              ? 1000
              : outwards * 3 + (line >= frame.line ? line - frame.line : (frame.line - line) * 3),
          ),
      );
    const fits = (text: string): boolean => !wantsNumber || /^-?\d+$/.test(text);
    const nearest = this.#compared
      .filter(({ text }) => fits(text))
      // Most numbers that are compared are dice, and a word can only be an answer.
      .map((one) => ({
        ...one,
        distance: distanceOf(one) + (!wantsNumber && /^\d/.test(one.text) ? 100 : 0),
      }))
      .sort((a, b) => a.distance - b.distance);
    const tested = [...new Set(nearest.map(({ text }) => text))].slice(0, MOST_FROM_SOURCE);
    const worded = byWords(printed, phase);
    // A number that is only compared with is more often a bound than a choice.
    const first = wantsNumber && worded.length === 0 ? ['1'] : worded;
    return [...new Set([...first, ...tested, ...GUESSES])].filter(fits);
  }
}
