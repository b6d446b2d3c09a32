<script setup lang="ts">
import { Hand } from '@lucide/vue';
import { watchDebounced } from '@vueuse/core';
import { computed } from 'vue';
import type { BoxChoice } from '../../../../electron/api/schemas.ts';
import type { TableView } from '../../../../electron/api/table-view.ts';
import { call } from '../../../app/bridge.ts';
import CameraPicker from '../../../cameras/CameraPicker.vue';
import { hasFreshBox } from '../../../components/fresh-box.ts';
import ModalDialog from '../../../components/ModalDialog.vue';
import PortPicker from '../../../components/PortPicker.vue';

const { table } = defineProps<{ table: TableView }>();
const emit = defineEmits<{ close: [] }>();

/** The port of a box that can be played on. A fresh one still needs the picker's way to its set-up. */
const readyPort = computed(() => {
  const fresh = hasFreshBox(table.id);
  return table.box.phase === 'connected' && !fresh ? table.box.path : null;
});

// That a box is fresh is told apart from its being connected, and may come a moment later.
watchDebounced(readyPort, (port) => port !== null && emit('close'), { debounce: 250 });

function connect(box: BoxChoice): Promise<void> {
  return call('table.connect', { table: table.id, box });
}
</script>

<template>
  <ModalDialog v-slot="{ attempt }" title="Choose the box" @close="emit('close')">
    <PortPicker :table="table" />
    <CameraPicker
      :table="table"
      @pick="attempt(() => connect({ kind: 'camera', camera: $event }))"
    />
    <button
      v-if="table.box.kind !== 'plain'"
      type="button"
      class="button"
      @click="attempt(() => connect({ kind: 'plain' }))"
    >
      <Hand />Score the rest by hand
    </button>
  </ModalDialog>
</template>
