// What a repair did. It is kept in the repaired database until the user has read it.
import * as z from 'zod';
import type { Connection } from './connection.ts';
import { REPAIR } from './document-kinds.ts';
import { deleteDocument, getDocument, putDocument } from './documents.ts';
import type { RepairReport } from './queries.ts';

const KEY = 'unread';
const MOST_NOTES = 200;

const reportSchema = z.object({ setAside: z.string(), notes: z.array(z.string()) });

export function unreadRepair(db: Connection): RepairReport | null {
  return reportSchema.safeParse(getDocument(db, REPAIR, KEY)).data ?? null;
}

/** The notes of an earlier repair stay, if they have not been read. */
export function storeRepair(db: Connection, { setAside, notes }: RepairReport): void {
  const all = [...notes, ...(unreadRepair(db)?.notes ?? [])];
  const more = all.length > MOST_NOTES ? [`There are ${all.length - MOST_NOTES} more.`] : [];
  putDocument(db, REPAIR, KEY, { setAside, notes: [...all.slice(0, MOST_NOTES), ...more] });
}

export function dismissRepair(db: Connection): void {
  deleteDocument(db, REPAIR, KEY);
}
