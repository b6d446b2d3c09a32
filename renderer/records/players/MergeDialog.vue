<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import type { PlayerName } from '../../../electron/api/records-view.ts';
import { call, UserFacingError } from '../../app/bridge.ts';
import { showNotice } from '../../app/notices.ts';
import { onwardFromHere } from '../../app/router.ts';
import { useQuery } from '../../app/use-query.ts';
import ModalDialog from '../../components/ModalDialog.vue';
import { playedWords } from '../words.ts';

const { player } = defineProps<{ player: PlayerName }>();
const emit = defineEmits<{ close: [] }>();

const MAX_CHOICES = 5;

const search = shallowRef('');
const chosen = shallowRef<number | null>(null);

const { data: found } = useQuery(() => call('records.players', { search: search.value, page: 0 }));
const others = computed(() =>
  found.value?.players.filter(({ id }) => id !== player.id).slice(0, MAX_CHOICES),
);
const { data: own } = useQuery(() => call('players.describe', { player: player.id }));
const kept = computed(() => others.value?.find(({ id }) => id === chosen.value));

async function merge(): Promise<void> {
  if (!kept.value) throw new UserFacingError('Choose the player whose name is to be kept.');
  const { id, name } = kept.value;
  const goOn = onwardFromHere();
  await call('players.merge', { player: player.id, into: id });
  showNotice(`${name} now has the games of ${player.name}.`);
  await goOn({ path: `/records/players/${id}`, replace: true });
}
</script>

<template>
  <ModalDialog
    :title="`Merge ${player.name} into…`"
    confirm="Merge"
    :action="merge"
    @close="emit('close')"
  >
    <input
      v-model="search"
      class="field"
      maxlength="60"
      aria-label="Find the other player"
      placeholder="Find the other player"
    />
    <fieldset class="stack" aria-label="The player to keep">
      <label v-for="other in others" :key="other.id" class="choice row">
        <input v-model="chosen" type="radio" name="kept" :value="other.id" />
        <span class="grow whole-name">{{ other.name }}</span>
        <span class="dim small">{{ playedWords(other) }}</span>
      </label>
      <p v-if="others?.length === 0" class="dim">Nobody else has such a name.</p>
    </fieldset>
    <p class="outcome dim">
      For one person who is in the records twice.
      {{ kept?.name ?? 'The player you choose' }} takes over every game and tournament of
      {{ player.name }}{{ own ? ` (${playedWords(own)})` : '' }}, who goes from the list of players.
      This cannot be undone.
    </p>
  </ModalDialog>
</template>

<style scoped>
fieldset {
  gap: 0.35rem;
}

.outcome {
  overflow-wrap: anywhere;
}
</style>
