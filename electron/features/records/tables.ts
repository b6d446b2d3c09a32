// Keeps the games on the tables in step with a change to the records.
import { nameKey } from '../../core/game/setup.ts';
import { listHappenings, storedGameOf, type Sitting } from '../tables/game-in-play.ts';
import type { Table } from '../tables/table.ts';
import type { Venue } from '../../app/app.ts';

/** The tables whose game has this player in it, or had until an undo. */
export function tablesSeating(venue: Venue, name: string): Table[] {
  return venue.tables.filter(
    ({ live }) => live && namesIn(live).some((other) => nameKey(other) === nameKey(name)),
  );
}

function namesIn({ header, latest }: Sitting): string[] {
  const latecomers = listHappenings(latest).flatMap(({ event }) =>
    event.type === 'join' ? event.name : [],
  );
  return [...header.setup.seats.map(({ name }) => name), ...latecomers];
}

/** Sets the table's own game up again, with its names passed through `rename`. */
export function reseat(table: Table, sitting: Sitting, rename = (name: string) => name): void {
  const { header, referee } = sitting;
  const seats = header.setup.seats.map((seat) => ({ ...seat, name: rename(seat.name) }));
  const { events, times } = storedGameOf(sitting);
  table.resume({
    game: { ...header, setup: { ...header.setup, seats } },
    events: events.map((event) =>
      event.type === 'join' ? { ...event, name: rename(event.name) } : event,
    ),
    times,
    boxMovedOn: referee.seen === null,
  });
}
