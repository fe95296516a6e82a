import type { Mention } from './mention.ts';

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
