// Replaces a game's official result. Its play stays as it was recorded.
import type { GameEvent } from '../core/game/events.ts';
import { outcomeOf } from '../core/game/result.ts';
import { officialResult, type OfficialResult, type Ruling } from '../core/game/ruling.ts';
import type { StoredGame } from '../core/game/stored-game.ts';
import { applyEvent, replay } from '../core/game/timeline.ts';
import type { Connection } from './connection.ts';
import { loadGame } from './game-rows.ts';
import { append, beginsGame, deleteGame, findGame } from './journal.ts';
import { clearResult, replaceResult } from './result-rows.ts';
import { placeLatecomers } from './seats.ts';

export function applyRuling(db: Connection, uuid: string, ruling: Ruling, now: number): void {
  const [row, stored] = [findGame(db, uuid), loadGame(db, uuid)];
  if (!row || !stored) return;
  const { setup } = stored.game;
  // Anyone who joined after an earlier ruling was left out of its result.
  clearResult(db, row.id);
  placeLatecomers(db, row.id, setup);
  if (ruling.kind === 'in-play') {
    reopen(db, row.id, stored, now);
  } else if (ruling.kind !== 'scores' && stored.events.length === 0) {
    // Typed scores that no longer count leave nothing to keep.
    deleteGame(db, uuid);
  } else {
    const official = officialResult(replay(setup, stored.events), ruling);
    storeOfficial(db, row.id, stored.events, official, now);
  }
}

export function storeOfficial(
  db: Connection,
  game: number,
  events: readonly GameEvent[],
  { result, mark }: OfficialResult,
  now: number,
): void {
  // A game that is annulled before its first play stays out of the history.
  const played = Number(result?.ending !== 'abandoned' || events.some(beginsGame));
  db.run('UPDATE games SET played = :played WHERE id = :game', { game, played });
  // Outside a tournament, a result that agrees with the play follows the play again.
  const inDraw = db.value('SELECT tournament FROM games WHERE id = :game', { game }) !== null;
  replaceResult(db, game, result, mark ?? (inDraw ? 'confirmed' : null), now);
}

/** The organiser has taken back the play that ended the game. */
function reopen(
  db: Connection,
  game: number,
  { events: played, ...stored }: StoredGame,
  at: number,
): void {
  replaceResult(db, game, null, null, at);
  db.run('UPDATE games SET late_corrections = 0 WHERE id = :game', { game });
  const events: GameEvent[] = [];
  // A correction that was made after the end is one more step to take back.
  let timeline = replay(stored.game.setup, played);
  while (timeline.game.phase.kind === 'over') {
    timeline = applyEvent(timeline, { type: 'undo' });
    events.push({ type: 'undo' });
  }
  append(db, { ...stored, from: played.length, at, events, ...outcomeOf(timeline.game) });
}
