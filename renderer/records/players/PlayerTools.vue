<script setup lang="ts">
import { Merge, Pencil, Trash2 } from '@lucide/vue';
import { shallowRef } from 'vue';
import type { PlayerName } from '../../../electron/api/records-view.ts';
import { call } from '../../app/bridge.ts';
import { showNotice } from '../../app/notices.ts';
import { onwardFromHere } from '../../app/router.ts';
import ChoiceDialog from '../../components/ChoiceDialog.vue';
import IconButton from '../../components/IconButton.vue';
import ModalDialog from '../../components/ModalDialog.vue';
import MergeDialog from './MergeDialog.vue';
import { renamePlayer } from './rename-player.ts';

const { player } = defineProps<{ player: PlayerName }>();

const tool = shallowRef<'rename' | 'merge' | 'delete' | null>(null);
const typed = shallowRef('');

function startRenaming(): void {
  typed.value = player.plainName ?? player.name;
  tool.value = 'rename';
}

async function rename(): Promise<void> {
  const goOn = onwardFromHere();
  const id = await renamePlayer(player, typed.value);
  if (id !== player.id) await goOn({ path: `/records/players/${id}`, replace: true });
}

async function remove(): Promise<void> {
  const goOn = onwardFromHere();
  await call('players.delete', { player: player.id });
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
      The new name shows everywhere: in past games, in tournaments and in a game that is on a table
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
  <ChoiceDialog />
</template>

<style scoped>
.tools {
  gap: 0.4rem;
}
</style>
