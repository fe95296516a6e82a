import { CUT_SHORT_HINT, impossibleRoll, unsure } from '../../../output-check/findings.ts';
import type { Finding } from '../../../output-check/report.ts';
import { FIRST_ROUND, LAST_ROUND, leaderOf, PLAYERS, ROUNDS, TURNS_PER_GAME } from '../machine.ts';
import type { ChicagoEdge, Player } from '../machine.ts';
import { resultEdge, turnOutcome } from '../table.ts';
import type { Fact } from './facts.ts';
import * as mistakes from './mistakes.ts';
import { sumOf, type Turn } from './turns.ts';

interface GameSoFar {
  /** Counts any turns that the text begins too late to show. */
  played: number;
  readonly headless: boolean;
  readonly totals: [number, number];
  readonly latest: [number, number];
  /** The latest turn, if it printed no score of its own. */
  unscored?: { readonly sum: number; readonly round: number };
  /** The scores stated since the last turn. */
  stated: Fact[];
  result?: Fact;
  /** A total on the way that fits neither the turns nor a known mistake. It may be some other number. */
  oddTotal?: Finding;
}

/** A turn outside any game, as when playerTurn is tested alone. */
export function judgeLoneTurn(turn: Turn): Finding | undefined {
  const impossible = impossibleRoll(turn.faces, turn.sum);
  if (impossible || !turn.score) return impossible;
  const sum = sumOf(turn);
  const round = (turn.goal ?? turn.heading)?.value;
  const { score } = turnOutcome(0, round ?? (turn.score.value === 0 ? 0 : sum), sum);
  return turn.score.value === score ? undefined : mistakes.wrongTurnScore(turn.score, sum, round, score);
}

/** Follows whole games and a championship, a fact at a time. Each method returns a violation, if it finds one. */
export class Referee {
  readonly covered = new Set<ChicagoEdge>();
  /** How ties were announced: for a player, or as a tie. */
  readonly ties = new Map<Player | undefined, number>();
  unfinished?: Finding;
  games = 0;

  #game?: GameSoFar;
  #carried: [number, number] = [0, 0];
  #wins: [number, number] = [0, 0];
  #draws = 0;
  #winsKnown = true;
  #winsStated = false;
  /** Wins from before the totals were last printed, for a program that prints them after every game. */
  #everWon: [number, number] = [0, 0];
  #drawsCounted = false;
  #championshipOver = false;

  turn(turn: Turn): Finding | undefined {
    const heading = turn.goal ?? turn.heading;
    const current = this.#game;
    const restarts = heading?.value === FIRST_ROUND && current !== undefined && current.played > 2;
    if (
      !current ||
      current.result ||
      restarts ||
      (current.played === TURNS_PER_GAME && (!heading || current.stated.length > 0))
    ) {
      const closing = this.close(heading);
      if (closing) return closing;
      this.#begin(!current && heading && ROUNDS.includes(heading.value) ? heading.value : FIRST_ROUND, turn);
    }
    const game = this.#game as GameSoFar;
    const player = (game.played % 2) as Player;
    const round = FIRST_ROUND + Math.floor(game.played / 2);
    if (heading && (heading.value !== round || round > LAST_ROUND))
      return mistakes.wrongHeading(heading, round > LAST_ROUND ? undefined : round);
    if (turn.named && turn.named.player !== player) return mistakes.wrongPlayer(turn.named, player);
    this.covered.add('beginRound');
    const impossible = impossibleRoll(turn.faces, turn.sum);
    if (impossible || (turn.faces.length === 1 && !turn.sum)) return impossible;

    const { edge, score } = turnOutcome(player, round, sumOf(turn));
    if (turn.score && turn.score.value !== score)
      return mistakes.wrongTurnScore(turn.score, sumOf(turn), round, score);
    this.covered.add(edge);
    if (game.played >= 2) this.covered.add('nextRound');
    game.played++;
    game.totals[player] += score;
    game.latest[player] = score;
    game.stated = [];
    game.unscored = turn.score ? undefined : { sum: sumOf(turn), round };
    return undefined;
  }

  /** A score that names a player, or is called a total. Before the end it may be the turn's or the game's. */
  score(fact: Fact): Finding | undefined {
    const game = this.#game;
    if (!game || (game.result && game.stated.length >= 2)) return undefined;
    const roller = ((game.played + 1) % 2) as Player;
    // With no name that the reader knows, a total may be either player's.
    const isOthers = fact.value !== game.totals[roller] && fact.value === game.totals[1 - roller];
    const player = fact.player ?? (isOthers && roller === 1 && game.stated.length === 0 ? 0 : roller);
    game.stated.push({ ...fact, player });
    const mayBeTurn = !fact.running && !game.result && fact.value === game.latest[player];
    const wrong = mayBeTurn ? undefined : this.#checkTotal(game, fact, player);
    if (!wrong) return undefined;
    const { unscored } = game;
    const isTurns = unscored && !fact.running && player === roller && game.stated.length === 1;
    if (isTurns && (fact.value === unscored.sum || fact.value === unscored.round))
      return mistakes.wrongTurnScore(fact, unscored.sum, unscored.round, game.latest[player]);
    if (wrong.mistake || game.played >= TURNS_PER_GAME) return game.oddTotal ?? wrong;
    game.oddTotal ??= wrong;
    return undefined;
  }

  result(fact: Fact): Finding | undefined {
    const game = this.#game;
    if (!game || (game.result && (game.totals[0] === game.totals[1] || this.#winsStated)))
      return this.#tieGoesTo(fact);
    if (game.played < TURNS_PER_GAME)
      return mistakes.endedEarly(
        game.stated.at(-2) ?? game.stated.at(0) ?? fact,
        FIRST_ROUND + Math.floor(game.played / 2),
      );
    const wrongTotal = this.#checkFinalTotals(game);
    if (wrongTotal) return wrongTotal;
    const [one, two] = game.totals.map((total, player) =>
      game.headless ? game.stated.findLast((score) => score.player === player)?.value : total,
    );
    if (one !== undefined && two !== undefined) {
      const winner = leaderOf([one, two]);
      if (winner !== undefined && winner !== fact.player)
        return mistakes.wrongWinner(fact, [one, two], winner);
      if (winner === undefined) this.ties.set(fact.player, fact.line);
      this.covered.add(resultEdge(one, two));
    }
    if (game.result) return undefined;
    game.result = fact;
    if (fact.player === undefined) this.#draws++;
    else this.#wins[fact.player]++;
    return undefined;
  }

  wins(fact: Fact): Finding | undefined {
    const { player, value } = fact;
    const closing = this.#game?.result ? undefined : this.close(fact);
    if (closing || player === undefined || !this.#game || !this.#winsKnown) return closing;
    const afterEveryGame = this.#winsStated && value === this.#everWon[player] + this.#wins[player];
    // An announced tie may still be counted for the player whose letter the function returns.
    const fits =
      value === this.#wins[player] ||
      (value === this.#wins[player] + this.#draws && !this.#drawsCounted) ||
      afterEveryGame;
    this.#drawsCounted = player === 0 && fits && value > this.#wins[player] && !afterEveryGame;
    this.#winsStated = true;
    this.#championshipOver = true;
    return fits ? undefined : mistakes.wrongWins(fact, player, this.#wins[player]);
  }

  /** The game in hand is over, because another begins or the text ends. */
  close(next?: Fact): Finding | undefined {
    const game = this.#game;
    if (!game) return undefined;
    if (game.headless)
      this.unfinished ??= {
        verdict: 'incomplete',
        message:
          'The text starts part of the way through a game, so its totals cannot be checked. The turns shown follow the rules.',
        hint: 'Paste the output from Round 2 on. If it really starts later, check where your loop starts.',
      };
    if (game.oddTotal?.line !== undefined)
      this.unfinished = unsure(game.oddTotal.line, `it may or may not be a total. ${game.oddTotal.message}`);
    if (game.result) return undefined;
    this.#winsKnown = false;
    const round = FIRST_ROUND + Math.floor(game.played / 2);
    if (game.played < TURNS_PER_GAME && next) return mistakes.endedEarly(game.stated.at(-2) ?? next, round);
    const message =
      game.played < TURNS_PER_GAME
        ? `The rules are followed so far, but the output stops in round ${round}.`
        : 'All eleven rounds are played, but no winner is announced.';
    this.unfinished ??= { verdict: 'incomplete', message, hint: CUT_SHORT_HINT };
    return game.played === TURNS_PER_GAME && game.stated.length >= 2
      ? this.#checkFinalTotals(game)
      : undefined;
  }

  #begin(round: number, { named }: Turn): void {
    for (const player of PLAYERS) {
      this.#carried[player] += this.#game?.totals[player] ?? 0;
      if (!this.#championshipOver) continue;
      this.#everWon[player] += this.#wins[player];
      this.#wins[player] = this.#draws = 0;
    }
    this.#championshipOver = false;
    const played = (round - FIRST_ROUND) * 2 + (round > FIRST_ROUND ? (named?.player ?? 0) : 0);
    this.#winsKnown &&= played === 0;
    this.#game = { played, headless: played > 0, totals: [0, 0], latest: [0, 0], stated: [] };
    this.games++;
  }

  /** "It's a tie!" and then "Player Two Wins!" */
  #tieGoesTo({ player }: Fact): undefined {
    const game = this.#game;
    if (!game?.result || game.result.player !== undefined || player === undefined || this.#championshipOver)
      return;
    game.result = { ...game.result, player };
    this.#draws--;
    this.#wins[player]++;
  }

  #checkTotal(game: GameSoFar, fact: Fact, player: Player): Finding | undefined {
    if (game.headless || fact.value === game.totals[player]) return undefined;
    return mistakes.wrongTotal(fact, player, {
      total: game.totals[player],
      latest: game.latest[player],
      carried: this.#carried[player],
    });
  }

  #checkFinalTotals(game: GameSoFar): Finding | undefined {
    const finals = PLAYERS.flatMap(
      (player) => game.stated.findLast((score) => score.player === player) ?? [],
    );
    if (finals.length < 2) return undefined;
    const findings = finals
      .sort((a, b) => a.line - b.line)
      .map((score) => this.#checkTotal(game, score, score.player as Player));
    return findings.find((finding) => finding !== undefined);
  }
}
