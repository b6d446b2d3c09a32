// The game being set up. It outlives the start screen, so a visit to the rules editor loses nothing.
import { createGlobalState } from '@vueuse/core';
import { ref, shallowRef, type Ref } from 'vue';
import type { ComputerLevel } from '../../../electron/api/practice-view.ts';
import type { Rules } from '../../../electron/api/rules-calls.ts';
import { call } from '../../app/bridge.ts';
import { views } from '../../app/views.ts';

export interface DraftSeat {
  readonly key: number;
  name: string;
  computer?: ComputerLevel;
}

export type Seat = Readonly<Omit<DraftSeat, 'key'>>;

/** A level always plays under one name, so that its record is its own. */
export const COMPUTERS: Record<ComputerLevel, { name: string; plays: string }> = {
  careless: { name: 'Dozy', plays: 'careless' },
  'highest-first': { name: 'Lofty', plays: 'highest tile first' },
  perfect: { name: 'Oracle', plays: 'perfect' },
};

export interface Draft {
  readonly seats: Ref<DraftSeat[]>;
  readonly rules: Ref<Rules>;
}

let lastKey = 0;

export function newSeat(name = '', computer?: ComputerLevel): DraftSeat {
  return { key: ++lastKey, name, computer };
}

/** What a seat is called when nobody types a name. */
export function placeholderName(index: number): string {
  return `Player ${index + 1}`;
}

export function seatsToPlay(seats: readonly DraftSeat[]): Seat[] {
  return seats.map(({ name, computer }, index) => {
    if (!computer) return { name: name.trim() || placeholderName(index) };
    const alike = seats.slice(0, index + 1).filter((seat) => seat.computer === computer).length;
    return { name: `${COMPUTERS[computer].name}${alike > 1 ? ` ${alike}` : ''}`, computer };
  });
}

export function draftSeats(seats: readonly Seat[]): DraftSeat[] {
  return seats.map(({ name, computer }, index) =>
    newSeat(computer || name === placeholderName(index) ? '' : name, computer),
  );
}

export function seatsAsLastUsed(players: readonly string[]): DraftSeat[] {
  return draftSeats((players.length > 0 ? players : ['', '']).map((name) => ({ name })));
}

export const useDraft = createGlobalState((): Draft => {
  const { players, rules } = views.settings;
  return { seats: ref(seatsAsLastUsed(players)), rules: shallowRef(rules) };
});

export function seatOf(seats: readonly DraftSeat[], name: string): DraftSeat | undefined {
  return seats.find((seat) => seat.name.trim().toLowerCase() === name.toLowerCase());
}

/** Whoever has joined one game is likely to play the next. */
export async function keepLatecomer(name: string): Promise<void> {
  const { seats } = useDraft();
  if (seatOf(seats.value, name)) return;
  seats.value.push(newSeat(name));
  const people = seatsToPlay(seats.value).filter(({ computer }) => !computer);
  await call('settings.change', { players: people.map((seat) => seat.name) });
}

export function isSameRules(a: Rules, b: Rules): boolean {
  return Object.entries(a).every(([key, value]) => b[key as keyof Rules] === value);
}
