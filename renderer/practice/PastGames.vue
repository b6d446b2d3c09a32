<script setup lang="ts">
import { RouterLink } from 'vue-router';
import { call } from '../app/bridge.ts';
import { useQuery } from '../app/use-query.ts';
import { formatMoment } from '../components/format.ts';
import ModalDialog from '../components/ModalDialog.vue';

const { data: games } = useQuery(() => call('practice.pastGames'));
</script>

<template>
  <ModalDialog title="Review which game?" reading>
    <ul v-if="games?.length" class="stack">
      <li v-for="{ id, players, startedAt } in games" :key="id">
        <RouterLink class="button" :to="`/review/${id}`">
          <span class="grow clip">{{ players.join(', ') }}</span>
          <span class="dim small">{{ formatMoment(startedAt) }}</span>
        </RouterLink>
      </li>
    </ul>
    <p v-if="games" class="dim">
      {{
        games.length ? 'Older games are under Records.' : 'Finish a game, and it is listed here.'
      }}
    </p>
  </ModalDialog>
</template>

<style scoped>
ul {
  gap: 0.35rem;
}

.button {
  width: 100%;
}
</style>
