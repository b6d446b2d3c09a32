// Real databases in folders that last for one test.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openPool } from '../../electron/app/pool.ts';
import type { GameEvent } from '../../electron/core/game/events.ts';
import { presetOrUnnamed } from '../../electron/core/game/rules-title.ts';
import { STANDARD } from '../../electron/core/game/rules.ts';
import { Database } from '../../electron/database/database.ts';
import type { HistoryQuery } from '../../electron/database/queries.ts';
import type { TournamentCommit } from '../../electron/database/tournaments.ts';
import { entryFor, FRIDAY_NIGHT, headerFor } from '../support/journal-entries.ts';

export function tempDir() {
  const dir = mkdtempSync(join(tmpdir(), 'shutbox-store-'));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

export function poolFor(dir: string) {
  const pool = openPool(dir);
  onTestFinished(() => pool.close());
  return pool;
}

export async function open(dir = tempDir(), watcher = {}) {
  const database = await Database.open(dir, poolFor(dir), watcher);
  onTestFinished(() => database.close());
  return database;
}

export function recover(dir: string, backup: string | null) {
  return Database.recover(dir, poolFor(dir), backup);
}

export const scores = (...turns: number[]): GameEvent[] =>
  turns.map((score) => ({ type: 'score', score }));

/** Stores a game in which each player, in order, has one turn with this score. */
export async function play(
  database: Database,
  turns: Record<string, number>,
  options: Parameters<typeof headerFor>[1] = {},
) {
  const game = headerFor(Object.keys(turns), options);
  await database.writer.append(entryFor(game, scores(...Object.values(turns))));
  return game;
}

/** The first command of the tournament "spring", unless `commit` says otherwise. */
export function commitOf(commit: Partial<TournamentCommit>): TournamentCommit {
  const chosenRules = presetOrUnnamed(STANDARD);
  const nothing = { entry: '[]', entered: null, rulings: [], running: true, simulated: false };
  const summary = { name: 'Spring', format: 'swiss', phase: 'entries', entrants: 0, champion: [] };
  return { id: 'spring', from: 0, chosenRules, summary, at: FRIDAY_NIGHT, ...nothing, ...commit };
}

export async function idOf(database: Database, name: string) {
  const { players } = await database.reader.listPlayers({ search: name });
  return players.find((player) => player.name === name)!.id;
}

/** In the largest group. */
export async function statisticsOf(database: Database, name: string) {
  const [group] = await database.reader.ruleGroups();
  return database.reader.playerStatistics(await idOf(database, name), group.id);
}

export async function historyIds(database: Database, query: HistoryQuery = {}) {
  return (await database.reader.history(query)).games.map(({ id }) => id);
}
