// Who sat in a game. Each `join` event has a seat, even if it was undone, since it is still replayed.
import type { Seat, Setup } from '../core/game/setup.ts';
import { replay } from '../core/game/timeline.ts';
import type { Connection } from './connection.ts';
import { readEvents, withNames } from './event-rows.ts';
import { findPlayer, freeName, playerFor } from './names.ts';

export function addSeat(db: Connection, game: number, seat: number, taker: Seat): void {
  db.run(
    `INSERT INTO seats (game, seat, player, computer, position, started_at, rule_group, source)
     SELECT id, :seat, :player, :computer, :seat, started_at, rule_group, source
     FROM games WHERE id = :game`,
    { game, seat, player: playerFor(db, taker), computer: taker.computer ?? null },
  );
}

export function countSeats(db: Connection, game: number): number {
  return db.value('SELECT count(*) FROM seats WHERE game = :game', { game }) as number;
}

/** Returns the new seat. */
export function addLatecomer(db: Connection, game: number, setup: Setup, name: string): number {
  const seat = countSeats(db, game);
  placeLatecomers(db, game, setup);
  // A player renamed during the game may by now have the name that the latecomer gave.
  const seatedAlready = db.value(
    'SELECT 1 FROM seats WHERE game = :game AND player = :player AND position IS NOT NULL',
    { game, player: findPlayer(db, name) ?? null },
  );
  addSeat(db, game, seat, { name: seatedAlready ? freeName(db, name, 2) : name });
  return seat;
}

/** Works out which latecomers are in the game, after any undo and redo, and in what order. */
export function placeLatecomers(db: Connection, game: number, { rules, seats }: Setup): void {
  // The game is replayed with seat numbers for names.
  const numbered = { rules, seats: seats.map((_, seat) => ({ name: String(seat) })) };
  const { players } = replay(numbered, withNames(readEvents(db, game).events, String)).game;
  db.run(
    `UPDATE seats SET position = (SELECT key FROM json_each(:order) WHERE value = seat)
     WHERE game = :game`,
    { game, order: JSON.stringify(players.map(({ name }) => Number(name))) },
  );
}
