// Grouping a sentence's dice numbers: "3 + 4 = 7", "7 (3, 4)", "die 1: 3".
import type { Numeral } from '../../../output-check/text/sentences.ts';
import type { DiceMention } from './mention.ts';
import { CONNECTOR, COUNTED } from './roles.ts';

const EQUALS = /^[\s\])>}|]*(=+>?|-+>|→|:)\s*[[(]?\s*$/;
/** "6 from 3 and 3" */
const MADE_OF = /^ (from|made (up )?of) (an? )?$/;
const SUM_LABEL =
  /\b(sum|summation|addition|total\w*|equals?|makes|making|adds? up|combined|together|altogether|for an?|that'?s|that is|giving|gives)\b[^,;]*$/;
/** Also inside a variable's name, as in "diceSum". */
const NAMES_ROLL = /rol[le]|thr[eo]w|toss|dice|sum|total|come[- ]?out/;
const FACE_LABEL =
  /(?<![a-z])(die|(first|second|1st|2nd|left|right|red|blue|white|green|other) (dice|one|cube|bone)|dice [ab]|face|^d ?\d|^dice ?\d|^first$|^second$|the (second|other)(?! roll| throw)|^ ?(left|right|[ab])(?= ?[:=])|^roll ?[12]$)(?![a-z])/;
const ROLL_LABEL =
  /(?<![a-z])((re-?)?rol[le]\w*|thr[eo]w\w*|toss\w*|cast|dice|got|gets?|shows?|showing|land\w*|came|comes?|result|outcome|value|next|then|comeout|starts?|begins?|first|shot|shoots?|spun|turn|try|attempt|number|it's|it is|hit)(?![a-z])/;
const FIRST =
  /\b(first|1st|initial|opening|starting) (\w+ )?(roll|throw|toss|sum|total|cast|shot)|come[- ]?out|^\W*first\W*$/;
const LIST_LABEL = /(?<!\b(?:dice|die) )\b((re-?)?rolls|throws|sums)\s*[:=]\s*$/;
const REASON = /\b(because|since|with|by|on|final|last|lucky|unlucky|natural|winning|losing|ended)\b/;

const TWO_ROLLS_OR_DICE = 'its two numbers could be two rolls or two dice.';

/** Die 1 or 2, if a face's label says which. */
function dieNumberIn(label: string): number | undefined {
  if (/\b(first|1st|left|die a|dice a)\b|1$/.test(label)) return 1;
  return /\b(second|2nd|right|other|die b|dice b)\b|2$/.test(label) ? 2 : undefined;
}

export interface Context {
  /** The "Die 1" or "Roll 3" just before the run. */
  readonly dieNumber?: number;
  readonly counter?: number;
  /** The run is known to be two faces and their sum. */
  readonly addsUp?: boolean;
  /** Rolls have been printed before, and never with their faces. */
  readonly sumsSoFar?: boolean;
}

function lone(numeral: Numeral, base: DiceMention, { dieNumber, counter }: Context): DiceMention {
  const { before, after, form } = numeral;
  const bare = !/[a-z]/.test(before);
  // "i = 2" is a debugging line, not the end of a sum.
  const isEquated = /=\s*$/.test(before) && (bare || NAMES_ROLL.test(before));
  const sumLabel = (SUM_LABEL.test(before) || isEquated) && dieNumber === undefined;
  const nearest = before.split(/[,;|]/).at(-1) ?? '';
  const isFace =
    dieNumber !== undefined ||
    form === 'drawn' ||
    (FACE_LABEL.test(nearest) && !/\b(sum|total)/.test(nearest)) ||
    /^ on (the )?(\w+ )?die\b/.test(after);
  if (isFace || (form === 'cell' && before === 'dice' && numeral.value <= 6))
    return {
      ...base,
      faces: [numeral],
      dieNumber: dieNumber ?? dieNumberIn(nearest),
      mayName: dieNumber === undefined && /\b(die|dice)( ?#| number)? ?$/.test(before) && form !== 'cell',
    };
  const cued =
    ROLL_LABEL.test(before) ||
    counter !== undefined ||
    (bare &&
      (!/[a-z]/.test(after) ||
        /^\W*(was|is|rolled|came|-|you|win|lose|key|point|again|no|not|keep|roll)/.test(after)));
  return {
    ...base,
    sum: numeral,
    cue: sumLabel || /^ (in )?total\b(?!\W*$(?<=[:= ]))/.test(after) ? 'sum' : cued ? 'roll' : 'none',
    vague: !bare && counter === undefined && !NAMES_ROLL.test(before) && !base.first,
    exclaimed: after === '!',
    mayCount: COUNTED.test(before) && counter === undefined && form === 'digits',
    reason:
      REASON.test(before) ||
      /^\W*(on (the|your) first|before|came (up )?(before|first)|is (not|neither)|isn't|does(n't| not))/.test(
        after,
      ),
  };
}

function continuesRun(numeral: Numeral, previous: Numeral): boolean {
  if (numeral.form === 'cell') return numeral.before === previous.before;
  return numeral.form === 'drawn' || [CONNECTOR, EQUALS, MADE_OF].some((link) => link.test(numeral.before));
}

/** Whether a number joins the run before it. Three numbers are a whole roll, unless they are a plain list. */
export function joins(run: readonly Numeral[], numeral: Numeral): boolean {
  if (!continuesRun(numeral, run[run.length - 1])) return false;
  return (
    run.length < 3 || !run.slice(1).some(({ before }) => /[=+>]/.test(before)) || EQUALS.test(numeral.before)
  );
}

export function readRun(run: readonly Numeral[], context: Context): DiceMention[] {
  const [a, b, c] = run;
  const base: DiceMention = {
    kind: 'dice',
    line: a.line,
    faces: [],
    // One statement prints "2nd roll" and "3rd roll".
    label: a.before.trim().replace(/\b(?!1st)\d+(st|nd|rd|th)\b/, 'nth'),
    cue: 'roll',
    counter: context.counter,
    first: FIRST.test(a.before),
    spelled: a.form === 'word',
  };
  const plainList =
    a.form !== 'cell' &&
    a.form !== 'drawn' &&
    run.slice(1).every(({ before }) => /^[\s,]*$|^\s*-+>\s*$/.test(before));
  const asSums = (shaky?: string): DiceMention[] =>
    run.map((sum, i) => ({
      ...base,
      sum,
      shaky,
      list: plainList ? 'sums' : undefined,
      first: base.first && i === 0,
      counter: undefined,
    }));
  const list = plainList ? 'dice' : undefined;
  if (b && plainList && context.sumsSoFar && LIST_LABEL.test(a.before)) return asSums();
  if (context.addsUp && c) return [{ ...base, list, faces: [a, b], sum: c }];
  if (run.length === 1) return [lone(a, base, context)];

  if (run.length === 2) {
    const isSecondDie = context.dieNumber !== undefined || FACE_LABEL.test(a.before);
    if (isSecondDie && EQUALS.test(b.before))
      return [
        lone(a, base, context),
        { ...base, label: b.before.trim(), sum: b, cue: 'sum', counter: undefined },
      ];
    if (/[-=]>|→/.test(b.before) || (plainList && Math.max(a.value, b.value) > 7))
      return asSums(TWO_ROLLS_OR_DICE);
    if (EQUALS.test(b.before)) return [{ ...base, sum: b, counter: a.value }];
    const maybeSums = plainList && Math.max(a.value, b.value) === 7;
    return [{ ...base, list, faces: run, shaky: maybeSums ? TWO_ROLLS_OR_DICE : undefined }];
  }
  if (run.length === 3) {
    const sumLeads =
      (/[(=:[]/.test(b.before) || MADE_OF.test(b.before)) &&
      !/[\])]/.test(b.before) &&
      /[+,&/]|and|^[\s-]+$/.test(c.before) &&
      !/[(=]/.test(c.before);
    if (sumLeads) return [{ ...base, faces: [b, c], sum: a }];
    const addsUp = a.value + b.value === c.value && a.value <= 7 && b.value <= 7;
    if (plainList && !addsUp && Math.max(a.value, b.value) > 6) return asSums();
    return [
      {
        ...base,
        list,
        faces: [a, b],
        sum: c,
        shaky:
          plainList && !addsUp ? 'its numbers could be three rolls, or two dice and their sum.' : undefined,
      },
    ];
  }
  if (run.length === 4 && b.value <= 7 && c.value <= 7 && (!plainList || b.value + c.value === run[3].value))
    return [{ ...base, counter: a.value, faces: [b, c], sum: run[3] }];
  return asSums(
    run.every(({ value }) => value <= 6) ? 'its numbers could be single dice or sums.' : undefined,
  );
}

export function announcesFirstRoll(text: string): boolean {
  return FIRST.test(text);
}
