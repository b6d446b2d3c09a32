// Renaming, merging and deleting. Everything else knows a player by id, and follows by itself.
import { tidyName, type PlayerId } from '../../core/game/players.ts';
import { Refusal } from '../../core/game/refusal.ts';
import type { Namesake } from '../../database/queries.ts';
import type { Storage } from '../../database/storage.ts';
import type { Players } from '../players/players.ts';
import { isSeated } from '../tables/scorer.ts';
import type { Table } from '../tables/table.ts';
import type { Tables } from '../tables/tables.ts';
import type { TournamentRepository } from '../tournaments/repository.ts';

export interface PlayerNeeds {
  readonly storage: Storage;
  readonly tables: Tables;
  readonly players: Players;
  readonly tournaments: Pick<TournamentRepository, 'unfinishedWith'>;
}

/** If others have that name, it returns them and renames nobody, unless they are to be kept apart. */
export async function renamePlayer(
  needs: PlayerNeeds,
  id: PlayerId,
  typed: string,
  keepApart = false,
): Promise<Namesake[]> {
  const { storage, tables, players } = needs;
  const name = tidyName(typed);
  await tables.save();
  const known = players.named(name);
  const others = known.map((player) => player.id);
  const namesakes =
    keepApart || others.includes(id) ? [] : await storage.reader.describePlayers(others);
  if (namesakes.length > 0) {
    return Promise.all(
      namesakes.map(async (other) => {
        const stored = await storage.reader.sharedBy(id, other.id);
        return { ...other, shared: stored ?? (tableOfBoth(needs, id, other.id) ? 'game' : null) };
      }),
    );
  }
  // The number of a label is never stored.
  await storage.writer.renamePlayer(id, known[0]?.plainName ?? name);
  // A name that was typed for a game that never began must not take the label.
  await players.load();
  players.forgetUnstored(others);
  await players.announceChange();
  return [];
}

export async function mergePlayer(
  needs: PlayerNeeds,
  from: PlayerId,
  into: PlayerId,
): Promise<void> {
  const { storage, tables, players } = needs;
  await tables.save();
  const shared = tableOfBoth(needs, from, into);
  if (shared && from !== into) {
    const both = `${players.nameOf(from)} and ${players.nameOf(into)}`;
    throw new Refusal(
      `${both} are both in the game at ${shared.name}, so they cannot be one person.`,
    );
  }
  await storage.writer.mergePlayers(from, into);
  await players.announceChange();
}

function tableOfBoth({ tables, players }: PlayerNeeds, ...both: PlayerId[]): Table | undefined {
  return tables.all.find((table) => both.every((id) => isSeated(table, players, id)));
}

export async function deletePlayer(needs: PlayerNeeds, id: PlayerId): Promise<void> {
  const { storage, tables, players, tournaments } = needs;
  await tables.save();
  const name = players.nameOf(id);
  const entered = await tournaments.unfinishedWith(id);
  if (entered) {
    throw new Refusal(
      `${name} is entered in the tournament “${entered}”. Remove them from it, or try again when it is finished or deleted.`,
    );
  }
  const busy = tables.all.find((table) => table.playing && isSeated(table, players, id));
  if (busy)
    throw new Refusal(`${name} is in the game at ${busy.name}. Finish or abandon it first.`);
  await storage.writer.deletePlayer(id);
  await players.announceChange();
}
