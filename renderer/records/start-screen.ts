// The start and practice screens hold on to what was typed there, so they are told of a change.
import type { Settings } from '../../electron/api/app-calls.ts';
import { usePracticeDraft } from '../practice/practice-draft.ts';
import { newSeat, useDraft } from '../start/draft.ts';

/** An empty name leaves the seat free. */
export function replaceInDraft(old: string, name: string): void {
  for (const { seats } of [useDraft(), usePracticeDraft()]) {
    const seatOf = (wanted: string): { name: string } | undefined =>
      seats.value.find((seat) => seat.name.trim().toLowerCase() === wanted.toLowerCase());
    const [seat, taken] = [seatOf(old), seatOf(name)];
    if (seat) seat.name = taken && taken !== seat ? '' : name;
  }
}

export function refillDraft({ players, rules }: Settings): void {
  const draft = useDraft();
  draft.seats.value = (players.length > 0 ? players : ['', '']).map((name) => newSeat(name));
  draft.rules.value = rules;
}
