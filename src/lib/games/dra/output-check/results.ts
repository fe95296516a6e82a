import type { Sentence } from '../../../output-check/text/sentences.ts';
import type { ResultMention } from './mention.ts';
import { clauseAround, isSupposed, RULE_LIST } from './rule-talk.ts';

const WIN =
  'w+i+n+s?|winned|won+e?|winn?er|winning|victory|victorious|triumphs?|triumphed|prevails?|prevailed|beats?|champion';
const LOSE = 'lo+se[sd]?|lost|loss|lo+ser|lo+sing|defeat|defeated|busts?|busted|beaten';
const RESULT_WORD = new RegExp(
  `(?<![a-z])(?:you|game|player|has)?(?:(${WIN})|(${LOSE}))(?![a-z]|'t)|(?<=(?:result|outcome)\\W{1,4})(?:(w)|(l))\\b`,
  'g',
);

const OPPONENT =
  "(house|dealer|computer|casino|bank|banker|cpu|opponent|machine|dra|dr\\.? ?a|i|dice)(?:'s)?";
const OPPONENT_IS_SUBJECT = new RegExp(
  `\\b${OPPONENT}"?( (has|have|had|is|am|was|always|just|the|a|did|does|do|not|didn't|doesn't))* $`,
);
const OPPONENT_IS_NAMED = new RegExp(`^(\\s*[:=>-]+\\s*| (is|was|goes to|for) )(the )?${OPPONENT}\\W*$`);
const NEGATED =
  /(\bnot|(?:n't|\b(?:did|does|do|is|was|has|have|ca)nt)|\bno|\bnever|\bcannot|failed to) ((a|the|an|really|quite|manage to|longer) )?(\w+ or (an? )?)?$/;
const INTENDED =
  /\b(to|can|could|will|would|'ll|may|might|must|should|for (a|the)|need an?) (\w+ly |still |also |then )?$/;

/** "Wins: 3", "games lost", "You won 2 of 5 games", "win rate" */
const TALLY_BEFORE = /\b(games?|rounds?|times|total|amount|money|chips|number of|\d+|biggest|net|most) $/;
const TALLY_AFTER =
  /^\s*(so far)?\s*[:=]\s*-?[\d$~]|^[^\w(]*(rate|ratio|percent|%|count|streak|total|record)|^ ?\| ?[*#]|^ (a total of )?\d+\s*(games?|rounds?|times?|out of|of |and |,|\/)|^\s*\/\s*(win|los)/;

const MOODS: readonly (readonly [RegExp, boolean])[] = [
  [
    /\bcongrat\w*|\bjackpot|\bhooray|\bwell done|\bsuccess\b|pays you|collect your|(?<!(house|dealer|casino) )takes? the (game|pot|prize)|\bnatural\b/,
    true,
  ],
  [
    /better luck|too bad|tough luck|\bsorry\b|crapp?(ed|s)? out|^\W*craps\W*$|(rolled|that's|is) craps|seven(ed)?[- ]out|\bfail(ed|ure)?\b|(house|dealer|casino) takes/,
    false,
  ],
];

/** The roll that a sentence gives as its reason. */
export function claimOf(text: string): number | 'key' | undefined {
  if (/\b(not|n't|never|neither|without)\b/.test(text)) return undefined;
  const seven = /\b(7|seven)\b/.exec(text);
  const key = /\b(key|point)\b/.exec(text);
  if (seven && key && !/\bbefore\b/.test(text)) return undefined;
  if (seven && (!key || seven.index < key.index)) return 7;
  return key && /\b(rolled|hit|matched|made|threw|got|came|repeated|again|before|loses|wins)\b/.test(text)
    ? 'key'
    : undefined;
}

function readWord(
  { text, span, numerals }: Sentence,
  found: RegExpExecArray,
  roller: string | undefined,
): ResultMention | 'rule' | undefined {
  const [word, winWord, , winLetter] = found;
  const end = found.index + word.length;
  const { lead, rest } = clauseAround(text, found.index, end);
  const flag = /^\s*[:=?]\s*(true|yes|false|no)\b/.exec(text.slice(end))?.[1];
  const countsGames =
    /^(wins|won|lost|loses)$/.test(word) &&
    TALLY_BEFORE.test(lead) &&
    !/\b(game|round|7|11|\d+ \w+|(game|round|player) #?\d+) $|= ?\d+ $/.test(lead);
  if (!flag && (countsGames || TALLY_AFTER.test(text.slice(end)))) return undefined;
  if (
    /\b(yet|neither|nor)\b/.test(lead + rest) ||
    /\b(no winner|nobody|no one)\b/.test(lead + word) ||
    (text.endsWith('?') && !flag)
  )
    return undefined;
  const negated = NEGATED.test(lead);
  // "11 does not win now" is about the number, not the player.
  if (negated && /\b(\d+|that|this|it) (does|is|no longer|won't|will)/.test(lead)) return undefined;
  if (
    isSupposed(text, found.index) ||
    (!negated && INTENDED.test(lead)) ||
    /^\s*(if|when|unless|only|conditions?)\b/.test(rest) ||
    (/^\s*numbers?\b/.test(rest) && !/\b(rolled|threw|hit) an? $/.test(lead)) ||
    /\bonly $/.test(lead)
  )
    return 'rule';
  if (/^beat/.test(word) && !/\b(you|player)\b/.test(lead + rest)) return undefined;

  const named = (OPPONENT_IS_SUBJECT.exec(lead) ?? OPPONENT_IS_NAMED.exec(text.slice(end)))?.[0];
  const rollsTheDice =
    named !== undefined && roller !== undefined && new RegExp(`\\b${roller}\\b`).test(named);
  // In "I rolled 9 … I lose" the speaker is the player. A computer that rolls may be either side.
  const opponent = named !== undefined && !(rollsTheDice && roller === 'i');
  const playerIsObject = /^(beats?|defeated)$/.test(word) && /^ (you|the player)\b/.test(rest);
  const playerDefeats = word === 'defeated' && /^ (the|me)\b/.test(rest) && !playerIsObject;
  let won = Boolean(winWord ?? winLetter);
  if (playerIsObject || playerDefeats) won = playerDefeats;
  else if (opponent) won = !won;
  // "won = false" is also what a game still in play prints.
  const denied = flag === 'false' || flag === 'no';
  if (negated !== denied) won = !won;

  const subject = /\b(\d+|seven|eleven|key|point)( again| first)?( (is|means) an?)? $/.exec(lead)?.[1];
  const states =
    subject !== undefined &&
    (/^(wins|lo+ses)$/.test(word) || / an? $/.test(lead)) &&
    !/\b(player|rolled) /.test(lead);
  const weak =
    states ||
    negated ||
    /ing$/.test(word) ||
    text.search(RULE_LIST) >= 0 ||
    /^\s*(by rolling|on an?|with an?)\b/.test(rest);
  return {
    kind: 'result',
    ...span(found.index, end),
    won,
    strength: denied || (opponent && rollsTheDice) ? 'faint' : weak ? 'weak' : 'firm',
    about: states && /^\d/.test(subject) ? Number(subject) : claimOf(text),
    plain: numerals.length === 0 && !text.includes('$') && text.length < 40,
  };
}

/** The result that a sentence announces; `rule` if it only talks of winning and losing. */
export function resultOf(sentence: Sentence, roller?: string): ResultMention | 'rule' | undefined {
  const { text, span } = sentence;
  // A tally of just one game says how that game went.
  const tally = /\b(?:wins|won)\W+([01])\W+(?:\w+ )?(?:losses|lost|loses)\W+(?!\1)[01]\b/.exec(text);
  if (tally)
    return {
      kind: 'result',
      ...span(tally.index, tally.index + tally[0].length),
      won: tally[1] === '1',
      strength: 'faint',
      plain: false,
    };
  const words = [...text.matchAll(RESULT_WORD)].map((found) => readWord(sentence, found, roller));
  if (words.includes('rule')) return 'rule';
  const results = words.filter((word) => typeof word === 'object');
  if (results.some(({ won }) => won !== results[0].won)) return 'rule';
  if (words.length > 0) return results.find(({ strength }) => strength === 'firm') ?? results.at(0);

  for (const [mood, won] of MOODS) {
    const found = mood.exec(text);
    if (!found || isSupposed(text, found.index) || /\b(again|invalid|error)\b/.test(text)) continue;
    return {
      kind: 'result',
      ...span(found.index, found.index + found[0].length),
      won,
      strength: 'faint',
      plain: /congrat|better luck|crapped out/.test(text),
    };
  }
  return undefined;
}
