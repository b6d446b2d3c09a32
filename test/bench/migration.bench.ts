import { expect, test } from '@playwright/test';
import { statSync } from 'node:fs';
import { openPool } from '../../electron/app/pool.ts';
import { Connection, reading } from '../../electron/database/connection.ts';
import { dataFolder } from '../../electron/database/data-folder.ts';
import { Database } from '../../electron/database/database.ts';
import { tallyGames } from '../../electron/database/tallies.ts';
import { copyToFormat1, pubFolder } from '../database/format-1.ts';
import { FRIDAY_NIGHT } from '../support/journal-entries.ts';
import { storeManyGames } from '../support/many-games.ts';
import { scratchFolder } from '../support/scratch.ts';
import { report } from './report.ts';

const GAMES = 100_000;
/** Each copy of the pub has nine tournaments. Their results are played, corrected or typed. */
const PUBS = 1000;
/** The copies are shared among this many sets of players. */
const CROWDS = 100;

/** Adds copies of the pub's games and tournaments to a database of format 1. */
function addPubs(path: string, pubPath: string) {
  const db = new Connection(path, 'write');
  db.run('ATTACH :pubPath AS pub', { pubPath });
  db.script('PRAGMA synchronous = OFF; PRAGMA cache_size = -200000');
  db.transaction(() => {
    db.script(`INSERT OR IGNORE INTO rule_groups (rules, is_real)
      SELECT rules, is_real FROM pub.rule_groups`);
    for (let copy = 0; copy < PUBS; copy++) addPub(db, copy);
  });
  db.close();
}

function addPub(db: Connection, copy: number) {
  const crowd = `C${copy % CROWDS} `;
  const values = {
    crowd,
    players: 10_000 + 100 * (copy % CROWDS),
    games: db.value('SELECT max(id) FROM games'),
    tag: copy.toString(16).padStart(4, '0'),
  };
  const group = `(SELECT today.id FROM pub.rule_groups AS old
    JOIN main.rule_groups AS today USING (rules, is_real) WHERE old.id = rule_group)`;
  for (const sql of [
    `INSERT OR IGNORE INTO players SELECT :players + id, :crowd || name, lower(:crowd) || name_key,
       lower(:crowd) || search_key, kind FROM pub.players`,
    `INSERT INTO games SELECT :games + id, :tag || substr(uuid, 5), ${group}, source, practice,
       :tag || substr(tournament, 5), started_at, starters, played, hinted, staged, ending,
       finished_at, month FROM pub.games`,
    `INSERT INTO seats SELECT :games + game, seat, :players + player, computer, position, started_at,
       ${group}, source, side, status, total, scores, shuts, winner, won FROM pub.seats`,
    'INSERT INTO events SELECT :games + game, seq, at, event FROM pub.events',
    'INSERT INTO packed_events SELECT :games + game, count, data FROM pub.packed_events',
    `INSERT INTO documents SELECT kind, :tag || substr(key, 5), value FROM pub.documents
     WHERE kind LIKE 'tournament%'`,
  ]) {
    db.run(sql, values);
  }
  for (const row of db.rows('SELECT * FROM pub.logs')) {
    const entry = JSON.parse(row.entry)
      .replaceAll(/(?<="game":")..../g, values.tag)
      .replaceAll(/(?<="(name|partner)":")/g, crowd);
    db.run('INSERT INTO logs VALUES (:kind, :tag || substr(:key, 5), :seq, :entry)', {
      ...row,
      ...values,
      entry: JSON.stringify(entry),
    });
  }
  const added = db.rows('SELECT id FROM games WHERE id > :games', values).map(({ id }) => id);
  tallyGames(db, added, 1);
}

test('100,000 games of format 1', async () => {
  const scratch = scratchFolder();
  const folder = dataFolder(scratch.file('old'));
  const pool = openPool(folder.path);
  const count = (what: string, path = folder.database) =>
    reading(path, (db) => db.value(`SELECT count(*) FROM ${what}`));
  try {
    const pub = pubFolder(scratch.path).database;
    const games = GAMES - PUBS * count('games', pub);
    const crowd = { games, players: 2000, regulars: 0.2, until: FRIDAY_NIGHT };
    await storeManyGames(scratch.file('plain'), crowd);
    copyToFormat1(scratch.file('plain'), folder.path);
    addPubs(folder.database, pub);
    expect(count('games')).toBe(GAMES);
    const before = {
      MB: Math.round(statSync(folder.database).size / 1e6),
      tournaments: count("documents WHERE kind = 'tournament'"),
      'their games': count('games WHERE tournament IS NOT NULL'),
    };

    const steps = [{ at: performance.now(), done: 0 }];
    const note = (done: number) => steps.push({ at: performance.now(), done });
    const database = await Database.open(folder.path, pool, {
      onProgress: ({ done }) => note(done),
    });
    note(1);
    await database.close();

    const [longest] = steps
      .slice(1)
      .map(({ at }, index) => ({ gap: at - steps[index].at, after: steps[index].done }))
      .sort((a, b) => b.gap - a.gap);
    const ruled = (mark: string) => count(`games WHERE ruling = '${mark}'`);
    report('Migrating 100,000 games (goal 30 s)', [
      {
        ...before,
        typed: ruled('typed'),
        corrected: ruled('corrected'),
        seconds: (steps.at(-1).at - steps[0].at) / 1000,
        'longest gap s': longest.gap / 1000,
        'at %': Math.round(100 * longest.after),
      },
    ]);
    expect(count("documents WHERE kind = 'unconverted'")).toBe(0);
    expect(ruled('corrected')).toBe(2 * PUBS);
    expect(count('games')).toBe(GAMES + ruled('typed'));
  } finally {
    await pool.close();
    scratch.remove();
  }
});
