<script setup lang="ts">
// What phones have put to the desk: disputed scores, and requests for a name.
import { TriangleAlert } from '@lucide/vue';
import { computed } from 'vue';
import { useView } from '../../app/views.ts';
import { useDesk } from '../desk/desk.ts';
import ClaimChoices from './ClaimChoices.vue';
import NameRequest from './NameRequest.vue';

const { id } = useDesk();
const desk = useView(() => `phone-desk:${id()}` as const);
/** Scores that merely wait to be confirmed are on their table's card, if they have one. */
const disputes = computed(
  () => desk.value?.games.filter(({ claims, tableName }) => claims.length > 1 || !tableName) ?? [],
);
</script>

<template>
  <section
    v-if="desk && disputes.length + desk.requests.length > 0"
    class="inbox stack"
    aria-label="From phones"
    aria-live="polite"
  >
    <div v-for="game in disputes" :key="game.position" class="dispute">
      <div class="stack">
        <h2 class="row">
          <TriangleAlert />{{ game.claims.length > 1 ? 'Disputed' : 'Unconfirmed' }} scores
        </h2>
        <p>{{ [game.tableName, game.title].filter(Boolean).join(': ') }}</p>
      </div>
      <ClaimChoices :game="game" />
    </div>
    <NameRequest
      v-for="request in desk.requests"
      :key="request.phone + request.name"
      :request="request"
    />
  </section>
</template>

<style scoped>
.inbox {
  flex: none;
  gap: 0.4rem;
  max-height: 40vh;
  overflow: auto;
  overflow-wrap: anywhere;

  & > * {
    padding: 0.4rem 0.5rem 0.4rem 1rem;
    border: 1px solid var(--brass);
    border-radius: var(--radius);
    background: var(--slate);
  }

  & > .dispute {
    display: grid;
    grid-template-columns: 14rem minmax(0, 1fr);
    gap: 1rem;
    padding: 0.7rem 1rem;
    border-color: var(--warn-light);
  }
}

h2 {
  margin-top: 0.4rem;
  color: var(--warn-light);
  font-size: 1.2rem;
}
</style>
