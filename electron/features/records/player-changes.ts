// Renaming, merging and deleting. Everything else knows a player by id, and follows by itself.
import { tidyName, type PlayerId } from '../../core/game/players.ts';
import { Refusal } from '../../core/game/refusal.ts';
import { joinWords } from '../../core/game/words.ts';
import type { PlayerListing } from '../../database/queries.ts';
import type { Storage } from '../../database/storage.ts';
import type { Players } from '../players/players.ts';
import { isSeated } from '../tables/scorer.ts';
import type { Tables } from '../tables/tables.ts';
import { namesOf } from '../tables/views/names.ts';
import type { TournamentRepository } from '../tournaments/repository.ts';

export interface PlayerNeeds {
  readonly storage: Storage;
  readonly tables: Tables;
  readonly players: Players;
  readonly tournaments: Pick<TournamentRepository, 'unfinishedWith'>;
}

/** If others have that name, it returns them and renames nobody, unless they are to be kept apart. */
export async function renamePlayer(
  { storage, tables, players }: PlayerNeeds,
  id: PlayerId,
  typed: string,
  keepApart = false,
): Promise<PlayerListing[]> {
  const name = tidyName(typed);
  await tables.save();
  const others = players.named(name).map((player) => player.id);
  const namesakes =
    keepApart || others.includes(id) ? [] : await storage.reader.describePlayers(others);
  if (namesakes.length > 0) return namesakes;
  await storage.writer.renamePlayer(id, name);
  await players.announceChange();
  return [];
}

export async function mergePlayer(
  { storage, tables, players }: PlayerNeeds,
  from: PlayerId,
  into: PlayerId,
): Promise<void> {
  await tables.save();
  const shared = tables.all.find((table) =>
    [from, into].every((id) => isSeated(table, players, id)),
  );
  if (shared && from !== into) {
    const both = joinWords(namesOf(players.withNames([from, into])));
    throw new Refusal(
      `${both} are both in the game at ${shared.name}, so they cannot be one person.`,
    );
  }
  await storage.writer.mergePlayers(from, into);
  await players.announceChange();
}

export async function deletePlayer(needs: PlayerNeeds, id: PlayerId): Promise<void> {
  const { storage, tables, players, tournaments } = needs;
  await tables.save();
  const name = players.labels([id])(id);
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
