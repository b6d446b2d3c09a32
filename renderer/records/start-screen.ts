// The screens that start a game hold on to what was typed, so they are told of a change to the records.
import type { Settings } from '../../electron/api/app-calls.ts';
import { forgetPracticeDraft, practiceSeats } from '../practice/practice-draft.ts';
import { seatOf, seatsAsLastUsed, useDraft } from '../tables/start/draft.ts';

/** An empty name leaves the seat free. */
export function replaceInDraft(old: string, name: string): void {
  for (const seats of [useDraft().seats.value, practiceSeats()]) {
    const [seat, taken] = [seatOf(seats, old), seatOf(seats, name)];
    if (seat) seat.name = taken && taken !== seat ? '' : name;
  }
}

export function refillDraft({ players, rules }: Settings): void {
  const draft = useDraft();
  draft.seats.value = seatsAsLastUsed(players);
  draft.rules.value = rules;
  forgetPracticeDraft();
}
