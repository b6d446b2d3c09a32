import { helpers } from 'brackets-manager';
import type { EntrantId, Round } from '../events.ts';
import { emitDraw } from '../fold.ts';
import type { TournamentDraft, RoundProgress, Tournament } from '../state.ts';

export const LEADERBOARD: Round = {
  section: 'leaderboard',
  group: 0,
  number: 1,
  wave: 1,
  bestOf: 1,
  through: 1,
};

export function leagueRound(group: number, number: number, bestOf: number): Round {
  return { section: 'league', group, number, wave: number, bestOf, through: 1 };
}

export function leagueRounds(state: Tournament, group: number): RoundProgress[] {
  return [...state.rounds.values()].filter(
    ({ round }) => round.section === 'league' && round.group === group,
  );
}

export function roundRobinRounds(field: number): number {
  return field % 2 === 1 ? field : field - 1;
}

export function drawRoundRobin(draft: TournamentDraft, group: number, bestOf: number): void {
  for (const [index, pairs] of roundRobinPairs(draft.groups[group] ?? []).entries()) {
    emitDraw(draft, leagueRound(group, index + 1, bestOf), pairs);
  }
}

/** Round by round, each pair in its order of throwing. */
export function roundRobinPairs(members: readonly EntrantId[]): EntrantId[][][] {
  const seats = members.map((entrant, index) => ({ entrant, index }));
  return helpers.makeRoundRobinMatches(seats).map((pairs) =>
    pairs.map(([a, b]) => {
      // Going by the parity of their two places, everyone starts half of their matches.
      const aStarts = a.index < b.index === ((a.index + b.index) % 2 === 1);
      return aStarts ? [a.entrant, b.entrant] : [b.entrant, a.entrant];
    }),
  );
}
