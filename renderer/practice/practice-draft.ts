// The practice game being set up. Its rules are the start screen's, so house rules serve both.
import { computed, ref, shallowRef, type ComputedRef, type Ref } from 'vue';
import type { Coaching } from '../../electron/api/practice-calls.ts';
import { call } from '../app/bridge.ts';
import { views } from '../app/views.ts';
import { draftSeats, placeholderName, seatsToPlay, type DraftSeat } from '../tables/start/draft.ts';

export interface PracticeDraft {
  readonly seats: Ref<DraftSeat[]>;
  readonly hints: Ref<Coaching['hints']>;
  /** The first person listed: whose drills they are, unless another name is given. */
  readonly learner: ComputedRef<string>;
}

let draft: PracticeDraft | null = null;

export function usePracticeDraft(): PracticeDraft {
  return (draft ??= loadDraft());
}

/** None until practice has been opened. */
export function practiceSeats(): DraftSeat[] {
  return draft?.seats.value ?? [];
}

/** The next visit begins from what is stored. */
export function forgetPracticeDraft(): void {
  draft = null;
}

function loadDraft(): PracticeDraft {
  const [name = ''] = views.settings.players;
  const seats = ref(draftSeats([{ name }, { name: '', computer: 'highest-first' }]));
  const hints = shallowRef<Coaching['hints']>('always');
  void call('practice.preferences').then((last) => {
    if (last.seats.length > 0) seats.value = draftSeats(last.seats);
    hints.value = last.coaching.hints;
  });
  const learner = computed(
    () => seatsToPlay(seats.value).find(({ computer }) => !computer)?.name ?? placeholderName(0),
  );
  return { seats, hints, learner };
}
