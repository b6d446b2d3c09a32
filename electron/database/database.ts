// The store's three threads, and the order in which they may work.
import type { Calls, Thread } from '../workers/thread.ts';
import { JobQueue } from '../workers/job-queue.ts';
import type { FilesApi } from './file-jobs.ts';
import type { StoreWatcher } from './interface.ts';
import type { ReaderApi } from './reader-worker.ts';
import { StoreError } from './store-error.ts';
import { storeThread } from './database-thread.ts';
import type { WriterApi } from './writer-worker.ts';

export class Threads {
  readonly #dataDir: string;
  readonly #watcher: StoreWatcher | undefined;
  readonly #writer: Thread<WriterApi>;
  #reader: Thread<ReaderApi> | null = null;
  /** Long jobs run one at a time. */
  readonly #longJobs = new JobQueue();
  /** Queries wait while the database is being replaced. */
  #lastSwap: Promise<unknown> = Promise.resolve();
  #closing: Promise<void> | null = null;

  constructor(dataDir: string, watcher?: StoreWatcher) {
    this.#watcher = watcher;
    this.#dataDir = dataDir;
    this.#writer = storeThread(new URL('./writer-worker.ts', import.meta.url), dataDir, {
      job: 'Saving',
      restarts: false,
    });
  }

  /** For opening and recovering, whose errors are complete as they are. */
  get writer(): Calls<WriterApi> {
    return this.#writer.calls;
  }

  onWriter<Result>(call: (writer: Calls<WriterApi>) => Promise<Result>): Promise<Result> {
    return this.#guard(() => call(this.writer));
  }

  onReader<Result>(call: (reader: Calls<ReaderApi>) => Promise<Result>): Promise<Result> {
    return this.#guard(async () => {
      await this.#lastSwap;
      this.#reader ??= storeThread(new URL('./reader-worker.ts', import.meta.url), this.#dataDir, {
        job: 'Reading the records',
      });
      return call(this.#reader.calls);
    });
  }

  longJob<Result>(call: (files: Calls<FilesApi>) => Promise<Result>): Promise<Result> {
    return this.#guard(() =>
      this.#longJobs.add(async () => {
        const script = new URL('./file-jobs.ts', import.meta.url);
        const files = storeThread<FilesApi>(script, this.#dataDir, { job: 'Work on the file' });
        try {
          return await call(files.calls);
        } finally {
          await files.stop();
        }
      }),
    );
  }

  restore(backup: string): Promise<string> {
    return this.longJob(async (files) => {
      await files.prepareIncoming(backup);
      const swap = this.#disconnectReader().then(() => this.writer.swapInIncoming());
      this.#lastSwap = Promise.allSettled([swap]);
      return swap;
    });
  }

  close(): Promise<void> {
    return (this.#closing ??= this.#shutDown());
  }

  async #shutDown(): Promise<void> {
    try {
      await this.#longJobs.settled();
      // The writer goes last, since only it can fold the log into the database.
      await this.#disconnectReader();
      const failure = await this.writer.close();
      if (failure) this.#watcher?.onBackup(failure);
    } finally {
      await Promise.all([this.#reader?.stop(), this.#writer.stop()]);
    }
  }

  async #disconnectReader(): Promise<void> {
    // Queries that were asked for already go first.
    await this.#lastSwap;
    await this.#reader?.calls.disconnect();
  }

  /** Damage that any thread meets stops the writer. */
  async #guard<Result>(call: () => Promise<Result>): Promise<Result> {
    if (this.#closing) throw new StoreError('unwritable', 'Shutbox is closing. Start it again.');
    try {
      return await call();
    } catch (error) {
      if (!(error instanceof StoreError) || error.kind !== 'damaged') throw error;
      const backup = await this.writer.stopForDamage(error.message);
      const damage = new StoreError('damaged', error.message, backup);
      this.#watcher?.onDamage?.(damage);
      throw damage;
    }
  }
}
