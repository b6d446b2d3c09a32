// Turns the options of `shutbox odds` into the game that they ask about.
import type { Dice } from '../core/game/dice.ts';
import type { Game } from '../core/game/game.ts';
import { diceAllowed } from '../core/game/moves.ts';
import { applyPlay, startGame } from '../core/game/play.ts';
import { Refusal } from '../core/game/refusal.ts';
import type { Rules } from '../core/game/rules.ts';
import { makeSetup } from '../core/game/setup.ts';
import type { Tiles } from '../core/game/tiles.ts';
import type { OddsOptions } from './odds-options.ts';

/** What a chance to win is for, with the defaults filled in. */
export interface Seating {
  readonly players: number;
  readonly seat: number;
  readonly toBeat: number | null;
}

export function seatingOf({ players = 2, seat = 1, toBeat }: OddsOptions): Seating {
  return { players, seat, toBeat: toBeat ?? null };
}

export function namesRivals({ players, seat, toBeat }: OddsOptions): boolean {
  return (players ?? seat ?? toBeat) !== undefined;
}

export function soloGame(rules: Rules, options: OddsOptions): Game {
  if (namesRivals(options)) {
    throw new Refusal('--players, --seat and --to-beat go only with --goal win.');
  }
  return gameOf({ ...rules, teams: false }, 1);
}

/** The game as the seat's turn begins. Of those who have played, only the leader matters. */
export function contestedGame(rules: Rules, options: OddsOptions): Game {
  const { players, seat, toBeat } = seatingOf(options);
  if (rules.rounds !== 1) {
    throw new Refusal('--goal win is for a game of one round, and these rules play more.');
  }
  if (players === 1) throw new Refusal('--goal win needs a rival. Alone, try --goal shut.');
  if (seat > players) {
    throw new Refusal(`There is no seat ${seat} among ${players} players. Check --players.`);
  }
  if (seat === 1) {
    if (toBeat === null) return gameOf(rules, players);
    throw new Refusal('The first seat has no score to beat. Give --seat, or drop --to-beat.');
  }
  if (rules.stake !== null) {
    throw new Refusal('A pot game has no score to beat. Drop --seat, and give --open.');
  }
  if (rules.teams && players > 2) {
    throw new Refusal('One score cannot describe two teams. Ask about the first seat.');
  }
  if (toBeat === null) throw new Refusal(`Seat ${seat} needs --to-beat, the best score so far.`);
  if (toBeat === 0 && rules.shut === 'wins-game') {
    throw new Refusal('--to-beat 0 is a shut box, which has already won under these rules.');
  }
  return applyPlay(gameOf(rules, players - seat + 2), { type: 'score', score: toBeat });
}

/** One number is a single die where that may be rolled, and otherwise the total of two. */
export function diceOf(rules: Rules, open: Tiles, roll: Dice): Dice {
  const allowed = diceAllowed(rules, open);
  const [total] = roll;
  if (allowed.includes(roll.length) && total <= 6) return roll;
  const given = `--roll ${roll.join()}`;
  if (!allowed.includes(2)) throw new Refusal(`${given}: one die is due with these tiles open.`);
  if (total === 1) throw new Refusal(`${given}: two dice are due with these tiles open.`);
  if (rules.move === 'jackpot') {
    throw new Refusal(`${given}: these rules look at each die, so give both, as in 3,5.`);
  }
  return [Math.floor(total / 2), Math.ceil(total / 2)];
}

/** Seats are counted in the order of play, so any roll-off is over. */
function gameOf(rules: Rules, players: number): Game {
  const seats = Array.from({ length: players }, (_, index) => ({ id: index }));
  return startGame(makeSetup({ ...rules, firstPlayer: 'as-listed' }, seats));
}
