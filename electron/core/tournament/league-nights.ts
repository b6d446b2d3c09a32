// The organiser's commands for a league's calendar.
import { Refusal } from '../game/refusal.ts';
import { leagueRounds } from './draw/league.ts';
import type { MatchId } from './events.ts';
import { isLeague, isOnTonight, nightOf, todayOf, unplayed } from './fixtures.ts';
import { emit } from './fold.ts';
import { addDays, daysBetween, type Night } from './nights.ts';
import { clearOverride, leaveTable } from './review.ts';
import { isDecided, matchAt, type TournamentDraft } from './state.ts';

export function startNight(draft: TournamentDraft): void {
  requireFixtures(draft);
  emit(draft, { type: 'night', night: todayOf(draft) });
  if (!unplayed(draft).some(({ id }) => isOnTonight(draft, id))) {
    throw new Refusal('No match is down for tonight. Choose one, and then Play tonight.');
  }
  if (draft.paused) emit(draft, { type: 'paused', paused: false });
}

/** A game in progress is kept, for whenever its match is next called. */
export function endNight(draft: TournamentDraft): void {
  requireFixtures(draft);
  emit(draft, { type: 'night', night: null });
  for (const match of [...draft.overrides.keys()]) clearOverride(draft, match);
}

/** Postpones a match or brings it forward. Without a night, it waits until it is given one. */
export function moveMatch(draft: TournamentDraft, match: MatchId, night: Night | null): void {
  requireFixtures(draft);
  matchAt(draft, match);
  if (isDecided(draft, match)) throw new Refusal('That match is over.');
  if (night !== null) requireAhead(draft, night);
  emit(draft, { type: 'moved', match, night });
  clearOverride(draft, match);
}

/** Later weeks can follow, by as many days. Matches with dates of their own keep them. */
export function moveWeek(
  draft: TournamentDraft,
  week: number,
  night: Night,
  withLater: boolean,
): void {
  requireFixtures(draft);
  const from = draft.weeks.get(week);
  if (from === undefined) throw new Refusal(`This league has no week ${week}.`);
  requireAhead(draft, night);
  for (const { round, matches } of leagueRounds(draft, 0)) {
    const was = draft.weeks.get(round.number);
    if (!was || (withLater ? round.number < week : round.number !== week)) continue;
    // What was played that night keeps its date.
    const played = was <= todayOf(draft) ? matches.filter((id) => isDecided(draft, id)) : [];
    for (const match of played.filter((id) => !draft.moved.has(id))) {
      emit(draft, { type: 'moved', match, night: was });
    }
    emit(draft, {
      type: 'week',
      week: round.number,
      night: addDays(was, daysBetween(from, night)),
    });
  }
}

/** For a game that has been reopened, whichever night it was played on. */
export function bringToTonight(draft: TournamentDraft, match: MatchId): void {
  if (isLeague(draft) && nightOf(draft, matchAt(draft, match)) !== draft.today) {
    moveMatch(draft, match, todayOf(draft));
  }
}

export function clearTablesOfOtherNights(draft: TournamentDraft): void {
  for (const match of [...draft.calls.keys()]) {
    if (!isOnTonight(draft, match)) leaveTable(draft, match);
  }
}

function requireFixtures(draft: TournamentDraft): void {
  if (!isLeague(draft)) throw new Refusal('Only a league has fixtures.');
  if (!draft.start) throw new Refusal('Make the fixtures first.');
}

function requireAhead(draft: TournamentDraft, night: Night): void {
  if (night < todayOf(draft)) throw new Refusal('That date has gone. Choose tonight, or later.');
}
