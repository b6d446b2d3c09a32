// The turns that two sides still have to play, and how much work it is to solve them.
import type { Game } from '../game/game.ts';
import type { TurnGraph } from './turn-graph.ts';

export type SideIndex = 0 | 1;
export type Totals = readonly [number, number];

export interface Schedule {
  /** From the turn in play to the end of its round. */
  readonly thisRound: readonly SideIndex[];
  readonly wholeRound: readonly SideIndex[];
  readonly roundsToCome: number;
}

/** How many rounds may follow this one. A play-off stands alone. */
export function roundsToCome({ rules, round, playOff }: Game): number {
  return playOff > 0 ? 0 : (rules.rounds ?? Infinity) - round;
}

/** At most how many standings the turns to come can be played from. */
export function duelWork({ rules, scores }: TurnGraph, schedule: Schedule, totals: Totals): number {
  const top = scores.at(-1) ?? 0;
  const limit = rules.eliminateAbove;
  // Under elimination both totals matter. Within a round, one of them may be past the limit.
  const safeTotals = Math.max(0, Math.floor(limit ?? 0) - Math.min(...totals) + 1);
  const betweenRounds = safeTotals ** 2;
  const withinRound = safeTotals * (safeTotals + top);
  if (schedule.roundsToCome === Infinity) return 1 + scores.length + betweenRounds + withinRound;

  const turns = schedule.thisRound.length + schedule.roundsToCome * schedule.wholeRound.length;
  let standings = 1;
  let work = 1;
  for (let played = 1; played < turns; played++) {
    const left = turns - played;
    const gaps = Math.min(played * top + 1, left * top + 3);
    const reachablePairs = (Math.ceil(played / 2) * top + 1) ** 2;
    const safePairs = left % 2 === 0 ? betweenRounds : Math.max(withinRound, scores.length);
    const distinct = limit === null ? gaps : Math.min(reachablePairs, safePairs);
    standings = Math.min(standings * scores.length, distinct);
    work += standings;
  }
  return work;
}
