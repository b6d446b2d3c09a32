import { searchKey } from '../core/game/search-key.ts';
import { Refusal } from '../core/game/refusal.ts';
import { tidyName } from '../core/game/setup.ts';
import type { Connection } from './connection.ts';
import { findPlayer, freeName, NAME_MATCHES, nameColumns, playerFor } from './names.ts';
import { pageSize } from './page-size.ts';
import type { PlayerListing, PlayerName, PlayerPage, PlayerQuery } from './queries.ts';
import { ALL_TIME, moveTallies } from './tallies.ts';

const MAX_SUGGESTIONS = 8;
const MATCHING_PEOPLE = `players WHERE kind = 'person' AND ${NAME_MATCHES}`;
const LAST_SEEN = '(SELECT max(started_at) FROM seats WHERE player = id)';
const SHARED_GAMES = `
  SELECT one.game FROM seats AS one CROSS JOIN seats AS other ON other.game = one.game
  WHERE one.player = :from AND +other.player = :into`;
const FORMER_PLAYER = 'Former player';

export function suggestPlayers(db: Connection, prefix: string): PlayerName[] {
  return db.rows(
    `SELECT id, name FROM ${MATCHING_PEOPLE}
     ORDER BY search_key = :search DESC, ${LAST_SEEN} DESC, search_key LIMIT ${MAX_SUGGESTIONS}`,
    { search: searchKey(prefix) },
  ) as PlayerName[];
}

export function listPlayers(db: Connection, query: PlayerQuery): PlayerPage {
  const values = {
    search: searchKey(query.search ?? ''),
    limit: pageSize(query.limit, 100),
    offset: query.offset ?? 0,
  };
  const players = db.rows(
    `SELECT id, name, ${LAST_SEEN} AS lastSeenAt,
       (SELECT total(games) FROM tallies WHERE player = id AND month = ${ALL_TIME}) AS games
     FROM (SELECT * FROM ${MATCHING_PEOPLE} ORDER BY search_key, id LIMIT :limit OFFSET :offset)
     ORDER BY search_key, id`,
    values,
  ) as PlayerListing[];
  return { players, total: db.value(`SELECT count(*) FROM ${MATCHING_PEOPLE}`, values) as number };
}

export function requirePlayer(db: Connection, id: number): PlayerName {
  const player = db.row("SELECT id, name FROM players WHERE id = :id AND kind != 'deleted'", {
    id,
  });
  if (!player) throw new Refusal('That player has been deleted, or merged into another.');
  return player as PlayerName;
}

export function renamePlayer(db: Connection, id: number, typed: string): void {
  requirePlayer(db, id);
  const name = tidyName(typed);
  if ((findPlayer(db, name) ?? id) !== id) {
    throw new Refusal(
      `There is already a player called ${name}. Choose another name or, if they are one person, merge the two.`,
    );
  }
  setName(db, id, name);
}

export function mergePlayers(db: Connection, from: number, into: number): void {
  const [merged, kept] = [requirePlayer(db, from), requirePlayer(db, into)];
  if (from === into) throw new Refusal('Choose two different players to merge.');
  const haveMet = db.value(
    `${SHARED_GAMES} AND one.position IS NOT NULL AND other.position IS NOT NULL
       AND (SELECT played FROM games WHERE id = one.game)`,
    { from, into },
  );
  if (haveMet) {
    throw new Refusal(
      `${merged.name} and ${kept.name} were in a game together, so they cannot be one person. If that game was a mistake, delete it first.`,
    );
  }
  separate(db, from, into);
  moveTallies(db, from, into);
  db.run('UPDATE seats SET player = :into WHERE player = :from', { from, into });
  db.run('DELETE FROM players WHERE id = :from', { from });
}

/** No game can be replayed with one name twice, not even where the joining was undone. */
function separate(db: Connection, from: number, into: number): void {
  db.run(`DELETE FROM games WHERE id IN (${SHARED_GAMES}) AND NOT played`, { from, into });
  const undone = db.rows(
    `SELECT game, seat FROM seats
     WHERE game IN (${SHARED_GAMES}) AND +player IN (:from, :into) AND position IS NULL`,
    { from, into },
  ) as { game: number; seat: number }[];
  for (const place of undone) {
    const standIn = playerFor(db, { name: freeName(db, FORMER_PLAYER, 1) });
    deletePlayer(db, standIn);
    db.run('UPDATE seats SET player = :standIn WHERE game = :game AND seat = :seat', {
      ...place,
      standIn,
    });
  }
}

/** The row stays without the name, since opponents' records and replays need somebody there. */
export function deletePlayer(db: Connection, id: number): void {
  requirePlayer(db, id);
  setName(db, id, freeName(db, FORMER_PLAYER, id));
  db.run("UPDATE players SET kind = 'deleted' WHERE id = :id", { id });
}

function setName(db: Connection, id: number, name: string): void {
  db.run(
    'UPDATE players SET name = :name, name_key = :nameKey, search_key = :searchKey WHERE id = :id',
    { id, ...nameColumns(name) },
  );
}
