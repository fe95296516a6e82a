// What one number is, judged by the words on either side of it.
import type { Numeral, Sentence } from '../../../output-check/text/sentences.ts';
import { canBeKey } from '../table.ts';
import { clauseAround, isSupposed, RULE_LIST } from './rule-talk.ts';

export type Role =
  'dice' | 'die number' | 'counter' | 'key' | 'reminder' | 'game' | 'round' | 'comment' | 'other';

const NUMBER_SIGN = '\\s*(#|no\\.?|num|number)?\\s*';
const GAME = new RegExp(`\\b(game|(?<![a-z] )match|run|test|trial|hand|simulation)${NUMBER_SIGN}:?\\s*$`);
const ROUND = new RegExp(`\\bround${NUMBER_SIGN}:?\\s*$`);
const DIE = new RegExp(`(?<![a-z])(die|dice|d|cube|bone|face)(?: ?(?:roll|value))?_?${NUMBER_SIGN}[[(]?$`);
export const COUNTED = new RegExp(
  `(?<!\\b(?:you|i|we|player|first|next|new|initial|your|the|dice|die|for|this) )\\b(re-?roll|roll|throw|toss|turn|attempt|try|step|shot|cast)${NUMBER_SIGN}[:(=]?\\s*$`,
);

const KEY_NAME = '(?:key|point|target|mark|(?:magic|danger|forbidden|cursed|unlucky|losing|bad) number)';
const KEY_BEFORE = new RegExp(
  `(?<![a-z])(?:my|the|game|player)?${KEY_NAME}(?:_?(?:val(?:ue)?|num(?:ber)?|sum))?(?:\\W|\\b(?:is|was|now|set|to|value|number|num|of|has|been|becomes|became|will|be|still|remains|stays|established|at|on|as|a|an|equals|sum|for|this|game|round|saved|changed|updated|stored|fixed|locked|in|avoid|currently|the)\\b)*$`,
);
const KEY_AFTER = new RegExp(
  `^\\W*(?:(?:which|that|this|it|so|and)(?:'s)? )?(?:(?:is|becomes|will be|as|was|has become|now|set|saved)\\s+)*(?:(?:the|your|our|my|new|now|as|is|becomes)\\s+)+${KEY_NAME}\\b(?!\\s*(is|was|[:=]))`,
);
/** "avoiding 9", "not 7 or 9" */
const REMINDS_OF_KEY = /\bavoid(ing)?( is)?\W*(an? |the )?$|^ n?or (an? )?$/;
/** "a 7 before you get 9" */
const RACES_SEVEN = /^ before (you (get|roll|hit) |(getting|rolling|hitting) )?(an? |another )?$/;
export const NAMES_KEY = new RegExp(
  `\\b(?:is|becomes|be|as|that's|now) (?:now )?(?:the|your|our) (?:new )?${KEY_NAME}\\b|\\b${KEY_NAME} (?:is |has been )?(?:set|established)\\b|\\d\\W+(?:set |new )?${KEY_NAME}\\W*$`,
);

/** Labels and units of numbers that are not dice. */
const OTHER_BEFORE =
  /\b(bet|bets|betting|wager|wagered|stake|purse|bank|bankroll|balance|chips|money|cash|credits|coins|tokens|gold|dollars|funds|wallet|pot|payout|winnings|profit|wins|losses|loses|won|lost|games|rounds|tries|attempts|count|played|streak|record|highest|lowest|average|mean|max|min|longest|seed|lives|(?<=\w )left|remaining|taken|needed|used|made|time|date|age|id|lab|assignment|project|homework|hw|program|chapter|version|build|section|class|course|exercise|problem|part|week|module|unit|cs[a-z]{0,2}|cis|cop|comp|phase|stage|level|size|index|iteration|counter|status|state|flag|option|choice|line|code|page|player|have|has|leave with|away with|after|only|took|win|lose|january|february|march|april|june|july|august|september|october|november|december)\b(\W|\b(is|was|now|of|are|you|at|so far|to|total|number|amount|(?<=(?:est|average|mean|max|min) )(?:roll|sum))\b)*$|\b(number of|total|# of) (re-?)?(rolls|throws)\W*$|(count|sides|\bnum_?(dice|rolls)|\bout of|\brolls so far|\b(even|odd) (sums|rolls)|\b[ijk] ?=)\W*$|\b(number of dice|dice (added|created|in (the )?\w+))\W*$|\$\s*$/;
const OTHER_AFTER =
  /^[ -]*(more |extra |total |fair |regular )?(rolls?|throws?|tosses|games?|rounds?|turns?|times?|tries|attempts?|sides|sided|faces|chips?|coins?|tokens?|credits?|dollars?|bucks|gold|wins(?= ?(,|and|-|\/))|loss(es)?|lives|players?|seconds?|ms|out of)\b(?!\s*(#|[:=]|\d|(is|was|shows?)\b))/;
export const CONNECTOR = /^[\s\])>}|'"]*(,|\+|&|-|\/|x|and|an'|plus|, ?and|;)?\s*(an? )?[\s[(<{|'"]*$/;

const COMMENT_BEFORE =
  /\b(needs?|goal|to match|to beat|not|(?<!oh )no|neither|nor|avoid|want|hoping|hope|aiming|looking|trying|waiting|(going|rolling|try|trying|again) for|before|than|instead of|without|watch out|beware|must|except|between|from|missed)\b(\W|\b(a|an|the|for|to|roll|rolling|throw|toss|get|hit|your|another|of|out)\b)*$|(?:n't|\b(?:did|does|do|is|was|has|have|ca)nt) (\w+ ){0,2}$|!=\s*$|\b(or|nor|vs\.?) (an? |another )?$/;
const COMMENT_AFTER =
  /^\s*(,? ?or\b|(again |first )?(to (win|lose)|wins\b|lo+ses\b|means\b|will\b|would\b|before you))/;

function isInRuleList({ text }: Sentence, { offset }: Numeral): boolean {
  if (
    !/\b(1[012]|eleven|twelve)\b/.test(text) ||
    !/[a-z]{3}/.test(text.replace(/\b(rolls?|rolled|history|sums?)\b/g, ''))
  )
    return false;
  return [...text.matchAll(RULE_LIST)].some(
    ({ 0: list, index }) => offset >= index && offset < index + list.length,
  );
}

const DICE_COLUMN = /die|dice|^d ?\d|first|second|sum|total|value|face|rolled|roll ?[12]/;

function cellRole({ before }: Numeral, row: readonly Numeral[]): Role {
  if (/key|point/.test(before)) return 'key';
  if (/game/.test(before)) return 'game';
  if (DICE_COLUMN.test(before)) return 'dice';
  if (/result|outcome/.test(before)) return row.length === 2 ? 'dice' : 'other';
  if (
    before === 'roll' &&
    row.every((cell) => !DICE_COLUMN.test(cell.before) && (cell.before !== 'result' || row.length > 2))
  )
    return 'dice';
  return /roll|throw|turn|round|try|attempt|toss|#|^no?\b/.test(before) ? 'counter' : 'other';
}

function roleOf(sentence: Sentence, numerals: readonly Numeral[], index: number): Role {
  const numeral = numerals[index];
  const { before, after, value, form, offset } = numeral;
  if (form === 'drawn') return 'dice';
  if (
    isInRuleList(sentence, numeral) &&
    (form !== 'cell' ||
      (/^\W*(7|2|4)\W*(,|or)/.test(sentence.text) && !/,.*,.*,[^,]*[a-z]|^[\d,]+$/.test(sentence.text)))
  )
    return 'comment';
  if (form === 'cell') return cellRole(numeral, numerals);
  const hasNext = index + 1 < numerals.length;
  const pairsWithNext = hasNext && CONNECTOR.test(after) && /[,+&]|and|plus/.test(after);

  if (GAME.test(before) && !(hasNext && after === ' ') && !/\b(this|the|per|for) \w+\W*$/.test(before))
    return 'game';
  if (ROUND.test(before) && !/\b(this|the) \w+\W*$/.test(before)) return 'round';
  const die =
    /\b(first|second|1st|2nd|other) \w+\s*$/.test(before) || /^\s*[,;]/.test(after) ? null : DIE.exec(before);
  if (
    die &&
    value <= 2 &&
    hasNext &&
    !pairsWithNext &&
    (die[1] !== 'dice' || /[^\s\])[(|]/.test(after) || !/\s$/.test(before))
  )
    return 'die number';
  if (/#\s*$/.test(before) && !KEY_BEFORE.test(before)) return 'counter';
  if (COUNTED.test(before) && /\b(on|after|at|in|by) \w+\W*$/.test(before) && !hasNext) return 'other';
  const countedHere = COUNTED.test(before) && !/[:=]/.test(before) && !pairsWithNext;
  if (
    countedHere &&
    (/^\s*(:|\)|\]|\.\.\.)/.test(after) || (hasNext && /\S/.test(after) && !/^\W*(key|point)/.test(after)))
  )
    return 'counter';
  if (countedHere && /^\s*\((key|point)/.test(after) && numerals.length > index + 2) return 'counter';
  if (
    index === 0 &&
    /^\s*[[(]?$/.test(before) &&
    hasNext &&
    /^[)\]]?\s*[:)](?!\s*\($)|^\]\s*[a-z]/.test(after) &&
    value < 100 &&
    (value > 6 ? !/\+|and/.test(numerals[1].after) || numerals.length > 3 : true)
  )
    return 'counter';
  // In "4 die2=6" the word is the next number's label, not this one's unit.
  const hasUnit = OTHER_AFTER.test(after) && !(hasNext && /^\W*[a-z]+\s*#?$/.test(after));
  const countsDice =
    value <= 2 &&
    /^ (fair |more )?(dice|die)\b(?! ?(#|[ab]\b))(?! ?$)/.test(hasNext ? after : `${after}.`) &&
    !/([:=]|\b(is|die))\s*$/.test(before);
  if (value > 40 || hasUnit || countsDice) return 'other';

  if (
    REMINDS_OF_KEY.test(before) &&
    (/avoid/.test(before) || numerals[index - 1]?.value === 7) &&
    value !== 7
  )
    return 'reminder';
  // Sums that decide a first roll may be named for that reason.
  if (canBeKey(value) && (/^ (again )?to (win|lose)\b/.test(after) || RACES_SEVEN.test(before)))
    return 'reminder';
  const supposed = isSupposed(sentence.text, offset);
  if (canBeKey(value) && supposed && /^( again)?,? (and |then )?you('ll| will)? (win|lose)\b/.test(after))
    return 'reminder';
  const keyed = KEY_BEFORE.test(before) && !(KEY_AFTER.test(before) && index > 0 && /[:.]/.test(before));
  if (keyed && /\b(possible|valid)\b/.test(before)) return 'comment';
  if (keyed && !pairsWithNext) return supposed ? 'reminder' : 'key';
  if (keyed && /^\s*,/.test(after)) return 'key';
  if (supposed && KEY_AFTER.test(after)) return 'reminder';
  if (OTHER_BEFORE.test(before) && !/\broll\w* you (have|got)\W*$/.test(before)) return 'other';
  const inSum =
    /^\s*[+=]/.test(after) ||
    /[+]\s*$/.test(before) ||
    (/^\s*=\s*$/.test(before) && /\+/.test(numerals[index - 1]?.before ?? ''));
  if (inSum && !COMMENT_AFTER.test(after) && !/^\s*=\s*[a-z]/.test(after)) return 'dice';
  if (before === ' from ' && pairsWithNext && !supposed) return 'dice';
  const { lead } = clauseAround(sentence.text, offset, offset);
  if (supposed || COMMENT_AFTER.test(after) || COMMENT_BEFORE.test(before) || /\bneeds?\b[^:]*$/.test(lead))
    return 'comment';
  if (
    KEY_AFTER.test(after) &&
    !/\b(roll\w*|threw|got|sum|total|dice)\b|=/.test(before) &&
    !/^\W*(which|that|this|it|so|and)/.test(after)
  )
    return 'key';
  return 'dice';
}

/** Each number's role. One that is joined to a count, as in "Record: 1-0", is part of that count. */
export function rolesOf(sentence: Sentence, numerals: readonly Numeral[]): Role[] {
  const roles: Role[] = [];
  numerals.forEach(({ before, form }, index) => {
    const joinsCount = roles.at(-1) === 'other' && form !== 'cell' && /^\s*[-/]\s*$/.test(before);
    roles.push(joinsCount ? 'other' : roleOf(sentence, numerals, index));
  });
  return roles;
}

const COUNTS_GAMES = /\b(wins|won|loss|losses|lost|games|played|example)\b/;

/** Where two faces and then their sum stand, if they do. Arithmetic marks a roll whatever the words are. */
export function additionIn(
  { text }: Sentence,
  numerals: readonly Numeral[],
  roles: readonly Role[],
): number | undefined {
  if (
    numerals.length < 3 ||
    numerals.length > 5 ||
    COUNTS_GAMES.test(text) ||
    isSupposed(text, numerals[0].offset)
  )
    return undefined;
  const start = numerals.findIndex((a, index) => {
    const [b, sum] = numerals.slice(index + 1);
    const unclaimed = roles.slice(index, index + 3).every((role) => role === 'dice' || role === 'other');
    return (
      sum !== undefined &&
      unclaimed &&
      a.value >= 1 &&
      a.value <= 6 &&
      b.value >= 1 &&
      b.value <= 6 &&
      a.value + b.value === sum.value
    );
  });
  const isList = numerals.length > 3 && numerals.slice(1).every(({ before }) => CONNECTOR.test(before));
  return start < 0 || isList || numerals[start + 1].before === numerals[start].before ? undefined : start;
}
