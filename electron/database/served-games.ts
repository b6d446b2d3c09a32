// Anyone can play on `shutbox serve`, so only its latest games are kept.
import type { PlayerId } from '../core/game/players.ts';
import type { Connection } from './connection.ts';
import { SERVED_GAME } from './document-kinds.ts';
import { deleteDocument, getDocument, putDocument } from './documents.ts';
import { deleteGame } from './journal.ts';
import { dropUnusedPlayers } from './players.ts';
import { dropEmptyTallies } from './tallies.ts';

/** Keys are text, and sort as numbers only at one length. */
const keyOf = (number: number): string => String(number).padStart(15, '0');

/** Lists a game whose invitation has done with it, and deletes any that are not among the last `kept`. */
export function retireServedGame(db: Connection, uuid: string, kept: number): void {
  const kind = SERVED_GAME;
  const last = db.value('SELECT max(key) FROM documents WHERE kind = :kind', { kind });
  const number = Number(last) + 1;
  putDocument(db, kind, keyOf(number), uuid);
  const old = db.rows('SELECT key FROM documents WHERE kind = :kind AND key <= :upTo', {
    kind,
    upTo: keyOf(Math.max(0, number - kept)),
  }) as { key: string }[];
  for (const { key } of old) {
    deleteWithPlayers(db, String(getDocument(db, kind, key)));
    deleteDocument(db, kind, key);
  }
}

function deleteWithPlayers(db: Connection, uuid: string): void {
  const seats = db.rows(
    'SELECT player, games.rule_group FROM games JOIN seats ON game = id WHERE uuid = :uuid',
    { uuid },
  ) as { player: PlayerId; rule_group: number }[];
  if (!seats[0]) return;
  const players = seats.map(({ player }) => player);
  deleteGame(db, uuid);
  dropEmptyTallies(db, seats[0].rule_group, players);
  dropUnusedPlayers(db, players);
}
