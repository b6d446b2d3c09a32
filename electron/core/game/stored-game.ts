// A game as it is saved. Times are milliseconds since 1970.
import type { GameEvent } from './events.ts';
import type { PlayerName } from './players.ts';
import { Refusal } from './refusal.ts';
import type { ChosenRules } from './rules-title.ts';
import type { Setup } from './setup.ts';

/** A wired box, one that a camera watches, one that is scored by hand, the simulated one, or none. */
export const GAME_SOURCES = ['box', 'camera', 'plain', 'simulated', 'phones'] as const;
export type GameSource = (typeof GAME_SOURCES)[number];

export interface GameHeader {
  /** A UUID, made by the caller. */
  readonly id: string;
  readonly setup: Setup;
  /** What the records file it under. A tournament may adapt these rules to the round in `setup`. */
  readonly chosenRules: ChosenRules;
  /** The kind of box that it began on. */
  readonly source: GameSource;
  readonly practice: boolean;
  readonly tournament: string | null;
  readonly startedAt: number;
}

export interface LastBox {
  readonly source: GameSource;
  /** Of a wired box or a camera, once it has answered. */
  readonly id: string | null;
}

export interface StoredGame {
  readonly game: GameHeader;
  readonly events: readonly GameEvent[];
  readonly times: readonly number[];
  /** Everyone that the game mentions, by the names that they have today. */
  readonly players: readonly PlayerName[];
  readonly lastBox: LastBox;
  /** Another game has listened to its box since, so the rolls that the box shows are not its own. */
  readonly boxMovedOn?: boolean;
  /** The solver's view of it has been shown, so any further play is play with hints. */
  readonly studied?: boolean;
}

export function beganOnRealBox({ source }: Pick<GameHeader, 'source'>): boolean {
  return source !== 'simulated';
}

/** A game stays real or simulated to its end. `boxIsReal` is null where there is no box. */
export function canMoveTo(game: Pick<GameHeader, 'source'>, boxIsReal: boolean | null): boolean {
  return boxIsReal === null || boxIsReal === beganOnRealBox(game);
}

export function requireCanMoveTo(game: GameHeader, boxIsReal: boolean | null): void {
  if (canMoveTo(game, boxIsReal)) return;
  throw new Refusal('A game cannot move between a real box and a simulated one.');
}

/** For a game that was looked up by an id from a screen, which may be out of date. */
export function requireStored<Found>(found: Found | null | undefined): Found {
  if (!found) throw new Refusal('That game is no longer stored.');
  return found;
}

export function requireOutsideTournament({ tournament }: Pick<GameHeader, 'tournament'>): void {
  if (tournament) throw new Refusal('That game is part of a tournament. Change it from there.');
}
