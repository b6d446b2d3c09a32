import type { Connection } from '../connection.ts';
import { UNCONVERTED } from '../document-kinds.ts';
import { putDocument } from '../documents.ts';
import { faultOf } from '../faults.ts';

/**
 * Converts one thing. If its data is bad, it stays as format 1 had it and the result is undefined,
 * so that it cannot keep the rest of the folder from opening.
 */
export function tryToConvert<Result>(
  db: Connection,
  what: string,
  work: () => Result,
): Result | undefined {
  db.run('SAVEPOINT convert');
  try {
    return work();
  } catch (error) {
    const diskFailed = faultOf(error) !== null && 'errcode' in (error as Error);
    if (diskFailed || !db.inTransaction) throw error;
    db.run('ROLLBACK TO convert');
    putDocument(db, UNCONVERTED, what, String(error));
    return undefined;
  } finally {
    if (db.inTransaction) db.run('RELEASE convert');
  }
}
