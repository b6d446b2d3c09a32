// Replacing the saved data: with a backup that the user chose, or to recover from damage.
import type { Remedy, Storage } from '../../database/storage.ts';
import { StoreError } from '../../database/store-error.ts';
import type { Lazy } from '../common/lazy.ts';
import type { Passes } from '../common/passes.ts';
import type { Invitations } from '../invitations/invitations.ts';
import type { Players } from '../players/players.ts';
import type { Tables } from '../tables/tables.ts';
import type { TournamentRepository } from '../tournaments/repository.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';

interface ReplacingNeeds {
  readonly storage: Storage;
  readonly tables: Tables;
  readonly players: Players;
  readonly passes: Passes;
  readonly invitations: Lazy<Invitations>;
  readonly tournaments: Lazy<Tournaments>;
  readonly repository: Pick<TournamentRepository, 'find'>;
  /** Has every feature read the data afresh. */
  readonly reload: () => Promise<void>;
  readonly resumeTournaments: () => Promise<void>;
}

/** The games stay on their tables until the backup is known to be sound. Resolves to where the old data went. */
export function restoreBackup(needs: ReplacingNeeds, path: string): Promise<string> {
  const { storage, tables, players } = needs;
  return whileReplacing(needs, async () => {
    await tables.save();
    let putBack: (() => void)[] = [];
    try {
      const setAside = await storage.restore(path, needs.passes.tokens, async () => {
        // No game may write into the data that replaces its own.
        putBack = tables.withUnlisted.map((table) => table.suspendGame());
        await tables.save();
      });
      putBack = [];
      players.forgetUnstored();
      await useNewData(needs);
      return setAside;
    } finally {
      for (const put of putBack) put();
    }
  });
}

/** The games stay on their tables, and are written into whatever takes the old data's place. */
export function mendStorage(needs: ReplacingNeeds, by: Remedy): Promise<void> {
  const { storage, tables, players } = needs;
  return whileReplacing(needs, async () => {
    await storage.mend(by, needs.passes.tokens);
    const rows = players.carryOver(tables.all.flatMap(({ live }) => live?.mentioned ?? []));
    // If this write fails then so do the games', and their tables say why.
    if (storage.isOpen && rows.length > 0) storage.writer.addPlayers(rows).catch(() => undefined);
    for (const table of tables.withUnlisted) table.saveAgain({ replaces: by !== 'retry' });
    await tables.flush();
    try {
      if (storage.isOpen) await secureTournamentGames(needs);
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      await storage.giveUp(error);
    }
    if (storage.isOpen) await useNewData(needs);
  });
}

/** No tournament or invitation writes while `work` runs, so none can write into data that is not its own. */
async function whileReplacing<Result>(
  { storage, invitations, tournaments, resumeTournaments }: ReplacingNeeds,
  work: () => Promise<Result>,
): Promise<Result> {
  // A second attempt must not resume the tournaments that the first has paused.
  storage.requireSettled();
  try {
    return await storage.whileReplacing(async () => {
      await (await invitations.opened())?.pause();
      await (await tournaments.opened())?.pause();
      return work();
    });
  } finally {
    await resumeTournaments();
    await (await invitations.opened())?.wake();
  }
}

async function useNewData({ tournaments, reload }: ReplacingNeeds): Promise<void> {
  await (await tournaments.opened())?.closeAll();
  await reload();
}

/** The tournaments' tables are about to close, so their games must be on disk by then. */
async function secureTournamentGames({
  storage,
  tables,
  repository,
}: ReplacingNeeds): Promise<void> {
  const inPlay = tables.all.filter(({ live }) => live?.header.tournament);
  const trouble = inPlay.find(({ recorder }) => recorder.trouble)?.recorder.trouble;
  if (trouble) throw new StoreError('unwritable', trouble);
  for (const id of new Set(inPlay.flatMap(({ tournament }) => tournament?.id ?? []))) {
    // If the new data lacks the tournament, this makes ordinary games of its games.
    if (!(await repository.find(id))) await storage.writer.deleteTournament(id);
  }
}
