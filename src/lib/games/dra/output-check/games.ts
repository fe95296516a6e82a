// Dividing the events into games, and deciding which words announce each one's result.
import { sumOf, type KeyMention, type ResultMention } from './mention.ts';
import type { Event, Roll } from './rolls.ts';

export type Play = Roll | KeyMention | ResultMention | { readonly kind: 'again'; readonly line: number };

/** Starts with a roll. */
export type PrintedGame = readonly Play[];

const LOOKAHEAD = 12;

function untilNextRoll(events: readonly Event[], index: number): { between: Event[]; roll?: Roll } {
  const ahead = events.slice(index + 1, index + 1 + LOOKAHEAD);
  const at = ahead.findIndex(({ kind }) => kind === 'roll');
  return at < 0 ? { between: ahead } : { between: ahead.slice(0, at), roll: ahead[at] as Roll };
}

/** Whether words like "7 wins" or "too bad" are this game's result, or a remark on the way. */
function isAnnouncement(
  result: ResultMention,
  rolls: readonly Roll[],
  events: readonly Event[],
  index: number,
): boolean {
  if (result.strength === 'firm') return true;
  const { between, roll } = untilNextRoll(events, index);
  const sameGame = between.slice(0, between.findIndex(({ kind }) => kind === 'newGame') >>> 0);
  const rivals = sameGame.filter((event) => event.kind === 'result');
  if (
    rivals.some(
      ({ strength, plain }) =>
        strength === 'firm' || (result.strength === 'faint' && (strength === 'weak' || plain)),
    )
  )
    return false;
  const goesOn =
    roll !== undefined &&
    sameGame.length === between.length &&
    !roll.first &&
    roll.counter !== 1 &&
    !sameGame.some(({ kind }) => kind === 'round');
  if (result.strength === 'faint') return !goesOn;
  const latest = sumOf(rolls[rolls.length - 1]);
  const fits =
    result.about === undefined ||
    (result.about === 'key' ? rolls.length > 1 && latest === sumOf(rolls[0]) : latest === result.about);
  const previous = events[index - 1];
  const amongRules =
    rivals.some(({ won }) => won !== result.won) ||
    (previous.kind === 'result' && previous.won !== result.won);
  const followsKey = previous.kind === 'key' && rolls.length === 1;
  if (sameGame.some(({ kind }) => kind === 'again') && goesOn) return false;
  return !amongRules && (fits ? !(goesOn && followsKey) : !goesOn && !followsKey);
}

/** A roll after a result, with no heading between: the next game, or a loop that did not stop? */
function carriesOn(
  game: PrintedGame,
  rolls: readonly Roll[],
  events: readonly Event[],
  index: number,
): boolean {
  const roll = events[index] as Roll;
  const { between, roll: following } = untilNextRoll(events, index);
  const keysAfter = between.filter((event) => event.kind === 'key');
  const oldKey = sumOf(rolls[0]);
  const lead = events[index - 1];
  if (lead.kind === 'key' && lead.line === roll.line && lead.key?.value === oldKey) return true;
  if (keysAfter.some(({ key }) => key === undefined || key.value === sumOf(roll))) return false;
  const { counter } = rolls[rolls.length - 1];
  if (roll.counter !== undefined && counter !== undefined) return roll.counter === counter + 1;
  if (rolls[0].first || keysAfter.some(({ key }) => key?.value === oldKey)) return true;
  return game[1]?.kind === 'key' && following !== undefined && between.every(({ kind }) => kind === 'again');
}

export function divideIntoGames(events: readonly Event[]): PrintedGame[] {
  const games: Play[][] = [];
  let game: Play[] = [];
  let rolls: Roll[] = [];
  let announced = false;
  let headed = false;

  events.forEach((event, index) => {
    if (event.kind === 'roll') {
      const counter = rolls.at(-1)?.counter;
      const restarts =
        event.first || (event.counter === 1 && counter !== undefined && (counter > 1 || announced));
      if (rolls.length === 0 || headed || restarts || (announced && !carriesOn(game, rolls, events, index))) {
        games.push((game = []));
        rolls = [];
        announced = false;
      }
      headed = false;
      rolls.push(event);
      game.push(event);
    } else if (rolls.length === 0 || event.kind === 'rule') return;
    else if (event.kind === 'newGame' || event.kind === 'round')
      headed ||= event.kind === 'newGame' || announced;
    else if (event.kind === 'result') {
      // "Game over" and the like may come just before the result.
      if ((headed && announced) || !isAnnouncement(event, rolls, events, index)) return;
      announced = true;
      game.push(event);
    } else if (!headed) game.push(event as Play);
  });
  return games;
}
