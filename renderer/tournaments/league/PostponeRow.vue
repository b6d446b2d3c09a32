<script setup lang="ts">
import { shallowRef } from 'vue';
import { weekAfter, type Night } from '../../../electron/api/tournament-view.ts';

const { from, today } = defineProps<{ from: Night | null; today: Night }>();
const emit = defineEmits<{ move: [night: Night | null] }>();

const night = shallowRef(weekAfter(from ?? today, today));
</script>

<template>
  <div class="row" role="group" aria-label="Postponing">
    <!-- Enter would otherwise send the scores, whose form this is in. -->
    <input
      v-model="night"
      class="field"
      type="date"
      aria-label="New date"
      @keydown.enter.prevent="emit('move', night)"
    />
    <button type="button" class="button primary" @click="emit('move', night)">
      Move to this date
    </button>
    <button type="button" class="button" @click="emit('move', null)">No date yet</button>
  </div>
</template>
