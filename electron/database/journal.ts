// Writes games. An ordinary roll changes nothing but its own row of `events`.
import { isNote, type GameEvent } from '../core/game/events.ts';
import type { GameEnding } from '../core/game/game.ts';
import { applyEvent, startTimeline } from '../core/game/timeline.ts';
import { noteBoxUse } from './box-use.ts';
import type { Connection } from './connection.ts';
import { addEvent, countEvents, packEvents, readEvents, type StoredEvent } from './event-rows.ts';
import type { GameHeader, JournalEntry, StoredGame } from './queries.ts';
import { clearResult, storeResult } from './result-rows.ts';
import { resultOf } from '../core/game/result.ts';
import { groupFor } from './rule-groups.ts';
import { addLatecomer, addSeat, countSeats, placeLatecomers } from './seats.ts';
import { unstored } from './sequence.ts';
import { tallyGame } from './tallies.ts';

interface GameRow {
  readonly id: number;
  readonly played: number;
  readonly ending: GameEnding | null;
}

export function append(db: Connection, entry: JournalEntry): void {
  const { game: header, from, result } = entry;
  const { id, played, ending } = findGame(db, header.id) ?? addGame(db, header);
  const at = Math.round(entry.at);

  const length = countEvents(db, id);
  const stored = { name: `Game ${header.id}`, length, read: () => readEvents(db, id).events };
  const events = unstored(stored, from, entry.events, withoutJoiner);
  // A late retry says nothing about how the game stands now.
  if (from + entry.events.length < length) return;

  // A stored result stands until the plays change, whatever a later version makes of them.
  const staged = events.find((event) => event.type === 'staged');
  const resultStands = ending !== null && result !== null && events.every(isNote) && !staged;
  if (ending !== null && !resultStands) clearResult(db, id);

  for (const [index, event] of events.entries()) {
    addEvent(db, id, length + index, at, toStored(db, id, header, event));
  }
  noteBoxUse(db, header, events);
  if (events.some(maySeatOrUnseat) && countSeats(db, id) > header.setup.seats.length) {
    placeLatecomers(db, id, header.setup);
  }
  if (!played && events.some(beginsGame)) {
    db.run('UPDATE games SET played = 1 WHERE id = :id', { id });
  }
  if (events.some(({ type }) => type === 'hinted')) {
    db.run('UPDATE games SET hinted = 1 WHERE id = :id', { id });
  }
  if (staged) db.run('UPDATE games SET staged = :how WHERE id = :id', { id, how: staged.how });
  if (result && !resultStands) {
    storeResult(db, id, result, at);
    packEvents(db, id);
  }
}

/** Event by event, so that each keeps its time and the game its first ending. */
export function replaceGame(db: Connection, { game, events, times }: StoredGame): void {
  deleteGame(db, game.id);
  addGame(db, game);
  let timeline = startTimeline(game.setup);
  for (const [from, event] of events.entries()) {
    timeline = applyEvent(timeline, event);
    const at = times[from] ?? game.startedAt;
    append(db, { game, from, at, events: [event], result: resultOf(timeline.game) });
  }
}

export function releaseGames(db: Connection, tournament: string): void {
  db.run('UPDATE games SET tournament = NULL WHERE tournament = :tournament', { tournament });
}

export function deleteGame(db: Connection, uuid: string): void {
  const game = findGame(db, uuid);
  if (!game) return;
  tallyGame(db, game.id, -1);
  db.run('DELETE FROM games WHERE id = :id', { id: game.id });
}

function findGame(db: Connection, uuid: string): GameRow | undefined {
  const sql = 'SELECT id, played, ending FROM games WHERE uuid = :uuid';
  return db.row(sql, { uuid }) as GameRow | undefined;
}

function addGame(db: Connection, header: GameHeader): GameRow {
  const { seats } = header.setup;
  const id = db.insert(
    `INSERT INTO games (uuid, rule_group, source, practice, tournament, started_at, starters)
     VALUES (:uuid, :group, :source, :practice, :tournament, :startedAt, :starters)`,
    {
      uuid: header.id,
      group: groupFor(db, header),
      source: header.source,
      practice: Number(header.practice),
      tournament: header.tournament,
      startedAt: Math.round(header.startedAt),
      starters: seats.length,
    },
  );
  for (const [seat, taker] of seats.entries()) addSeat(db, id, seat, taker);
  return { id, played: 0, ending: null };
}

function toStored(db: Connection, id: number, header: GameHeader, event: GameEvent): StoredEvent {
  if (event.type !== 'join') return event;
  return { type: 'join', seat: addLatecomer(db, id, header.setup, event.name) };
}

/** A latecomer is given by name but stored by seat, so the two cannot be compared. */
function withoutJoiner(event: GameEvent): unknown {
  return event.type === 'join' ? event.type : event;
}

function maySeatOrUnseat({ type }: GameEvent): boolean {
  return type === 'join' || type === 'undo' || type === 'redo';
}

/** A game that is given up before anything happens in it was never played. */
function beginsGame(event: GameEvent): boolean {
  return !isNote(event) && !['abandon', 'undo', 'redo'].includes(event.type);
}
