// Which result a stretch of output announces.
import { cleanLines } from '../../../output-check/text/lines.ts';
import { sentencesOf } from '../../../output-check/text/sentences.ts';
import type { ResultMention } from '../output-check/mention.ts';
import { resultOf } from '../output-check/results.ts';
import { isSupposed } from '../output-check/rule-talk.ts';

const MOST_READ = 4000;
/** As "If you roll a 7," does, with "you win!" on the next line. */
const RUNS_ON = /(,|\.\.\.|\b(then|and|or|you))\s*$/;

export interface Statement {
  /** With its numbers blanked, so that one print statement always has one wording. */
  readonly wording: string;
  readonly result?: ResultMention;
}

/** `whole` is all of the output, which may show that "I" is the player. */
export function statementsIn(text: string, whole: string = text): Statement[] {
  const roller = /\b(i|computer|dealer|house|cpu) (rolled|rolls?|threw|throws|got)\b/i.exec(whole)?.[1];
  return [...sentencesOf(cleanLines(text.slice(-MOST_READ), false).lines)].map((sentence, i, all) => {
    const before = i > 0 ? all[i - 1].text : '';
    const endsRule = RUNS_ON.test(before) && isSupposed(before, before.replace(RUNS_ON, '').length);
    const result = endsRule ? 'rule' : resultOf(sentence, roller?.toLowerCase());
    return {
      // A tally announces either result in the same words.
      wording: `${sentence.text.replace(/\d+/g, '#')}${typeof result === 'object' ? ` ${result.won}` : ''}`,
      result: typeof result === 'object' ? result : undefined,
    };
  });
}

/** Such as "You win!", which cannot be a reminder of the rules. */
export function isOutright({ result }: Statement): boolean {
  return result?.strength === 'firm' && result.plain && result.about === undefined;
}

/** The result that the firmest statements give, or `both` if they differ. */
export function announced(statements: readonly Statement[]): ResultMention | 'both' | undefined {
  for (const strength of ['firm', 'weak', 'faint']) {
    const results = statements.flatMap(({ result }) => (result?.strength === strength ? result : []));
    if (results.length > 0) return results.every(({ won }) => won === results[0].won) ? results[0] : 'both';
  }
  return undefined;
}

export function announcesResult(text: string): boolean {
  const result = announced(statementsIn(text));
  return typeof result === 'object' && result.strength === 'firm';
}

/** The wordings that every game prints, whatever its result: a banner, or a farewell. */
export function boilerplateOf(endings: readonly (readonly Statement[])[]): Set<string> {
  const constant = (endings.at(0) ?? []).filter(({ wording }) =>
    endings.every((statements) => statements.some((other) => other.wording === wording)),
  );
  // One result printed every time is a missing else, not a banner.
  const isBanner = announced(constant) === 'both';
  return new Set(constant.filter((one) => isBanner || !isOutright(one)).map(({ wording }) => wording));
}

/** Takes out each boilerplate wording once, since the real result may use the banner's words. */
export function without(boilerplate: ReadonlySet<string>, statements: readonly Statement[]): Statement[] {
  const left = new Set(boilerplate);
  return statements.filter(({ wording }) => !left.delete(wording));
}
