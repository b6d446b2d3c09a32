import { DatabaseSync, type SQLInputValue, type StatementSync } from 'node:sqlite';
import { checksum, failAsDamaged } from './checksums.ts';

/** The values of a statement's `:names`. Any that it doesn't use are ignored. */
export type Values = Record<string, SQLInputValue>;

/** In WAL mode a connection waits only for recovery after a crash, or for the checkpoint at closing. */
const BUSY_TIMEOUT_MS = 5000;

/** A database that prepares each statement once. */
export class Connection {
  readonly #database: DatabaseSync;
  readonly #statements = new Map<string, StatementSync>();

  constructor(path: string, access: 'read' | 'write') {
    this.#database = new DatabaseSync(path, {
      readOnly: access === 'read',
      timeout: BUSY_TIMEOUT_MS,
      allowUnknownNamedParameters: true,
    });
    this.#database.function('checksum', { deterministic: true, varargs: true }, checksum);
    this.#database.function('damaged', failAsDamaged);
    // A repair searches every page for rows, and must not find those that were deleted.
    if (access === 'write') this.script('PRAGMA secure_delete = ON');
  }

  get inTransaction(): boolean {
    return this.#database.isTransaction;
  }

  script(sql: string): void {
    this.#database.exec(sql);
  }

  run(sql: string, values: Values = {}): void {
    this.#prepare(sql).run(values);
  }

  /** For a statement with a `?` for each value. */
  runWith(sql: string, values: readonly SQLInputValue[]): void {
    this.#prepare(sql).run(...values);
  }

  /** Returns the id of the new row. */
  insert(sql: string, values: Values): number {
    return Number(this.#prepare(sql).run(values).lastInsertRowid);
  }

  row(sql: string, values: Values = {}): unknown {
    return this.#prepare(sql).get(values);
  }

  rows(sql: string, values: Values = {}): unknown[] {
    return this.#prepare(sql).all(values);
  }

  iterate(sql: string, values: Values = {}): Iterable<unknown> {
    return this.#prepare(sql).iterate(values);
  }

  /** The first column of the first row, or undefined if there is no row. */
  value(sql: string, values: Values = {}): unknown {
    const row = this.#prepare(sql).get(values);
    return row && Object.values(row)[0];
  }

  /** All of `work` sees one state of the database, and all or none of its writes are kept. */
  transaction<Result>(work: () => Result): Result {
    this.run('BEGIN');
    try {
      const result = work();
      this.run('COMMIT');
      return result;
    } catch (error) {
      // After some faults SQLite has rolled back by itself.
      if (this.inTransaction) this.run('ROLLBACK');
      throw error;
    }
  }

  close(): void {
    if (this.#database.isOpen) this.#database.close();
  }

  #prepare(sql: string): StatementSync {
    let statement = this.#statements.get(sql);
    if (!statement) {
      statement = this.#database.prepare(sql);
      this.#statements.set(sql, statement);
    }
    return statement;
  }
}

/** Reading leaves the file as it is: unlike a writer, it doesn't checkpoint the log when it closes. */
export function reading<Result>(path: string, work: (db: Connection) => Result): Result {
  const db = new Connection(path, 'read');
  try {
    return work(db);
  } finally {
    db.close();
  }
}

/** For a job that asks several things, and must see one state of the database. */
export function readingAtOnce<Result>(path: string, work: (db: Connection) => Result): Result {
  return reading(path, (db) => db.transaction(() => work(db)));
}
