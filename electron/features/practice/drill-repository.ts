import * as z from 'zod';
import { drillKind, type DrillAnswer } from '../../api/practice-calls.ts';
import type { DrillProgress } from '../../api/practice-view.ts';
import { nameKey, tidyName } from '../../core/game/setup.ts';
import type { Store } from '../../database/store.ts';
import { JobQueue } from '../../workers/job-queue.ts';
import type { Storage } from '../../database/storage.ts';

const MAX_SETS = 2000;
const MAX_LEARNT = 5000;

/** One player's page, as it is stored. */
const pageSchema = z.object({
  sets: z.array(z.object({ dealtAt: z.int(), kind: drillKind, answered: z.int(), right: z.int() })),
  /** The positions whose last answer was right, and when it was given. The latest is last. */
  learnt: z.array(z.tuple([z.string(), z.int()])),
});
type Page = z.output<typeof pageSchema>;

export async function findPlayerId(store: Store, name: string): Promise<number | undefined> {
  const alike = await store.suggestPlayers(name);
  return alike.find((other) => nameKey(other.name) === nameKey(name))?.id;
}

/**
 * The results of drills. A page goes by the player's number, which outlasts a change of name, or by
 * the name alone until they have played a game.
 */
export class DrillBook {
  readonly #storage: Storage;
  readonly #writes = new JobQueue();

  constructor(storage: Storage) {
    this.#storage = storage;
  }

  /** Oldest first. */
  async progress(player: string): Promise<DrillProgress[]> {
    await this.#writes.settled();
    return (await this.#read(player)).sets;
  }

  async learnt(player: string): Promise<Map<string, number>> {
    await this.#writes.settled();
    return new Map((await this.#read(player)).learnt);
  }

  /** One at a time, since each rewrites the page. */
  record(answer: DrillAnswer): Promise<void> {
    return this.#writes.add(async () => {
      const { store } = this.#storage;
      const { key, byName } = await keysOf(store, answer.player);
      await store.putDocument('drills', key, withAnswer(await this.#read(answer.player), answer));
      if (key !== byName) await store.deleteDocument('drills', byName);
    });
  }

  async #read(player: string): Promise<Page> {
    const { store } = this.#storage;
    const { key, byName } = await keysOf(store, player);
    const stored =
      (await store.getDocument('drills', key)) ?? (await store.getDocument('drills', byName));
    return toPage(stored);
  }
}

export async function mergeDrills(store: Store, from: number, into: number): Promise<void> {
  const merged = toPage(await store.getDocument('drills', keyFor(from)));
  if (merged.sets.length === 0) return;
  const kept = toPage(await store.getDocument('drills', keyFor(into)));
  await store.putDocument('drills', keyFor(into), {
    sets: [...merged.sets, ...kept.sets].sort((a, b) => a.dealtAt - b.dealtAt).slice(-MAX_SETS),
    learnt: [...merged.learnt, ...kept.learnt].sort(([, a], [, b]) => a - b).slice(-MAX_LEARNT),
  });
  await dropDrills(store, from);
}

export function dropDrills(store: Store, player: number): Promise<void> {
  return store.deleteDocument('drills', keyFor(player));
}

function toPage(stored: unknown): Page {
  return pageSchema.parse(stored ?? { sets: [], learnt: [] });
}

function keyFor(player: number): string {
  return `player ${player}`;
}

async function keysOf(store: Store, player: string): Promise<{ key: string; byName: string }> {
  const name = tidyName(player);
  const id = await findPlayerId(store, name);
  const byName = `name ${nameKey(name)}`;
  return { key: id === undefined ? byName : keyFor(id), byName };
}

function withAnswer({ sets, learnt }: Page, { dealtAt, kind, position, right }: DrillAnswer): Page {
  const soFar = sets.find((set) => set.dealtAt === dealtAt) ?? { answered: 0, right: 0 };
  const set = { dealtAt, kind, answered: soFar.answered + 1, right: soFar.right + Number(right) };
  const others = learnt.filter(([other]) => other !== position);
  if (right) others.push([position, Date.now()]);
  return {
    sets: [...sets.filter((other) => other !== soFar), set].slice(-MAX_SETS),
    learnt: others.slice(-MAX_LEARNT),
  };
}
