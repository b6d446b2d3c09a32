// The way out of data that cannot be opened, or that turns out to be damaged in the middle of play.
import { StoreError } from '../../database/store-error.ts';
import type { Remedy } from '../../database/storage.ts';
import { readCard } from '../tournaments/repository.ts';
import type { Venue } from '../../app/app.ts';

/** The games stay on their tables, and are written into whatever takes the old data's place. */
export async function mendStorage(venue: Venue, by: Remedy): Promise<void> {
  const { storage } = venue;
  await storage.whileReplacing(async () => {
    await storage.mend(by);
    for (const table of venue.tables) table.saveAgain({ replaces: by !== 'retry' });
    await venue.flush();
    try {
      if (storage.isOpen) await secureTournamentGames(venue);
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      await storage.giveUp(error);
    }
    if (storage.isOpen) await venue.load();
    else venue.views.publish('storage', storage.view);
  });
}

/** Loading takes the tournaments' tables away, so unlike the home table they cannot catch up later. */
async function secureTournamentGames({ tables, storage: { store } }: Venue): Promise<void> {
  const tournaments = new Set<string>();
  for (const { live, recorder } of tables) {
    if (!live?.header.tournament) continue;
    if (recorder.trouble) throw new StoreError('unwritable', recorder.trouble);
    tournaments.add(live.header.tournament);
  }
  for (const id of tournaments) if (!(await readCard(store, id))) await store.releaseGames(id);
}
