// The state of a game. A `player` here is an index into `players`.
import type { Dice } from './dice.ts';
import type { Rules } from './rules.ts';
import type { Seat } from './setup.ts';
import type { Tiles } from './tiles.ts';
import type { TurnList } from './turn-list.ts';

export interface Player extends Seat {
  /** `out` is eliminated; `left` went home. */
  readonly status: 'in' | 'out' | 'left';
  /** The sum of the turns outside play-offs; in a pot game, the balance. */
  readonly total: number;
  /** A credited turn is not one that they took. */
  readonly hasTakenTurn: boolean;
}

export interface RollOffPhase {
  readonly kind: 'roll-off';
  readonly player: number;
  readonly waiting: readonly number[];
  readonly thrown: readonly { readonly player: number; readonly die: number }[];
}

export interface TurnPhase {
  readonly kind: 'turn';
  readonly player: number;
  /** Who is still to play in this round, in order. */
  readonly waiting: readonly number[];
  readonly open: Tiles;
  /** The roll that awaits its move. */
  readonly dice: Dice | null;
  /** How many rolls this turn has had. */
  readonly rolls: number;
}

export type GameEnding =
  'score' | 'play-off' | 'shut' | 'last-in' | 'balance' | 'walkover' | 'abandoned';

export interface OverPhase {
  readonly kind: 'over';
  /** In listed order. None if the game was abandoned. */
  readonly winners: readonly number[];
  readonly ending: GameEnding;
}

export interface Game {
  readonly rules: Rules;
  readonly players: readonly Player[];
  /** The order of play. */
  readonly order: readonly number[];
  readonly turns: TurnList;
  /** How many turns came before this round or play-off. */
  readonly roundStart: number;
  readonly round: number;
  readonly playOff: number;
  /** Who is in the current play-off. */
  readonly tied: readonly number[];
  readonly pot: number;
  readonly phase: RollOffPhase | TurnPhase | OverPhase;
}

export function playerAt(game: Game, index: number): Player {
  const player = game.players[index];
  if (!player) throw new RangeError(`There is no player ${index}.`);
  return player;
}

export function newPlayer(seat: Seat): Player {
  return { ...seat, status: 'in', total: 0, hasTakenTurn: false };
}

export function withPlayer(game: Game, index: number, change: Partial<Player>): Game {
  return { ...game, players: game.players.with(index, { ...playerAt(game, index), ...change }) };
}

/** Those still in, in the order of play. */
export function playersIn(game: Game): number[] {
  return game.order.filter((index) => playerAt(game, index).status === 'in');
}
