<script setup lang="ts">
// What phones have said of one game, each with a button that enters it.
import type { ClaimView, DeskPhones } from '../../../electron/api/entrant-view.ts';
import { call } from '../../app/bridge.ts';
import { useDesk } from '../desk/desk.ts';
import ClaimScores from './ClaimScores.vue';

const { game } = defineProps<{ game: DeskPhones['games'][number] }>();
const emit = defineEmits<{ typing: [] }>();

const { id, pick } = useDesk();

function accept({ scores, winner }: ClaimView): Promise<void> {
  return call('phones.accept', { id: id(), position: game.position, scores, winner });
}

async function typeOthers(): Promise<void> {
  const match = await call('tournament.match', { id: id(), match: game.match });
  emit('typing');
  if (match) pick(match);
}
</script>

<template>
  <div class="choices">
    <div v-for="claim in game.claims" :key="claim.by.entrant" class="one stack">
      <ClaimScores :game="game" :claim="claim" />
      <button type="button" class="button primary" @click="accept(claim)">
        Accept, as {{ claim.by.name }} says
      </button>
    </div>
    <div class="others stack">
      <button type="button" class="button" @click="typeOthers">Type other scores…</button>
      <button
        type="button"
        class="button"
        @click="call('phones.discard', { id: id(), position: game.position })"
      >
        Have them entered again
      </button>
    </div>
  </div>
</template>

<style scoped>
.choices {
  display: flex;
  flex-wrap: wrap;
  gap: 0.8rem 2rem;
}

.one {
  flex: 1 1 13rem;
  gap: 0.4rem;
  max-width: 30rem;

  & .button {
    overflow-wrap: anywhere;
    white-space: normal;
  }
}

.others {
  justify-content: end;
  gap: 0.4rem;
}
</style>
