// The organiser's commands for tables and the queue.
import { nameKey, tidyName } from '../game/players.ts';
import { Refusal } from '../game/refusal.ts';
import type { MatchId, Override, TableId } from './events.ts';
import { emit } from './fold.ts';
import { MAX_TABLES } from './limits.ts';
import { entrantsOf, hasPlay } from './links.ts';
import { busyEntrants, isReady, matchOn } from './queue.ts';
import { leaveTable } from './review.ts';
import { isDecided, matchAt, tableAt, type TournamentDraft, type Match } from './state.ts';

/** Adds the table, or renames it. */
export function nameTable(draft: TournamentDraft, table: TableId, typed: string): void {
  const name = tidyName(typed);
  const others = [...draft.tables.values()].filter(({ id }) => id !== table);
  if (others.length >= MAX_TABLES) {
    throw new Refusal(`A tournament has at most ${MAX_TABLES} tables. Remove one first.`);
  }
  if (others.some((other) => nameKey(other.name) === nameKey(name))) {
    throw new Refusal(`There is already a table called ${name}. Choose another name.`);
  }
  emit(draft, { type: 'table', table, name, open: draft.tables.get(table)?.open ?? true });
}

/** A match at a table that closes goes to the front of the queue, and takes its game along. */
export function setTableOpen(draft: TournamentDraft, table: TableId, open: boolean): void {
  emit(draft, { type: 'table', table, name: tableAt(draft, table).name, open });
  const match = matchOn(draft, table);
  if (open || match === null) return;
  leaveTable(draft, match);
  override(draft, match, { kind: 'first' });
}

export function removeTable(draft: TournamentDraft, table: TableId): void {
  setTableOpen(draft, table, false);
  emit(draft, { type: 'table-removed', table });
}

export function override(draft: TournamentDraft, id: MatchId, wish: Override | null): void {
  unfinished(draft, id);
  const call = draft.calls.get(id);
  if (call) {
    const { name } = tableAt(draft, call.table);
    throw new Refusal(`That match is already at ${name}. Take it off the table first.`);
  }
  emit(draft, { type: 'override', match: id, override: wish });
}

/** The match is held, or the queue would call it straight back. */
export function takeOff(draft: TournamentDraft, id: MatchId): void {
  if (!draft.calls.has(id)) throw new Refusal('That match is not at a table.');
  leaveTable(draft, id);
  override(draft, id, { kind: 'held' });
}

/** Calls or moves the match to the table at once if it can, and otherwise makes it next there. */
export function sendTo(draft: TournamentDraft, id: MatchId, table: TableId): void {
  const entrants = entrantsOf(draft, unfinished(draft, id));
  const { name, open } = tableAt(draft, table);
  if (!open) throw new Refusal(`${name} is closed. Open it first.`);
  const matchThere = matchOn(draft, table);
  if (matchThere === id) return;

  const moving = draft.calls.has(id);
  const busy = busyEntrants(draft);
  const canStart = isReady(draft, id) && !entrants.some((entrant) => busy.has(entrant));
  if (matchThere === null && (moving || canStart)) {
    emit(draft, { type: 'called', match: id, table, entrants });
  } else {
    leaveTable(draft, id);
    override(draft, id, { kind: 'reserved', table });
  }
}

/** A reopened match gets its table back from one that has not begun, or else the next free one. */
export function callBack(draft: TournamentDraft, id: MatchId, table: TableId | undefined): void {
  if (draft.calls.has(id)) return;
  const matchThere = table === undefined ? null : matchOn(draft, table);
  if (table === undefined || (matchThere !== null && hasPlay(draft, matchAt(draft, matchThere)))) {
    override(draft, id, { kind: 'first' });
    return;
  }
  if (matchThere !== null) leaveTable(draft, matchThere);
  override(draft, id, { kind: 'reserved', table });
}

function unfinished(draft: TournamentDraft, id: MatchId): Match {
  const match = matchAt(draft, id);
  if (isDecided(draft, id)) throw new Refusal('That match is over.');
  return match;
}
