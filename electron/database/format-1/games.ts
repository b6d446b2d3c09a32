// What format 2 keeps of a game, and format 1 did not.
import { isNote } from '../../core/game/events.ts';
import { resultOf } from '../../core/game/result.ts';
import { replay } from '../../core/game/timeline.ts';
import type { Connection } from '../connection.ts';
import { readEvents } from '../event-rows.ts';
import { readGame, toStoredGame } from '../game-rows.ts';
import { applyRuling } from '../rulings.ts';
import { tryToConvert } from './unconverted.ts';
import { FROM_TOURNAMENT } from './old-players.ts';

interface GameRow {
  readonly id: number;
  readonly uuid: string;
  readonly finished_at: number;
}

/** Format 1 gave such ids to the simulated box, and to ordinary boxes too. */
const ON_SCREEN_ID = /^SIM\d{5}$/;

const CLEAR_EMPTY_TOTALS = `
  UPDATE seats SET total = NULL
  WHERE game BETWEEN :first AND :last AND total = 0 AND scores = '[]'
    AND (SELECT rules ->> 'stake' FROM rule_groups WHERE id = rule_group) IS NULL`;

/** Only in these games can players have lasted for different numbers of rounds. */
const CUT_SHORT = "(rules ->> 'eliminateAbove' IS NOT NULL OR ending = 'shut')";

/** `withPlaces` in SQL, which is far quicker than a replay. It counts a round for each turn taken. */
const PLACE_SEATS = `
  WITH figures AS (
    SELECT game, seat, side, winner, status, rules ->> 'teams' AS teams,
      max(winner) OVER (PARTITION BY game) AS decided,
      iif(rules ->> 'teams', sum(total) OVER (PARTITION BY game, side), total)
        * iif(rules ->> 'winner' = 'highest' OR rules ->> 'stake' IS NOT NULL, 1, -1) AS merit,
      iif(${CUT_SHORT}, json_array_length(scores), 0) AS turns
    FROM games JOIN rule_groups ON rule_groups.id = games.rule_group JOIN seats ON game = games.id
    WHERE games.id BETWEEN :first AND :last AND ending IS NOT NULL AND position IS NOT NULL
  ), ranked AS (
    SELECT game, seat, iif(teams, 2 - winner, rank() OVER (
      PARTITION BY game ORDER BY winner DESC, iif(winner, 0, turns) DESC, iif(winner, 0, merit) DESC)) AS place
    FROM figures WHERE winner OR (decided AND status != 'left' AND merit IS NOT NULL)
  )
  UPDATE seats SET place = ranked.place FROM ranked
  WHERE seats.game = ranked.game AND seats.seat = ranked.seat`;

/** A latecomer's credits and a play-off make the turns taken differ from the rounds lasted. */
const NEEDS_REPLAY = `${CUT_SHORT}
  AND (SELECT count(place) FROM seats WHERE game = games.id AND NOT winner) > 1
  AND (ending = 'play-off' OR EXISTS (SELECT 1 FROM seats WHERE game = games.id
    AND (seat >= starters OR total != (SELECT total(value) FROM json_each(scores)))))`;

const NAME_RULES_AND_TOTAL_TEAMS = `
  UPDATE games SET rules_name = name, team_totals = iif(rules ->> 'teams' AND ending IS NOT NULL, json_array(
      (SELECT sum(total) FROM seats WHERE game = games.id AND side = 0),
      (SELECT sum(total) FROM seats WHERE game = games.id AND side = 1)), NULL)
  FROM rule_groups WHERE rule_groups.id = rule_group AND games.id BETWEEN :first AND :last`;

const MAY_GO_ON = "source != 'simulated' AND coalesce(ending, 'abandoned') = 'abandoned'";

/** Format 1 overruled a game by undoing its ending, and the ruling was deleted with the tournament. */
const MAY_BE_OVERRULED = `
  tournament IS NULL AND ending IS NULL AND finished_at IS NOT NULL AND ${FROM_TOURNAMENT}`;

/** Converts the games whose rows are numbered from `first` to `last`. */
export function convertGames(db: Connection, first: number, last: number): void {
  for (const sql of [CLEAR_EMPTY_TOTALS, PLACE_SEATS, NAME_RULES_AND_TOTAL_TEAMS]) {
    db.run(sql, { first, last });
  }
  const steps = [
    [NEEDS_REPLAY, placeByReplay],
    [MAY_GO_ON, noteLastBox],
    [MAY_BE_OVERRULED, annulIfOverruled],
  ] as const;
  for (const [condition, step] of steps) {
    const games = db.rows(
      `SELECT games.id, uuid, finished_at FROM games CROSS JOIN rule_groups ON rule_groups.id = rule_group
       WHERE games.id BETWEEN :first AND :last AND ${condition}`,
      { first, last },
    ) as GameRow[];
    for (const game of games) tryToConvert(db, `game ${game.uuid}`, () => step(db, game));
  }
}

function placeByReplay(db: Connection, { id }: GameRow): void {
  const { game, events } = toStoredGame(db, readGame(db, id));
  const players = resultOf(replay(game.setup, events).game)?.players ?? [];
  for (const [position, { place }] of players.entries()) {
    const sql = 'UPDATE seats SET place = :place WHERE game = :id AND position = :position';
    db.run(sql, { id, position, place });
  }
}

/** Format 1 worked this out from the ids in the game's events. */
function noteLastBox(db: Connection, { id }: GameRow): void {
  const box = readEvents(db, id).events.findLast((event) => event.type === 'seen')?.box;
  if (box === undefined) return;
  const [source, wired] = ON_SCREEN_ID.test(box) ? ['plain', null] : ['box', box];
  const sql = 'UPDATE games SET last_source = :source, last_box = :wired WHERE id = :id';
  db.run(sql, { id, source, wired });
}

/** All that is still known is that the game does not count. */
function annulIfOverruled(db: Connection, { id, uuid, finished_at }: GameRow): void {
  const { events } = toStoredGame(db, readGame(db, id));
  if (events.findLast((event) => !isNote(event))?.type !== 'undo') return;
  applyRuling(db, uuid, { kind: 'annulled' }, finished_at);
}
