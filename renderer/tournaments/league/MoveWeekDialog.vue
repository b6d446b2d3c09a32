<script setup lang="ts">
// For a week that was missed, or that falls on a holiday.
import { computed, shallowRef, watch } from 'vue';
import {
  weekAfter,
  type DrawView,
  type LeagueView,
} from '../../../electron/api/tournament-view.ts';
import ModalDialog from '../../components/ModalDialog.vue';
import { useDesk } from '../desk/desk.ts';
import { roundWords } from '../words.ts';

const { draw, league } = defineProps<{ draw: DrawView; league: LeagueView }>();
const { act } = useDesk();

const weeks = computed(() =>
  draw.rounds.flatMap(({ name, week, decided, total }) =>
    week && decided < total ? { ...week, words: roundWords({ name, week }), decided } : [],
  ),
);
const week = shallowRef(
  (weeks.value.find(({ decided }) => decided === 0) ?? weeks.value[0])?.number,
);
const night = shallowRef('');
const withLater = shallowRef(true);

watch(
  week,
  () => {
    const from = weeks.value.find(({ number }) => number === week.value)?.night;
    night.value = weekAfter(from ?? league.today, league.today);
  },
  { immediate: true },
);

function move(): Promise<void> {
  const to = { night: night.value, withLater: withLater.value };
  return act({ type: 'move-week', week: week.value ?? 0, ...to });
}
</script>

<template>
  <ModalDialog title="Move a week" confirm="Move it" :action="move">
    <label class="row">
      <span class="grow">Which week</span>
      <select v-model="week" class="field" required>
        <option v-for="{ number, words } in weeks" :key="number" :value="number">
          {{ words }}
        </option>
      </select>
    </label>
    <label class="row">
      <span class="grow">New date</span>
      <input v-model="night" class="field" type="date" :min="league.today" required />
    </label>
    <label class="row">
      <input v-model="withLater" type="checkbox" />Move the later weeks by as many days
    </label>
  </ModalDialog>
</template>

<style scoped>
.field {
  width: 15rem;
}
</style>
