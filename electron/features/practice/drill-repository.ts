import * as z from 'zod';
import { drillKind, type DrillAnswer } from '../../api/practice-calls.ts';
import type { PlayerId } from '../../core/game/players.ts';
import type { Storage } from '../../database/storage.ts';
import { JobQueue } from '../../workers/job-queue.ts';

const MAX_SETS = 2000;
const MAX_LEARNT = 5000;

/** One player's page, as it is stored. */
const pageSchema = z.object({
  sets: z.array(z.object({ dealtAt: z.int(), kind: drillKind, answered: z.int(), right: z.int() })),
  /** The positions whose last answer was right, and when it was given. The latest is last. */
  learnt: z.array(z.tuple([z.string(), z.int()])),
});
type Page = z.output<typeof pageSchema>;

/** The results of drills: a page for each player. */
export class DrillRepository {
  readonly #storage: Storage;
  /** One at a time, since each rewrites a page. */
  readonly #jobs = new JobQueue();

  constructor(storage: Storage) {
    this.#storage = storage;
  }

  page(player: PlayerId): Promise<Page> {
    return this.#jobs.add(() => this.#read(player));
  }

  record(player: PlayerId, answer: DrillAnswer): Promise<void> {
    return this.#jobs.add(async () =>
      this.#write(player, withAnswer(await this.#read(player), answer)),
    );
  }

  merge(from: PlayerId, into: PlayerId): Promise<void> {
    return this.#jobs.add(async () => {
      const [merged, kept] = await Promise.all([this.#read(from), this.#read(into)]);
      if (merged.sets.length === 0) return;
      await this.#write(into, {
        sets: [...merged.sets, ...kept.sets].sort((a, b) => a.dealtAt - b.dealtAt).slice(-MAX_SETS),
        learnt: [...merged.learnt, ...kept.learnt].sort(([, a], [, b]) => a - b).slice(-MAX_LEARNT),
      });
      await this.delete(from);
    });
  }

  delete(player: PlayerId): Promise<void> {
    return this.#storage.writer.deleteDocument('drills', `player ${player}`);
  }

  async #read(player: PlayerId): Promise<Page> {
    const stored = await this.#storage.writer.getDocument('drills', `player ${player}`);
    return pageSchema.parse(stored ?? { sets: [], learnt: [] });
  }

  #write(player: PlayerId, page: Page): Promise<void> {
    return this.#storage.writer.putDocument('drills', `player ${player}`, page);
  }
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
