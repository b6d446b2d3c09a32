// Turns what format 1 stored into what today's tables hold. It runs inside the migration's one
// transaction, after every script, so it can use today's code to write.
import type { Connection } from '../connection.ts';
import { readEvents } from '../event-rows.ts';
import { loadGame } from '../game-rows.ts';
import { applyRuling } from '../rulings.ts';
import { TOURNAMENT } from '../tournaments.ts';
import { convertDocuments, convertRules } from './documents.ts';
import { OldPlayers } from './old-players.ts';
import { convertTournament } from './tournament.ts';

const GAMES_AT_ONCE = 2000;

/** The ids that format 1 gave to boxes on the screen: the simulated one, and its stand-in for plain wood. */
const ON_SCREEN_ID = /^SIM\d{5}$/;

/** As `withPlaces`, from what format 1 kept: it knew the turns taken, and not the rounds. */
const PLACE_SEATS = `
  WITH figures AS (
    SELECT game, seat, side, winner, status, rules ->> 'teams' AS teams,
      max(winner) OVER (PARTITION BY game) AS decided,
      iif(rules ->> 'teams', sum(total) OVER (PARTITION BY game, side), total)
        * iif(rules ->> 'winner' = 'highest' OR rules ->> 'stake' IS NOT NULL, 1, -1) AS merit,
      iif(rules ->> 'eliminateAbove' IS NOT NULL OR ending = 'shut', json_array_length(scores), 0) AS turns
    FROM games JOIN rule_groups ON rule_groups.id = games.rule_group JOIN seats ON game = games.id
    WHERE games.id BETWEEN :first AND :last AND ending IS NOT NULL AND position IS NOT NULL
  ), ranked AS (
    SELECT game, seat, iif(teams, 2 - winner, rank() OVER (
      PARTITION BY game ORDER BY winner DESC, iif(winner, 0, turns) DESC, iif(winner, 0, merit) DESC)) AS place
    FROM figures WHERE winner OR (decided AND status != 'left' AND merit IS NOT NULL)
  )
  UPDATE seats SET place = ranked.place FROM ranked
  WHERE seats.game = ranked.game AND seats.seat = ranked.seat`;

const CONVERT_GAMES = [
  `UPDATE seats SET total = NULL
   WHERE game BETWEEN :first AND :last AND total = 0 AND scores = '[]'
     AND (SELECT rules ->> 'stake' FROM rule_groups WHERE id = rule_group) IS NULL`,

  PLACE_SEATS,

  `UPDATE games SET rules_name = name, team_totals = iif(rules ->> 'teams' AND ending IS NOT NULL, json_array(
       (SELECT sum(total) FROM seats WHERE game = games.id AND side = 0),
       (SELECT sum(total) FROM seats WHERE game = games.id AND side = 1)), NULL)
   FROM rule_groups WHERE rule_groups.id = rule_group AND games.id BETWEEN :first AND :last`,
];

export function convert(db: Connection, onProgress: (fraction: number) => void): void {
  const choose = convertRules(db);
  const lastGame = db.value('SELECT coalesce(max(id), 0) FROM games') as number;
  const tournaments = db.rows(
    'SELECT key, count(*) AS size FROM logs WHERE kind = :kind GROUP BY key',
    { kind: TOURNAMENT },
  ) as { key: string; size: number }[];
  // An entry of a tournament's log takes about as long as a few games.
  const work = lastGame + 4 * tournaments.reduce((sum, { size }) => sum + size, 0);

  for (let first = 1; first <= lastGame; first += GAMES_AT_ONCE) {
    onProgress(first / work);
    for (const sql of CONVERT_GAMES) db.run(sql, { first, last: first + GAMES_AT_ONCE - 1 });
  }
  noteLastBoxes(db);
  annulOverruledGames(db);

  // Without it, each tournament would read through every game.
  db.script('CREATE INDEX games_by_tournament ON games (tournament)');
  const players = new OldPlayers(db);
  let done = lastGame;
  for (const { key, size } of tournaments) {
    onProgress(done / work);
    convertTournament(db, key, players, choose);
    done += 4 * size;
  }
  db.script('DROP INDEX games_by_tournament');
  convertDocuments(db, players, choose);
  players.dropNumbers();
  onProgress(1);
}

/** Format 1 worked this out from the ids in a game's events. Only a game that may go on needs it. */
function noteLastBoxes(db: Connection): void {
  const games = db.rows(
    "SELECT id FROM games WHERE source != 'simulated' AND coalesce(ending, 'abandoned') = 'abandoned'",
  );
  for (const { id } of games as { id: number }[]) {
    const box = readEvents(db, id).events.findLast((event) => event.type === 'seen')?.box;
    if (box === undefined) continue;
    const [source, wired] = ON_SCREEN_ID.test(box) ? ['plain', null] : ['box', box];
    db.run('UPDATE games SET last_source = :source, last_box = :wired WHERE id = :id', {
      id,
      source,
      wired,
    });
  }
}

/**
 * Format 1 overruled a game by undoing its ending. If the tournament was then deleted, so was the
 * ruling, and all that is known is that the game does not count. Only tournaments made version 8 ids.
 */
function annulOverruledGames(db: Connection): void {
  const games = db.rows(
    `SELECT uuid, finished_at AS at FROM games
     WHERE tournament IS NULL AND ending IS NULL AND finished_at IS NOT NULL AND substr(uuid, 15, 1) = '8'`,
  ) as { uuid: string; at: number }[];
  for (const { uuid, at } of games) {
    if (loadGame(db, uuid)?.events.at(-1)?.type === 'undo')
      applyRuling(db, uuid, { kind: 'annulled' }, at);
  }
}
