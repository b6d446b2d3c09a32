// Who sat in a game. Each `join` event has a seat, even if it was undone, since it is still replayed.
import type { PlayerId, PlayerName } from '../core/game/players.ts';
import { Refusal } from '../core/game/refusal.ts';
import type { Seat, Setup } from '../core/game/setup.ts';
import { replay } from '../core/game/timeline.ts';
import type { Replacement } from '../core/tournament/entries.ts';
import type { Connection } from './connection.ts';
import { readEvents, withIds } from './event-rows.ts';
import { addPlayers, CURRENT_ID } from './players.ts';
import { tallyGames } from './tallies.ts';

/** `players` has their name, in case this is their first game. A ruled result takes in no latecomer. */
export function addSeat(
  db: Connection,
  game: number,
  taker: Seat,
  players: readonly PlayerName[],
): number {
  const { id: player, computer = null } = taker;
  addPlayers(
    db,
    players.filter(({ id }) => id === player),
    computer ? 'computer' : 'person',
  );
  if (!computer) {
    db.run("UPDATE players SET kind = 'person' WHERE id = :player AND kind = 'computer'", {
      player,
    });
  }
  const seat = countSeats(db, game);
  db.run(
    `INSERT INTO seats (game, seat, player, computer, position, started_at, rule_group, source)
     SELECT id, :seat, ${CURRENT_ID}, :computer, iif(ruling IS NULL, :seat, NULL),
       started_at, rule_group, source
     FROM games WHERE id = :game`,
    { game, seat, player, computer },
  );
  return seat;
}

/** Hands over seats in a tournament's games, with their share of the sums. */
export function replaceInSeats(
  db: Connection,
  tournament: string,
  replaced: readonly Replacement[],
): void {
  addPlayers(
    db,
    replaced.map(({ by }) => by),
  );
  // Every seat is found before any is changed, since the two of a pair may be changing places.
  const seats = replaced.flatMap(({ player, by }) => {
    const rows = db.rows(
      `SELECT game, seat FROM seats CROSS JOIN games ON id = game
       WHERE player = ${CURRENT_ID} AND tournament = :tournament`,
      { player, tournament },
    ) as { game: number; seat: number }[];
    return rows.map((row) => ({ ...row, by }));
  });
  const games = [...new Set(seats.map(({ game }) => game))];
  tallyGames(db, games, -1);
  for (const { game, seat, by } of seats) {
    db.run(`UPDATE seats SET player = ${CURRENT_ID} WHERE game = :game AND seat = :seat`, {
      game,
      seat,
      player: by.id,
    });
  }
  tallyGames(db, games, 1);
  const seatedTwice = seats.find(({ game, by }) =>
    db.value(
      `SELECT count(position) > 1 FROM seats WHERE game = :game AND +player = ${CURRENT_ID}`,
      { game, player: by.id },
    ),
  );
  if (seatedTwice) {
    throw new Refusal(
      `${seatedTwice.by.name} had another seat in one of those games, so cannot take this place.`,
    );
  }
}

/** Puts a solo game under the name of whoever played it, if it is still `from`'s. */
export function giveSeat(db: Connection, uuid: string, from: PlayerId, to: PlayerName): void {
  const game = db.value(
    `SELECT game FROM games CROSS JOIN seats ON game = id
     WHERE uuid = :uuid AND starters = 1 AND seat = 0 AND +player = ${CURRENT_ID}`,
    { uuid, player: from },
  );
  if (typeof game !== 'number') throw new Refusal('That score has been claimed already.');
  addPlayers(db, [to]);
  tallyGames(db, [game], -1);
  db.run(`UPDATE seats SET player = ${CURRENT_ID} WHERE game = :game AND seat = 0`, {
    game,
    player: to.id,
  });
  tallyGames(db, [game], 1);
}

export function countSeated(db: Connection, game: number): number {
  return db.value('SELECT count(position) FROM seats WHERE game = :game', { game }) as number;
}

function countSeats(db: Connection, game: number): number {
  return db.value('SELECT count(*) FROM seats WHERE game = :game', { game }) as number;
}

/** Works out which latecomers are in the game, after any undo and redo, and in what order. */
export function placeLatecomers(db: Connection, game: number, { rules, seats }: Setup): void {
  if (countSeats(db, game) === seats.length) return;
  // The game is replayed with seat numbers for ids.
  const numbered = { rules, seats: seats.map((_, id) => ({ id })) };
  const { players } = replay(
    numbered,
    withIds(readEvents(db, game).events, (seat) => seat),
  ).game;
  db.run(
    `UPDATE seats SET position = (SELECT key FROM json_each(:order) WHERE value = seat)
     WHERE game = :game`,
    { game, order: JSON.stringify(players.map(({ id }) => id)) },
  );
}
