import type {
  EntrantId,
  LiveGame,
  MatchId,
  Result,
  Round,
  Slot,
  TournamentEvent,
} from './events.ts';
import {
  emptyTournament,
  isDecided,
  matchAt,
  roundId,
  tableAt,
  type TournamentDraft,
  type Match,
  type Tournament,
} from './state.ts';

export function emit(draft: TournamentDraft, event: TournamentEvent): void {
  foldEvent(draft, event);
  draft.events.push(event);
}

/** Adds matches to a round, and returns them. */
export function emitDraw(
  draft: TournamentDraft,
  round: Round,
  matches: readonly (readonly Slot[])[],
): Match[] {
  const first = draft.matches.length;
  const { section, group, number, wave, bestOf, through } = round;
  emit(draft, { type: 'drawn', round: { section, group, number, wave, bestOf, through }, matches });
  return matches.map((_, index) => matchAt(draft, first + index));
}

export function foldEvent(state: Tournament, event: TournamentEvent): void {
  switch (event.type) {
    case 'configured':
      state.settings = event.settings;
      state.matchRecords.clear();
      break;
    case 'entrant':
      state.entrants.set(event.entrant.id, event.entrant);
      state.nextEntrant = Math.max(state.nextEntrant, event.entrant.id + 1);
      break;
    case 'entrant-removed':
      state.entrants.delete(event.entrant);
      state.groups = state.groups.map((members) => members.filter((id) => id !== event.entrant));
      break;
    case 'started':
      state.start = event.start;
      break;
    case 'start-undone': {
      const { settings, entrants, nextEntrant, tables, people, today, startsUndone } = state;
      const kept = { entrants, nextEntrant, tables, people, today };
      Object.assign(state, emptyTournament(settings), kept);
      state.startsUndone = startsUndone + 1;
      break;
    }
    case 'placed':
      state.groups[event.group] = [...(state.groups[event.group] ?? []), ...event.entrants];
      break;
    case 'drawn':
      addMatches(state, event.round, event.matches);
      state.latestMatch = state.matches.length - 1;
      break;
    case 'reslotted':
      state.matches[event.match] = { ...matchAt(state, event.match), slots: event.slots };
      break;
    case 'scrapped':
      removeMatch(state, event.match);
      break;
    case 'result':
      setResult(state, event.match, event.result);
      state.latestMatch = event.match;
      break;
    case 'qualified':
      state.qualified.set(event.pool, event.places);
      break;
    case 'finished':
      state.finish = event.finish;
      break;
    case 'table': {
      const { table: id, name, open } = event;
      state.tables.set(id, { id, name, open, boxDown: state.tables.get(id)?.boxDown ?? false });
      break;
    }
    case 'box-down':
      state.tables.set(event.table, { ...tableAt(state, event.table), boxDown: event.down });
      break;
    case 'table-removed':
      state.tables.delete(event.table);
      break;
    case 'called':
      state.calls.set(event.match, { table: event.table, entrants: event.entrants });
      state.overrides.delete(event.match);
      break;
    case 'left-table': {
      const call = state.calls.get(event.match);
      if (call && isDecided(state, event.match)) state.lastAt.set(call.table, event.match);
      state.calls.delete(event.match);
      break;
    }
    case 'playing':
      setLiveGame(state, event.match, event.live);
      break;
    case 'override':
      state.overrides.delete(event.match);
      if (event.override) state.overrides.set(event.match, event.override);
      break;
    case 'paused':
      state.paused = event.paused;
      break;
    case 'closed':
      state.closed = event.closed;
      break;
    case 'week':
      state.weeks.set(event.week, event.night);
      break;
    case 'moved':
      state.moved.set(event.match, event.night);
      break;
    case 'night':
      state.night = event.night;
      break;
  }
}

function addMatches(state: Tournament, drawn: Round, matches: readonly (readonly Slot[])[]): void {
  const id = roundId(drawn);
  const before = state.rounds.get(id) ?? { round: { ...drawn, id }, matches: [], open: 0 };
  const { round } = before;
  const ids = [...before.matches];
  const late = ids.length > 0;
  for (const slots of matches) {
    ids.push(state.matches.length);
    state.matches.push({ id: state.matches.length, round, slots, late });
    state.results.push(null);
  }
  state.rounds.set(id, { round, matches: ids, open: before.open + matches.length });
}

function removeMatch(state: Tournament, match: MatchId): void {
  setResult(state, match, null);
  const { round } = matchAt(state, match);
  const before = state.rounds.get(round.id);
  const matches = before?.matches.filter((other) => other !== match) ?? [];
  if (before && matches.length > 0)
    state.rounds.set(round.id, { round, matches, open: before.open - 1 });
  else state.rounds.delete(round.id);
  state.matches[match] = null;
}

function setLiveGame(state: Tournament, match: MatchId, live: LiveGame | null): void {
  if (!live) {
    state.live.delete(match);
    return;
  }
  state.live.set(match, live);
  state.begun.set(match, [...(state.begun.get(match) ?? []), live.game]);
}

function setResult(state: Tournament, match: MatchId, result: Result | null): void {
  const before = state.results[match];
  const progress = state.rounds.get(matchAt(state, match).round.id);
  if (progress) progress.open += (before?.outcome ? 1 : 0) - (result?.outcome ? 1 : 0);

  state.results[match] = result;

  for (const entrant of mentionedIn(before)) {
    const others = state.history.get(entrant)?.filter((other) => other !== match);
    state.history.set(entrant, others ?? []);
    state.matchRecords.delete(entrant);
  }
  for (const entrant of mentionedIn(result)) {
    const history = state.history.get(entrant) ?? [];
    history.push(match);
    state.history.set(entrant, history);
    state.matchRecords.delete(entrant);
  }
}

/** A correction can take someone out of a heat, while the game that they sat in still counts. */
function mentionedIn(result: Result | null | undefined): ReadonlySet<EntrantId> {
  const mentioned = new Set(result?.entrants);
  for (const game of result?.games ?? [])
    for (const entrant of game.entrants) mentioned.add(entrant);
  return mentioned;
}
