<script setup lang="ts">
import { shallowRef } from 'vue';
import { call } from '../../app/bridge.ts';
import { onwardFromHere } from '../../app/router.ts';
import ModalDialog from '../../components/ModalDialog.vue';

const KINDS = {
  fixtures: ['Weekly fixtures', 'Everyone plays everyone, a match or a few each week.'],
  events: ['Weekly events', 'A tournament each week for whoever comes. Its places earn points.'],
};

const name = shallowRef(`League ${new Date().getFullYear()}`);
const kind = shallowRef<keyof typeof KINDS>('fixtures');

async function create(): Promise<void> {
  const goOn = onwardFromHere();
  if (kind.value === 'fixtures') {
    await goOn({ path: '/tournaments/new', query: { league: name.value } });
  } else {
    await goOn(`/tournaments/seasons/${await call('seasons.create', { name: name.value })}`);
  }
}
</script>

<template>
  <ModalDialog title="A new league" confirm="Next" :action="create">
    <label class="row">
      Name <input v-model="name" class="field grow" maxlength="60" required />
    </label>
    <label v-for="([title, gist], key) in KINDS" :key="key" class="choice">
      <input v-model="kind" type="radio" name="kind" :value="key" />
      <strong>{{ title }}</strong>
      <span class="dim small">{{ gist }}</span>
    </label>
  </ModalDialog>
</template>

<style scoped>
.choice {
  display: grid;
  padding: 0.6rem 0.9rem;
}

strong {
  font: 600 1.15rem var(--serif);
}
</style>
