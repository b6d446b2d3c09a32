import { EventEmitter } from 'node:events';
import { Refusal } from '../core/game/refusal.ts';
import type { StoredGame } from '../core/game/stored-game.ts';
import type { WorkerPool } from '../workers/pool.ts';
import { callsThrough, type Calls } from '../workers/thread.ts';
import { Database } from './database.ts';
import { isDamage } from './faults.ts';
import type { JournalEntry, OpeningProgress, RepairReport } from './queries.ts';
import { OutOfStep } from './sequence.ts';
import { StoreError } from './store-error.ts';

const NOT_OPEN = 'The saved data is not open.';

export type Remedy = 'retry' | 'backup' | 'fresh-start';

interface StorageEvents {
  /** `trouble`, `repair`, `backupFailure` or `progress` has changed. */
  change: [];
  /** An open database has turned out damaged. Opening it again repairs it. */
  damage: [];
  /** A result, a game in the history or a player has changed. */
  records: [];
  /** For the log. */
  fault: [error: unknown];
}

/** The data folder: a database that can be used, or the reason why there is none. */
export class Storage extends EventEmitter<StorageEvents> {
  readonly folder: string;
  trouble: StoreError | null = null;
  /** What the latest repair did, until the user has read it. */
  repair: RepairReport | null = null;
  /** Set while damage is being repaired without the user. It never rejects. */
  repairing: Promise<void> | null = null;
  /** Why the latest automatic backup failed, if it did. */
  backupFailure: string | null = null;
  progress: OpeningProgress | null = null;

  readonly #pool: WorkerPool;
  #database: Database | null = null;
  #replacing: Promise<unknown> | null = null;

  constructor(folder: string, pool: WorkerPool) {
    super();
    this.folder = folder;
    this.#pool = pool;
  }

  get isOpen(): boolean {
    return this.#database !== null;
  }

  get database(): Database {
    const { trouble } = this;
    if (!this.#database) throw new Refusal(trouble?.message ?? NOT_OPEN, { cause: trouble });
    return this.#database;
  }

  get writer(): Database['writer'] {
    return this.database.writer;
  }

  get reader(): Database['reader'] {
    return this.database.reader;
  }

  /** Whether the files can be set aside for a backup or a fresh start. */
  get replaceable(): boolean {
    return this.trouble?.kind === 'damaged' || this.trouble?.kind === 'newer';
  }

  /** A folder that cannot be used sets `trouble`. */
  async open(): Promise<void> {
    if (this.#database) return;
    try {
      this.#database = await Database.open(this.folder, this.#pool, {
        onRepair: (repair) => this.#change({ repair }),
        onDamage: (error) => this.#meetDamage(error),
        onBackup: (failure) => this.#noteBackup(failure),
        onProgress: (progress) => this.#change({ progress }),
      });
      this.#change({ trouble: null, backupFailure: null, progress: null });
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      if (error.message !== this.trouble?.message) this.emit('fault', error);
      this.#change({ trouble: error, progress: null });
    }
  }

  /** For work that only reads. If it meets damage, it is done again after the repair. */
  async despiteDamage<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.repairing) await this.repairing;
    try {
      return await work();
    } catch (error) {
      if (!this.repairing && !isDamage(error)) throw error;
      await this.repairing;
      if (this.trouble) throw error;
      return work();
    }
  }

  /** `trouble` is not for the user to deal with until `work` has ended. */
  repairWith(work: () => Promise<void>): void {
    const repairing = work()
      .catch((error: unknown) => void this.emit('fault', error))
      .then(() => this.#change({ repairing: null }));
    this.#change({ repairing });
  }

  async dismissRepair(): Promise<void> {
    this.#change({ repair: null });
    await this.writer.dismissRepair();
  }

  /** The pool's jobs that read the database. They wait for a restore, and damage stops the writer. */
  jobs<Jobs>(group: string): Calls<Jobs> {
    return callsThrough(async (name, args) => this.database.runJob(group, name, args));
  }

  append(entry: JournalEntry): Promise<void> {
    return this.#journal(({ writer }) => writer.append(entry));
  }

  replaceGame(game: StoredGame): Promise<void> {
    return this.#journal(({ writer }) => writer.replaceGame(game));
  }

  /** As `Database.restore`. Any damage goes with the old data. */
  async restore(
    path: string,
    goodTokens: readonly string[],
    beforeSwap: () => Promise<void>,
  ): Promise<string> {
    const setAside = await this.database.restore(path, beforeSwap, goodTokens);
    this.#change({ trouble: null });
    return setAside;
  }

  /** Closes a database that opened but has proved unusable, until `mend` is called. */
  async giveUp(trouble: StoreError): Promise<void> {
    this.#change({ trouble: this.trouble ?? trouble });
    await this.close();
  }

  /** Opens the folder anew: as it is, or with its files set aside for the latest backup or for nothing. */
  async mend(by: Remedy, goodTokens: readonly string[] = []): Promise<void> {
    const backup = by === 'backup' ? this.trouble?.backup?.path : null;
    if (!this.trouble || (by !== 'retry' && !this.replaceable)) {
      throw new Refusal('The saved data does not need replacing.');
    }
    if (backup === undefined) throw new Refusal('There is no backup to restore.');
    await this.close();
    if (by !== 'retry') await Database.recover(this.folder, this.#pool, backup, goodTokens);
    await this.open();
  }

  /** While `work` runs, `requireSettled` refuses. */
  async whileReplacing<Result>(work: () => Promise<Result>): Promise<Result> {
    this.requireSettled();
    const done = Promise.resolve().then(work);
    this.#replacing = done;
    try {
      return await done;
    } finally {
      this.#replacing = null;
    }
  }

  /** Waits for a restore or a repair, which would otherwise open the data again after `close`. */
  async settled(): Promise<void> {
    await Promise.allSettled([this.#replacing, this.repairing]);
  }

  /** Refuses during a restore, since a game that began then would be lost with the old data. */
  requireSettled(): void {
    if (this.#replacing) throw new Refusal('The data is being restored. Try again in a moment.');
  }

  async close(): Promise<void> {
    try {
      await this.#database?.close();
    } finally {
      this.#database = null;
    }
  }

  /** Rejects with `StoreError` if a retry may help. An unexpected error is also logged. */
  async #journal(write: (database: Database) => Promise<void>): Promise<void> {
    if (!this.#database) throw this.trouble ?? new StoreError('unwritable', NOT_OPEN);
    try {
      await write(this.#database);
    } catch (error) {
      const foreseen = error instanceof StoreError || error instanceof OutOfStep;
      if (!foreseen) this.emit('fault', error);
      throw error;
    }
  }

  #meetDamage(error: StoreError): void {
    if (this.trouble) return;
    this.emit('fault', error);
    this.trouble = error;
    this.emit('damage');
    this.emit('change');
  }

  /** A backup that fails is tried every minute, and logged the first time. */
  #noteBackup(failure: string | null): void {
    if (failure && !this.backupFailure) {
      this.emit('fault', new Error(`An automatic backup failed. ${failure}`));
    }
    this.#change({ backupFailure: failure });
  }

  #change(
    change: Partial<
      Pick<Storage, 'trouble' | 'repair' | 'repairing' | 'backupFailure' | 'progress'>
    >,
  ): void {
    Object.assign(this, change);
    this.emit('change');
  }
}
