// Running sums of the stored results, so that no page has to add up years of games. They change
// in the same commit as the results do. A row that has fallen to zero stays, and readers skip it.
import type { Connection } from './connection.ts';

export const ALL_TIME = 0;

/** What one row of `seats` adds to each column of `tallies`. */
export const SEAT_FIGURES = {
  games: '1',
  contests: 'won IS NOT NULL',
  wins: 'won IS 1',
  turns: 'json_array_length(scores)',
  shuts: 'shuts',
  points: 'SELECT total(value) FROM json_each(scores)',
  totals: 'coalesce(total, 0)',
};

const FIGURES = Object.keys(SEAT_FIGURES);
const addTo = (columns: string[]): string =>
  `ON CONFLICT DO UPDATE SET ${columns.map((name) => `${name} = ${name} + excluded.${name}`).join()}`;
const ADD_FIGURES = addTo(FIGURES);
const ADD_TURNS = addTo(['turns']);
const ADD_MEETINGS = addTo(['games', 'wins', 'losses']);

const SIGNED_FIGURES = Object.values(SEAT_FIGURES).map((figure) => `:sign * (${figure})`);
const COUNTED = `
  SELECT games.id AS game, month FROM json_each(:games) CROSS JOIN games ON games.id = value
  WHERE month IS NOT NULL`;
const TALLY_GAMES = [
  `INSERT INTO tallies
   SELECT rule_group, iif(all_time, ${ALL_TIME}, month), player, ${SIGNED_FIGURES.join()}
   FROM (${COUNTED}) CROSS JOIN seats USING (game), (SELECT 0 AS all_time UNION ALL SELECT 1)
   WHERE position IS NOT NULL ${ADD_FIGURES}`,

  `INSERT INTO score_tallies
   SELECT player, rule_group, value, :sign
   FROM (${COUNTED}) CROSS JOIN seats USING (game), json_each(scores)
   WHERE true ${ADD_TURNS}`,

  `INSERT INTO opponent_tallies
   SELECT me.player, me.rule_group, other.player,
     :sign, :sign * (me.won > other.won), :sign * (me.won < other.won)
   FROM (${COUNTED}) CROSS JOIN seats AS me USING (game)
     CROSS JOIN seats AS other ON other.game = me.game AND other.side != me.side
   WHERE me.won IS NOT NULL ${ADD_MEETINGS}`,

  `UPDATE rule_groups SET games = games + :sign * added FROM (
     SELECT rule_group, count(*) AS added FROM (${COUNTED}) CROSS JOIN games ON id = game
     GROUP BY rule_group)
   WHERE id = rule_group`,
];

const MOVE_PLAYER = [
  `INSERT INTO tallies SELECT rule_group, month, :into, ${FIGURES.join()}
   FROM tallies WHERE player = :from ${ADD_FIGURES}`,

  `INSERT INTO score_tallies SELECT :into, rule_group, score, turns
   FROM score_tallies WHERE player = :from ${ADD_TURNS}`,

  `INSERT INTO opponent_tallies SELECT :into, rule_group, opponent, games, wins, losses
   FROM opponent_tallies WHERE player = :from ${ADD_MEETINGS}`,

  // Each row has its mirror image among the opponent's.
  `INSERT INTO opponent_tallies SELECT opponent, rule_group, :into, games, losses, wins
   FROM opponent_tallies WHERE player = :from ${ADD_MEETINGS}`,

  `DELETE FROM opponent_tallies WHERE (player, rule_group, opponent) IN
     (SELECT opponent, rule_group, player FROM opponent_tallies WHERE player = :from)`,
  'DELETE FROM opponent_tallies WHERE player = :from',
  'DELETE FROM score_tallies WHERE player = :from',
  'DELETE FROM tallies WHERE player = :from',
];

const PLAYERS = '(SELECT value FROM json_each(:players))';
const OF_PLAYERS = `rule_group = :group AND player IN ${PLAYERS}`;
const DROP_EMPTY = [
  `DELETE FROM tallies INDEXED BY tallies_by_player WHERE ${OF_PLAYERS} AND games = 0`,
  `DELETE FROM score_tallies WHERE ${OF_PLAYERS} AND turns = 0`,
  `DELETE FROM opponent_tallies WHERE ${OF_PLAYERS} AND opponent IN ${PLAYERS} AND games = 0`,
];

/** Adds the stored results of those games that count to the sums, or takes them out. */
export function tallyGames(db: Connection, games: readonly number[], sign: 1 | -1): void {
  for (const sql of TALLY_GAMES) db.run(sql, { games: JSON.stringify(games), sign });
}

/** The rows that a deleted game of these players has left at zero. */
export function dropEmptyTallies(db: Connection, group: number, players: readonly number[]): void {
  for (const sql of DROP_EMPTY) db.run(sql, { group, players: JSON.stringify(players) });
}

export function moveTallies(db: Connection, from: number, into: number): void {
  for (const sql of MOVE_PLAYER) db.run(sql, { from, into });
}
