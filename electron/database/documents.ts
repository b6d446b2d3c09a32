// JSON values that are kept for the features, whose repositories parse them. A document that is not
// JSON, as format 1 can have, reads as missing.
import { Refusal } from '../core/game/refusal.ts';
import { intact } from './checksums.ts';
import type { Connection } from './connection.ts';
import type { StoredDocument } from './queries.ts';
import { unstored } from './sequence.ts';

const MAX_JSON_LENGTH = 5_000_000;
const INTACT_ENTRY = intact('logs');
const READABLE = `iif(${intact('documents')}, json_valid(value), 0)`;

export function getDocument(db: Connection, kind: string, key: string): unknown {
  const sql = `SELECT value FROM documents WHERE kind = :kind AND key = :key AND ${READABLE}`;
  const text = db.value(sql, { kind, key });
  return typeof text === 'string' ? JSON.parse(text) : null;
}

export function putDocument(db: Connection, kind: string, key: string, value: unknown): void {
  const sql = 'INSERT OR REPLACE INTO documents VALUES (:kind, :key, :value)';
  db.run(sql, { kind, key, value: toJson(value) });
}

export function listDocuments(db: Connection, kind: string): StoredDocument[] {
  const sql = `SELECT key, value FROM documents WHERE kind = :kind AND ${READABLE} ORDER BY key`;
  const rows = db.rows(sql, { kind }) as { key: string; value: string }[];
  return rows.map(({ key, value }) => ({ key, value: JSON.parse(value) as unknown }));
}

export function deleteDocument(db: Connection, kind: string, key: string): void {
  db.run('DELETE FROM documents WHERE kind = :kind AND key = :key', { kind, key });
}

export function deleteDocuments(db: Connection, kind: string, keys: readonly string[]): void {
  for (const key of keys) deleteDocument(db, kind, key);
}

export function appendLog(
  db: Connection,
  kind: string,
  key: string,
  from: number,
  entries: readonly unknown[],
): void {
  const length = db.value(
    'SELECT coalesce(max(seq) + 1, 0) FROM logs WHERE kind = :kind AND key = :key',
    { kind, key },
  ) as number;
  const stored = { name: `The ${kind} log ${key}`, length, read: () => readLog(db, kind, key) };
  for (const [index, entry] of unstored(stored, from, entries).entries()) {
    const row = { kind, key, seq: length + index, entry: toJson(entry) };
    db.run('INSERT INTO logs VALUES (:kind, :key, :seq, :entry)', row);
  }
}

export function readLog(db: Connection, kind: string, key: string): unknown[] {
  const sql = `SELECT entry FROM logs WHERE kind = :kind AND key = :key AND ${INTACT_ENTRY} ORDER BY seq`;
  const rows = db.rows(sql, { kind, key }) as { entry: string }[];
  return rows.map(({ entry }): unknown => JSON.parse(entry));
}

export function deleteLog(db: Connection, kind: string, key: string): void {
  db.run('DELETE FROM logs WHERE kind = :kind AND key = :key', { kind, key });
}

function toJson(value: unknown): string {
  const text = JSON.stringify(value ?? null);
  if (text.length > MAX_JSON_LENGTH) {
    throw new Refusal(
      `That is too much to save at once: the limit is ${MAX_JSON_LENGTH / 1e6} MB.`,
    );
  }
  return text;
}
