// Games worth replaying, put into a data folder before the app opens it.
import { mkdirSync } from 'node:fs';
import { seededRandom } from '../../electron/core/game/dice.ts';
import type { GameEvent } from '../../electron/core/game/events.ts';
import { STANDARD } from '../../electron/core/game/rules.ts';
import type { GameHeader } from '../../electron/core/game/stored-game.ts';
import { dataFolder } from '../../electron/database/data-folder.ts';
import { append } from '../../electron/database/journal.ts';
import { openDatabase } from '../../electron/database/open-database.ts';
import { entryFor, gameOnABox, headerFor } from './journal-entries.ts';

type Scene = [game: GameHeader, events: GameEvent[]];

export async function storeScenes(dataDir: string, ...scenes: Scene[]) {
  mkdirSync(dataDir, { recursive: true });
  const db = await openDatabase(dataFolder(dataDir));
  for (const [game, events] of scenes) append(db, entryFor(game, events));
  db.close();
}

export const turns = (...scores: number[]): GameEvent[] =>
  scores.map((score) => ({ type: 'score', score }));

/** The first player ends on 35 after a void roll and an undo, and the second wins with 7. */
export function dispute(names: [string, string], startedAt = Date.now()): Scene {
  const events: GameEvent[] = [
    { type: 'roll', dice: [3, 5] },
    { type: 'void', dice: [6, 6], reason: 'move-unfinished' },
    { type: 'move', tiles: 0b10100 },
    { type: 'roll', dice: [6, 1] },
    { type: 'undo' },
    { type: 'hinted' },
    { type: 'roll', dice: [1, 1] },
    { type: 'move', tiles: 0b10 },
    { type: 'roll', dice: [1, 2] },
    { type: 'score', score: 7 },
  ];
  return [headerFor(names, { startedAt }), events];
}

/** As long as the rules allow: 64 players and 25 rounds. */
export function marathon(startedAt: number): Scene {
  const names = Array.from({ length: 64 }, (_, seat) => `Regular ${seat + 1}`);
  const rules = { ...STANDARD, rounds: 25, shut: 'scores-zero' } as const;
  const game = headerFor(names, { rules, startedAt });
  return [game, gameOnABox(game.setup, seededRandom(2))];
}
