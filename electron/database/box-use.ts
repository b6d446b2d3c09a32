// Which game listened to each wired box last. A resumed game must not take another game's rolls.
import { isWired, lastBox } from '../api/box-ids.ts';
import type { GameEvent } from '../core/game/events.ts';
import type { Connection } from './connection.ts';
import { getDocument, putDocument } from './documents.ts';
import type { GameHeader } from './queries.ts';

const KIND = 'last-game-on-box';

export function noteBoxUse(db: Connection, game: GameHeader, events: readonly GameEvent[]): void {
  const heard = events.filter((event) => event.type === 'seen').map(({ box }) => box);
  for (const box of new Set(heard.filter(isWired))) {
    if (getDocument(db, KIND, box) !== game.id) putDocument(db, KIND, box, game.id);
  }
}

export function boxMovedOn(db: Connection, game: string, events: readonly GameEvent[]): boolean {
  const box = lastBox(events);
  return isWired(box) && (getDocument(db, KIND, box) ?? game) !== game;
}
