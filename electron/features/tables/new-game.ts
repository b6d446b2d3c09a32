import { randomUUID } from 'node:crypto';
import type { Note } from '../../core/game/events.ts';
import { Refusal } from '../../core/game/refusal.ts';
import type { GameHeader, StoredGame } from '../../core/game/stored-game.ts';
import type { Reading } from '../../core/referee/reading.ts';
import type { Box } from '../../devices/box.ts';

export type NewGame = Pick<GameHeader, 'setup' | 'chosenRules'> &
  Partial<Pick<GameHeader, 'id' | 'practice'>> & {
    /** What is so from the very start. */
    readonly notes?: readonly Note[];
    /** From walk-up: a reading from before the throw that starts the game, so that the throw counts. */
    readonly heardFirst?: Reading;
  };

/** The game as it is first stored, on this box. */
export function beginGame(
  { id = randomUUID(), practice = false, notes = [], setup, chosenRules }: NewGame,
  box: Box,
  tournament: string | null,
): StoredGame {
  const { source } = box;
  if (!source) throw new Refusal('Choose a box first.');
  return {
    game: { id, setup, chosenRules, source, practice, tournament, startedAt: Date.now() },
    events: notes,
    times: [],
    players: [],
    // A wired box is known only once it has answered.
    lastBox: { source, id: box.countsRollsWhileClosed ? null : (box.id ?? null) },
  };
}
