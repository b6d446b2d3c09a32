<script setup lang="ts">
import { computed } from 'vue';
import type { TableView } from '../../../../electron/api/table-view.ts';
import ModalDialog from '../../../components/ModalDialog.vue';
import { command } from '../table-actions.ts';

const { table } = defineProps<{ table: TableView }>();

const byCamera = computed(() => table.box.camera?.readsTiles);

function toggle(tile: number): Promise<void> {
  const tiles = table.board?.tiles;
  const open = !tiles || tiles.byHand.includes(tile) ? null : tiles.open.includes(tile);
  return command(table, { type: 'by-hand', tile, open });
}
</script>

<template>
  <ModalDialog
    :title="byCamera ? 'Which tile can the camera not read?' : 'Which tile has a dead switch?'"
  >
    <div class="tiles row">
      <label v-for="tile in table.board?.tiles.tileCount" :key="tile" class="choice grow">
        <input
          type="checkbox"
          :checked="table.board?.tiles.byHand.includes(tile)"
          @change="toggle(tile)"
        />
        {{ tile }}
      </label>
    </div>
    <p class="dim">
      {{ byCamera ? 'What the camera makes of it' : 'Its switch' }} is ignored for the rest of the
      game. Click the tile on the screen, or press its digit, whenever it is flipped. It goes back
      up by itself for each new turn.
    </p>
  </ModalDialog>
</template>

<style scoped>
.tiles {
  gap: 0.3rem;
}

.choice {
  padding-inline: 0;
  font: 600 1.3rem var(--serif);
  text-align: center;
}
</style>
