// The way in to the saved data. SQLite is loaded only by the worker threads.
import { resolve } from 'node:path';
import { JobQueue } from '../workers/job-queue.ts';
import type { WorkerPool } from '../workers/pool.ts';
import { callsThrough, type Calls, type Thread } from '../workers/thread.ts';
import type { CsvStyle } from './csv.ts';
import { databaseThread } from './database-thread.ts';
import type { ExportFormat } from './export.ts';
import { isDamage } from './faults.ts';
import type { FileJobs } from './file-jobs.ts';
import type { OpeningProgress, RepairReport } from './queries.ts';
import type { ReaderApi } from './reader-worker.ts';
import { StoreError } from './store-error.ts';
import type { WriterApi, WriterControls } from './writer-worker.ts';

/** How often to check whether a backup is due. The first check must not slow start-up. */
const BACKUP_CHECK_MS = 60_000;

/** Told of events that concern the whole app, and not only one caller. */
export interface DatabaseWatcher {
  /** At opening, what an earlier repair did, if the user has yet to read it. */
  onRepair?(report: RepairReport | null): void;
  /** Nothing more is written until the database has been opened again, which repairs it. */
  onDamage?(error: StoreError): void;
  /** Why an automatic backup has failed, or null after one that worked. */
  onBackup?(failure: string | null): void;
  onProgress?(progress: OpeningProgress): void;
}

/**
 * A write resolves once it is on disk, and writes happen in the order of their calls. A fault of
 * the disk or the database rejects with `StoreError`; a request that cannot be met, with `Refusal`.
 */
export class Database {
  /** Every write, and the few small reads that start-up and play need. */
  readonly writer = callsThrough<WriterApi>((name, args) =>
    this.#guard(() => this.#writer.call(name, args)),
  );
  /** The history, players and statistics. */
  readonly reader = callsThrough<ReaderApi>((name, args) =>
    this.#guard(async () => {
      if (this.#swap) await this.#swap;
      this.#readerStarted = true;
      return this.#reader.call(name, args);
    }),
  );

  readonly #pool: WorkerPool;
  readonly #watcher: DatabaseWatcher;
  readonly #writer: Thread<WriterApi & WriterControls>;
  readonly #reader: Thread<ReaderApi>;
  readonly #files: Calls<FileJobs>;
  /** Jobs on the whole file run one at a time. */
  readonly #fileJobs = new JobQueue();
  readonly #backupTimer = setInterval(() => void this.#backUpIfDue(), BACKUP_CHECK_MS);
  #readerStarted = false;
  /** Whether the whole file has been checked since it was opened. */
  #checked = false;
  /** The pool's jobs that may have the file open. */
  readonly #runningJobs = new Set<Promise<unknown>>();
  /** Set while the database is being replaced or reopened. Queries and jobs wait for it. */
  #swap: Promise<unknown> | null = null;
  #closing: Promise<void> | null = null;

  /** Takes the folder for this process, making it if need be. Rejects with `StoreError`. */
  static async open(
    dataDir: string,
    pool: WorkerPool,
    watcher: DatabaseWatcher = {},
  ): Promise<Database> {
    const database = new Database(dataDir, pool, watcher);
    try {
      const report = await database.#writer.calls.open();
      watcher.onRepair?.(report);
      return database;
    } catch (error) {
      await Promise.allSettled([database.close()]);
      throw error;
    }
  }

  /**
   * For a folder that `open` refused. Moves its database aside, under a dated name, and puts a
   * backup or an empty database in its place. A backup that is no good is refused, and nothing moves.
   */
  static async recover(
    dataDir: string,
    pool: WorkerPool,
    backup: string | null,
    goodTokens: readonly string[] = [],
  ): Promise<void> {
    const database = new Database(dataDir, pool, {});
    try {
      await database.#writer.calls.recover(backup === null ? null : resolve(backup), goodTokens);
    } finally {
      await database.close();
    }
  }

  private constructor(dataDir: string, pool: WorkerPool, watcher: DatabaseWatcher) {
    const folder = resolve(dataDir);
    this.#pool = pool;
    this.#watcher = watcher;
    this.#files = pool.jobs('files');
    this.#writer = databaseThread(new URL('./writer-worker.ts', import.meta.url), folder, {
      job: 'Saving',
      restarts: false,
      onProgress: (progress) => watcher.onProgress?.(progress as OpeningProgress),
    });
    this.#reader = databaseThread(new URL('./reader-worker.ts', import.meta.url), folder, {
      job: 'Reading the records',
    });
  }

  /** Runs a job of the pool that reads the database itself. */
  runJob(group: string, name: string, args: unknown[]): Promise<unknown> {
    return this.#guard(async () => {
      if (this.#swap) await this.#swap;
      const job = this.#pool.run(group, name, args);
      this.#runningJobs.add(job);
      return job.finally(() => this.#runningJobs.delete(job));
    });
  }

  /** Writes an export or a backup, while play goes on. */
  save(format: ExportFormat | 'backup', path: string, style?: CsvStyle): Promise<void> {
    return this.#fileJob(() => this.#files.save(format, resolve(path), style));
  }

  /**
   * Replaces all data, and resolves to where the old was put. `beforeSwap` runs once the backup is
   * known to be sound, and must end all writing. Of the backup's passes, only `goodTokens` are kept.
   */
  restore(
    backup: string,
    beforeSwap?: () => Promise<void>,
    goodTokens: readonly string[] = [],
  ): Promise<string> {
    return this.#fileJob(async () => {
      await this.#files.prepareIncoming(resolve(backup), goodTokens);
      await beforeSwap?.();
      return this.#withWriterAlone(() => this.#writer.calls.swapInIncoming());
    });
  }

  /** Waits for what is under way, then frees the data folder. */
  close(): Promise<void> {
    clearInterval(this.#backupTimer);
    return (this.#closing ??= this.#shutDown());
  }

  async #shutDown(): Promise<void> {
    try {
      await this.#fileJobs.settled();
      // The writer goes last, since only it can write the log into the database.
      await this.#disconnectReader();
      const failure = await this.#writer.calls.close();
      if (failure) this.#watcher.onBackup?.(failure);
    } finally {
      await Promise.all([this.#reader.stop(), this.#writer.stop()]);
    }
  }

  /** Queries and jobs that were asked for already go first. */
  #withWriterAlone<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = Promise.allSettled([this.#swap, ...this.#runningJobs])
      .then(() => this.#disconnectReader())
      .then(work);
    const swap = Promise.allSettled([done]).then(() => {
      if (this.#swap === swap) this.#swap = null;
    });
    this.#swap = swap;
    return done;
  }

  async #disconnectReader(): Promise<void> {
    if (this.#readerStarted) await this.#reader.calls.disconnect();
  }

  async #backUpIfDue(): Promise<void> {
    try {
      if (await this.#guard(() => this.#writer.calls.backupIsDue())) {
        await this.#fileJob(async () => {
          await this.#files.backUpAndRotate();
          await this.#writer.calls.noteBackup();
        });
        this.#watcher.onBackup?.(null);
      } else if (!this.#checked) {
        await this.#fileJob(() => this.#files.check());
      }
      this.#checked = true;
    } catch (error) {
      // The next check tries again.
      if (!isDamage(error)) this.#watcher.onBackup?.((error as Error).message);
    }
  }

  #fileJob<Result>(job: () => Promise<Result>): Promise<Result> {
    return this.#guard(() => this.#fileJobs.add(job));
  }

  /** Damage that any thread meets stops the writer. */
  async #guard<Result>(call: () => Promise<Result>): Promise<Result> {
    if (this.#closing) throw new StoreError('unwritable', 'Shutbox is closing. Start it again.');
    try {
      return await call();
    } catch (error) {
      if (isDamage(error)) {
        // If the note for the next start cannot be written, writing has stopped all the same.
        await Promise.allSettled([this.#writer.calls.stopForDamage(error.message)]);
        this.#watcher.onDamage?.(error);
      } else if (error instanceof StoreError && error.kind === 'read-only' && !this.#swap) {
        // For the caller's next try. Connections share their locks, so none may stay open.
        await Promise.allSettled([this.#withWriterAlone(() => this.#writer.calls.reconnect())]);
      }
      throw error;
    }
  }
}
