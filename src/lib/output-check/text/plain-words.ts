// The words whose bearing on a number the readers know. Any other word may give a line another meaning.
const GAME_WORDS = `
  die dice dices face faces pip pips spot spots value values number numbers d
  roll rolls rolled rolling reroll throw throws threw thrown toss tosses tossed cast shot shoots
  got get gets show shows showed showing landed lands came comes come out up hit hits made make makes
  sum sums total totals totaling equal equals plus add adds added together combined
  key point points pts target goal mark match matched miss missed set avoid need needs
  win wins won winner lose loses lost loss loser losses looses loose tie draw result outcome
  score scores scored earned round rounds turn turns game games try attempt over
  test testing call calling returned returns enter debug
  hold held holding bank banked saved r h
  player players p b house dealer computer shooter cpu team
  shown left right changed keep going continue continuing opening lucky
  first second next new final last current running overall so far again still now st nd rd th
  one two three four five six seven eight nine ten eleven twelve`;
const SMALL_WORDS = `
  a an the and or of for to in on at by with is are was has have had be becomes
  you your i my we our it its s that this which no not sorry congratulations`;

const PLAIN = new Set(`${GAME_WORDS} ${SMALL_WORDS}`.split(/\s+/));

/** How many of a line's words are known. A variable's name counts as the words that it is made of. */
export function knownWordsIn(line: string): 'all' | 'some' | 'none' {
  const words =
    line
      .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  const known = words.filter((word) => PLAIN.has(word)).length;
  if (known === words.length) return 'all';
  return known > 0 ? 'some' : 'none';
}
