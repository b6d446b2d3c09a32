// The search outlives its screen, so that coming back from a game finds the same page.
import { computed, shallowReactive, shallowRef, watch } from 'vue';
import type { HistoryFilter } from '../../../electron/api/records-calls.ts';
import type { HistoryCursor } from '../../../electron/api/records-view.ts';

const BLANK = {
  search: '',
  real: undefined,
  groups: undefined,
  source: undefined,
  firstEvening: '',
  lastEvening: '',
};

export const form: HistoryFilter = shallowReactive({ ...BLANK });

export const filter = computed((): HistoryFilter => ({
  ...form,
  search: given(form.search),
  firstEvening: given(form.firstEvening),
  lastEvening: given(form.lastEvening),
}));

export const cursors = shallowRef<readonly HistoryCursor[]>([]);
watch(form, () => (cursors.value = []), { flush: 'sync' });

export function clearForm(): void {
  Object.assign(form, BLANK);
}

function given(text = ''): string | undefined {
  return text.trim() || undefined;
}
