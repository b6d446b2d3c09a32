// Real stores in folders that last for one test.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { GameEvent } from '../../electron/core/game/events.ts';
import { openStore, type Store } from '../../electron/database/store.ts';
import { entryFor, headerFor } from '../support/journal-entries.ts';

// Each store starts threads from source; with a cache they strip its types only once.
process.env.NODE_COMPILE_CACHE ??= join(tmpdir(), 'node-compile-cache');

export function tempDir() {
  const dir = mkdtempSync(join(tmpdir(), 'shutbox-store-'));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

export async function open(dir = tempDir()) {
  const store = await openStore(dir);
  onTestFinished(() => store.close());
  return store;
}

export const scores = (...turns: number[]): GameEvent[] =>
  turns.map((score) => ({ type: 'score', score }));

/** Stores a game in which each player, in order, has one turn with this score. */
export async function play(
  store: Store,
  turns: Record<string, number>,
  options: Parameters<typeof headerFor>[1] = {},
) {
  const game = headerFor(Object.keys(turns), options);
  await store.append(entryFor(game, scores(...Object.values(turns))));
  return game;
}

export async function idOf(store: Store, name: string) {
  const { players } = await store.listPlayers({ search: name });
  return players.find((player) => player.name === name)!.id;
}

/** In the largest group. */
export async function statisticsOf(store: Store, name: string) {
  const [group] = await store.ruleGroups();
  return store.playerStatistics(await idOf(store, name), group.id);
}

export async function historyIds(store: Store, query: Parameters<Store['history']>[0] = {}) {
  return (await store.history(query)).games.map(({ id }) => id);
}
