import { CUT_SHORT_HINT, impossibleRoll, unsure } from '../../../output-check/findings.ts';
import type { Finding } from '../../../output-check/report.ts';
import { outcomeOf } from '../table.ts';
import type { Play, PrintedGame } from './games.ts';
import { sumOf, type ResultMention } from './mention.ts';
import * as mistakes from './mistakes.ts';
import type { Roll } from './rolls.ts';

const isRoll = (play: Play): play is Roll => play.kind === 'roll';

/** With no key printed, a replaced key shows only in how the game ends. */
function losesOnRepeat(game: PrintedGame): boolean {
  const [last, previous] = game.filter(isRoll).slice(-2).map(sumOf);
  const result = game.at(-1);
  return result?.kind === 'result' && !result.won && last === previous && last !== sumOf(game[0] as Roll);
}

/** Puts one game's rolls to the machine's table. Adds the edges shown to be right to `covered`. */
export function judgeGame(game: PrintedGame, covered: Set<string>): Finding | undefined {
  const sums: number[] = [];
  let key: number | undefined;
  let won: boolean | undefined;
  let edge = '';
  let announced: ResultMention | undefined;
  let misnamedKey: Play | undefined;
  let shaky: Roll | undefined;

  function judgeRoll(roll: Roll): Finding | undefined {
    const last = sums[sums.length - 1];
    const opening = roll.faces.at(0) ?? roll;
    if (roll.shaky) shaky = roll;
    if (won !== undefined && sums.length === 1 && !announced)
      return mistakes.playedOnAfterFirstRoll(misnamedKey ?? opening, last, won, misnamedKey !== undefined);
    if (won === false && !announced && losesOnRepeat(game)) return mistakes.forgotKey(opening, last);
    if (won !== undefined) return mistakes.rolledAfterEnd(opening, last, won);
    const impossible = impossibleRoll(roll.faces, roll.printedSum);
    if (impossible) return impossible;
    // An edge that goes on is shown to be right by the roll after it.
    if (edge) covered.add(edge).add('rollAgain');
    const outcome = outcomeOf(key, sumOf(roll));
    sums.push(sumOf(roll));
    ({ key, edge } = outcome);
    won = outcome.result && outcome.result === 'win';
    return undefined;
  }

  function judgeResult(result: ResultMention, previous: Play): Finding | undefined {
    if (announced) {
      const contradicts =
        result.won !== announced.won &&
        result.strength === 'firm' &&
        result.plain &&
        result.line - announced.line <= 2;
      return contradicts ? mistakes.bothResults(result, announced.won) : undefined;
    }
    announced = result;
    if (won === result.won) return void covered.add(edge);
    if (result.strength === 'faint' && !result.plain)
      return unsure(result.line, `it sounds like ${result.won ? 'a win' : 'a loss'}, but does not say so.`);
    if (won !== undefined) return mistakes.oppositeResult(result, sums, won);
    if (previous.kind === 'key' && sums.length === 1) return mistakes.noLaterRolls(result);
    if (result.about !== undefined && previous.kind === 'again')
      return unsure(result.line, 'it speaks of a deciding roll that was not printed.');
    return mistakes.earlyResult(result, sums, result.won);
  }

  function judge(play: Play, index: number): Finding | undefined {
    if (play.kind === 'roll') return judgeRoll(play);
    if (play.kind === 'result') return judgeResult(play, game[index - 1]);
    if (play.kind !== 'key') return undefined;
    // Printing a key is harmless until the game goes on with it.
    if (won !== undefined && sums.length === 1) return void (misnamedKey ??= play);
    if (won !== undefined && (announced || play.key?.value !== sums.at(-2))) return undefined;
    if (!play.key || key === undefined || play.key.value === key) return undefined;
    const { value } = play.key;
    const next = game.at(index + 1);
    const isLaterRoll =
      sums.slice(-2).includes(value) ||
      (next?.kind === 'roll' && next.line === play.line && sumOf(next) === value);
    if (!isLaterRoll && play.passing) return undefined;
    if (!isLaterRoll && game[index - 1].kind === 'key' && game[index - 1].line !== play.line)
      return unsure(play.line, `its ${value} could be the key or a roll.`);
    return isLaterRoll ? mistakes.keyOverwritten(play, key, value) : mistakes.wrongKey(play, key, value);
  }

  for (const [index, play] of game.entries()) {
    const finding = judge(play, index);
    if (finding)
      return shaky?.shaky && finding.verdict === 'violation' ? unsure(shaky.line, shaky.shaky) : finding;
  }
  if (announced) return undefined;
  if (won !== undefined) return mistakes.noVerdict(sums[sums.length - 1], won);
  return {
    verdict: 'incomplete',
    message: `The rules are followed so far, but the game stops before its end: the key is ${key}, and neither it nor a 7 has come up.`,
    hint: CUT_SHORT_HINT,
  };
}
