// Writes games. An ordinary roll changes nothing but its own row of `events`.
import { isNote, type GameEvent } from '../core/game/events.ts';
import type { GameEnding } from '../core/game/game.ts';
import type { PlayerName } from '../core/game/players.ts';
import { outcomeOf } from '../core/game/result.ts';
import { rulesKey, sameRules } from '../core/game/rules.ts';
import type { GameHeader, GameSource, StoredGame } from '../core/game/stored-game.ts';
import { changesOf } from '../core/game/timeline.ts';
import { noteBoxUse } from './box-use.ts';
import type { Connection } from './connection.ts';
import { addEvent, countEvents, packEvents, readEvents, type StoredEvent } from './event-rows.ts';
import { gameSummary } from './game-rows.ts';
import type { JournalEntry } from './queries.ts';
import { clearResult, replaceResult, storeResult } from './result-rows.ts';
import { filedUnder, groupFor, isReal } from './rule-groups.ts';
import { addSeat, countSeated, placeLatecomers } from './seats.ts';
import { unstored } from './sequence.ts';
import { tallyGames } from './tallies.ts';

interface GameRow {
  readonly id: number;
  readonly played: number;
  readonly ending: GameEnding | null;
  readonly ruling: string | null;
  readonly source: GameSource;
  readonly box: string | null;
}

/** Events that are stored already are skipped, so a retry is safe. A gap is `OutOfStep`. */
export function append(db: Connection, entry: JournalEntry): void {
  const { game: header, from, result, lastBox, players } = entry;
  const row = findGame(db, header.id) ?? addGame(db, header, players);
  const { id, played, ending } = row;
  const at = Math.round(entry.at);

  const length = countEvents(db, id);
  const stored = { name: `Game ${header.id}`, length, read: () => readEvents(db, id).events };
  const events = unstored(stored, from, entry.events, withoutJoiner);
  // A retry of older events carries an outdated result and box.
  if (from + entry.events.length < length) return;

  // A stored result is replaced only when the plays change, so a newer engine cannot alter it.
  const staged = events.find((event) => event.type === 'staged');
  const unchanged = ending !== null && result !== null && events.every(isNote) && !staged;
  const resultStands = unchanged || row.ruling !== null;
  if (ending !== null && !resultStands) clearResult(db, id);

  for (const [index, event] of events.entries()) {
    addEvent(db, id, length + index, at, toStored(db, id, event, players));
  }
  noteBoxUse(db, entry);
  if (lastBox.source !== row.source || lastBox.id !== row.box) {
    db.run('UPDATE games SET last_source = :source, last_box = :box WHERE id = :id', {
      id,
      source: lastBox.source,
      box: lastBox.id,
    });
  }
  if (row.ruling === null && changesSeating(db, id, events, entry.seated)) {
    placeLatecomers(db, id, header.setup);
  }
  if (!played && events.some(beginsGame)) {
    db.run('UPDATE games SET played = 1 WHERE id = :id', { id });
  }
  if (events.some(({ type }) => type === 'hinted')) {
    db.run('UPDATE games SET hinted = 1 WHERE id = :id', { id });
  }
  if (staged) db.run('UPDATE games SET staged = :how WHERE id = :id', { id, how: staged.how });
  if (ending !== null && !resultStands) countLateCorrections(db, id, result ? events : null);
  if (result && !resultStands) {
    storeResult(db, id, result, at);
    packEvents(db, id);
  }
}

/** Once a game is over, only corrections are made or redone. Null is for a game that is on again. */
function countLateCorrections(
  db: Connection,
  id: number,
  events: readonly GameEvent[] | null,
): void {
  const count = (...types: GameEvent['type'][]): number =>
    events?.filter(({ type }) => types.includes(type)).length ?? 0;
  db.run(
    'UPDATE games SET late_corrections = iif(:over, max(0, late_corrections + :added), 0) WHERE id = :id',
    { id, over: Number(events !== null), added: count('correct', 'redo') - count('undo') },
  );
}

/** Stores a game whole, in the place of whatever has its id. A ruling on it still stands. */
export function replaceGame(
  db: Connection,
  { events, times, studied, ...whole }: StoredGame,
): void {
  const { game, players } = whole;
  const ruling = findGame(db, game.id)?.ruling ?? null;
  const ruled = ruling === null ? null : gameSummary(db, game.id)?.result;
  deleteGame(db, game.id);
  const { id } = addGame(db, game, players);
  // Event by event, so that each keeps its time and the game its first ending.
  let from = 0;
  for (const { event, after } of changesOf(game.setup, events)) {
    const at = times[from] ?? game.startedAt;
    append(db, { ...whole, from: from++, at, events: [event], ...outcomeOf(after.game) });
  }
  if (ruled) {
    clearResult(db, id);
    // Anyone who joined after the ruling has no part in it.
    db.run('UPDATE seats SET position = NULL WHERE game = :id AND position >= :count', {
      id,
      count: ruled.players.length,
    });
    replaceResult(db, id, ruled, ruling, times.at(-1) ?? game.startedAt);
  }
  if (studied) markStudied(db, [game.id]);
}

export function markStudied(db: Connection, games: readonly string[]): void {
  db.run(
    'UPDATE games SET studied = 1 WHERE uuid IN (SELECT value FROM json_each(:games)) AND NOT studied',
    { games: JSON.stringify(games) },
  );
}

export function deleteGame(db: Connection, uuid: string): void {
  const game = findGame(db, uuid);
  if (!game) return;
  tallyGames(db, [game.id], -1);
  db.run('DELETE FROM games WHERE id = :id', { id: game.id });
}

export function findGame(db: Connection, uuid: string): GameRow | undefined {
  return db.row(
    `SELECT id, played, ending, ruling, coalesce(last_source, source) AS source, last_box AS box
     FROM games WHERE uuid = :uuid`,
    { uuid },
  ) as GameRow | undefined;
}

export function addGame(
  db: Connection,
  header: GameHeader,
  players: readonly PlayerName[],
): GameRow {
  const { setup, source } = header;
  const chosenRules = filedUnder(header);
  const id = db.insert(
    `INSERT INTO games
       (uuid, rule_group, rules_name, adapted_rules, source, practice, tournament, started_at, starters)
     VALUES (:uuid, :group, :name, :adapted, :source, :practice, :tournament, :startedAt, :starters)`,
    {
      uuid: header.id,
      group: groupFor(db, chosenRules, isReal(header)),
      name: chosenRules.name,
      adapted: sameRules(setup.rules, chosenRules.rules) ? null : rulesKey(setup.rules),
      source,
      practice: Number(header.practice),
      tournament: header.tournament,
      startedAt: Math.round(header.startedAt),
      starters: setup.seats.length,
    },
  );
  for (const taker of setup.seats) addSeat(db, id, taker, players);
  return { id, played: 0, ending: null, ruling: null, source, box: null };
}

function toStored(
  db: Connection,
  id: number,
  event: GameEvent,
  players: readonly PlayerName[],
): StoredEvent {
  return event.type === 'join' ? { type: 'join', seat: addSeat(db, id, event, players) } : event;
}

/** A `join` arrives with an id and is stored with a seat, so a retry compares only its type. */
function withoutJoiner(event: GameEvent): unknown {
  return event.type === 'join' ? event.type : event;
}

/** Undo and redo take latecomers out and back in order, so the same number means the same players. */
function changesSeating(
  db: Connection,
  id: number,
  events: readonly GameEvent[],
  seated: number,
): boolean {
  const has = (...types: GameEvent['type'][]): boolean =>
    events.some(({ type }) => types.includes(type));
  return has('join') || (has('undo', 'redo') && seated !== countSeated(db, id));
}

/** A game that is given up before anything happens in it was never played. */
export function beginsGame(event: GameEvent): boolean {
  return !isNote(event) && !['abandon', 'undo', 'redo'].includes(event.type);
}
