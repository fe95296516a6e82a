import { unsure } from '../../../output-check/findings.ts';
import type { Finding } from '../../../output-check/report.ts';
import { divideIntoGames, type PrintedGame } from './games.ts';
import { judgeGame } from './judge.ts';
import type { Mention } from './mention.ts';
import { settleLayout } from './print-habits.ts';
import { assemble, type Doubt, type DoubtKind } from './rolls.ts';

export interface Reading {
  readonly games: readonly PrintedGame[];
  readonly doubts: readonly Doubt[];
  readonly covered: Set<string>;
  /** Absent if every game follows the rules. */
  readonly finding?: Finding;
  /** The game that the finding is about, or the last. */
  readonly focus: number;
}

const mayBeRoll = (value: number): string => `its ${value} may or may not be a roll.`;

const DOUBTS: Readonly<Record<DoubtKind, (value: number) => string>> = {
  echo: (value) => `its ${value} could be a new roll, or the last one mentioned again.`,
  stray: mayBeRoll,
  vague: mayBeRoll,
};

/** The first violation is the answer; failing that, the first finding of any kind. */
export function outranks(found: Finding | undefined, earlier: Finding | undefined): found is Finding {
  return (
    found !== undefined && (!earlier || (found.verdict === 'violation' && earlier.verdict !== 'violation'))
  );
}

function read(mentions: readonly Mention[], flipped?: DoubtKind): Reading {
  const { events, doubts } = assemble(mentions, flipped);
  const games = divideIntoGames(events);
  const covered = new Set<string>();
  let finding: Finding | undefined;
  let focus = games.length - 1;
  for (const [index, game] of games.entries()) {
    const found = judgeGame(game, covered);
    if (outranks(found, finding)) [finding, focus] = [found, index];
  }
  return { games, doubts, covered, finding, focus };
}

/** The likelier reading stands, but nobody is told that they are wrong when another reading says not. */
export function readGames(raw: readonly Mention[]): Reading {
  const mentions = settleLayout(raw);
  const reading = read(mentions);
  const { finding, doubts } = reading;
  for (const kind of new Set(finding && doubts.map((doubt) => doubt.kind))) {
    const doubt = doubts.findLast(
      ({ kind: its, at }) => its === kind && at.line <= (finding?.line ?? Infinity),
    );
    if (doubt && !read(mentions, kind).finding)
      return { ...reading, finding: unsure(doubt.at.line, DOUBTS[kind](doubt.at.value)) };
  }
  const line = finding?.line;
  const isRemark = (mention: Mention): boolean =>
    mention.kind === 'result' && !(mention.plain && mention.strength === 'firm');
  const blamed = mentions.find((mention) => mention.line === line && isRemark(mention));
  if (line === undefined || !blamed) return reading;
  // Words about winning that the game plays on past may be only a remark.
  const lastRoll = mentions.findLastIndex(({ kind }) => kind === 'dice');
  const withoutRemarks = mentions.filter((mention, index) => index > lastRoll || !isRemark(mention));
  return read(withoutRemarks).finding
    ? reading
    : { ...reading, finding: unsure(line, 'it may announce the result, or only talk about it.') };
}

/** Hundreds of games. Holding all of a 5 MB text at once would take a gigabyte. */
const BATCH_SIZE = 4000;

export interface Batch {
  readonly mentions: readonly Mention[];
  /** It goes on with a game that filled the batch before, and so can never end well. */
  readonly midGame: boolean;
}

/** Where the last game begins: at the first roll after a result, or 0 if there is no such place. */
function lastGameStart(mentions: readonly Mention[]): number {
  const opener = mentions.find((mention) => mention.kind === 'dice' && mention.cue !== 'none');
  const starts: number[] = [];
  let ended = false;
  mentions.forEach((mention, index) => {
    if (mention.kind === 'result') ended = true;
    if (mention.kind !== 'dice') return;
    if (ended) starts.push(index);
    ended = false;
  });
  const likeOpener = (index: number): boolean => {
    const mention = mentions[index];
    return mention.kind === 'dice' && opener?.kind === 'dice' && mention.label === opener.label;
  };
  const late = starts.filter((index) => index > mentions.length / 2);
  return late.findLast(likeOpener) ?? late.at(-1) ?? 0;
}

/** Cuts a long text between games. */
export function* batchesOf(all: Iterable<Mention>): Generator<Batch> {
  let mentions: Mention[] = [];
  let midGame = false;
  for (const mention of all) {
    const splitsRoll = mention.line === mentions.at(-1)?.line && mentions.length < 2 * BATCH_SIZE;
    if (mentions.length >= BATCH_SIZE && !splitsRoll) {
      const start = lastGameStart(mentions);
      yield { mentions: start > 0 ? mentions.slice(0, start) : mentions, midGame };
      midGame = start === 0;
      mentions = start > 0 ? mentions.slice(start) : [];
    }
    mentions.push(mention);
  }
  yield { mentions, midGame };
}
