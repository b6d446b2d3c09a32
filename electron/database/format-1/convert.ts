// Turns what format 1 stored into what today's tables hold. It runs inside the migration's one
// transaction, after every script, so it can use today's code to write.
import type { Connection } from '../connection.ts';
import { TOURNAMENT } from '../document-kinds.ts';
import { tryToConvert } from './unconverted.ts';
import { convertDocuments, convertRules } from './documents.ts';
import { readField, type OldField } from './entrants.ts';
import { convertGames } from './games.ts';
import { OldPlayers } from './old-players.ts';
import { keepListed } from './summary.ts';
import { readOldLog } from './tournament-log.ts';
import { convertTournament } from './tournament.ts';

const GAMES_AT_ONCE = 2000;

/** What an entry of a tournament's log takes, where a game takes 1. */
const WORK = { reading: 1, converting: 5 };

export function convert(db: Connection, onProgress: (fraction: number) => void): void {
  const choose = convertRules(db);
  const lastGame = db.value('SELECT coalesce(max(id), 0) FROM games') as number;
  const tournaments = db.rows(
    `SELECT key AS id, count(seq) AS size FROM (
       SELECT key, seq FROM logs WHERE kind = :kind
       UNION ALL SELECT key, NULL FROM documents WHERE kind = :kind) GROUP BY key`,
    { kind: TOURNAMENT },
  ) as { id: string; size: number }[];
  const entries = tournaments.reduce((sum, { size }) => sum + size, 0);
  const advance = progressOf(lastGame + entries * (WORK.reading + WORK.converting), onProgress);

  for (let first = 1; first <= lastGame; first += GAMES_AT_ONCE) {
    const last = Math.min(first + GAMES_AT_ONCE - 1, lastGame);
    convertGames(db, first, last);
    advance(last - first + 1);
  }

  const players = new OldPlayers(db);
  const withFields = tournaments.map(({ id, size }) => {
    advance(size * WORK.reading);
    const read = (): OldField => readField(db, readOldLog(db, id).flat(), players);
    return { id, size, field: tryToConvert(db, `tournament ${id}`, read) };
  });
  // Without it, each tournament would read through every game.
  db.script('CREATE INDEX games_by_tournament ON games (tournament) WHERE tournament IS NOT NULL');
  for (const { id, size, field } of withFields) {
    const state =
      field &&
      tryToConvert(db, `tournament ${id}`, () => convertTournament(db, id, field, players, choose));
    if (!state) keepListed(db, id);
    advance(size * WORK.converting);
  }
  db.script('DROP INDEX games_by_tournament');

  convertDocuments(db, players, choose);
  players.dropNumbers();
}

/** Reports each whole percent once, however many steps there are. */
function progressOf(total: number, onProgress: (fraction: number) => void): (work: number) => void {
  let [done, reported] = [0, 0];
  return (work) => {
    done += work;
    const percent = Math.floor((100 * done) / total);
    if (percent > reported) onProgress((reported = percent) / 100);
  };
}
