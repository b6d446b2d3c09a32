// A game that has lost rows is replaced by the backup's, or else cut short or left out.
import type { Connection } from '../connection.ts';
import { countEvents, readEvents } from '../event-rows.ts';
import { readGame, toStoredGame } from '../game-rows.ts';
import { placeLatecomers } from '../seats.ts';
import {
  copyFromBackup,
  hasLosses,
  listOf,
  momentOf,
  PLAYER_TODAY,
  spoiltIn,
  type Mending,
} from './mending.ts';

const PLAY = ['events', 'packed_events'] as const;
const PARTS = ['seats', ...PLAY] as const;
const PACKED = '(SELECT coalesce(max(count), 0) FROM packed_events WHERE game = events.game)';
const hasEvents = (schema: string, game: string): string =>
  `(EXISTS (SELECT 1 FROM ${schema}.events WHERE game = ${game})
    OR EXISTS (SELECT 1 FROM ${schema}.packed_events WHERE game = ${game}))`;

const ORPHANED = PARTS.map(
  (part) => `SELECT game FROM ${part} WHERE game NOT IN (SELECT id FROM games)`,
).join(' UNION ');
const SHORT_OF_SEATS = `
  SELECT id FROM games WHERE (
    SELECT count(*) < starters OR count(*) != max(seat) + 1 OR count(position) != max(position) + 1
      OR (ending IS NOT NULL AND count(scores) != count(position))
    FROM seats WHERE game = id)`;
/** Typed scores have no events either, and a ruling can hide that they were typed. */
const WITHOUT_EVENTS = `
  SELECT id FROM games WHERE NOT ${hasEvents('main', 'id')} AND (
    played AND coalesce(ruling, 'confirmed') = 'confirmed'
    OR id IN (SELECT value FROM json_each(:spoilt))
    OR EXISTS (SELECT 1 FROM backup.games AS old
      WHERE old.uuid = games.uuid AND ${hasEvents('backup', 'old.id')}))`;

const scoresIn = (schema: string, game: string): string =>
  `SELECT seat, total, scores, winner FROM ${schema}.seats WHERE game = ${game}`;
/** A ruling stands whatever the play. Without one, the backup's play must come to today's result. */
const BACKUP_HAS_PLAY = `
  SELECT 1 FROM games WHERE id = :id AND ${hasEvents('backup', ':inBackup')} AND (
    coalesce(ruling, 'confirmed') != 'confirmed'
    OR NOT EXISTS (${scoresIn('main', ':id')} EXCEPT ${scoresIn('backup', ':inBackup')}))`;
/** It then stands like typed scores, which have no latecomers. */
const KEEP_RESULT = `
  UPDATE games SET ruling = 'typed'
  WHERE id = :id AND ending != 'abandoned' AND starters = (SELECT count(*) FROM seats WHERE game = :id)
  RETURNING id`;

/** Row numbers are reused, so one alone does not tell which game it was. */
const IN_BACKUP = `
  SELECT id FROM backup.games AS old WHERE uuid = (SELECT uuid FROM main.games WHERE id = :id)
  UNION ALL SELECT id FROM backup.games AS old
  WHERE id = :id AND uuid NOT IN (SELECT uuid FROM main.games)
    AND NOT EXISTS (SELECT 1 FROM main.games WHERE id = :id)
    AND NOT EXISTS (SELECT 1 FROM main.seats WHERE game = :id AND started_at != old.started_at)`;

export function mendGames(mending: Mending): void {
  const { db, losses, note } = mending;
  const cut = mendEvents(mending);
  const incomplete = new Set([
    ...listOf<number>(db, `${ORPHANED} UNION ${SHORT_OF_SEATS}`),
    ...shortOfLatecomers(mending),
  ]);
  const spoilt = spoiltIn(mending, 'packed_events').map(({ values: [game] }) => Number(game));
  const withoutEvents = listOf<number>(db, WITHOUT_EVENTS, { spoilt: JSON.stringify(spoilt) });
  const broken = new Set([...incomplete, ...withoutEvents]);
  const recovered: number[] = [];
  for (const id of broken) {
    const [inBackup = null] = listOf<number>(db, IN_BACKUP, { id });
    if (!incomplete.has(id) && keepWithoutPlay(mending, id, inBackup)) continue;
    if (inBackup === null) note(`${titleOf(db, 'main', id)} is lost.`);
    else recovered.push(inBackup);
    for (const part of PARTS) db.run(`DELETE FROM ${part} WHERE game = :id`, { id });
    db.run('DELETE FROM games WHERE id = :id', { id });
  }
  // Otherwise a game that has left no trace was deleted on purpose.
  if (losses.pagesOf.has('games') && losses.pagesOf.has('seats')) {
    const absent = 'SELECT id FROM backup.games WHERE uuid NOT IN (SELECT uuid FROM main.games)';
    for (const id of listOf<number>(db, absent)) recovered.push(id);
  }
  for (const id of new Set(recovered)) recoverGame(mending, id);
  for (const id of cut.filter((game) => !broken.has(game))) {
    note(`${titleOf(db, 'main', id)} has lost its latest play. Check it before playing on.`);
  }
}

/** The game's other rows are sound, and may be newer than the backup's. False if it cannot be kept. */
function keepWithoutPlay(
  { db, note, fromBackup }: Mending,
  id: number,
  inBackup: number | null,
): boolean {
  const values = { id, inBackup };
  if (db.value(BACKUP_HAS_PLAY, values)) {
    for (const part of PLAY)
      copyFromBackup(db, part, 'old.game = :inBackup', values, { game: ':id' });
    note(`${titleOf(db, 'main', id)} stands as it was, and its play ${fromBackup}.`);
    return true;
  }
  if (!db.value(KEEP_RESULT, values)) return false;
  note(`${titleOf(db, 'main', id)} keeps its result, as typed scores, but its rolls are lost.`);
  return true;
}

/** For when the players and the rules are in place. A latecomer's joining may have been cut off. */
export function reseatLatecomers(db: Connection): void {
  const unfinished = 'SELECT id FROM games WHERE ending IS NULL AND ruling IS NULL';
  for (const id of listOf<number>(
    db,
    `${unfinished} AND EXISTS (SELECT 1 FROM seats WHERE game = id AND seat >= starters)`,
  )) {
    placeLatecomers(db, id, toStoredGame(db, readGame(db, id)).game.setup);
  }
}

/** Fills gaps from the backup, and ends a game at any that is left. Returns the games that lost play. */
function mendEvents(mending: Mending): number[] {
  const { db } = mending;
  const same = `(SELECT id FROM main.games
    WHERE uuid = (SELECT uuid FROM backup.games WHERE id = old.game))`;
  const unpacked = `seq >= (SELECT coalesce(max(count), 0) FROM main.packed_events WHERE game = ${same})`;
  const filled = hasLosses(mending, 'events')
    ? copyFromBackup(db, 'events', `${same} IS NOT NULL AND ${unpacked}`, {}, { game: same }).length
    : 0;
  db.run(`DELETE FROM events WHERE seq < ${PACKED}`);
  const afterGap = listOf<number>(
    db,
    `DELETE FROM events WHERE (game, seq) IN (
       SELECT game, seq FROM (
         SELECT game, seq, ${PACKED} + row_number() OVER (PARTITION BY game ORDER BY seq) - 1 AS due
         FROM events)
       WHERE seq != due)
     RETURNING game`,
  );
  const atEnd = spoiltIn(mending, 'events').flatMap(({ values: [game, seq] }) =>
    typeof game === 'number' && seq === countEvents(db, game) ? game : [],
  );
  const cut = [...new Set([...afterGap, ...atEnd])];
  if (cut.length === 0 && spoiltIn(mending, 'events').length > filled) {
    mending.note('An unfinished game may lack its latest play.');
  }
  return cut;
}

/** Only the events tell that a game had one more seat. */
function shortOfLatecomers(mending: Mending): number[] {
  const { db } = mending;
  if (!hasLosses(mending, 'seats')) return [];
  const games = db.rows('SELECT game, count(*) AS seats FROM seats GROUP BY game') as {
    game: number;
    seats: number;
  }[];
  const unseated = games.filter(({ game, seats }) =>
    readEvents(db, game).events.some((event) => event.type === 'join' && event.seat >= seats),
  );
  return unseated.map(({ game }) => game);
}

function recoverGame({ db, note, fromBackup }: Mending, old: number): void {
  const group = db.value(
    `INSERT INTO main.rule_groups (id, rules_id, name, rules, is_real)
     SELECT iif(id IN (SELECT id FROM main.rule_groups), NULL, id), rules_id, name, rules, is_real
     FROM backup.rule_groups WHERE id = (SELECT rule_group FROM backup.games WHERE id = :old)
     ON CONFLICT DO UPDATE SET name = name RETURNING id`,
    { old },
  ) as number;
  const id = db.value(
    'SELECT iif(:old IN (SELECT id FROM games), (SELECT max(id) + 1 FROM games), :old)',
    { old },
  ) as number;
  const values = { old, id, group };
  const changed = {
    id: ':id',
    game: ':id',
    rule_group: ':group',
    player: PLAYER_TODAY,
  };
  copyFromBackup(db, 'games', 'old.id = :old', values, changed);
  for (const part of PARTS) copyFromBackup(db, part, 'old.game = :old', values, changed);
  note(`${titleOf(db, 'backup', old)} ${fromBackup}.`);
}

function titleOf(db: Connection, schema: 'main' | 'backup', id: number): string {
  const names = listOf<string>(
    db,
    `SELECT coalesce((SELECT nullif(name, '') FROM main.players WHERE id = player),
       (SELECT name FROM backup.players WHERE id = player), 'somebody')
     FROM ${schema}.seats WHERE game = :id ORDER BY seat`,
    { id },
  );
  const [startedAt] = listOf<number>(
    db,
    `SELECT started_at FROM ${schema}.games WHERE id = :id
     UNION ALL SELECT started_at FROM ${schema}.seats WHERE game = :id`,
    { id },
  );
  const players = names.length > 0 ? ` with ${new Intl.ListFormat('en-GB').format(names)}` : '';
  return startedAt === undefined ? 'A game' : `The game of ${momentOf(startedAt)}${players}`;
}
