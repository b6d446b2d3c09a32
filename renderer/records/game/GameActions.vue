<script setup lang="ts">
import { GraduationCap, Pencil, Play, Trash2 } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { RouterLink, useRouter } from 'vue-router';
import type { GamePage } from '../../../electron/api/records-view.ts';
import { HOME_TABLE } from '../../../electron/api/table-view.ts';
import { call } from '../../app/bridge.ts';
import { showNotice } from '../../app/notices.ts';
import { takeTable } from '../../app/take-table.ts';
import IconButton from '../../components/IconButton.vue';
import ModalDialog from '../../components/ModalDialog.vue';
import { gameToCorrect } from '../../tables/play/tools/correcting.ts';
import { tables } from '../use-records.ts';

const { game } = defineProps<{ game: GamePage }>();
const emit = defineEmits<{ deleted: [] }>();

const router = useRouter();
const deleting = shallowRef(false);
const table = computed(() => tables.value.find((other) => other.game?.id === game.id));

function resume(): Promise<void> {
  return takeTable((setAside) =>
    call('table.resume', { table: HOME_TABLE, game: game.id, setAside }),
  );
}

async function correct(): Promise<void> {
  const { id } = game;
  if (table.value) {
    gameToCorrect.value = id;
    await router.push(`/table/${table.value.id}`);
    return;
  }
  await takeTable(async () => {
    await call('table.resume', { table: HOME_TABLE, game: id });
    gameToCorrect.value = id;
  });
}

async function remove(): Promise<void> {
  await call('records.deleteGame', { game: game.id });
  showNotice('The game has been deleted.');
  emit('deleted');
}
</script>

<template>
  <RouterLink v-if="table" class="button primary" :to="`/table/${table.id}`">
    <Play />Back to the table
  </RouterLink>
  <button v-else-if="!game.finished && !game.inTournament" class="button primary" @click="resume">
    <Play />Resume
  </button>
  <button
    v-if="game.finished && !game.inTournament"
    class="button"
    title="Put it back on the table, to correct a roll or a score"
    @click="correct"
  >
    <Pencil />Correct
  </button>
  <RouterLink v-if="game.finished" class="button" :to="`/review/${game.id}`"
    ><GraduationCap />Review</RouterLink
  >
  <IconButton
    v-if="!game.inTournament"
    label="Delete this game"
    :icon="Trash2"
    @click="deleting = true"
  />
  <ModalDialog
    v-if="deleting"
    title="Delete this game?"
    confirm="Delete"
    danger
    :action="remove"
    @close="deleting = false"
  >
    <p class="dim">
      It goes from the history, and from the leaderboards and records of all who played in it. This
      cannot be undone.
    </p>
  </ModalDialog>
</template>
