import { scoreTiles } from './moves.ts';
import type { PlayerId } from './players.ts';
import { Refusal } from './refusal.ts';
import { ruleConflict } from './rule-conflicts.ts';
import type { Rules } from './rules.ts';
import { fullBox } from './tiles.ts';

export const MAX_PLAYERS = 64;

export const COMPUTER_LEVELS = ['careless', 'highest-first', 'perfect'] as const;
export type ComputerLevel = (typeof COMPUTER_LEVELS)[number];

export interface Seat {
  readonly id: PlayerId;
  readonly computer?: ComputerLevel;
}

/** All that is fixed before the first roll. */
export interface Setup {
  readonly rules: Rules;
  readonly seats: readonly Seat[];
}

/** Refuses a game that could not be played out. */
export function makeSetup(rules: Rules, seats: readonly Seat[]): Setup {
  const conflict = ruleConflict(rules);
  if (conflict) throw new Refusal(conflict);

  const count = seats.length;
  if (count < 1 || count > MAX_PLAYERS) {
    throw new Refusal(`A game needs 1 to ${MAX_PLAYERS} players, not ${count}.`);
  }
  if (rules.teams && count % 2 === 1) {
    throw new Refusal(`Two equal teams need an even number of players, not ${count}.`);
  }
  if (rules.teams && worstTotal(rules) * (count / 2) > Number.MAX_SAFE_INTEGER) {
    throw new Refusal('Team totals could grow too large to add up exactly. Play fewer rounds.');
  }

  return { rules, seats };
}

function worstTotal(rules: Rules): number {
  return scoreTiles(rules, fullBox(rules.tiles)) * (rules.rounds ?? 1);
}
