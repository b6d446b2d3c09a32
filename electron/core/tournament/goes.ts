// What a best-score board adds up to.
import { LEADERBOARD } from './draw/league.ts';
import type { Money } from './settings.ts';
import { matchesOf, roundId, type Match, type Tournament } from './state.ts';

export function isBoard({ settings }: Tournament): boolean {
  return settings.format.kind === 'best-score';
}

/** An empty queue does not end a board, since anyone may want another go. */
export function takesGoes(state: Tournament): boolean {
  return isBoard(state) && !state.closed;
}

/** In the order that they were paid for, played or not. */
export function goesOf(state: Tournament): Match[] {
  const goes = state.rounds.get(roundId(LEADERBOARD));
  return goes ? matchesOf(state, [goes]) : [];
}

export function priceOf(goes: number, price: Money): Money {
  return { ...price, amount: goes * price.amount };
}
