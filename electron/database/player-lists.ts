// Which players are listed, and how a search finds them.
import type { PlayerId } from '../core/game/players.ts';
import type { Connection } from './connection.ts';
import { HAS_DRILLS } from './drills.ts';
import { IS_PRESENT, labeller, NAME_MATCHES, searchValues } from './labels.ts';
import { pageSize } from './page-size.ts';
import type { PlayerDescription, PlayerListing, PlayerPage, PlayerQuery } from './queries.ts';
import { ALL_TIME } from './tallies.ts';

const MAX_SUGGESTIONS = 8;

/** Not someone whose only trace is a joining that was undone, or an entry that was removed. */
export const IS_LISTED = `(
  EXISTS (SELECT 1 FROM seats WHERE player = players.id AND position IS NOT NULL)
  OR EXISTS (SELECT 1 FROM entrants WHERE player = players.id)
  OR ${HAS_DRILLS})`;

const MATCHING_PEOPLE = `players WHERE kind = 'person' AND ${NAME_MATCHES} AND ${IS_LISTED}`;
const LAST_SEEN = '(SELECT max(started_at) FROM seats WHERE player = id)';
const LISTING = `id, name, ${LAST_SEEN} AS lastSeenAt,
  (SELECT total(games) FROM tallies WHERE player = id AND month = ${ALL_TIME}) AS games`;

/** A few people with a word of their name that starts so, those seen last first. */
export function suggestPlayers(db: Connection, prefix: string): PlayerListing[] {
  const players = db.rows(
    `SELECT ${LISTING} FROM (SELECT * FROM ${MATCHING_PEOPLE}
       ORDER BY search_key = :search DESC, ${LAST_SEEN} DESC, search_key LIMIT ${MAX_SUGGESTIONS})
     ORDER BY search_key = :search DESC, lastSeenAt DESC, search_key`,
    searchValues(db, prefix),
  ) as PlayerListing[];
  return players.map(labeller(db));
}

/** In alphabetical order. */
export function listPlayers(db: Connection, query: PlayerQuery): PlayerPage {
  const values = {
    ...searchValues(db, query.search),
    limit: pageSize(query.limit, 100),
    offset: query.offset ?? 0,
  };
  const players = db.rows(
    `SELECT ${LISTING}
     FROM (SELECT * FROM ${MATCHING_PEOPLE} ORDER BY search_key, id LIMIT :limit OFFSET :offset)
     ORDER BY search_key, id`,
    values,
  ) as PlayerListing[];
  const total = db.value(`SELECT count(*) FROM ${MATCHING_PEOPLE}`, values) as number;
  return { players: players.map(labeller(db)), total };
}

/** Those of them who are listed. With `outside`, it leaves that tournament and its games out. */
export function describePlayers(
  db: Connection,
  ids: readonly PlayerId[],
  outside?: string,
): PlayerDescription[] {
  const rows = db.rows(
    `SELECT ${LISTING}, ${HAS_DRILLS} AS drills FROM players
     WHERE id IN (SELECT value FROM json_each(:ids)) AND ${IS_PRESENT} AND ${IS_LISTED}`,
    { ids: JSON.stringify(ids) },
  ) as (PlayerListing & { drills: number })[];
  return rows.map(labeller(db)).map(({ drills, ...player }) => ({
    ...player,
    ...(outside !== undefined && gamesOutside(db, player.id, outside)),
    tournaments: tournamentsOf(db, player.id).filter((id) => id !== outside),
    hasDrills: drills === 1,
  }));
}

function gamesOutside(
  db: Connection,
  player: PlayerId,
  tournament: string,
): Pick<PlayerListing, 'games' | 'lastSeenAt'> {
  return db.row(
    `SELECT count(month) AS games, max(seats.started_at) AS lastSeenAt
     FROM seats CROSS JOIN games ON id = game
     WHERE player = :player AND position IS NOT NULL AND tournament IS NOT :tournament`,
    { player, tournament },
  ) as PlayerListing;
}

export function tournamentsOf(db: Connection, player: PlayerId): string[] {
  const rows = db.rows('SELECT tournament FROM entrants WHERE player = :player', { player });
  return (rows as { tournament: string }[]).map(({ tournament }) => tournament);
}
