<script setup lang="ts">
import type { SeasonPoints } from '../../../electron/api/tournament-view.ts';
import NumberRow from '../setup/NumberRow.vue';

const points = defineModel<SeasonPoints>({ required: true });

function takePlaces({ target }: Event): void {
  const input = target as HTMLInputElement;
  if (!input.reportValidity()) return;
  points.value = { ...points.value, places: (input.value.match(/\d+/g) ?? []).map(Number) };
}
</script>

<template>
  <section class="card stack" aria-labelledby="points-heading">
    <h2 id="points-heading">Points each night</h2>
    <label class="row">
      <span class="grow">For 1st, 2nd, 3rd…</span>
      <input
        :value="points.places.join(', ')"
        class="field"
        pattern="[0-9, ]*"
        title="Whole numbers, such as 10, 7, 5"
        placeholder="e.g. 10, 7, 5"
        @change="takePlaces"
      />
    </label>
    <NumberRow
      :model-value="points.playing"
      label="For playing"
      :max="1000"
      @update:model-value="points = { ...points, playing: $event }"
    />
    <NumberRow
      :model-value="points.beaten"
      label="For each one beaten"
      :max="1000"
      @update:model-value="points = { ...points, beaten: $event }"
    />
  </section>
</template>

<style scoped>
.card {
  gap: 0.4rem;
}

input {
  width: 9rem;
  min-height: 2em;
}
</style>
