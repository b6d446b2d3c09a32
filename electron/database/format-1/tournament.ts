// One tournament: its log, its entrants, and the official results of its games.
import * as z from 'zod';
import type { ChosenRules } from '../../core/game/rules-title.ts';
import { rulesKey } from '../../core/game/rules.ts';
import { agrees, officialResult } from '../../core/game/ruling.ts';
import { applyEvent, replay } from '../../core/game/timeline.ts';
import { parseLog, type TournamentEvent } from '../../core/tournament/events.ts';
import { rulingsIn, type GameRuling } from '../../core/tournament/rulings.ts';
import { chosenRulesOf } from '../../core/tournament/settings.ts';
import type { Tournament } from '../../core/tournament/state.ts';
import { summaryOf } from '../../core/tournament/summary.ts';
import { openTournament } from '../../core/tournament/tournament.ts';
import type { Connection } from '../connection.ts';
import { TOURNAMENT, TOURNAMENT_BOXES } from '../document-kinds.ts';
import { appendLog, deleteLog, getDocument } from '../documents.ts';
import { gameSummary, readGame, toStoredGame } from '../game-rows.ts';
import { findGame } from '../journal.ts';
import { CURRENT_ID } from '../players.ts';
import { groupFor } from '../rule-groups.ts';
import { storeOfficial } from '../rulings.ts';
import { tallyGames } from '../tallies.ts';
import { addTypedGame, readActivity, tournamentPeople, writeSummary } from '../tournaments.ts';
import { tryToConvert } from './unconverted.ts';
import type { ChooseRules } from './documents.ts';
import { linkEntrants, type OldField } from './entrants.ts';
import type { OldPlayers } from './old-players.ts';
import { convertEvent, readOldLog, type OldEvent } from './tournament-log.ts';

export function convertTournament(
  db: Connection,
  id: string,
  field: OldField,
  players: OldPlayers,
  choose: ChooseRules,
): Tournament {
  const links = linkEntrants(db, id, field, players);
  const convert = (event: OldEvent): TournamentEvent =>
    withRulesName(
      convertEvent(id, event, (entrant) => links.get(entrant) ?? []),
      choose,
    );
  const log = readOldLog(db, id).map((events) => JSON.stringify(events.map(convert)));
  deleteLog(db, TOURNAMENT, id);
  appendLog(db, TOURNAMENT, id, 0, log);
  for (const player of [...links.values()].flat()) {
    db.run(`INSERT OR IGNORE INTO entrants VALUES (:id, ${CURRENT_ID})`, { id, player });
  }

  const state = openTournament(parseLog(log), tournamentPeople(db, id));
  const chosenRules = chosenRulesOf(state.settings);
  refile(db, id, chosenRules);
  // Typed scores had no time. They take that of the tournament's last game, or else its creation.
  const lastGameAt = db.value('SELECT max(started_at) FROM games WHERE tournament = :id', {
    id,
  }) as number | null;
  const at = lastGameAt ?? readActivity(db, id).createdAt ?? Date.now();
  const simulated = wasTryOut(db, id, state);
  for (const match of state.matches.keys()) {
    for (const ruled of rulingsIn(state, match).values()) {
      tryToConvert(db, `game ${ruled.game}`, () => {
        addTypedGame(db, { id, chosenRules, simulated, at }, ruled);
        applyOldRuling(db, ruled, at);
      });
    }
  }
  writeSummary(db, { id, summary: summaryOf(state), running: false, at });
  return state;
}

/** Format 1 does not say at which table scores were typed, so only a wholly simulated night counts. */
function wasTryOut(db: Connection, id: string, { tables }: Tournament): boolean {
  const boxes = z
    .record(z.string(), z.object({ kind: z.string() }))
    .safeParse(getDocument(db, TOURNAMENT_BOXES, id)).data;
  return tables.size > 0 && tables.keys().every((table) => boxes?.[table]?.kind === 'simulated');
}

function withRulesName(event: TournamentEvent, choose: ChooseRules): TournamentEvent {
  if (event.type !== 'configured') return event;
  const { id, name } = choose(event.settings.rules);
  return { ...event, settings: { ...event.settings, rulesId: id, rulesName: name } };
}

/** Format 1 filed a game under the rules of its round, and not under those that were chosen. */
function refile(db: Connection, tournament: string, chosen: ChosenRules): void {
  const rows = db.rows(
    `SELECT games.id, is_real FROM games JOIN rule_groups ON rule_groups.id = rule_group
     WHERE tournament = :tournament AND rules != :rules`,
    { tournament, rules: rulesKey(chosen.rules) },
  ) as { id: number; is_real: number }[];
  for (const [real, alike] of Map.groupBy(rows, ({ is_real }) => is_real === 1)) {
    const ids = alike.map(({ id }) => id);
    const values = {
      games: JSON.stringify(ids),
      group: groupFor(db, chosen, real),
      name: chosen.name,
    };
    tallyGames(db, ids, -1);
    db.run(
      `UPDATE games SET rule_group = :group, rules_name = :name,
         adapted_rules = (SELECT rules FROM rule_groups WHERE rule_groups.id = rule_group)
       WHERE id IN (SELECT value FROM json_each(:games))`,
      values,
    );
    db.run(
      'UPDATE seats SET rule_group = :group WHERE game IN (SELECT value FROM json_each(:games))',
      values,
    );
    tallyGames(db, ids, 1);
  }
}

/** A result that the draw agrees with is left as it was stored, and not worked out again. */
function applyOldRuling(db: Connection, { game, ruling }: GameRuling, at: number): void {
  const row = findGame(db, game);
  if (!row || ruling.kind === 'in-play') return;
  const stored = row.ending && gameSummary(db, game)?.result;
  // In a heat for pairs, format 1 had everyone playing for themselves.
  const sides = stored && new Set(stored.players.map(({ side }) => side)).size;
  if (
    stored &&
    ruling.kind === 'scores' &&
    ruling.sides.length === sides &&
    agrees(stored, ruling)
  ) {
    db.run("UPDATE games SET ruling = 'confirmed' WHERE id = :id", { id: row.id });
    return;
  }
  const { game: header, events } = toStoredGame(db, readGame(db, row.id));
  // Format 1 overruled a game by undoing its ending. The result still needs its last turn.
  let timeline = replay(header.setup, events);
  while (ruling.kind === 'scores' && timeline.undone && timeline.game.phase.kind !== 'over') {
    timeline = applyEvent(timeline, { type: 'redo' });
  }
  storeOfficial(db, row.id, events, officialResult(timeline, ruling), at);
}
