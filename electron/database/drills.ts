// The results of drills: a document for each player.
import type { PlayerId } from '../core/game/players.ts';
import {
  combineResults,
  drillResultsSchema,
  withAnswer,
  type DrillResults,
  type GivenAnswer,
} from '../core/solver/drill-results.ts';
import type { Connection } from './connection.ts';
import { deleteDocument, getDocument, putDocument } from './documents.ts';

/** SQL that is true of a row of `players` who has answered a drill. */
export const HAS_DRILLS = `EXISTS (
  SELECT 1 FROM documents WHERE documents.kind = 'drills' AND key = 'player ' || players.id)`;

export function drillResults(db: Connection, player: PlayerId): DrillResults {
  const stored = getDocument(db, 'drills', `player ${player}`);
  return drillResultsSchema.safeParse(stored).data ?? { sets: [], learnt: [] };
}

export function addAnswer(db: Connection, player: PlayerId, answer: GivenAnswer): void {
  putResults(db, player, withAnswer(drillResults(db, player), answer));
}

export function moveDrills(db: Connection, from: PlayerId, into: PlayerId): void {
  const moved = drillResults(db, from);
  if (moved.sets.length === 0) return;
  putResults(db, into, combineResults(moved, drillResults(db, into)));
  deleteDrills(db, from);
}

export function deleteDrills(db: Connection, player: PlayerId): void {
  deleteDocument(db, 'drills', `player ${player}`);
}

function putResults(db: Connection, player: PlayerId, results: DrillResults): void {
  putDocument(db, 'drills', `player ${player}`, results);
}
