// Adding, renaming, merging and deleting players. Whatever else is stored refers to them by id.
import {
  nameKey,
  plainNameOf,
  tidyName,
  type PlayerId,
  type PlayerName,
} from '../core/game/players.ts';
import { Refusal } from '../core/game/refusal.ts';
import { searchKey } from '../core/game/search-key.ts';
import type { GivenAnswer } from '../core/solver/drill-results.ts';
import { intact } from './checksums.ts';
import type { Connection } from './connection.ts';
import { addAnswer, deleteDrills, moveDrills } from './drills.ts';
import { IS_PRESENT, labeller } from './labels.ts';
import { IS_LISTED } from './player-lists.ts';
import type { StoredPlayer } from './queries.ts';
import { moveTallies } from './tallies.ts';

const SHARED_GAMES = `
  SELECT one.game FROM seats AS one CROSS JOIN seats AS other ON other.game = one.game
  WHERE one.player = :from AND +other.player = :into
    AND one.position IS NOT NULL AND other.position IS NOT NULL`;
const SHARED_TOURNAMENTS = `
  SELECT 1 FROM entrants AS one JOIN entrants AS other USING (tournament)
  WHERE one.player = :from AND other.player = :into`;

/** SQL for the current id of `:player`. A game or a draw may still hold one that has been merged. */
export const CURRENT_ID = '(SELECT coalesce(merged_into, id) FROM players WHERE id = :player)';

/** With their plain names. */
export function allPlayers(db: Connection): StoredPlayer[] {
  return db.rows(
    `SELECT id, name, kind, merged_into AS mergedInto FROM players WHERE ${intact('players')}`,
  ) as StoredPlayer[];
}

/** Those who are stored already stay as they are. */
export function addPlayers(
  db: Connection,
  players: readonly (PlayerName & Partial<StoredPlayer>)[],
  usualKind = 'person',
): void {
  for (const player of players) {
    const { id, kind = usualKind, mergedInto = null } = player;
    const name = plainNameOf(player);
    db.run('INSERT OR IGNORE INTO players VALUES (:id, :name, :key, :kind, :mergedInto)', {
      id,
      name,
      key: searchKey(name),
      kind,
      mergedInto,
    });
  }
}

/** An answer to a drill can be the first that is stored of a player. */
export function recordDrill(db: Connection, player: PlayerName, answer: GivenAnswer): void {
  addPlayers(db, [player]);
  addAnswer(db, db.value(`SELECT ${CURRENT_ID}`, { player: player.id }) as PlayerId, answer);
}

export function requirePlayer(db: Connection, id: PlayerId): PlayerName {
  const player = db.row(`SELECT id, name FROM players WHERE id = :id AND ${IS_PRESENT}`, { id });
  if (!player) throw new Refusal('That player has been deleted, or merged into another.');
  return labeller(db)(player as PlayerName);
}

export function renamePlayer(db: Connection, id: PlayerId, typed: string): void {
  requirePlayer(db, id);
  const name = tidyName(typed);
  // An unlisted namesake is merged in, or typing this name later could pick them instead.
  const unlisted = db.rows(
    `SELECT id, name FROM players
     WHERE search_key = :key AND id != :id AND ${IS_PRESENT} AND NOT ${IS_LISTED}`,
    { id, key: searchKey(name) },
  ) as PlayerName[];
  for (const other of unlisted) {
    if (nameKey(other.name) === nameKey(name)) mergePlayers(db, other.id, id);
  }
  setName(db, id, name);
}

/** What shows that they are two people, if anything does. */
export function sharedBy(
  db: Connection,
  from: PlayerId,
  into: PlayerId,
): 'tournament' | 'game' | null {
  if (db.value(SHARED_TOURNAMENTS, { from, into })) return 'tournament';
  const played = `${SHARED_GAMES} AND (SELECT played FROM games WHERE id = one.game)`;
  return db.value(played, { from, into }) ? 'game' : null;
}

/** `into` takes over all that was `from`'s, whose row stays only to point there. */
export function mergePlayers(db: Connection, from: PlayerId, into: PlayerId): void {
  const [merged, kept] = [requirePlayer(db, from), requirePlayer(db, into)];
  if (from === into) throw new Refusal('Choose two different players to merge.');
  const pair = { from, into };
  const both = `${merged.name} and ${kept.name}`;
  const shared = sharedBy(db, from, into);
  if (shared === 'tournament') {
    throw new Refusal(
      `${both} were entered in the same tournament, so they cannot be one person. If one was entered by mistake, remove that entry first.`,
    );
  }
  if (shared === 'game') {
    throw new Refusal(
      `${both} were in a game together, so they cannot be one person. If that game was a mistake, delete it first.`,
    );
  }
  db.run(`DELETE FROM games WHERE id IN (${SHARED_GAMES})`, pair);
  moveTallies(db, from, into);
  moveDrills(db, from, into);
  db.run('UPDATE seats SET player = :into WHERE player = :from', pair);
  db.run('UPDATE entrants SET player = :into WHERE player = :from', pair);
  db.run(
    `UPDATE players SET kind = 'merged', merged_into = :into, name = '', search_key = ''
     WHERE id = :from OR merged_into = :from`,
    pair,
  );
}

/** The row stays without the name, since opponents' records and replays refer to it. */
export function deletePlayer(db: Connection, id: PlayerId): void {
  requirePlayer(db, id);
  const number = db.value(
    "SELECT coalesce(max(CAST(substr(name, 15) AS INTEGER)), 0) + 1 FROM players WHERE kind = 'deleted'",
  ) as number;
  setName(db, id, `Former player ${number}`);
  db.run("UPDATE players SET kind = 'deleted' WHERE id = :id", { id });
  deleteDrills(db, id);
}

/** Removes those of them whom nothing refers to any longer. */
export function dropUnusedPlayers(db: Connection, ids: readonly PlayerId[]): void {
  db.run(
    `DELETE FROM players WHERE id IN (SELECT value FROM json_each(:ids))
       AND NOT ${IS_LISTED} AND NOT EXISTS (SELECT 1 FROM seats WHERE player = players.id)`,
    { ids: JSON.stringify(ids) },
  );
}

export function setName(db: Connection, id: PlayerId, name: string): void {
  db.run('UPDATE players SET name = :name, search_key = :key WHERE id = :id', {
    id,
    name,
    key: searchKey(name),
  });
}
