import { quote } from '../base/words.ts';
import type { Judgement, OutputCheckers } from './checker.ts';
import { marksOf } from './marks.ts';
import { gameThatReadsBetter, likeliestGame, SLIGHT, UNMISTAKABLE } from './choose-game.ts';
import { read } from './reading/read.ts';
import { notAGame, unreadable } from './report.ts';
import type { CheckOptions, Finding, Note, OutputReport, Question } from './report.ts';
import { MAYBE_RESEEDED, RESEEDED } from './reseeding.ts';
import { cleanLines, outputText } from './text/lines.ts';
import { findCrash, notOutput, repeatedEnding } from './text/not-output.ts';

/** Few fair games of DrA have this many rolls. */
const LONG_GAME = 20;

const WHICH_GAME: Finding = {
  verdict: 'unreadable',
  message: 'It is not clear which game this is, and the answer depends on it.',
  hint: 'Choose the game that it is meant to be.',
};

const asking = ({ line }: Question): Finding => ({
  verdict: 'unreadable',
  message: `Line ${line} can be read in more than one way, and the answer depends on it.`,
});

/** What ended the output early, if something did. It explains a finding, or rules out "consistent". */
function interruption(
  lines: readonly string[],
  truncated: boolean,
  judged: Judgement,
): (Note & { hint: string }) | undefined {
  const limit = truncated
    ? 'The text is too long to read whole (over 5 MB or 500,000 lines), so only its beginning was read.'
    : '';
  const endless = judged.finding.verdict !== 'consistent' || truncated;
  const repeated = endless ? (repeatedEnding(lines) ?? endlessGame(lines, judged)) : undefined;
  if (repeated !== undefined)
    return {
      id: 'stuck-loop',
      message:
        `The program is stuck in a loop, printing lines like ${quote(repeated)} over and over. ${limit}`.trim(),
      hint: 'Find the loop that prints this. What must change for its condition to become false, and does the loop change it?',
    };
  if (truncated) return { id: 'too-long', message: limit, hint: 'Check a shorter run.' };
  const crash = findCrash(lines);
  return crash && { id: 'crash', ...crash };
}

/** Far longer than any fair game of these. */
const ENDLESS_ROLLS = 1000;

function endlessGame(lines: readonly string[], { games, finding }: Judgement): string | undefined {
  const last = games.at(-1) ?? [];
  return last.length >= ENDLESS_ROLLS && finding.verdict === 'violation'
    ? lines[last[0].line - 1]
    : undefined;
}

/** Reads what a student's program printed, and judges it by the game's rules. */
export function checkOutput(
  checkers: OutputCheckers,
  input: string | Uint8Array,
  options: CheckOptions = {},
): OutputReport {
  const decoded = outputText(input);
  if ('refusal' in decoded) return unreadable(decoded.refusal);
  const { lines, truncated } = cleanLines(decoded.text, decoded.truncated);
  const mistaken = notOutput(lines);
  if (mistaken) return notAGame(mistaken, lines, truncated);

  const likeliest = likeliestGame(checkers, lines);
  const game = options.game ?? likeliest.game;
  const [checker, other] = [checkers.get(game), checkers.get(likeliest.game)];
  if (!checker) return unreadable('DiceStep can play this game, but cannot check its output.');
  const message = likeliest.resemblance >= UNMISTAKABLE && other?.handedInAs?.[game];
  if (message) {
    const hint = `If it is meant to be ${other.name}, check it as that game.`;
    return { ...notAGame({ verdict: 'unreadable', message, hint }, lines, truncated), game: likeliest.game };
  }

  const { judgement: judged, facts, statements, answered, question } = read(checker, lines, options);
  let finding = question ? asking(question) : judged.finding;
  if (!options.game && finding.verdict !== 'consistent') {
    const better = likeliest.resemblance <= SLIGHT && gameThatReadsBetter(checkers, game, lines);
    if (better) return checkOutput(checkers, input, { ...options, game: better });
    // In words that we lack, Chicago's turns look like one long broken game.
    const isLongAndMute =
      question && likeliest.resemblance <= SLIGHT && judged.games.some(({ length }) => length >= LONG_GAME);
    if (isLongAndMute || (likeliest.resemblance === 0 && (question ?? finding.verdict === 'violation')))
      return notAGame(WHICH_GAME, lines, truncated);
  }
  const details = judged.details(statements);
  const notes = [...details.notes];

  const interrupted = interruption(lines, truncated, judged);
  if (interrupted) {
    const { hint, ...note } = interrupted;
    const hasRolls = judged.games.length > 0;
    if (finding.verdict === 'violation')
      finding = note.id === 'crash' ? finding : { ...finding, message: `${finding.message} ${note.message}` };
    else if (note.id === 'too-long' && !hasRolls)
      finding = { ...finding, message: `${finding.message} ${note.message}` };
    else
      finding = {
        verdict: hasRolls && finding.verdict !== 'unreadable' ? 'incomplete' : 'unreadable',
        message: note.message,
        hint,
      };
    if (!finding.message.includes(note.message)) notes.unshift(note);
  }

  const reseeding = checker.reseeding(judged.games);
  if (reseeding === 'plain' && finding.verdict === 'consistent') finding = RESEEDED;
  else if (reseeding === 'plain')
    notes.push({ id: 'reseeding', message: `The same roll comes up every time. ${RESEEDED.hint}` });
  else if (reseeding === 'possible') notes.push(MAYBE_RESEEDED);

  const { games } = judged;
  const isAsked = question && finding.verdict === 'unreadable';
  return {
    ...finding,
    game: games.length > 0 ? game : null,
    summary: (!question && details.summary) || undefined,
    question: isAsked ? question : undefined,
    answered,
    lines,
    marks: marksOf(facts, checker.roles, question ?? finding),
    games,
    // Coverage and a replay would vouch for a reading that is in doubt.
    covered: question ? [] : details.covered,
    replay: question ? undefined : details.replay,
    notes,
    truncated,
  };
}
