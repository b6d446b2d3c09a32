import { scoreTiles } from './moves.ts';
import { Refusal } from './refusal.ts';
import { ruleConflict } from './rule-conflicts.ts';
import type { Rules } from './rules.ts';
import { fullBox } from './tiles.ts';

export const MAX_PLAYERS = 64;
export const MAX_NAME_LENGTH = 60;

export const COMPUTER_LEVELS = ['careless', 'highest-first', 'perfect'] as const;
export type ComputerLevel = (typeof COMPUTER_LEVELS)[number];

export interface Seat {
  readonly name: string;
  readonly computer?: ComputerLevel;
}

/** All that is fixed before the first roll. */
export interface Setup {
  readonly rules: Rules;
  readonly seats: readonly Seat[];
}

/** A name as it is shown and stored. */
export function tidyName(typed: string): string {
  const name = typed
    .normalize('NFC')
    .replace(/[\s\p{Cc}\u200b]+/gu, ' ')
    .trim()
    .toWellFormed();
  if (!name) throw new Refusal('A name cannot be empty.');
  if (name.length > MAX_NAME_LENGTH) {
    throw new Refusal(`"${name.slice(0, 20)}…" is longer than ${MAX_NAME_LENGTH} characters.`);
  }
  return name;
}

/** Names with the same key are one name: "ann" is Ann. */
export function nameKey(name: string): string {
  return name.toLowerCase();
}

/** Tidies the names, and refuses a game that could not be played out. */
export function makeSetup(rules: Rules, typedSeats: readonly Seat[]): Setup {
  const conflict = ruleConflict(rules);
  if (conflict) throw new Refusal(conflict);

  const count = typedSeats.length;
  if (count < 1 || count > MAX_PLAYERS) {
    throw new Refusal(`A game needs 1 to ${MAX_PLAYERS} players, not ${count}.`);
  }
  if (rules.teams && count % 2 === 1) {
    throw new Refusal(`Two equal teams need an even number of players, not ${count}.`);
  }
  if (rules.teams && worstTotal(rules) * (count / 2) > Number.MAX_SAFE_INTEGER) {
    throw new Refusal('Team totals could grow too large to add up exactly. Play fewer rounds.');
  }

  const seats = typedSeats.map((seat) => ({ ...seat, name: tidyName(seat.name) }));
  const keys = seats.map(({ name }) => nameKey(name));
  const repeated = seats.find(({ name }, index) => keys.indexOf(nameKey(name)) !== index);
  if (repeated) {
    throw new Refusal(`Two players are called ${repeated.name}. Add an initial to one of them.`);
  }
  return { rules, seats };
}

function worstTotal(rules: Rules): number {
  return scoreTiles(rules, fullBox(rules.tiles)) * (rules.rounds ?? 1);
}
