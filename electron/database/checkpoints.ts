import type { Connection } from './connection.ts';
import { faultOf } from './faults.ts';
import { formatOf } from './migrate.ts';

const LEAST_GAP_MS = 1000;

/**
 * Moves commits from the -wal file into the database soon after a game ends, so that the loss of
 * that file costs little. It runs after the commit has been reported, and never for a mere roll.
 */
export class Checkpoints {
  readonly #db: Connection;
  #timer: NodeJS.Timeout | null = null;
  #lastAt = -Infinity;

  constructor(db: Connection) {
    this.#db = db;
  }

  request(): void {
    const wait = Math.max(0, this.#lastAt + LEAST_GAP_MS - performance.now());
    this.#timer ??= setTimeout(() => this.#run(), wait);
  }

  cancel(): void {
    if (this.#timer) clearTimeout(this.#timer);
    this.#timer = null;
  }

  #run(): void {
    this.#timer = null;
    this.#lastAt = performance.now();
    try {
      const { log, checkpointed } = this.#db.row('PRAGMA wal_checkpoint(PASSIVE)') as {
        log: number;
        checkpointed: number;
      };
      // A backup or an export may still be reading the state from before.
      if (checkpointed < log) this.request();
      // The next commit starts the log afresh, at the price of a flush. No roll should pay that.
      else this.#db.script(`PRAGMA user_version = ${formatOf(this.#db)}`);
    } catch (error) {
      // The commits are safe where they are, and the next write reports the disk.
      if (!faultOf(error)) throw error;
    }
  }
}
