// A tournament's log, the players who are entered in it, and the results of its games.
import * as z from 'zod';
import type { PlayerId, PlayerName } from '../core/game/players.ts';
import { Refusal } from '../core/game/refusal.ts';
import type { ChosenRules } from '../core/game/rules-title.ts';
import type { GameRuling } from '../core/tournament/rulings.ts';
import type { Connection } from './connection.ts';
import { TOURNAMENT, TOURNAMENT_BOXES } from './document-kinds.ts';
import { appendLog, deleteDocument, deleteLog, readLog } from './documents.ts';
import { addGame, deleteGame, findGame } from './journal.ts';
import { addPlayers, CURRENT_ID, dropUnusedPlayers } from './players.ts';
import { applyRuling } from './rulings.ts';

/** All that one command changes. It is stored whole, or not at all. */
export interface TournamentCommit {
  readonly id: string;
  /** The number of `entry` in the log. As JSON text, a draw of any size crosses threads in one copy. */
  readonly from: number;
  readonly entry: string;
  /** Everyone who is entered afterwards, if that may have changed. */
  readonly entered: readonly PlayerName[] | null;
  readonly rulings: readonly GameRuling[];
  readonly chosenRules: ChosenRules;
  readonly at: number;
}

export interface StoredTournament {
  readonly log: string[];
  readonly people: Map<PlayerId, PlayerName>;
}

export function commitTournament(db: Connection, commit: TournamentCommit): void {
  const { id, entered } = commit;
  appendLog(db, TOURNAMENT, id, commit.from, [commit.entry]);
  if (entered) setEntrants(db, id, entered);
  for (const ruled of commit.rulings) {
    addTypedGame(db, commit, ruled);
    applyRuling(db, ruled.game, ruled.ruling, commit.at);
  }
}

/** Typed scores that belong to no stored game get one, with no events, on an ordinary box. */
export function addTypedGame(
  db: Connection,
  {
    id: tournament,
    chosenRules,
    at: startedAt,
  }: Pick<TournamentCommit, 'id' | 'chosenRules' | 'at'>,
  { game: id, setup }: GameRuling,
): void {
  if (!setup || findGame(db, id)) return;
  addGame(
    db,
    { id, setup, chosenRules, source: 'plain', practice: false, tournament, startedAt },
    [],
  );
}

export function loadTournament(db: Connection, id: string): StoredTournament {
  try {
    const log = z.array(z.string()).parse(readLog(db, TOURNAMENT, id));
    return { log, people: tournamentPeople(db, id) };
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof z.ZodError)) throw error;
    throw new Refusal('This tournament is damaged.');
  }
}

/** Each entered player, under their own id and any that has been merged into it. */
export function tournamentPeople(db: Connection, tournament: string): StoredTournament['people'] {
  const rows = db.rows(
    `SELECT players.id, players.name, earlier.id AS earlier
     FROM entrants JOIN players ON players.id = player
       LEFT JOIN players AS earlier ON earlier.merged_into = players.id
     WHERE tournament = :tournament`,
    { tournament },
  ) as (PlayerName & { earlier: PlayerId | null })[];
  return new Map(
    rows.flatMap(({ id, name, earlier }) => [id, earlier ?? id].map((key) => [key, { id, name }])),
  );
}

/** Its games stay, as ordinary ones, with the results that they have. */
export function deleteTournament(db: Connection, id: string): void {
  db.run(
    `UPDATE games SET tournament = NULL, ruling = nullif(ruling, 'confirmed') WHERE tournament = :id`,
    { id },
  );
  setEntrants(db, id, []);
  for (const kind of [TOURNAMENT, TOURNAMENT_BOXES]) deleteDocument(db, kind, id);
  deleteLog(db, TOURNAMENT, id);
}

/** A game that was set up at a table can be all that is left of an entrant who has been removed. */
export function deleteUnplayedGame(db: Connection, uuid: string): void {
  const seated = db.rows('SELECT player FROM games JOIN seats ON game = id WHERE uuid = :uuid', {
    uuid,
  }) as { player: PlayerId }[];
  deleteGame(db, uuid);
  dropUnusedPlayers(
    db,
    seated.map(({ player }) => player),
  );
}

export function setEntrants(
  db: Connection,
  tournament: string,
  players: readonly PlayerName[],
): void {
  const before = db.rows('DELETE FROM entrants WHERE tournament = :tournament RETURNING player', {
    tournament,
  }) as { player: PlayerId }[];
  addPlayers(db, players);
  for (const { id: player } of players) {
    db.run(`INSERT OR IGNORE INTO entrants VALUES (:tournament, ${CURRENT_ID})`, {
      tournament,
      player,
    });
  }
  dropUnusedPlayers(
    db,
    before.map(({ player }) => player),
  );
}
