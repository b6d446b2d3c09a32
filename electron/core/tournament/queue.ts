// Which ready match goes to which free table.
import type { EntrantId, MatchId, TableId } from './events.ts';
import { isOnTonight } from './fixtures.ts';
import { emit } from './fold.ts';
import { entrantsOf, isWaiting } from './links.ts';
import {
  isDecided,
  matchAt,
  roundsInOrder,
  type TournamentDraft,
  type Match,
  type Tournament,
} from './state.ts';

/** Matches that could be played but are at no table: those put first, then round by round. */
export function* queueOf(state: Tournament): Generator<Match> {
  for (const [id, { kind }] of [...state.overrides].reverse()) {
    if (kind !== 'held' && isReady(state, id)) yield matchAt(state, id);
  }
  for (const { matches, open } of roundsInOrder(state)) {
    if (open === 0) continue;
    for (const id of matches) {
      if (isReady(state, id) && !state.overrides.has(id)) yield matchAt(state, id);
    }
  }
}

export function callMatches(draft: TournamentDraft): void {
  if (draft.paused) return;
  const free = freeTables(draft);
  const busy = busyEntrants(draft);
  // Reservations go first, or another match would take the table that they wait for.
  const reserved = [...draft.overrides.keys()]
    .filter((id) => reservedTable(draft, id) !== null && isReady(draft, id))
    .map((id) => matchAt(draft, id));

  for (const queue of [reserved, queueOf(draft)]) {
    for (const match of queue) {
      if (free.size === 0) return;
      const table = reservedTable(draft, match.id) ?? free.values().next().value;
      const entrants = entrantsOf(draft, match);
      if (table === undefined || !free.has(table) || entrants.some((id) => busy.has(id))) continue;
      emit(draft, { type: 'called', match: match.id, table, entrants });
      free.delete(table);
      for (const entrant of entrants) busy.add(entrant);
    }
  }
}

export function isReady(state: Tournament, id: MatchId): boolean {
  if (isDecided(state, id) || state.calls.has(id)) return false;
  return isOnTonight(state, id) && !isWaiting(state, matchAt(state, id));
}

export function matchOn(state: Tournament, table: TableId): MatchId | null {
  return state.calls.entries().find(([, call]) => call.table === table)?.[0] ?? null;
}

export function busyEntrants(state: Tournament): Set<EntrantId> {
  return new Set(state.calls.keys().flatMap((id) => entrantsOf(state, matchAt(state, id))));
}

/** A match does not wait for a table that has since been closed. */
export function reservedTable(state: Tournament, id: MatchId): TableId | null {
  const override = state.overrides.get(id);
  if (override?.kind !== 'reserved') return null;
  return state.tables.get(override.table)?.open ? override.table : null;
}

function freeTables(state: Tournament): Set<TableId> {
  const taken = new Set(state.calls.values().map(({ table }) => table));
  const free = state.tables
    .values()
    .filter(({ id, open, boxDown }) => open && !boxDown && !taken.has(id));
  return new Set(free.map(({ id }) => id));
}
