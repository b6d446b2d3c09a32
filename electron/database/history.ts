import type { Connection } from './connection.ts';
import { readGame, toSummary } from './game-rows.ts';
import { NAME_MATCHES, searchValues } from './labels.ts';
import { pageSize } from './page-size.ts';
import type { HistoryCursor, HistoryPage, HistoryQuery } from './queries.ts';

// Both sources are indexes that hold every column filtered on, in the order of the page.
const ALL_GAMES = `
  SELECT started_at AS startedAt, id AS row FROM games INDEXED BY games_by_start WHERE played`;
const GAMES_OF_PLAYERS = `
  SELECT DISTINCT started_at AS startedAt, game AS row FROM seats INDEXED BY seats_by_player
  WHERE player IN (SELECT id FROM players WHERE id = coalesce(:player, id) AND ${NAME_MATCHES})
    AND position IS NOT NULL AND (SELECT played FROM games WHERE id = game)`;

const IN_GROUPS = `
  AND rule_group IN (SELECT id FROM rule_groups
    WHERE (:groups IS NULL OR id IN (SELECT value FROM json_each(:groups)))
      AND is_real = coalesce(:real, is_real))`;

export function history(db: Connection, query: HistoryQuery): HistoryPage {
  const { player, groups, real, source, after } = query;
  const { search, numbered } = searchValues(db, query.search);
  const limit = pageSize(query.limit, 50);
  const until = { startedAt: query.until ?? Infinity, row: 0 };
  const end = after && after.startedAt < until.startedAt ? after : until;

  const found = db.rows(
    `${search || player !== undefined ? GAMES_OF_PLAYERS : ALL_GAMES}
     ${groups || real !== undefined ? IN_GROUPS : ''}
     ${source ? 'AND source = :source' : ''}
     AND started_at BETWEEN :since AND :startedAt AND (started_at < :startedAt OR row < :row)
     ORDER BY startedAt DESC, row DESC LIMIT :limit + 1`,
    {
      ...end,
      search,
      numbered,
      limit,
      player: player ?? null,
      groups: groups ? JSON.stringify(groups) : null,
      real: real === undefined ? null : Number(real),
      source: source ?? null,
      since: query.since ?? -Infinity,
    },
  ) as HistoryCursor[];

  const page = found.slice(0, limit);
  return {
    games: page.map(({ row }) => toSummary(readGame(db, row))),
    next: found.length > limit ? (page.at(-1) ?? null) : null,
  };
}
