import { MISMATCH, UNEXPLAINED, WELL_PLACED, type Ledger } from '../../../output-check/reading/ledger.ts';
import { trueSumOf } from '../../../output-check/reading/rolls.ts';
import type { Finding } from '../../../output-check/report.ts';
import type { Fact } from '../../../output-check/text/statements.ts';
import { PLAYERS, type ChicagoEdge, type Player } from '../machine.ts';
import { gameOutcome, PLACES, turnOutcome } from '../table.ts';
import * as mistakes from './mistakes.ts';
import type { Names } from './names.ts';
import { isResult, isTurn, winnerIn, type Turn } from './turns.ts';

export interface Game {
  readonly turns: Turn[];
  /** The index of the next turn's place, counting any that the text begins too late to show. */
  next: number;
  readonly isHeadless: boolean;
  /** As last printed, or as the rules have it since. */
  readonly totals: [number, number];
  readonly latest: [number, number];
  /** The rounds in which each player scored. */
  readonly hits: [number[], number[]];
  /** The totals printed since the last turn. */
  stated: Fact[];
  /** Whether any total of each player's was printed. */
  readonly shown: [boolean, boolean];
  round: number;
  result?: Fact;
}

/** A program that prints a wrong sum may score by it, or by its dice. */
function sumScored({ roll, score }: Turn, goal?: number): number {
  const sums = [roll.sum, trueSumOf(roll)];
  return sums.find((sum) => (sum === goal) === Boolean(score?.value)) ?? roll.sum;
}

/** Follows turns, games and a championship on the machine's tables. After a fault it goes on as the program did. */
export class Referee {
  readonly games: Game[] = [];
  readonly covered = new Set<ChicagoEdge>();
  /** How ties were announced: for a player, or as a tie. */
  readonly ties = new Map<Player | undefined, number>();
  unfinished?: Finding;

  #carried = [0, 0];
  /** The games won by each player, and the draws: in this championship, and in all of the text. */
  #won = [0, 0, 0];
  readonly #everWon = [0, 0, 0];
  #winsStated: Fact[] = [];
  #winsKnown = true;
  #lastScore?: number;

  constructor(
    private readonly ledger: Ledger,
    private readonly names: Names,
  ) {}

  /** A turn outside any game, as when playerTurn is tested alone. */
  loneTurn(turn: Turn): void {
    const { heading, score } = turn;
    const sum = sumScored(turn, heading?.value ?? score?.value);
    if (heading) this.ledger.pay(1);
    if (heading && heading.value < PLACES[0].round)
      this.ledger.blame(mistakes.wrongHeading(heading, PLACES[0].round));
    if (!score) return;
    const due = turnOutcome(0, heading?.value ?? (score.value && sum), sum).score;
    this.#checkScore(score, sum, heading?.value, due);
  }

  /** The next part of a game. */
  take(item: Turn | Fact): void {
    if (isTurn(item)) this.#turn(item);
    else if (isResult(item)) this.#result(item);
    else if (item.role === 'score') this.#score(item);
    else if (item.role === 'total') this.#total(item);
    else if (item.role === 'wins') this.#wins(item);
    else if (item.value !== this.games.at(-1)?.round) this.ledger.pay(MISMATCH);
  }

  #turn(turn: Turn): void {
    const { heading, named, score } = turn;
    let game = this.games.at(-1);
    const restarts =
      game &&
      heading &&
      heading.value <= PLACES[0].round &&
      game.turns.length > 2 &&
      heading.value < game.round;
    if (
      !game ||
      game.result ||
      restarts ||
      (game.next >= PLACES.length &&
        (!heading || game.stated.length > 1) &&
        !(heading && heading.value > game.round))
    ) {
      this.close(heading);
      game = this.#begin(turn);
    }
    const place = PLACES.at(game.next);
    const player = place?.player ?? PLACES[game.next % PLACES.length].player;
    const shift = game.round - (PLACES[Math.min(game.next, PLACES.length) - 1]?.round ?? game.round);
    const round = place ? place.round + shift : game.round + Number(player === 0);
    if (heading && heading.value !== round) this.ledger.pay(UNEXPLAINED * (game.turns.length > 0 ? 2 : 1));
    if (heading && heading.value !== place?.round)
      this.ledger.blame(mistakes.wrongHeading(heading, place?.round));
    if (named && named.player !== player) this.ledger.blame(mistakes.wrongPlayer(named, this.names[player]));
    game.round = heading?.value ?? round;

    const sum = sumScored(turn, game.round);
    const outcome = turnOutcome(player, game.round, sum);
    if (score) this.#checkScore(score, sum, game.round, outcome.score);
    if (!this.ledger.fault)
      for (const edge of [...(place?.edges ?? []), outcome.edge]) this.covered.add(edge);
    const scored = score?.value ?? outcome.score;
    if (scored > 0) game.hits[player].push(game.round);
    game.totals[player] += scored;
    game.latest[player] = scored;
    game.turns.push(turn);
    game.next++;
    game.stated = [];
  }

  /** A turn's score, said again or after both have rolled. */
  #score(fact: Fact): void {
    const game = this.games.at(-1);
    const player = fact.player ?? this.#roller();
    const turn = game?.turns.at(player === this.#roller() ? -1 : -2);
    if (!game || !turn) return this.ledger.pay(UNEXPLAINED);
    if (turn.score) this.ledger.pay(0.5);
    this.#checkScore(fact, turn.roll.sum, game.round, game.latest[player]);
  }

  #total(fact: Fact): void {
    const game = this.games.at(-1);
    if (!game) return this.ledger.pay(fact.value === 0 ? 1 : MISMATCH);
    const player = fact.player ?? this.#ownerOf(fact, game);
    game.stated.push({ ...fact, player });
    game.shown[player] = true;
    const [total, latest, carried] = [game.totals[player], game.latest[player], this.#carried[player]];
    // A scoreboard at the head of the next game
    if (fact.value === total || (game.result && fact.value === 0)) return;
    const finding = mistakes.wrongTotal(fact, this.names[player], { total, latest, carried });
    this.ledger.pay(finding.mistake ? 0.5 : UNEXPLAINED);
    if (!game.isHeadless) this.ledger.blame(finding);
    game.totals[player] = fact.value;
  }

  #result(fact: Fact): void {
    const game = this.games.at(-1);
    if (!game) return;
    const said = winnerIn(fact);
    if (game.result) return this.#resultAgain(game, game.result, fact);
    game.result = fact;
    for (const won of [this.#won, this.#everWon]) won[said ?? 2]++;
    if (game.next < PLACES.length)
      return this.#endEarly(game, game.stated.at(-2) ?? game.stated.at(0) ?? fact);
    this.ledger.pay(WELL_PLACED);
    if (game.isHeadless && game.stated.length < 2) return;
    const { edge, winner } = gameOutcome(...game.totals);
    if (winner === undefined) this.ties.set(said, fact.line);
    if (winner !== undefined && winner !== said)
      this.ledger.blame(mistakes.wrongWinner(fact, game.totals, winner, said, this.names));
    else if (!this.ledger.fault) this.covered.add(edge);
  }

  #wins(fact: Fact): void {
    const game = this.games.at(-1);
    if (!game?.result || !this.#winsKnown)
      return this.ledger.pay(game && game.next >= PLACES.length ? UNEXPLAINED : MISMATCH);
    const player = fact.player ?? this.#winsStated.length % 2;
    // An announced tie may still be counted for the one player whose letter the function returns.
    const tookDraws = this.#winsStated.some(
      (other) => other.player !== player && other.value > this.#won[1 - player],
    );
    const fits = (won: number[]): boolean =>
      fact.value === won[player] || (!tookDraws && fact.value === won[player] + won[2]);
    this.#winsStated.push(fact);
    if (fits(this.#won) || fits(this.#everWon)) return;
    this.ledger.pay(UNEXPLAINED);
    this.ledger.blame(mistakes.wrongWins(fact, this.names[player], this.#won[player]));
  }

  /** The game in hand is over, because another begins or the text ends. */
  close(next?: Fact): void {
    const game = this.games.at(-1);
    if (game && game.next >= PLACES.length && game.stated.length < 2) this.ledger.payOnce('no totals', 5);
    if (game?.isHeadless) this.unfinished ??= mistakes.STARTS_LATE;
    if (!game || game.result) return;
    this.#winsKnown = false;
    this.ledger.payOnce('no result', 2);
    if (game.next < PLACES.length && next) this.#endEarly(game, game.stated.at(-2) ?? next);
    else this.unfinished ??= mistakes.cutShort(PLACES.at(game.next)?.round);
  }

  #checkScore(fact: Fact, sum: number, round: number | undefined, due: number): void {
    if (fact.value === due) return;
    // The usual mistakes give the sum or the goal.
    this.ledger.pay([sum, round ?? this.#lastScore, 0].includes(fact.value) ? 0.5 : UNEXPLAINED + 1);
    this.#lastScore = fact.value;
    this.ledger.blame(mistakes.wrongTurnScore(fact, sum, round, due));
  }

  #endEarly(game: Game, at: Fact): void {
    this.ledger.pay(game.next < PLACES.length / 2 || game.next % 2 === 1 ? MISMATCH : 1);
    this.ledger.blame(mistakes.endedEarly(at, PLACES[game.next].round));
  }

  #roller(): Player {
    return PLACES[((this.games.at(-1)?.next ?? 0) + PLACES.length - 1) % PLACES.length].player;
  }

  /** With no name on it, a total is the roller's, unless both players' are printed in order. */
  #ownerOf({ value }: Fact, { totals, stated }: Game): Player {
    const last = stated.at(-1)?.player;
    const likelier = last === undefined ? this.#roller() : PLAYERS[1 - last];
    return value !== totals[likelier] && value === totals[1 - likelier] ? PLAYERS[1 - likelier] : likelier;
  }

  /** "It's a tie!" and then "Player Two Wins!", or the winner of a championship. */
  #resultAgain(game: Game, first: Fact, fact: Fact): void {
    const [before, said] = [winnerIn(first), winnerIn(fact)];
    if (before === said || this.#winsStated.length > 0) return;
    if (before !== undefined && gameOutcome(...game.totals).winner !== undefined)
      return this.ledger.blame(mistakes.wrongWinner(fact, game.totals, before, said, this.names), false);
    if (before !== undefined || said === undefined) return;
    game.result = fact;
    for (const won of [this.#won, this.#everWon]) [won[2], won[said]] = [won[2] - 1, won[said] + 1];
  }

  #begin({ heading, named }: Turn): Game {
    const before = this.games.at(-1);
    const isCarried = (player: Player): boolean =>
      this.ledger.fault?.mistake === 'scores-not-reset' && this.#carried[player] > 0;
    this.#carried = PLAYERS.map(
      (player) => (isCarried(player) ? 0 : this.#carried[player]) + (before?.totals[player] ?? 0),
    );
    if (this.#winsStated.length > 0) [this.#won, this.#winsStated] = [[0, 0, 0], []];
    const late = before
      ? -1
      : PLACES.findIndex(
          ({ round, player }) =>
            round === heading?.value && round > PLACES[0].round && player === (named?.player ?? 0),
        );
    const next = Math.max(late, 0);
    if (next > 0) this.ledger.pay(UNEXPLAINED);
    this.#winsKnown &&= next === 0;
    const round = PLACES[Math.max(next - 1, 0)].round;
    const game: Game = {
      turns: [],
      next,
      isHeadless: next > 0,
      totals: [0, 0],
      latest: [0, 0],
      hits: [[], []],
      stated: [],
      shown: [false, false],
      round,
    };
    this.games.push(game);
    return game;
  }
}
