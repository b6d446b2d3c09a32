<script setup lang="ts">
import { computed } from 'vue';
import { CLOCK_CHOICES, type InvitationView } from '../../electron/api/invitation-view.ts';
import { call } from '../app/bridge.ts';
import { showError } from '../app/notices.ts';
import { useQuery } from '../app/use-query.ts';
import { counted } from '../components/locale.ts';

const { invitation } = defineProps<{ invitation: InvitationView }>();

const { data: saved } = useQuery(() => call('rules.list'));
const chosen = computed(() => saved.value?.find(({ id }) => id === invitation.rules.id));

const rulesId = computed({
  get: () => chosen.value?.id ?? '',
  set(id) {
    const named = saved.value?.find((one) => one.id === id);
    if (named) call('invitation.setRules', { rules: named.rules, rulesId: id }).catch(showError);
  },
});

const seconds = computed({
  get: () => invitation.clockSeconds,
  set: (value) => void call('invitation.setClock', { seconds: value }).catch(showError),
});

function lengthWords(length: number): string {
  return length < 60 ? counted(length, 'second') : counted(length / 60, 'minute');
}
</script>

<template>
  <section class="card stack" aria-label="The game">
    <label class="row">
      <span>Rules</span>
      <select v-model="rulesId" class="field grow" :disabled="invitation.stage === 'playing'">
        <option v-if="!chosen" value="">{{ invitation.rules.title }}</option>
        <option v-for="{ id, title } in saved" :key="id" :value="id">{{ title }}</option>
      </select>
    </label>
    <p v-if="chosen" class="dim small">{{ chosen.summary }}</p>
    <label class="row">
      <span>Turn clock</span>
      <select v-model="seconds" class="field grow">
        <option :value="null">None</option>
        <option v-for="length in CLOCK_CHOICES" :key="length" :value="length">
          {{ lengthWords(length) }}
        </option>
      </select>
    </label>
    <p v-if="seconds" class="dim small">When time is up, a computer finishes the turn.</p>
  </section>
</template>

<style scoped>
span {
  flex: 0 0 5.5rem;
  font-weight: 550;
}
</style>
