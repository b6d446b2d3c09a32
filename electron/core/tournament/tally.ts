import type { EntrantId, GameResult, Outcome, Result } from './events.ts';
import { matchAt, type Tournament } from './state.ts';

/** One entrant's record in the rounds that make the standings. */
export interface Tally {
  played: number;
  won: number;
  drawn: number;
  lost: number;
  byes: number;
  points: number;
  gameDifference: number;
  scoreSum: number;
  scoreCount: number;
  /** Side by side: each opponent, and the points taken from them. */
  readonly opponents: EntrantId[];
  readonly earned: number[];
  /** Over every round: up 1 for each time they threw last, down 1 for each time first. */
  lateness: number;
}

export function tallyOf(state: Tournament, entrant: EntrantId): Tally {
  const tally = state.tallies.get(entrant) ?? countUp(state, entrant);
  state.tallies.set(entrant, tally);
  return tally;
}

function countUp(state: Tournament, entrant: EntrantId): Tally {
  const tally: Tally = {
    played: 0,
    won: 0,
    drawn: 0,
    lost: 0,
    byes: 0,
    points: 0,
    gameDifference: 0,
    scoreSum: 0,
    scoreCount: 0,
    opponents: [],
    earned: [],
    lateness: 0,
  };
  // In the order of the draw, so that sums of fractions do not depend on the order of entry.
  for (const id of state.history.get(entrant)?.toSorted((a, b) => a - b) ?? []) {
    const result = state.results[id];
    if (!result) continue;
    for (const game of result.games) tally.lateness += latenessIn(game, entrant);
    const { section } = matchAt(state, id).round;
    if (result.outcome && (section === 'league' || section === 'leaderboard')) {
      addOutcome(tally, entrant, result, result.outcome);
      for (const game of result.games) addGame(tally, entrant, game);
    }
  }
  return tally;
}

function latenessIn({ scores }: GameResult, entrant: EntrantId): number {
  const seat = scores.findIndex((score) => score.entrant === entrant);
  return seat === -1 || scores.length === 1 ? 0 : (2 * seat) / (scores.length - 1) - 1;
}

function addOutcome(tally: Tally, entrant: EntrantId, result: Result, outcome: Outcome): void {
  const won = outcome.winners.includes(entrant);
  const points = outcome.ending === 'drawn' ? 0.5 : Number(won);
  tally.points += points;
  if (outcome.ending === 'bye') {
    tally.byes++;
    return;
  }
  tally.played++;
  if (outcome.ending === 'drawn') tally.drawn++;
  else if (won) tally.won++;
  else tally.lost++;

  const opponent = result.entrants.find((other) => other !== entrant);
  if (opponent === undefined) return;
  tally.opponents.push(opponent);
  tally.earned.push(points);
}

function addGame(tally: Tally, entrant: EntrantId, { winner, scores }: GameResult): void {
  if (winner !== null) tally.gameDifference += winner === entrant ? 1 : -1;
  const score = scores.find((entry) => entry.entrant === entrant)?.score ?? null;
  if (score === null) return;
  tally.scoreSum += score;
  tally.scoreCount++;
}
