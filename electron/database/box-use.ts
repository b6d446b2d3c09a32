// Which game listened to each wired box last. A resumed game must not take another game's rolls.
import type { LastBox } from '../core/game/stored-game.ts';
import type { Connection } from './connection.ts';
import { getDocument, putDocument } from './documents.ts';
import type { JournalEntry } from './queries.ts';

const KIND = 'last-game-on-box';

export function noteBoxUse(db: Connection, { game, lastBox: { id }, events }: JournalEntry): void {
  if (id === null || !events.some(({ type }) => type === 'seen')) return;
  if (getDocument(db, KIND, id) !== game.id) putDocument(db, KIND, id, game.id);
}

export function boxMovedOn(db: Connection, game: string, { id }: LastBox): boolean {
  return id !== null && (getDocument(db, KIND, id) ?? game) !== game;
}
