<script setup lang="ts">
import { computed, useId } from 'vue';
import { CLOCK_CHOICES } from '../../../electron/api/invitation-view.ts';
import { call } from '../../app/bridge.ts';

const { seconds } = defineProps<{ seconds: number | null }>();

const id = useId();
const chosen = computed({
  get: () => seconds,
  set: (next) => void call('invitation.setClock', { seconds: next }),
});

function lengthWords(length: number): string {
  if (length < 60) return `${length} seconds`;
  return length === 60 ? '1 minute' : `${length / 60} minutes`;
}
</script>

<template>
  <div class="labelled">
    <label :for="id" class="eyebrow">Turn clock</label>
    <select :id="id" v-model="chosen" class="field">
      <option :value="null">No limit</option>
      <option v-for="length in CLOCK_CHOICES" :key="length" :value="length">
        {{ lengthWords(length) }} a turn
      </option>
    </select>
    <p v-if="seconds" class="dim small">When the time is up, a computer finishes the turn.</p>
  </div>
</template>
