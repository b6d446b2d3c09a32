// All of the data as one JSON object, with an item a line. docs/data.md describes it.
import type { Connection } from './connection.ts';
import { readLog } from './documents.ts';
import { playedGames, toStoredGame, toSummary } from './game-rows.ts';

const EXPORT_VERSION = 1;

interface Keyed {
  readonly kind: string;
  readonly key: string;
}

export function* jsonPieces(db: Connection, now: number): Generator<string> {
  yield `{"format":"shutbox","version":${EXPORT_VERSION},"exportedAt":${now}`;
  const players = db.iterate("SELECT id, name FROM players WHERE kind != 'deleted' ORDER BY id");
  yield* list('players', players);
  yield* list('games', games(db));
  yield* list('documents', documents(db));
  yield* list('logs', logs(db));
  yield '}\n';
}

function* list(name: string, items: Iterable<unknown>): Generator<string> {
  yield `,\n"${name}":[`;
  let separator = '\n';
  for (const item of items) {
    yield separator + JSON.stringify(item);
    separator = ',\n';
  }
  yield '\n]';
}

function* games(db: Connection): Generator {
  for (const rows of playedGames(db)) {
    const { game, events, times } = toStoredGame(db, rows);
    const { real, hinted, players, finishedAt, result } = toSummary(rows);
    yield { ...game, real, hinted, players, finishedAt, result, events, times };
  }
}

function* documents(db: Connection): Generator {
  for (const row of db.iterate('SELECT kind, key, value FROM documents ORDER BY kind, key')) {
    const { kind, key, value } = row as Keyed & { value: string };
    yield { kind, key, value: JSON.parse(value) as unknown };
  }
}

function* logs(db: Connection): Generator {
  for (const row of db.iterate('SELECT DISTINCT kind, key FROM logs ORDER BY kind, key')) {
    const { kind, key } = row as Keyed;
    yield { kind, key, entries: readLog(db, kind, key) };
  }
}
