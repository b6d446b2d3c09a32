// Finding and changing games that are at no table.
import type { GameEvent } from '../../core/game/events.ts';
import type { Game } from '../../core/game/game.ts';
import { Refusal } from '../../core/game/refusal.ts';
import { outcomeOf } from '../../core/game/result.ts';
import {
  canMoveTo,
  requireOutsideTournament,
  requireStored,
  type StoredGame,
} from '../../core/game/stored-game.ts';
import type { Storage } from '../../database/storage.ts';
import type { Table } from './table.ts';
import type { Tables } from './tables.ts';

/** The unfinished game that was played last and can go on a real box, a simulated one, or (null) either. */
export function latestUnfinished(storage: Storage, boxIsReal: boolean | null): Promise<StoredGame> {
  return storage.despiteDamage(() => findLatestUnfinished(storage, boxIsReal));
}

async function findLatestUnfinished(
  { writer }: Storage,
  boxIsReal: boolean | null,
): Promise<StoredGame> {
  const games = [(await writer.newestUnplayedGame()) ?? [], await writer.unfinishedGames()]
    .flat()
    .sort((a, b) => b.lastEventAt - a.lastEventAt);
  const latest = games.find((game) => canMoveTo(game, boxIsReal));
  const stored = latest && (await writer.loadGame(latest.id));
  if (stored) return stored;
  const where =
    boxIsReal !== null && games.length > 0 ? ` on a ${boxIsReal ? 'real' : 'simulated'} box` : '';
  throw new Refusal(`There is no unfinished game${where} to resume.`);
}

/** Refuses a game that is at a table or in a tournament, so that it never has two writers. */
export async function loadIdleGame(
  storage: Storage,
  tables: Tables,
  id: string,
): Promise<StoredGame> {
  await tables.save();
  const stored = requireStored(await storage.writer.loadGame(id));
  requireOutsideTournament(stored.game);
  const busy = tables.withGame(id);
  if (busy) throw new Refusal(`That game is being played at ${busy.name}.`);
  for (const table of tables.all) requireSaved(table, id, 'It cannot be taken up again.');
  return stored;
}

/** No play can change a result that a ruling has set. */
export async function requireUnruled({ reader }: Storage, id: string): Promise<void> {
  if ((await reader.gameSummary(id))?.ruling) {
    throw new Refusal(
      'That game’s result was set by hand. To change it, set its final scores in Records.',
    );
  }
}

/** Refuses a game whose latest play the database rejected: loading it again would lose that play. */
export function requireSaved({ recorder }: Table, game: string, remedy: string): void {
  const rejection = recorder.rejections.get(game);
  if (rejection) throw new Refusal(`Some of the game's play is not saved. ${remedy} ${rejection}`);
}

/** `after` is the game once the event has happened. */
export async function addEvent(
  storage: Storage,
  stored: StoredGame,
  event: GameEvent,
  after: Game,
): Promise<void> {
  const { game, players, lastBox, events } = stored;
  const added = { from: events.length, at: Date.now(), events: [event], ...outcomeOf(after) };
  await storage.writer.append({ game, players, lastBox, ...added });
  storage.emit('records');
}
