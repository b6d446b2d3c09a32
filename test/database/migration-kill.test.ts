import { spawnSync } from 'node:child_process';
import { cpSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { listBackups } from '../../electron/database/backups.ts';
import { reading } from '../../electron/database/connection.ts';
import { dataFolder } from '../../electron/database/data-folder.ts';
import { openDatabase } from '../../electron/database/open-database.ts';
import { FRIDAY_NIGHT } from '../support/journal-entries.ts';
import { pubFolder } from './format-1.ts';
import { tempDir } from './stores.ts';

const SCRIPT = join(import.meta.dirname, 'killed-migration.ts');
const NAMED_POINTS = ['VACUUM INTO', 'BEGIN', 'DROP TABLE players', 'user_version = 2', 'COMMIT'];
const EVEN_POINTS = 9;

function migrateUntil(dir: string, point: string | number) {
  const args = [SCRIPT, dir, String(FRIDAY_NIGHT), String(point)];
  return spawnSync(process.execPath, args, { encoding: 'utf8' });
}

/** Every row of every table. Saved rules get random ids, so their titles stand in. */
function contentsOf(path: string) {
  return reading(path, (db) => {
    const saved = db.rows(
      "SELECT key, value ->> 'title' AS title FROM documents WHERE kind = 'house-rules' AND length(key) = 36",
    );
    const text = (row) =>
      saved.reduce(
        (line, { key, title }) => line.replaceAll(key, title),
        JSON.stringify({ ...row, crc: undefined }),
      );
    const tables = db.rows("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name");
    return tables.map(({ name }) => [name, db.rows(`SELECT * FROM ${name}`).map(text).sort()]);
  });
}

test('a process that is killed at any point of the migration loses nothing', async () => {
  // New players' ids come from the clock.
  vi.useFakeTimers({ toFake: ['Date'], now: FRIDAY_NIGHT });
  onTestFinished(() => void vi.useRealTimers());
  const undisturbed = pubFolder(tempDir());
  const before = contentsOf(undisturbed.database);
  const statements = Number(migrateUntil(undisturbed.path, 'never').stdout);
  const after = contentsOf(undisturbed.database);
  const evenly = Array.from({ length: EVEN_POINTS }, (_, index) =>
    Math.floor((statements * (index + 1)) / (EVEN_POINTS + 1)),
  );

  for (const point of [...NAMED_POINTS, ...evenly]) {
    const folder = pubFolder(tempDir());
    expect(migrateUntil(folder.path, point).signal, `${point}`).toBe('SIGKILL');
    if (typeof point === 'number') expect(statSync(folder.log).size).toBeGreaterThan(0);

    // It is looked at in a copy, so that the next start meets the files as the kill left them.
    const copy = dataFolder(tempDir());
    cpSync(folder.path, copy.path, { recursive: true });
    expect(contentsOf(copy.database), `${point}`).toEqual(point === 'COMMIT' ? after : before);

    (await openDatabase(folder)).close();
    expect(contentsOf(folder.database), `${point}`).toEqual(after);
    expect(listBackups(folder).length).toBeGreaterThan(0);
    for (const { path } of listBackups(folder)) expect(contentsOf(path)).toEqual(before);
  }
});
