import type { Text } from '../../../output-check/checker.ts';
import { wholeLine } from '../../../output-check/findings.ts';
import type { Correction } from '../../../output-check/report.ts';
import { PromptFilter } from '../../../output-check/text/prompts.ts';
import { sentencesOf, type Numeral, type Sentence } from '../../../output-check/text/sentences.ts';
import type { Mention } from './mention.ts';
import { claimOf, resultOf } from './results.ts';
import { additionIn, NAMES_KEY, rolesOf, type Role } from './roles.ts';
import { isSupposed } from './rule-talk.ts';
import { announcesFirstRoll, joins, readRun, type Context } from './runs.ts';

const NEW_GAME =
  /\b(new|another|next) (game|round|hand)\b|\bplay (again|another|more)|\bwelcome\b|\bstarting (a |the )?game|\bgame over\b|thanks? (you )?for playing/;
const AGAIN =
  /\b(roll(ing)?|try(ing)?|go(ing)?|throw(ing)?) again\b|\bre-?roll(ing)?\b|\bkeep (on )?(rolling|going|trying)|\bcontinu(e|es|ing)\b|\bno (match|result|decision|luck)\b|\bstill (rolling|going)/;
/** A caught exception's message, with the impossible number in it. */
const COMPLAINT =
  /\b(error|invalid|exception|caught|bad (roll|die|face|value)|out of range|illegal|problem:|abandoned)/;
const WAGER = /\$|\b(bets?|wagers?|stakes?|purse|bankroll|balance|chips|credits)\b/;
/** A paragraph of rules, broken at the end of a line. */
const RUNS_ON = /(,|\b(or|and|an?|the|is|if|of|you|your|to|on|with|then))\s*$/;
/** A sentence about the rules can still report a roll. */
const REPORTS = /\b(rolled|threw|got)\b|\b(roll|sum|total|dice)\s*[:=]/;
const MOST_REMEMBERED = 5000;
const LONGEST_REASON = 60;
const RECAP = /\b(history|sequence|summary|recap|stat(istic)?s|all rolls|rolls (were|so far)|your rolls)\b/;
/** Tracing of objects and tests, whose numbers are not new rolls. */
const TRACE =
  /^\W*dic?e\(\)|^\W*(debug\W*)?(checking|comparing|validating)\b|\b(creat|build|construct|initiali[sz]|destroy|destruct|delet)\w* (an? |the |new )?(die|dice)\b/;

/** The first line of each thing that the handout's game does not have. */
export interface Extras {
  wager?: number;
  input?: number;
}

function corrected({ line, meaning, numbers }: Correction, lines: readonly string[]): Mention[] {
  const span = wholeLine(lines, line);
  const values = numbers.map((value) => ({ ...span, value }));
  const dice = { kind: 'dice', line, label: '', cue: 'roll', corrected: true } as const;
  if (meaning === 'roll') return [{ ...dice, faces: [], sum: values[0] }];
  if (meaning === 'dice' || meaning === 'die')
    return [{ ...dice, faces: values.slice(0, 2), sum: values.at(2) }];
  if (meaning === 'key') return [{ kind: 'key', line, key: values[0] }];
  if (meaning === 'new-game') return [{ kind: 'newGame', line }];
  if (meaning !== 'win' && meaning !== 'lose') return [];
  const result: Mention = { ...span, kind: 'result', won: meaning === 'win', strength: 'firm', plain: false };
  return values.length > 0 ? [{ ...dice, faces: [], sum: values[0] }, result] : [result];
}

/** What each sentence says about dice, keys and results, before any of it is pieced together. */
export function* mentionsIn({ lines, corrections }: Text, extras: Extras): Generator<Mention> {
  /** Those of the sentence in hand. */
  let mentions: Mention[] = [];
  const prompts = new PromptFilter();
  const pending = [...corrections.values()]
    .filter(({ line }) => line <= lines.length)
    .sort((a, b) => b.line - a.line);
  let gameNumber: number | undefined;
  let counter: number | undefined;
  let firstIsNext = false;
  let sawResult = false;
  let sumsSoFar: boolean | undefined;
  let roller: string | undefined;
  // A stuck loop prints the same few sentences a hundred thousand times.
  const knownRoles = new Map<string, readonly Role[]>();
  const additions = new Map<string, number>();
  let ruleRunsOnTo = 0;
  /** A summary's heading has come, and nothing since in the words of the game. */
  let inSummary = false;
  const gameShapes = new Set<string>();

  function readNumbers(
    sentence: Sentence,
    shape: string,
    numerals: readonly Numeral[],
    reports: boolean,
  ): void {
    const { line } = sentence;
    let run: Numeral[] = [];
    let context: Context = {};
    const endRun = (): void => {
      if (run.length === 0) return;
      for (const dice of readRun(run, { ...context, counter, sumsSoFar })) {
        if (!reports && dice.faces.length === 0 && dice.counter === undefined) continue;
        if (dice.cue !== 'none') sumsSoFar = sumsSoFar !== false && dice.faces.length === 0;
        mentions.push(firstIsNext ? { ...dice, first: true } : dice);
        firstIsNext = false;
      }
      [run, context, counter] = [[], {}, undefined];
    };
    const wording = `${numerals.length} ${numerals[0].before} ${sentence.text}`;
    const roles = knownRoles.get(wording) ?? rolesOf(sentence, numerals);
    if (knownRoles.size < MOST_REMEMBERED) knownRoles.set(wording, roles);
    // The same words with other numbers are the same print statement, even where its sum is wrong.
    const addition = additions.get(shape) ?? (reports ? additionIn(sentence, numerals, roles) : undefined);
    if (addition !== undefined && additions.size < MOST_REMEMBERED) additions.set(shape, addition);
    numerals.forEach((numeral, index) => {
      const term = index - (addition ?? Infinity);
      const role = term >= 0 && term < 3 ? 'dice' : roles[index];
      const continues =
        term === 1 ||
        term === 2 ||
        (term !== 0 && term !== 3 && role === 'dice' && run.length > 0 && joins(run, numeral));
      if (!continues) endRun();
      if (term === 0) context = { addsUp: true };
      if (role === 'dice') run.push(numeral);
      else if (role === 'die number') context = { dieNumber: numeral.value };
      else if (role === 'counter') counter = numeral.value;
      else if (role === 'key') mentions.push({ kind: 'key', line, key: numeral });
      else if (role === 'reminder') mentions.push({ kind: 'key', line, key: numeral, passing: true });
      else if (role === 'round') mentions.push({ kind: 'round', line });
      else if (role === 'game' && numeral.value !== gameNumber) mentions.push({ kind: 'newGame', line });
      if (role === 'game') gameNumber = numeral.value;
    });
    endRun();
    const sums = mentions
      .filter((mention) => mention.kind === 'dice')
      .filter(({ faces }) => faces.length === 0);
    if (sums.length === 2 && sums[0].label !== sums[1].label && !sums[0].mayCount)
      mentions = mentions.map((mention) =>
        mention.kind === 'dice'
          ? { ...mention, shaky: 'it has two numbers that could each be the roll.' }
          : mention,
      );
  }

  function read(sentence: Sentence): void {
    const { text, line } = sentence;
    if (extras.wager === undefined && WAGER.test(text)) extras.wager = line;
    const numerals = prompts.reported(sentence);
    roller ??= /\b(i|computer|dealer|house|cpu) (rolled|rolls?|threw|throws|got)\b/.exec(text)?.[1];
    const result = resultOf(sentence, roller);
    const isRecap = RECAP.test(text) && sawResult;
    const isTrace = TRACE.test(text);
    const shape = numerals.length > 0 ? text.replace(/\d+/g, '#') : undefined;
    if (shape !== undefined && gameShapes.has(shape)) inSummary = false;
    if (inSummary || (isTrace && !result)) return;
    inSummary = isRecap && shape === undefined && gameShapes.size > 0;
    if (shape !== undefined && !isRecap && gameShapes.size < MOST_REMEMBERED) gameShapes.add(shape);
    if (result === 'rule') mentions.push({ kind: 'rule', line });
    const continuesRule = ruleRunsOnTo === line;
    if (RUNS_ON.test(text) && (result === 'rule' || continuesRule || isSupposed(text, text.length)))
      ruleRunsOnTo = line + 1;
    else if (continuesRule) ruleRunsOnTo = 0;
    if (continuesRule) return;
    const reports = result !== 'rule' || REPORTS.test(text);
    if (shape !== undefined && !isRecap && !isTrace && !COMPLAINT.test(text))
      readNumbers(sentence, shape, numerals, reports);
    if (result !== 'rule' && NAMES_KEY.test(text) && !result && !mentions.some(({ kind }) => kind === 'key'))
      mentions.push({ kind: 'key', line });
    if (typeof result === 'object') {
      sawResult = true;
      // With no newlines, a result can be followed by the next game's rolls.
      const later = mentions.findIndex(
        (mention) =>
          mention.kind === 'dice' &&
          mention.faces.length > 0 &&
          mention.faces[0].start > result.start &&
          !/\b(with|by|on|after)\b/.test(mention.label),
      );
      // The reason may be a sentence of its own: "You lose! You rolled your key."
      const rest = lines[line - 1].slice(sentence.end, sentence.end + LONGEST_REASON).toLowerCase();
      const about = result.about ?? (result.strength === 'firm' ? claimOf(rest) : undefined);
      mentions.splice(later < 0 ? mentions.length : later, 0, { ...result, about });
    } else if (!result && numerals.length === 0 && announcesFirstRoll(text) && text.length < 45)
      firstIsNext = true;
    // The first roll is over by the time that its key is named.
    if (mentions.some(({ kind }) => kind === 'key')) firstIsNext = false;
    if (NEW_GAME.test(text))
      mentions.push({ kind: /round|game over/.test(text) ? 'round' : 'newGame', line });
    else if (AGAIN.test(text)) mentions.push({ kind: 'again', line });
  }

  function* correctionsUpTo(line: number): Generator<Mention> {
    for (let next = pending.at(-1); next && next.line <= line; next = pending.at(-1)) {
      yield* corrected(next, lines);
      pending.pop();
    }
  }

  for (const sentence of sentencesOf(lines)) {
    if (pending.length > 0) yield* correctionsUpTo(sentence.line);
    mentions = [];
    inSummary &&= !sentence.betweenRuns && !NEW_GAME.test(sentence.text);
    if (sentence.betweenRuns) mentions.push({ kind: 'newGame', line: sentence.line });
    else if (!corrections.has(sentence.line)) read(sentence);
    yield* mentions;
  }
  yield* correctionsUpTo(Infinity);
  extras.input = prompts.firstInput;
}
