// Piecing mentions together into rolls. Every choice here goes by wording and position, never by the rules.
import { isDice, sumOf } from './mention.ts';
import type { CueMention, DiceMention, KeyMention, Mention, ResultMention, Value } from './mention.ts';

export interface Roll {
  readonly kind: 'roll';
  line: number;
  faces: readonly Value[];
  printedSum?: Value;
  readonly first?: boolean;
  readonly counter?: number;
  readonly shaky?: string;
}

export type Event = Roll | KeyMention | ResultMention | CueMention;

/**
 * `echo`: a number equal to the last roll may repeat it or be a new one. `stray`: nothing calls it a roll.
 * `vague`: it is worded less plainly than the other rolls.
 */
export type DoubtKind = 'echo' | 'stray' | 'vague';

export interface Doubt {
  readonly kind: DoubtKind;
  readonly at: Value;
}

const NO_FIRST_ROLL = 'it names a key, but no first roll was found before it.';

/** `flipped` takes the other choice at each doubt of that kind, to see whether the answer depends on it. */
export function assemble(
  mentions: readonly Mention[],
  flipped?: DoubtKind,
): { events: Event[]; doubts: Doubt[] } {
  const events: Event[] = [];
  const doubts: Doubt[] = [];
  const { uses, bringNews } = surveyLabels(mentions);
  const resultLines = new Set(mentions.filter(({ kind }) => kind === 'result').map(({ line }) => line));
  const anyCued = mentions.some((mention) => isDice(mention) && mention.cue !== 'none');
  const [opener, second] = mentions.filter(
    (mention) => isDice(mention) && mention.cue !== 'none',
  ) as DiceMention[];
  const sumsLead =
    opener?.faces.length === 0 &&
    second?.faces.length > 0 &&
    mentions[mentions.indexOf(opener) + 1] === second &&
    second.sum === undefined;

  // One statement prints every roll.
  const openerRepeats =
    opener !== undefined &&
    (uses.get(opener.label) ?? 0) > 1 &&
    (second?.label === opener.label || resultLines.size <= 1);

  let latest: Roll | undefined;
  /** The rolls since the last result or heading. */
  let stretch: Roll[] = [];
  let halfRoll: DiceMention | undefined;
  /** A key, "roll again" or a new game has dealt with the latest roll. */
  let movedOn = false;
  const loop = surveyLoop(mentions);
  let laterRollsHaveFaces = loop === 'faces';
  /** Words that gave the total of one roll's faces give the next one's too, right or wrong. */
  const totalLabels = new Set<string>();

  function decide(kind: DoubtKind, at: Value, likelier: boolean): boolean {
    doubts.push({ kind, at });
    return likelier !== (flipped === kind);
  }

  function addRoll(
    { first, counter, shaky }: Partial<DiceMention>,
    faces: readonly Value[],
    printedSum?: Value,
  ): void {
    latest = {
      kind: 'roll',
      line: (printedSum ?? faces[faces.length - 1]).line,
      faces,
      printedSum,
      first,
      counter,
      shaky,
    };
    laterRollsHaveFaces ||= stretch.length > 0 && faces.length > 0;
    events.push(latest);
    stretch.push(latest);
    movedOn = false;
  }

  function addFaces(mention: DiceMention, faces: readonly Value[], sum?: Value): void {
    const open = latest && events.at(-1) === latest && latest.faces.length === 0 && !sum ? latest : undefined;
    if (open && (sumsLead || open.line === faces[0].line))
      Object.assign(open, { faces, line: faces[1].line });
    else if (!isRepeatOfFaces(mention, faces)) addRoll(mention, faces, sum);
  }

  /** Drawn dice with their numbers underneath, or "You win with 3 and 4". */
  function isRepeatOfFaces(mention: DiceMention, faces: readonly Value[]): boolean {
    if (
      !latest ||
      movedOn ||
      mention.corrected ||
      !faces.every(({ value }, i) => value === latest?.faces[i]?.value)
    )
      return false;
    const previous = mentions[position - mention.faces.length + (mention.faces.length === 2 ? 1 : -1)];
    const restated =
      isDice(previous) &&
      previous.label !== mention.label &&
      !previous.first &&
      previous.sum === undefined &&
      mention.counter === undefined &&
      uses.get(previous.label) === uses.get(mention.label);
    if (restated && mention.sum) Object.assign(latest, { printedSum: mention.sum, line: mention.line });
    return restated || (resultLines.has(mention.line) && /\b(with|by|on|final|last)\b/.test(mention.label));
  }

  function addFace(mention: DiceMention): void {
    const restarts =
      halfRoll?.dieNumber !== undefined &&
      mention.dieNumber !== undefined &&
      mention.dieNumber <= halfRoll.dieNumber;
    if (!halfRoll || restarts) halfRoll = mention;
    else {
      addFaces({ ...halfRoll, first: halfRoll.first }, [halfRoll.faces[0], mention.faces[0]]);
      halfRoll = undefined;
    }
  }

  function completesLatest(mention: DiceMention, sum: Value): boolean {
    if (
      !latest ||
      latest.faces.length === 0 ||
      latest.printedSum ||
      events.at(-1) !== latest ||
      mention.corrected
    )
      return false;
    if (mention.counter !== undefined && mention.line !== latest.line) return false;
    if (sum.value === sumOf(latest)) return true;
    return !resultLines.has(mention.line)
      ? mention.cue !== 'none' || mention.line === latest.line || totalLabels.has(mention.label)
      : mention.cue === 'sum';
  }

  function isEcho(mention: DiceMention, sum: Value): boolean {
    if (!latest || mention.corrected || mention.counter !== undefined) return false;
    const onResultLine = resultLines.has(mention.line);
    if (laterRollsHaveFaces || (latest.faces.length > 0 && onResultLine && !movedOn))
      return !sumsLead || onResultLine || mention.cue !== 'sum';
    if (mention.first && stretch.length > 0 && sum.value === sumOf(stretch[0])) return true;
    if (
      stretch.length === 0 &&
      /\b(final|last|was|rolls)\b/.test(mention.label) &&
      !bringNews.has(mention.label)
    )
      return true;
    if (sum.value !== sumOf(latest)) return false;
    if (mention.line === latest.line && !movedOn && !bringNews.has(mention.label)) return true;
    const previous = mentions[position - 1];
    // "You rolled a 7" and then "You rolled a 7!" are two statements.
    if (mention.exclaimed && isDice(previous) && !previous.exclaimed && stretch.length > 1) return true;
    if (bringNews.has(mention.label)) return false;
    if (stretch.length === 0) return onResultLine;
    // The second roll may be the first in new words; a later one in new words is a remark.
    if (stretch.length > 1 && !movedOn) return true;
    if (movedOn) return decide('echo', sum, mention.reason === true && !onResultLine);
    return (
      mention.reason === true ||
      decide('echo', sum, onResultLine || latest.faces.length > 0 || latest.first !== true)
    );
  }

  function isStray(mention: DiceMention, sum: Value, next: Mention | undefined): boolean {
    const isOdd = (mention.vague && loop) || (openerRepeats && mention.label !== opener.label);
    if (mention.cue !== 'none' && isOdd && !resultLines.has(mention.line)) return decide('vague', sum, false);
    if (mention.cue !== 'none' || !anyCued)
      return mention.cue === 'none' && (sum.value < 2 || sum.value > 12);
    if (sum.value < 2 || sum.value > 12 || laterRollsHaveFaces) return true;
    if (isDice(next) && next.line === mention.line && next.cue !== 'none') return true;
    if (stretch.length === 0 && isDice(next) && next.faces.length === 0) return decide('stray', sum, true);
    if (stretch.length === 0) return !(next?.kind === 'key' && (next.key?.value ?? sum.value) === sum.value);
    const isOneOff = (uses.get(mention.label) ?? 0) < 2 && next?.kind !== 'result';
    return decide('stray', sum, isOneOff || (loop !== undefined && isDice(next)));
  }

  function addSum(mention: DiceMention, sum: Value, next: Mention | undefined): void {
    const countsRolls = /\brolls\W*$/.test(mention.label) && mention.label !== opener?.label;
    if (halfRoll && mention.cue === 'sum')
      addRoll({ shaky: 'only one die was found for this total.' }, [], sum);
    else if (latest && !sumsLead && completesLatest(mention, sum)) {
      const confirmed = sum.value === sumOf(latest) ? { shaky: undefined } : {};
      Object.assign(latest, { printedSum: sum, line: sum.line }, confirmed);
      totalLabels.add(mention.label);
    } else if (countsRolls && stretch.length === 0 && latest && !isDice(next)) return;
    else if (!isEcho(mention, sum) && !isStray(mention, sum, next)) addRoll(mention, [], sum);
    halfRoll = undefined;
  }

  /** Some programs print the key in place of the roll that set it. */
  function addKey(mention: KeyMention, next: Mention | undefined): void {
    const { key } = mention;
    if (key && (key.value < 2 || key.value > 12)) return;
    if (mention.passing) return void (stretch.length > 1 && events.push(mention));
    const upcoming = isDice(next)
      ? next
      : mentions
          .slice(position + 1, position + 5)
          .find((later) => later.kind === 'dice' || later.kind === 'result');
    const isRestated =
      isDice(upcoming) && (upcoming.first || upcoming.counter === 1 || upcoming.line === mention.line);
    if (key && stretch.length === 0 && isDice(upcoming) && !isRestated && events.at(-1)?.kind !== 'result')
      addRoll({ shaky: upcoming.counter === 2 ? undefined : NO_FIRST_ROLL }, [], key);
    events.push(mention);
    movedOn ||= stretch.length === 1;
  }

  let position = 0;
  for (; position < mentions.length; position++) {
    const mention = mentions[position];
    const next = mentions.at(position + 1);
    if (mention.kind === 'key') addKey(mention, next);
    else if (mention.kind !== 'dice') {
      events.push(mention);
      if (mention.kind === 'again' || mention.kind === 'newGame') movedOn = true;
      if (mention.kind === 'newGame' || (mention.kind === 'result' && mention.strength === 'firm'))
        stretch = [];
    } else if (mention.faces.length === 1) addFace(mention);
    else if (mention.faces.length === 2) addFaces(mention, mention.faces, mention.sum);
    else if (mention.sum) addSum(mention, mention.sum, next);
  }
  return { events, doubts };
}

export function surveyLabels(mentions: readonly Mention[]): {
  uses: Map<string, number>;
  bringNews: Set<string>;
} {
  const uses = new Map<string, number>();
  // A label that ever brings a different number is one that prints rolls.
  const bringNews = new Set<string>();
  let latest: number | undefined;
  for (const mention of mentions.filter(isDice)) {
    uses.set(mention.label, (uses.get(mention.label) ?? 0) + 1);
    if (mention.faces.length === 1) continue;
    const sum = sumOf({ faces: mention.faces, printedSum: mention.sum });
    if (sum !== latest && mention.faces.length === 0) bringNews.add(mention.label);
    latest = sum;
  }
  return { uses, bringNews };
}

/** How a game's later rolls are printed, where two rolls of one game are printed plainly. */
export function surveyLoop(mentions: readonly Mention[]): 'faces' | 'sums' | undefined {
  let loop: 'sums' | undefined;
  let faces = 0;
  let firstSum: number | undefined;
  for (const mention of mentions) {
    if (mention.kind === 'newGame' || mention.kind === 'result') [faces, firstSum] = [0, undefined];
    if (!isDice(mention) || mention.cue === 'none' || mention.vague) continue;
    faces += mention.faces.length;
    firstSum ??= mention.sum?.value;
    if (mention.sum && mention.sum.value !== firstSum) loop = 'sums';
    if (faces >= 4 && loop) return 'faces';
  }
  return loop;
}
