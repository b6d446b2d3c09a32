import type { StoredGame } from '../../core/game/stored-game.ts';
import type { JournalEntry } from '../../database/queries.ts';
import type { Storage } from '../../database/storage.ts';
import { StoreError } from '../../database/store-error.ts';

/** A `StoreError` is worth trying again. Any other means that the write will never be taken. */
export type Journal = Pick<Storage, 'append' | 'replaceGame'>;

export interface Entry extends JournalEntry {
  /** The game up to and with these events, for when they cannot simply be added. */
  readonly whole: () => StoredGame;
  /** Whatever is stored of this game is replaced, not added to. */
  readonly replaces?: boolean;
}

const RETRY_MS = 1000;

interface Waiting<Item> {
  item: Item;
  entry: Entry | null;
  shown: boolean;
}

interface RecorderListener<Item> {
  /** These may now be shown: everything that they depend on is on disk. */
  onRelease(items: Item[]): void;
  onTrouble(): void;
}

/** Holds back what is to be shown, in order, until the events before it are durable. */
export class Recorder<Item> {
  /** Why the last write failed. It is tried again until it works. */
  trouble: string | null = null;
  /** The scorer has chosen to see play that is not yet saved. */
  playingOn = false;
  /** Why the database rejected a game, by its id. Play goes on unsaved, and other games are still written. */
  readonly rejections = new Map<string, string>();

  readonly #journal: Journal;
  readonly #listener: RecorderListener<Item>;
  #queue: Waiting<Item>[] = [];
  #writing: Promise<void> | null = null;
  #retry: NodeJS.Timeout | undefined;

  constructor(journal: Journal, listener: RecorderListener<Item>) {
    this.#journal = journal;
    this.#listener = listener;
  }

  get holding(): boolean {
    return this.#queue.length > 0 && !this.playingOn;
  }

  add(item: Item, entry: Entry | null): void {
    const shown = this.playingOn || (!entry && this.#queue.length === 0);
    if (entry || !shown) this.#queue.push({ item, entry, shown });
    if (entry && !this.trouble) this.#write();
    if (shown) this.#listener.onRelease([item]);
  }

  /** Replaces the last item held back, so that heartbeats don't pile up behind a failed disk. */
  amendLast(change: (item: Item) => Item): void {
    const last = this.#queue.at(-1);
    if (last) last.item = change(last.item);
  }

  playOn(): void {
    if (!this.trouble) return;
    this.playingOn = true;
    this.#release(this.#queue);
  }

  /** Resolves when all is on disk, or when a write has failed. */
  async flush(): Promise<void> {
    this.#write();
    while (this.#writing) await this.#writing;
  }

  async stop(): Promise<void> {
    await this.flush();
    clearTimeout(this.#retry);
  }

  #write(): void {
    if (this.#writing || this.#queue.length === 0) return;
    clearTimeout(this.#retry);
    const batch = [...this.#queue];
    const entries = batch.flatMap(({ entry }) => entry ?? []);
    this.#writing = Promise.all(mergeByGame(entries).map((entry) => this.#store(entry))).then(
      () => this.#written(batch.length),
      (error: unknown) => this.#failed(error as Error),
    );
  }

  async #store({ whole, replaces, ...entry }: Entry): Promise<void> {
    const { id } = entry.game;
    const added = !replaces && (await reasonAgainst(this.#journal.append(entry))) === null;
    const rejection = added ? null : await reasonAgainst(this.#journal.replaceGame(whole()));
    if (rejection === null) this.rejections.delete(id);
    else this.rejections.set(id, rejection);
  }

  #written(count: number): void {
    this.#writing = null;
    const nextEntry = this.#queue.findIndex(({ entry }, index) => index >= count && entry);
    const durable = this.#queue.splice(0, nextEntry === -1 ? Infinity : nextEntry);
    this.trouble = null;
    this.playingOn = false;
    this.#write();
    this.#release(durable);
  }

  #failed(error: Error): void {
    this.#writing = null;
    this.trouble = error.message;
    this.#retry = setTimeout(() => this.#write(), RETRY_MS);
    this.#listener.onTrouble();
  }

  #release(waiting: Waiting<Item>[]): void {
    const items = waiting.filter(({ shown }) => !shown).map(({ item }) => item);
    for (const one of waiting) one.shown = true;
    this.#listener.onRelease(items);
  }
}

/** Null once it is written. A fault of the disk is thrown, to be tried again. */
async function reasonAgainst(write: Promise<void>): Promise<string | null> {
  try {
    await write;
    return null;
  } catch (error) {
    if (error instanceof StoreError) throw error;
    return `Something went wrong: ${(error as Error).message}`;
  }
}

function mergeByGame(entries: Entry[]): Entry[] {
  const merged = new Map<string, Entry>();
  for (const entry of entries) {
    const earlier = merged.get(entry.game.id);
    merged.set(entry.game.id, earlier ? merge(earlier, entry) : entry);
  }
  return [...merged.values()];
}

function merge(earlier: Entry, later: Entry): Entry {
  const events = [...earlier.events, ...later.events];
  const replaces = [earlier, later].some((entry) => entry.replaces);
  return { ...later, from: earlier.from, events, replaces };
}
