import type { EntrantId, Slot } from '../events.ts';
import { emitDraw } from '../fold.ts';
import { review } from '../review.ts';
import { hasWithdrawn, type TournamentDraft, type Tournament } from '../state.ts';
import { matchRecordOf } from '../match-record.ts';
import { leagueRound, leagueRounds } from './league.ts';
import { pairSwiss, type Pairing, type SwissPlayer } from './swiss-pairing.ts';

export function isSwissRoundDue(state: Tournament): boolean {
  if (!state.start?.swissRounds) return false;
  const rounds = leagueRounds(state, 0);
  const finished = rounds.every(({ open }) => open === 0);
  return finished && latestSwissRound(state) < state.start.swissRounds && stillIn(state).length > 1;
}

export function drawSwissRound(draft: TournamentDraft): void {
  const { format } = draft.settings;
  if (format.kind !== 'swiss') return;
  const number = latestSwissRound(draft) + 1;
  const players = stillIn(draft)
    .map((entrant): SwissPlayer => {
      const { points, byes, lateness, opponents } = matchRecordOf(draft, entrant);
      return { entrant, points, byes, lateness, met: opponents };
    })
    .sort((a, b) => b.points - a.points);

  const roundsAfter = (draft.start?.swissRounds ?? number) - number;
  const pairings = number === 1 ? topAgainstBottom(players) : pairSwiss(players, roundsAfter);
  const matches = pairings.map(([a, b], board): Slot[] => {
    if (!b) return [a.entrant, 'bye'];
    const aStarts =
      a.lateness === b.lateness ? (board + number) % 2 === 1 : a.lateness > b.lateness;
    return aStarts ? [a.entrant, b.entrant] : [b.entrant, a.entrant];
  });
  for (const match of emitDraw(draft, leagueRound(0, number, format.bestOf), matches)) {
    if (match.slots.includes('bye')) review(draft, match);
  }
}

/** Its number. Counting the rounds would not do, since removing entrants can empty an earlier one. */
export function latestSwissRound(state: Tournament): number {
  return leagueRounds(state, 0).at(-1)?.round.number ?? 0;
}

export function stillIn(state: Tournament): EntrantId[] {
  return (state.groups[0] ?? []).filter((entrant) => !hasWithdrawn(state, entrant));
}

function topAgainstBottom(players: readonly SwissPlayer[]): Pairing[] {
  const half = Math.floor(players.length / 2);
  const pairs = players
    .slice(0, half)
    .map((top, index): Pairing => [top, players[half + index] ?? null]);
  return [...pairs, ...players.slice(2 * half).map((last): Pairing => [last, null])];
}
