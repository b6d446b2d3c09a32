import type { Rules } from '../core/game/rules.ts';
import type { Figures } from './queries.ts';
import type { SEAT_FIGURES } from './tallies.ts';

export type Sums = Readonly<Record<keyof typeof SEAT_FIGURES, number>>;

export function meanScore(rules: Rules, { points, turns }: Sums): number | null {
  return rules.stake === null && turns > 0 ? points / turns : null;
}

export function toFigures(rules: Rules, tally: Sums): Figures {
  const { games, contests, wins, turns, shuts, totals } = tally;
  const balance = rules.stake === null ? null : totals;
  return { games, contests, wins, turns, shuts, meanScore: meanScore(rules, tally), balance };
}
