// Data folders of format 1. The fixtures stand for users' data: never make them again.
import { cpSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { STANDARD } from '../../electron/core/game/rules.ts';
import { Connection } from '../../electron/database/connection.ts';
import { dataFolder } from '../../electron/database/data-folder.ts';
import { APPLICATION_ID, MIGRATIONS } from '../../electron/database/schema.ts';
import { columnsOf } from '../../electron/database/tables.ts';

/** A pub's data, made by the first release. The JSON is what that release said of it. */
export const PUB_FILE = join(import.meta.dirname, 'fixtures', 'format-1-pub.db');
export const PUB = JSON.parse(readFileSync(PUB_FILE.replace(/db$/, 'json'), 'utf8'));

/** A copy of the pub's data in `dir`, after `sql` has changed it. */
export function pubFolder(dir: string, sql = '') {
  const folder = dataFolder(dir);
  cpSync(PUB_FILE, folder.database);
  const db = new Connection(folder.database, 'write');
  db.script(sql);
  db.close();
  return folder;
}

/** Copies a folder's games into a new one, as format 1 stored them. It must have no rulings. */
export function copyToFormat1(from: string, to: string) {
  mkdirSync(to, { recursive: true });
  const db = new Connection(dataFolder(to).database, 'write');
  db.script(`PRAGMA synchronous = OFF; ${MIGRATIONS[0]}`);
  db.run('ATTACH :path AS today', { path: dataFolder(from).database });
  db.script(`
    PRAGMA application_id = ${APPLICATION_ID};
    PRAGMA user_version = 1;
    INSERT INTO players SELECT id, name, lower(name), search_key, kind FROM today.players;
    INSERT INTO rule_groups SELECT id, rules, is_real, games FROM today.rule_groups;
    INSERT INTO games SELECT id, uuid, rule_group, source, practice, tournament, started_at,
      starters, played, hinted, staged, ending, finished_at, month FROM today.games;
    INSERT INTO seats SELECT game, seat, player, computer, position, started_at, rule_group, source,
      side, status, iif(scores IS NULL, NULL, coalesce(total, 0)), scores, shuts, winner, won
    FROM today.seats`);
  for (const table of ['events', 'packed_events', 'tallies', 'score_tallies', 'opponent_tallies']) {
    db.script(`INSERT INTO ${table} SELECT ${columnsOf(table).join()} FROM today.${table}`);
  }
  for (const { id, rules } of db.rows('SELECT id, rules FROM rule_groups')) {
    const whole = JSON.stringify({ ...STANDARD, ...JSON.parse(rules) });
    db.run('UPDATE rule_groups SET rules = :whole WHERE id = :id', { id, whole });
  }
  db.script('DETACH today; PRAGMA journal_mode = WAL');
  db.close();
}
