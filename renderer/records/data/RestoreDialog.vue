<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { call } from '../../app/bridge.ts';
import { showError, showNotice } from '../../app/notices.ts';
import { views } from '../../app/views.ts';
import ModalDialog from '../../components/ModalDialog.vue';
import { clearForm } from '../history/history-form.ts';

const { path } = defineProps<{ path: string; name: string }>();
const emit = defineEmits<{ close: [] }>();

const working = shallowRef(false);
/** Counts the times that the dialog was shut while working, each of which opens it again. */
const reopened = shallowRef(0);
const busyTables = computed(() =>
  views.tables.all
    .filter(({ id, game }) => game && !views[`table:${id}`]?.game?.result)
    .map(({ name }) => name),
);

async function restore(): Promise<void> {
  if (working.value) return;
  working.value = true;
  try {
    const setAside = await call('records.restore', { path });
    clearForm();
    showNotice(`Restored. The data that was here before is in ${setAside}.`);
  } catch (error) {
    if (reopened.value === 0) throw error;
    showError(error);
  } finally {
    working.value = false;
  }
  emit('close');
}

/** Nothing may be played while the data is being replaced. */
function close(): void {
  if (working.value) reopened.value++;
  else emit('close');
}
</script>

<template>
  <ModalDialog
    :key="reopened"
    title="Restore this backup?"
    :confirm="working ? 'Restoring…' : 'Restore'"
    danger
    :action="restore"
    @close="close"
  >
    <p class="what">
      All games, players, house rules and tournaments are replaced by those in
      <strong>{{ name }}</strong>.
    </p>
    <p v-if="busyTables.length > 0" class="problem">
      Play stops at {{ busyTables.join(', ') }}. What has been played so far is kept with the data
      that is set aside.
    </p>
    <p class="dim">
      Nothing is thrown away: today’s data moves to the “set-aside” folder, and can be restored from
      there.
    </p>
  </ModalDialog>
</template>

<style scoped>
.what {
  overflow-wrap: anywhere;
}
</style>
