// A tournament's line in the list.
import * as z from 'zod';
import type { Connection } from '../connection.ts';
import { TOURNAMENT, UNCONVERTED } from '../document-kinds.ts';
import { getDocument, putDocument } from '../documents.ts';

/** A tournament that cannot be opened stays in the list, put away, where it can be deleted. */
export function keepListed(db: Connection, id: string): void {
  const old = z.looseObject({}).safeParse(getDocument(db, TOURNAMENT, id)).data;
  if (!old) return;
  putDocument(db, UNCONVERTED, `summary ${id}`, old);
  putDocument(db, TOURNAMENT, id, { ...old, champion: [], activeAt: null });
}
