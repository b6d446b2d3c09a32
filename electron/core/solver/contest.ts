import type { RuleTables } from './solver.ts';

/** The rest of a game, as seen from the turn in play. */
export interface Contest {
  /** At most how many turn tables it takes to solve, with nothing cached. */
  readonly work: number;
  /** For each of `graph.scores`: every player's winning chance if this turn comes to that. */
  outcomes(): number[][];
}

/** The most positions that may be solved for one game: a few seconds' work. */
const WORK_BUDGET = 40_000_000;

export function withinBudget({ graph }: RuleTables, { work }: Contest): boolean {
  return work * graph.positions <= WORK_BUDGET;
}
