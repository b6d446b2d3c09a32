// Replacing the saved data: with a backup that the user chose, or to recover from damage.
import type { Remedy, Storage } from '../../database/storage.ts';
import { StoreError } from '../../database/store-error.ts';
import type { Players } from '../players/players.ts';
import type { Tables } from '../tables/tables.ts';
import type { TournamentRepository } from '../tournaments/repository.ts';

interface ReplacingNeeds {
  readonly storage: Storage;
  readonly tables: Tables;
  readonly players: Players;
  readonly tournaments: Pick<TournamentRepository, 'find'>;
  /** Has every feature read the data afresh. */
  readonly reload: () => Promise<void>;
}

/** The games stay on their tables until the backup is known to be sound. Resolves to where the old data went. */
export function restoreBackup(
  { storage, tables, players, reload }: ReplacingNeeds,
  path: string,
): Promise<string> {
  return storage.whileReplacing(async () => {
    await tables.save();
    let putBack: (() => void)[] = [];
    try {
      const setAside = await storage.restore(path, async () => {
        // No game may write into the data that replaces its own.
        putBack = tables.all.map((table) => table.lift());
        await tables.save();
      });
      putBack = [];
      players.forgetUnstored();
      await reload();
      return setAside;
    } finally {
      for (const put of putBack) put();
    }
  });
}

/** The games stay on their tables, and are written into whatever takes the old data's place. */
export function mendStorage(needs: ReplacingNeeds, by: Remedy): Promise<void> {
  const { storage, tables, players } = needs;
  return storage.whileReplacing(async () => {
    await storage.mend(by);
    const rows = players.carryOver(tables.all.flatMap(({ live }) => live?.mentioned ?? []));
    // If this write fails then so do the games', and their tables say why.
    if (storage.isOpen && rows.length > 0) storage.writer.addPlayers(rows).catch(() => undefined);
    for (const table of tables.all) table.saveAgain({ replaces: by !== 'retry' });
    await tables.flush();
    try {
      if (storage.isOpen) await secureTournamentGames(needs);
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      await storage.giveUp(error);
    }
    if (storage.isOpen) await needs.reload();
  });
}

/** Reloading closes the tournaments' tables, so their games must be on disk by then. */
async function secureTournamentGames({
  storage,
  tables,
  tournaments,
}: ReplacingNeeds): Promise<void> {
  const inPlay = tables.all.filter(({ live }) => live?.header.tournament);
  const trouble = inPlay.find(({ recorder }) => recorder.trouble)?.recorder.trouble;
  if (trouble) throw new StoreError('unwritable', trouble);
  for (const id of new Set(inPlay.flatMap(({ tournament }) => tournament?.id ?? []))) {
    // If the new data lacks the tournament, this makes ordinary games of its games.
    if (!(await tournaments.find(id))) await storage.writer.deleteTournament(id);
  }
}
