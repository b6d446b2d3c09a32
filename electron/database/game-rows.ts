// Reads games back, with the names that their players have today.
import { lastBox } from '../api/box-ids.ts';
import type { GameEnding, Player } from '../core/game/game.ts';
import type { ComputerLevel, Seat } from '../core/game/setup.ts';
import { boxMovedOn } from './box-use.ts';
import type { Connection } from './connection.ts';
import { readEvents, withNames } from './event-rows.ts';
import type {
  GameHeader,
  GameResult,
  GameSource,
  GameSummary,
  StoredGame,
  UnfinishedGame,
} from './queries.ts';
import { parseRules } from './rule-groups.ts';

const MAX_UNFINISHED = 20;

interface SeatRow {
  readonly player: number | null;
  readonly name: string;
  readonly computer: ComputerLevel | null;
  readonly position: number | null;
  readonly side: number;
  readonly status: Player['status'];
  readonly total: number;
  readonly scores: string;
  readonly shuts: number;
  readonly winner: number;
}

export interface GameRows {
  readonly id: number;
  readonly uuid: string;
  readonly rule_group: number;
  readonly rules: string;
  readonly is_real: number;
  readonly source: GameSource;
  readonly practice: number;
  readonly tournament: string | null;
  readonly started_at: number;
  readonly starters: number;
  readonly hinted: number;
  readonly staged: GameSummary['staged'];
  readonly ending: GameEnding | null;
  readonly finished_at: number | null;
  readonly seats: readonly SeatRow[];
}

export function readGame(db: Connection, id: number): GameRows {
  const game = db.row(
    `SELECT games.*, rules, is_real FROM games JOIN rule_groups ON rule_groups.id = rule_group
     WHERE games.id = :id`,
    { id },
  ) as Omit<GameRows, 'seats'>;
  const seats = db.rows(
    `SELECT iif(kind = 'deleted', NULL, player) AS player, name, computer, position,
       side, status, total, scores, shuts, winner
     FROM seats JOIN players ON id = player WHERE game = :id ORDER BY seat`,
    { id },
  ) as SeatRow[];
  return { ...game, seats };
}

/** Every game in the history, oldest first. */
export function* playedGames(db: Connection): Generator<GameRows> {
  for (const row of db.iterate('SELECT id FROM games WHERE played ORDER BY started_at, id')) {
    yield readGame(db, (row as { id: number }).id);
  }
}

export function loadGame(db: Connection, uuid: string): StoredGame | null {
  const game = gameCalled(db, uuid);
  if (!game) return null;
  const stored = toStoredGame(db, game);
  return boxMovedOn(db, uuid, stored.events) ? { ...stored, boxMovedOn: true } : stored;
}

export function gameSummary(db: Connection, uuid: string): GameSummary | null {
  const game = gameCalled(db, uuid);
  return game && toSummary(game);
}

export function unfinishedGames(db: Connection): UnfinishedGame[] {
  const rows = db.rows(
    `SELECT id, coalesce(
       (SELECT at FROM events WHERE game = id ORDER BY seq DESC LIMIT 1), started_at) AS lastEventAt
     FROM games INDEXED BY games_to_resume WHERE played AND ending IS NULL AND tournament IS NULL
     ORDER BY lastEventAt DESC, id DESC LIMIT ${MAX_UNFINISHED}`,
  ) as { id: number; lastEventAt: number }[];
  return rows.map(({ id, lastEventAt }) => toUnfinished(db, id, lastEventAt));
}

export function newestUnplayedGame(db: Connection): UnfinishedGame | null {
  const row = db.row(
    `SELECT id, started_at AS lastEventAt FROM games
     WHERE id = (SELECT max(id) FROM games) AND NOT played AND ending IS NULL AND tournament IS NULL`,
  ) as { id: number; lastEventAt: number } | undefined;
  return row ? toUnfinished(db, row.id, row.lastEventAt) : null;
}

export function toStoredGame(db: Connection, game: GameRows): StoredGame {
  const { events, times } = readEvents(db, game.id);
  const nameAt = (seat: number): string => {
    const taker = game.seats[seat];
    if (!taker) throw new RangeError(`Game ${game.uuid} has no seat ${seat}.`);
    return taker.name;
  };
  return { game: toHeader(game), events: withNames(events, nameAt), times };
}

export function toSummary(game: GameRows): GameSummary {
  const { setup, ...header } = toHeader(game);
  const seats = game.seats.filter(({ position }) => position !== null);
  return {
    ...header,
    rules: setup.rules,
    group: game.rule_group,
    real: game.is_real === 1,
    hinted: game.hinted === 1,
    staged: game.staged,
    players: seats.map((seat) => ({ id: seat.player, ...toSeat(seat) })),
    finishedAt: game.ending && game.finished_at,
    result: game.ending && toResult(game.ending, seats),
  };
}

function gameCalled(db: Connection, uuid: string): GameRows | null {
  const id = db.value('SELECT id FROM games WHERE uuid = :uuid', { uuid });
  return typeof id === 'number' ? readGame(db, id) : null;
}

function toUnfinished(db: Connection, id: number, lastEventAt: number): UnfinishedGame {
  const { game, events } = toStoredGame(db, readGame(db, id));
  return { ...game, lastEventAt, lastBox: lastBox(events) };
}

function toHeader(game: GameRows): GameHeader {
  return {
    id: game.uuid,
    setup: { rules: parseRules(game.rules), seats: game.seats.slice(0, game.starters).map(toSeat) },
    source: game.source,
    practice: game.practice === 1,
    tournament: game.tournament,
    startedAt: game.started_at,
  };
}

function toSeat({ name, computer }: SeatRow): Seat {
  return computer ? { name, computer } : { name };
}

function toResult(ending: GameEnding, seats: readonly SeatRow[]): GameResult {
  return {
    ending,
    winners: seats.flatMap(({ winner }, position) => (winner ? [position] : [])),
    players: seats.map(({ side, status, total, scores, shuts }) => ({
      side,
      status,
      total,
      scores: JSON.parse(scores) as number[],
      shuts,
    })),
  };
}
