import type { Connection } from './connection.ts';
import { faultOf } from './faults.ts';
import { block } from './patient-files.ts';

interface Write {
  readonly work: () => void;
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
}

/** Lets a benchmark stand in for a slow disk. */
const COMMIT_DELAY_MS = Number(process.env.SHUTBOX_COMMIT_DELAY_MS ?? 0);

/** Writes that arrive while the disk is busy share the next commit, so they wait for the disk once. */
export class CommitQueue {
  readonly db: Connection;
  #waiting: Write[] = [];

  constructor(db: Connection) {
    this.db = db;
  }

  /** Resolves once what `work` wrote is durable. */
  add(work: () => void): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.length === 0) setImmediate(() => this.flush());
      this.#waiting.push({ work, resolve, reject });
    });
  }

  flush(): void {
    const writes = this.#waiting;
    this.#waiting = [];
    if (writes.length === 0) return;
    try {
      this.db.transaction(() => {
        for (const write of writes) {
          if (writes.length === 1) write.work();
          else this.#writeApart(write);
        }
        if (COMMIT_DELAY_MS > 0) block(COMMIT_DELAY_MS);
      });
      for (const { resolve } of writes) resolve();
    } catch (error) {
      for (const { reject } of writes) reject(error);
    }
  }

  /** An invalid write fails alone. A fault of the disk fails them all. */
  #writeApart({ work, reject }: Write): void {
    this.db.run('SAVEPOINT write');
    try {
      work();
    } catch (error) {
      if (faultOf(error) || !this.db.inTransaction) throw error;
      this.db.run('ROLLBACK TO write');
      reject(error);
    }
    this.db.run('RELEASE write');
  }
}
