// The way out of data that cannot be opened, or that turns out to be damaged in the middle of play.
import { resultOf } from '../../store/result.ts';
import type { Store } from '../../store/store.ts';
import { listHappenings, type Sitting } from '../sitting.ts';
import type { Remedy } from '../storage.ts';
import type { Venue } from '../venue.ts';

/** The games stay on their tables, and are written into whatever takes the old data's place. */
export async function mendStorage(venue: Venue, by: Remedy): Promise<void> {
  const { storage } = venue;
  await storage.whileReplacing(async () => {
    await storage.mend(by);
    if (!storage.isOpen) {
      venue.views.publish('storage', storage.view);
      return;
    }
    // These are asked for before any table tries again, so that its writes then repeat them.
    const writes = venue.tables.flatMap(({ live }) =>
      live ? storeWhole(storage.store, live) : [],
    );
    await Promise.all([...writes, venue.load()]);
  });
  await venue.flush();
}

function storeWhole(store: Store, { header: game, latest }: Sitting): Promise<void>[] {
  return [
    store.deleteGame(game.id),
    store.append({ game, from: 0, at: game.startedAt, events: [], result: null }),
    ...listHappenings(latest).map(({ event, at, after }, from) =>
      store.append({ game, from, at, events: [event], result: resultOf(after.game) }),
    ),
  ];
}
