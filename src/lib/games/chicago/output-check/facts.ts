// Reading Chicago's output into facts. The handout's wording is usual, but not required.
import { withCorrections, type Text } from '../../../output-check/checker.ts';
import type { Span } from '../../../output-check/report.ts';
import { PromptFilter } from '../../../output-check/text/prompts.ts';
import { sentencesOf, type Numeral, type Sentence } from '../../../output-check/text/sentences.ts';
import type { Player } from '../machine.ts';

/** The word before a player's number. */
export const PLAYER_WORD = '(?:player|team|p)';

const NUMBERED = [
  `\\b${PLAYER_WORD}[ _#]*(?:one|1|a\\b)|\\b(?:first|1st) player|(?<=\\b(?:score|total|winner is) )a\\b|^\\W*a(?=:| (?:wins|score|total))`,
  `\\b${PLAYER_WORD}[ _#]*(?:two|2|b\\b)|\\b(?:second|2nd) player|(?<=\\b(?:score|total|winner is) )b\\b|^\\W*b(?=:| (?:wins|score|total))`,
];
const TAKES_TURN =
  /^\W*(?:it's |the )?([a-z]+?)(?:'s (?:turn|roll|dice)|(?<=you)r turn| (?:rolled|rolls?|throws|threw|is rolling)\b|: ?\W?\d\W+\d)/;
const NOT_A_NAME = /^(die|dice|first|second|player|round|score|total|sum)$/;
const LINES_SEARCHED = 200;

/** Two names, if turns are taken by one and then the other. */
function namesIn(lines: readonly string[]): string[] {
  const takers = lines
    .slice(0, LINES_SEARCHED)
    .flatMap((line) => TAKES_TURN.exec(line.slice(0, 80).toLowerCase().replace(/\s+/g, ' '))?.[1] ?? [])
    .filter((name) => !NOT_A_NAME.test(name))
    .filter((name, i, all) => name !== all[i - 1]);
  const alternate = takers.length >= 4 && takers.slice(0, 6).every((name, i) => name === takers[i % 2]);
  return alternate ? takers.slice(0, 2) : [];
}

export type PlayerFinder = (words: string, which?: 'first' | 'last') => Player | undefined;

/** Finds whom some words mention, by number or by the name that this program uses. */
export function playerFinder(lines: readonly string[]): PlayerFinder {
  const names = namesIn(lines).map((name) => `|\\b${name === 'you' ? 'your?' : name}\\b`);
  const either = new RegExp(NUMBERED.map((ways, i) => `(${ways}${names[i] ?? ''})`).join('|'), 'g');
  return (words, which = 'last') => {
    const found = [...words.matchAll(either)].at(which === 'first' ? 0 : -1);
    return found && (found[1] === undefined ? 1 : 0);
  };
}

export interface Fact extends Span {
  /** `total` is only called that, and may be the dice's sum or a running score. */
  readonly kind: 'round' | 'goal' | 'turn' | 'face' | 'sum' | 'total' | 'score' | 'result' | 'wins';
  readonly value: number;
  /** Whose turn, score or wins; the winner, or nobody for a tie. */
  readonly player?: Player;
  /** A score that is said to be the game's, not the turn's. */
  readonly running?: boolean;
}

const BEFORE_PLAYER_NUMBER = new RegExp(`\\b${PLAYER_WORD}[ _#]*$`);
const RULES =
  /\b(if|when|whoever|each|every|higher|highest|most|must|rules?|otherwise|will|welcome|example)\b/;
const WIN = /\b(wins?|won|winner|victory|victorious|takes|beats|goes to)\b/;
const TIE =
  /\b(tie|tied|ties|draw|drawn|even|nobody wins|no winner|no one wins|same score|scores are equal)\b/;
const TALLY = /\b(wins|won|victories)\b[^:=!]{0,24}[:=]\s*$|\btotal wins\b|\bgames won\b/;
/** The 3 in "Roll 3: 5" */
const COUNTER = /^\W*(roll|throw|call|test|try)?[ #]*$/;
const LOOKS_BACK = /\b(after|end of|through|(scores?|points|totals?) (for|in|at)) (round|rd) ?#?$/;
const SCORELINE = /^\W*(\w+ )?scores?\W+\d+ ?(-|:|to) ?\d+\W*$/;
const ASKS_ROUND = /\b(enter|which|what)\b(?!.*\b(rounds|many)\b).*\b(round|goal|target)\b.*[:?] ?\d+ ?$/;
const PAIR = /^[\s\])]*(,|\+|&|-|and)?\s*(an? )?[\s[(]*$/;

function factAt({ line, start, end, value }: Numeral, kind: Fact['kind']): Fact {
  return { kind, line, start, end, value };
}

function resultIn({ text, line, start, end }: Sentence, playerIn: PlayerFinder): Fact | undefined {
  if (
    /\b(round|champion\w*|overall|series|tournament|total wins|games|times)\b|\b(wins|won|ties|draws)\W*[:=]\s*\d|(\bhas|\bwith|:) \d+ wins?\b|\b(wins|won) \d+(?! ?(-|to|points?|pts|\d))/.test(
      text,
    )
  )
    return undefined;
  const span = { kind: 'result', line, start, end, value: 0 } as const;
  const letter = /^\W*((winner|result|returned|return value)( is| was)?\W*)?([ab])\W*$/.exec(text)?.[4];
  if (letter) return { ...span, player: letter === 'a' ? 0 : 1 };
  const win = WIN.exec(text);
  const loss = /\b(loses|lost|looses)\b/.exec(text);
  const named = win && (playerIn(text.slice(0, win.index)) ?? playerIn(text.slice(win.index), 'first'));
  if (named === 0 || named === 1) return { ...span, player: named };
  const loser = loss ? playerIn(text.slice(0, loss.index)) : undefined;
  if (loser !== undefined) return { ...span, player: loser === 0 ? 1 : 0 };
  return TIE.test(text) ? span : undefined;
}

function kindOf(numeral: Numeral, label: string, pairs: boolean, inTally: boolean): Fact['kind'] | undefined {
  const { before, after, form } = numeral;
  if (form === 'drawn') return 'face';
  if (
    /\b(ties|draws|tied|seed)\b[^:]*:?\s*$|\bgame\s*#?\s*$|\bof\s*$(?<!(total|sum|goal|score|target) of\s*)/.test(
      before,
    )
  )
    return undefined;
  if (
    TALLY.test(label) ||
    /^ (games?|wins?|times?)\b/.test(after) ||
    (/\bwon $/.test(before) && /^ ?(out of|of|\/)/.test(after)) ||
    (form === 'cell' && /wins/.test(before))
  )
    return 'wins';
  if (
    /\b(goal|target|aim\w*|need\w*|looking|(rolling|playing) for|trying)\b[^,;]*$/.test(before) &&
    !/\b(hit|miss\w*|match\w*|you needed)\b/.test(before)
  )
    return 'goal';
  // "Score after round 5" looks back at a round, and heads no turn.
  if (LOOKS_BACK.test(before)) return undefined;
  if (/playerturn\($/.test(before) && /^\)\W*$/.test(after)) return 'goal';
  if (/playerturn\(\)/.test(label)) return undefined;
  if (/^ to (score|win)\b/.test(after)) return 'goal';
  if (
    /(\b(round|rd)|^\W*r)\s*(#|number)?:?\s*$/.test(before) &&
    !/\b(score|points?|this|the|for)\b.*\bround/.test(before)
  )
    return 'round';
  if (
    /\b(scor\w+|points?|pts|earn\w*|gain\w*|award\w*|has|(ends|ended|finishe[sd]) with)\b[^,;]*$/.test(
      before,
    ) &&
    !pairs
  )
    return 'score';
  if (/^ ?(points?|pts)\b(?!\s*[:=])/.test(after) || (/[a-z!(].*\+\s*$/.test(before) && !pairs))
    return 'score';
  const followsPlayer =
    (BEFORE_PLAYER_NUMBER.test(label.slice(0, -before.length)) && /^('s)?\W*$/.test(before)) ||
    /^\W*[ab]: ?$/.test(label);
  if (followsPlayer && !pairs) return inTally || /\b(wins|won)\b/.test(label) ? 'wins' : 'score';
  const followsDie = /(\bd|die|dice)\W*$/.test(label.slice(0, -before.length));
  if (/\bsum\b[^,;]*$|\b(makes|equals)\s*$/.test(before)) return 'sum';
  if (/^[\s)\]]*(=+>?|-+>)\s*$/.test(before) && !followsDie && !(followsPlayer && pairs)) return 'sum';
  if (/\b(rolled|threw|rolls) a total\b/.test(before)) return 'sum';
  if (/\btotal\w*\b[^,;]*$/.test(before) && !pairs)
    return /\b(running|final|game|current|overall|so far|new)\b/.test(label) ? 'score' : 'total';
  if (pairs || followsDie || /die|face|value|^d\d|dice ?\d/.test(label)) return 'face';
  if (/\b(roll\w*|threw|throws|dice|got)\b/.test(before)) return 'sum';

  return /[a-z]/.test(before + after) ? undefined : 'face';
}

export function factsIn(text: Text): Fact[] {
  const facts: Fact[] = [];
  const prompts = new PromptFilter();
  const playerIn = playerFinder(text.lines);
  let inTally = false;

  function readNumbers(sentence: Sentence, numerals: readonly Numeral[]): void {
    let carried = '';
    let pairOpen = false;
    numerals.forEach((numeral, index) => {
      const { value, before, after, form } = numeral;
      const next = numerals.at(index + 1);
      const names =
        form !== 'cell' &&
        value <= 2 &&
        (BEFORE_PLAYER_NUMBER.test(before) ||
          (/(\bd|die|dice)[ _#]*$/.test(before) && next && !/^\s*(,|\+|&|and)/.test(after)));
      if (names) return void (carried += before);
      if (/playerturn\($/.test(before) && next?.before.startsWith(')')) return void (carried += before);
      if (
        index === 0 &&
        numerals.length === 2 &&
        form === 'digits' &&
        COUNTER.test(before) &&
        /^\s*[:=)]\s*$/.test(after)
      )
        return;
      if (form === 'word' && !/\bround\s*$/.test(before)) return;
      // "Final score: Player 1 = 9, Player 2 = 26" says once what both numbers are.
      const label =
        (/^\W*(player|p)\W*$/.test(carried) ? numerals[0].before.replace(/(player|p)\W*$/, '') : '') +
        carried +
        before;
      const pairs =
        pairOpen ||
        (next !== undefined &&
          (form === 'cell'
            ? next.before === before
            : PAIR.test(after) && !/\b(round|score\w*|total)\W*$/.test(before)));
      const kind = pairOpen ? 'face' : kindOf(numeral, label, pairs, inTally);
      pairOpen = kind === 'face' && pairs && !pairOpen && !/die|dice ?$/.test(carried);
      carried = '';
      const player = form === 'cell' ? playerIn(before) : playerIn(sentence.text.slice(0, numeral.offset));
      const running =
        (/\b(total|final|overall|running|current|so far|game)\b/.test(label) &&
          !/\b(round|turn)\b/.test(before)) ||
        (player !== undefined && /\bafter round\b/.test(sentence.text));
      // A test of playerTurn may print what it returns, under the score.
      const returned =
        !/[a-z]/.test(sentence.text) &&
        numerals.length === 1 &&
        facts.at(-1)?.kind === 'score' &&
        facts.at(-1)?.value === value;
      if (kind && !returned) facts.push({ ...factAt(numeral, kind), player, running });
    });
  }

  for (const sentence of sentencesOf(withCorrections(text, SAMPLE_FOR))) {
    const { text: words, line, start, end } = sentence;
    const numerals = prompts.reported(sentence);
    if (RULES.test(words) && !/\b(wins!|rolled)/.test(words)) continue;
    if (SCORELINE.test(words) && numerals.length === 2) {
      facts.push(
        ...numerals.map((score, i) => ({ ...factAt(score, 'score'), player: i as Player, running: true })),
      );
      continue;
    }
    const typed = ASKS_ROUND.test(words) ? sentence.numerals.at(-1) : undefined;
    if (typed && !numerals.includes(typed)) facts.push(factAt(typed, 'goal'));
    const result = resultIn(sentence, playerIn);
    const before = facts.length;
    // "Player One wins 20 to 9" gives the scores in no set order.
    if (!result || /[:=]/.test(words)) readNumbers(sentence, numerals);
    if (result) facts.push(result);
    else if (facts.length === before) {
      const player = playerIn(words);
      if (player !== undefined && /\bturn\b|^\W*player \w+\W*$/.test(words))
        facts.push({ kind: 'turn', line, start, end, value: 0, player });
      inTally ||= /\b(total wins|games won|standings|championship (results?|totals?|over))\b/.test(words);
    }
    if (facts.at(-1)?.kind === 'face') inTally = false;
  }
  return facts;
}

/** A corrected line is read as the handout's sample line with that meaning. */
const SAMPLE_FOR: Readonly<Record<string, (numbers: readonly number[]) => string>> = {
  round: ([round]) => `Round ${round}:`,
  dice: (faces) => faces.map((face) => `Die Value: ${face}`).join(' '),
  score: ([score]) => `Round Score: ${score}`,
  'total-one': ([score]) => `Player 1 final score: ${score}`,
  'total-two': ([score]) => `Player 2 final score: ${score}`,
  'one-wins': () => 'Player One Wins!',
  'two-wins': () => 'Player Two Wins!',
  tie: () => 'Tie game!',
};
