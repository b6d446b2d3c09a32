// A game's events. In play each is a row, which is quickest to add; at the end they are packed
// into one compressed value, a fraction of the size. Any that come later are rows again.
import { deflateSync, inflateSync } from 'node:zlib';
import type { GameEvent } from '../core/game/events.ts';
import type { PlayerId } from '../core/game/players.ts';
import { intact } from './checksums.ts';
import type { Connection } from './connection.ts';

/** A latecomer is stored by seat, so that a merge need not rewrite any events. */
export type StoredEvent =
  Exclude<GameEvent, { type: 'join' }> | { readonly type: 'join'; readonly seat: number };

export interface EventList {
  readonly events: StoredEvent[];
  readonly times: number[];
}

/** A preset dictionary, which lets zlib compress short games well. It is part of the format: never edit it. */
const dictionary = Buffer.from(
  '{"type":"undo"},{"type":"score","score":1},{"type":"void","dice":[1,2],"reason":"tiles-wrong"},' +
    '{"gaps":[0,0],"events":[{"type":"seen","box":"","boot":1,"roll":1,"dice":[6,5]},' +
    '{"type":"roll","dice":[3,4]},{"type":"move","tiles":128},{"type":"roll","dice":[2,1]}]}',
);

const READ_PACKED = `SELECT data FROM packed_events WHERE game = :game AND ${intact('packed_events')}`;
const READ_ROWS = `SELECT at, event FROM events WHERE game = :game AND ${intact('events')} ORDER BY seq`;

export function addEvent(
  db: Connection,
  game: number,
  seq: number,
  at: number,
  event: StoredEvent,
): void {
  db.run('INSERT INTO events VALUES (:game, :seq, :at, :event)', {
    game,
    seq,
    at,
    event: JSON.stringify(event),
  });
}

export function countEvents(db: Connection, game: number): number {
  return db.value(
    `SELECT coalesce(
       (SELECT max(seq) + 1 FROM events WHERE game = :game),
       (SELECT count FROM packed_events WHERE game = :game),
       0)`,
    { game },
  ) as number;
}

export function readEvents(db: Connection, game: number): EventList {
  const packed = db.value(READ_PACKED, { game });
  const list = packed instanceof Uint8Array ? unpack(packed) : { events: [], times: [] };
  const rows = db.rows(READ_ROWS, { game });
  for (const { at, event } of rows as { at: number; event: string }[]) {
    list.events.push(JSON.parse(event) as StoredEvent);
    list.times.push(at);
  }
  return list;
}

export function packEvents(db: Connection, game: number): void {
  const { events, times } = readEvents(db, game);
  const gaps = times.map((time, index) => time - (times[index - 1] ?? 0));
  db.run('INSERT OR REPLACE INTO packed_events VALUES (:game, :count, :data)', {
    game,
    count: events.length,
    data: deflateSync(JSON.stringify({ gaps, events }), { dictionary }),
  });
  db.run('DELETE FROM events WHERE game = :game', { game });
}

export function withIds(
  events: readonly StoredEvent[],
  idAt: (seat: number) => PlayerId,
): GameEvent[] {
  return events.map((event) =>
    event.type === 'join' ? { type: 'join', id: idAt(event.seat) } : event,
  );
}

export function unpack(data: Uint8Array): EventList {
  // Most games fit in this. Making zlib's usual 16 KB for each takes longer than the unpacking.
  const text = inflateSync(data, { dictionary, chunkSize: 2048 }).toString();
  const { gaps, events } = JSON.parse(text) as { gaps: number[]; events: StoredEvent[] };
  let time = 0;
  return { events, times: gaps.map((gap) => (time += gap)) };
}
