<script setup lang="ts">
import { computed, useId } from 'vue';
import type { PresetView } from '../../../electron/api/invitation-calls.ts';
import { call } from '../../app/bridge.ts';
import { useQuery } from '../../app/use-query.ts';

const chosen = defineModel<PresetView['id']>({ required: true });

const id = useId();
const { data: presets } = useQuery(() => call('invitation.presets'));
const summary = computed(() => presets.value?.find((one) => one.id === chosen.value)?.summary);
</script>

<template>
  <div class="labelled">
    <label :for="id" class="eyebrow">Rules</label>
    <select :id="id" v-model="chosen" class="field">
      <option v-for="preset in presets" :key="preset.id" :value="preset.id">
        {{ preset.title }} · {{ preset.gist }}
      </option>
    </select>
    <p class="dim small" aria-live="polite">{{ summary }}</p>
  </div>
</template>

<style scoped>
p {
  min-height: 2lh;
}
</style>
