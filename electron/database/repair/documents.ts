// Settings, house rules, drills and the like, and the tournaments.
import * as z from 'zod';
import { checksum } from '../checksums.ts';
import type { Connection } from '../connection.ts';
import {
  INVITATION,
  PASS,
  REPAIR,
  SEASON,
  SERVED_GAME,
  TOURNAMENT,
  TOURNAMENT_BOXES,
  TOURNAMENT_PHONES,
} from '../document-kinds.ts';
import { getDocument, putDocument } from '../documents.ts';
import { IS_PRESENT } from '../labels.ts';
import { deleteTournament } from '../tournaments.ts';
import type { Value } from './cells.ts';
import {
  copyFromBackup,
  hasLosses,
  listOf,
  PLAYER_TODAY,
  spoiltIn,
  type Mending,
} from './mending.ts';

/** A document that only the backup has. */
interface Absent {
  readonly kind: string;
  readonly key: string;
  readonly crc: number;
  /**
   * 1 if the rest of the data shows that it was lost, 0 that it was deleted, and else null. A pass
   * counts as deleted, since it may have been revoked.
   */
  readonly lost: number | null;
}

const ABSENT = `
  SELECT kind, key, crc, CASE
    WHEN kind = 'settings' THEN 1
    WHEN kind IN ('${REPAIR}', '${PASS}', '${SERVED_GAME}') THEN 0
    WHEN kind = 'drills' THEN (SELECT ${IS_PRESENT} FROM main.players WHERE 'player ' || id = old.key)
    WHEN kind IN ('${TOURNAMENT}', '${TOURNAMENT_BOXES}', '${TOURNAMENT_PHONES}')
      THEN iif(key IN (SELECT key FROM main.logs), 1, iif(:logsAreWhole, 0, NULL))
    END AS lost
  FROM backup.documents AS old WHERE (kind, key) NOT IN (SELECT kind, key FROM main.documents)`;

const TITLES: Readonly<Record<string, string>> = {
  settings: 'The record of your settings',
  'house-rules': 'A set of house rules',
  drills: 'A player’s record of drills',
  boxes: 'What was known of a box',
  [SEASON]: 'A season',
  [INVITATION]: 'An invitation to phones',
  [PASS]: 'A phone’s link or seat',
  [TOURNAMENT]: 'A tournament’s line in the list',
  [TOURNAMENT_BOXES]: 'The choice of boxes for a tournament',
  [TOURNAMENT_PHONES]: 'The names on a tournament’s phones',
};
const namedSchema = z.object({ name: z.string() }).or(z.object({ title: z.string() }));

export function mendDocuments(mending: Mending): void {
  const { db, losses, note, fromBackup } = mending;
  if (!hasLosses(mending, 'documents')) return;
  const absent = db.rows(ABSENT, { logsAreWhole: Number(!hasLosses(mending, 'logs')) }) as Absent[];
  const spoilt = spoiltIn(mending, 'documents').map(({ values }) => values);
  const anyMayBeLost = losses.pagesOf.has('documents') || spoilt.some((row) => row.length === 0);
  const wanted = absent.filter(
    (one) => one.lost ?? (anyMayBeLost || spoilt.some((row) => isRowOf(one, row))),
  );
  for (const row of spoilt) {
    const isBack = wanted.some((one) => isRowOf(one, row) || (one.lost && one.kind === row[0]));
    if (!isBack) note(`${titleOf(String(row[0]))} is lost.`);
  }
  for (const { kind, key } of wanted) {
    copyFromBackup(db, 'documents', 'kind = :kind AND key = :key', { kind, key });
    const name = nameIn(db, kind, key);
    note(`${titleOf(kind)}${name ? `, ${name},` : ''} ${fromBackup}.`);
  }
}

/** If the row's key is what is damaged, its checksum tells whose it is. */
function isRowOf(one: Absent, [kind, key, value, crc]: readonly Value[]): boolean {
  return (
    (one.kind === kind && one.key === key) ||
    crc === one.crc ||
    crc === checksum('documents', one.kind, one.key, value)
  );
}

/** A log is only added to, so the backup can fill a gap. It ends at any that is left. */
export function mendTournaments(mending: Mending): void {
  const { db, note } = mending;
  const ids = listOf<string>(
    db,
    `SELECT key FROM documents WHERE kind = :kind UNION SELECT key FROM logs WHERE kind = :kind
     UNION SELECT tournament FROM entrants UNION SELECT tournament FROM games WHERE tournament NOTNULL`,
    { kind: TOURNAMENT },
  );
  const countEntries = (): number => db.value('SELECT count(*) FROM logs') as number;
  const entriesDue = countEntries() + spoiltIn(mending, 'logs').length;
  let isNamed = false;
  for (const id of ids) {
    const title = `The tournament ${nameIn(db, TOURNAMENT, id) ?? 'whose name is lost'}`;
    const wasCut = hasLosses(mending, 'logs') && mendLog(mending, id);
    const hasLog = db.value('SELECT 1 FROM logs WHERE kind = :kind AND key = :id', {
      kind: TOURNAMENT,
      id,
    });
    const isListed = getDocument(db, TOURNAMENT, id) !== null;
    if (!hasLog && (hasLosses(mending, 'logs') || !isListed)) {
      // A game from the backup can be of a tournament that has been deleted since.
      isNamed ||= isListed;
      if (isListed) note(`${title} is lost. Its games are kept as ordinary ones.`);
      deleteTournament(db, id);
      continue;
    }
    if (!isListed) listAgain(db, id);
    if (wasCut) note(`${title} has gone back some steps. Enter its later results again.`);
    isNamed ||= wasCut;
    if (hasLosses(mending, 'entrants')) mendEntrants(mending, id);
  }
  if (!isNamed && countEntries() < entriesDue) note('A tournament may lack its latest results.');
}

/** Returns whether entries are known to be lost. */
function mendLog(mending: Mending, id: string): boolean {
  const { db } = mending;
  const [ofLog, values] = ['kind = :kind AND key = :id', { kind: TOURNAMENT, id }];
  copyFromBackup(db, 'logs', ofLog, values);
  const numbers = listOf<number>(db, `SELECT seq FROM logs WHERE ${ofLog} ORDER BY seq`, values);
  const length = numbers.filter((seq, index) => seq === index).length;
  db.run(`DELETE FROM logs WHERE ${ofLog} AND seq >= :length`, { ...values, length });
  const lostLast = spoiltIn(mending, 'logs').some(
    ({ values: [, key, seq] }) => key === id && seq === length,
  );
  return lostLast || length < numbers.length;
}

function mendEntrants({ db }: Mending, id: string): void {
  copyFromBackup(db, 'entrants', 'tournament = :id', { id }, { player: PLAYER_TODAY });
  db.run(
    `INSERT OR IGNORE INTO entrants
     SELECT tournament, player FROM games JOIN seats ON game = id WHERE tournament = :id`,
    { id },
  );
}

/** It is put away, under a line that its next command rewrites. */
function listAgain(db: Connection, id: string): void {
  const entrants = db.value('SELECT count(*) FROM entrants WHERE tournament = :id', { id });
  const line = { name: 'Recovered tournament', format: 'leaderboard', phase: 'playing', entrants };
  const times = { createdAt: Date.now(), activeAt: null };
  putDocument(db, TOURNAMENT, id, { id, ...line, ...times, champion: [] });
}

function titleOf(kind: string): string {
  return Object.hasOwn(TITLES, kind) ? String(TITLES[kind]) : 'A setting';
}

function nameIn(db: Connection, kind: string, key: string): string | undefined {
  const { data } = namedSchema.safeParse(getDocument(db, kind, key));
  return data && `“${'name' in data ? data.name : data.title}”`;
}
