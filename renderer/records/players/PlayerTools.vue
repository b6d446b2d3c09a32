<script setup lang="ts">
import { Merge, Pencil, Trash2 } from '@lucide/vue';
import { shallowRef } from 'vue';
import type { PlayerName } from '../../../electron/api/records-view.ts';
import { call } from '../../app/bridge.ts';
import { showNotice } from '../../app/notices.ts';
import { onwardFromHere } from '../../app/router.ts';
import IconButton from '../../components/IconButton.vue';
import ModalDialog from '../../components/ModalDialog.vue';
import { replaceInDraft } from '../start-screen.ts';
import MergeDialog from './MergeDialog.vue';

const { player } = defineProps<{ player: PlayerName }>();
const emit = defineEmits<{ renamed: [] }>();

const tool = shallowRef<'rename' | 'merge' | 'delete' | null>(null);
const typed = shallowRef('');

function startRenaming(): void {
  typed.value = player.name;
  tool.value = 'rename';
}

async function rename(): Promise<void> {
  const name = await call('records.renamePlayer', { player: player.id, name: typed.value });
  replaceInDraft(player.name, name);
  emit('renamed');
}

async function remove(): Promise<void> {
  const goOn = onwardFromHere();
  await call('records.deletePlayer', { player: player.id });
  replaceInDraft(player.name, '');
  showNotice(`${player.name} has been deleted.`);
  await goOn({ path: '/records/players', replace: true });
}
</script>

<template>
  <div class="tools row small">
    <button class="button" @click="startRenaming"><Pencil />Rename</button>
    <button class="button" @click="tool = 'merge'"><Merge />Merge</button>
    <IconButton label="Delete this player" :icon="Trash2" @click="tool = 'delete'" />
  </div>
  <ModalDialog
    v-if="tool === 'rename'"
    :title="`Rename ${player.name}`"
    confirm="Rename"
    :action="rename"
    @close="tool = null"
  >
    <input v-model="typed" class="field" maxlength="60" aria-label="New name" />
    <p class="dim">
      The new name shows in every past game, on the start screen and in a game that is on the table
      now. Their record stays as it is.
    </p>
  </ModalDialog>
  <MergeDialog v-else-if="tool === 'merge'" :player="player" @close="tool = null" />
  <ModalDialog
    v-else-if="tool === 'delete'"
    :title="`Delete ${player.name}?`"
    confirm="Delete"
    danger
    :action="remove"
    @close="tool = null"
  >
    <p class="dim">
      They leave the leaderboards, the list of players and the start screen. Their games stay, under
      the name “Former player”, so opponents keep their records. This cannot be undone.
    </p>
  </ModalDialog>
</template>

<style scoped>
.tools {
  gap: 0.4rem;
}
</style>
