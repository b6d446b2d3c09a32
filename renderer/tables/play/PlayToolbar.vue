<script setup lang="ts">
import { Ban, FlaskConical, Pause, Redo2, Undo2 } from '@lucide/vue';
import { computed } from 'vue';
import type { GameView, TableView } from '../../../electron/api/table-view.ts';
import NextStep from './NextStep.vue';
import { command, togglePause, undo, undoTitle } from './table-actions.ts';
import type { Tool } from './tools/tool.ts';
import ToolMenu from './tools/ToolMenu.vue';

const { table, game } = defineProps<{ table: TableView; game: GameView }>();
const drawerOpen = defineModel<boolean>('drawerOpen', { required: true });
const emit = defineEmits<{ tool: [tool: Tool] }>();

const paused = computed(() => table.board?.prompt.kind === 'paused');
const hasRollToDrop = computed(() => game.canTakeRollBack || table.board?.prompt.kind === 'doubt');
</script>

<template>
  <div class="toolbar row">
    <NextStep class="next" :table="table" @tool="emit('tool', $event)" />
    <button
      class="button"
      :data-repeats="game.practice ? undefined : 'undo'"
      :aria-disabled="!game.undo"
      :title="undoTitle(game)"
      @click="game.undo && undo(table)"
    >
      <Undo2 /><span class="words">Undo</span>
    </button>
    <button
      class="button icon"
      aria-label="Redo"
      data-repeats="redo"
      :aria-disabled="!game.redo"
      :title="game.redo ? `Redo ${game.redo} (Ctrl+Y)` : undefined"
      @click="game.redo && command(table, { type: 'redo' })"
    >
      <Redo2 />
    </button>
    <button
      class="button"
      title="Take the last roll back (N)"
      :aria-disabled="!hasRollToDrop"
      @click="hasRollToDrop && command(table, { type: 'not-a-roll' })"
    >
      <Ban /><span class="words">Not a roll</span>
    </button>
    <button
      class="button icon"
      aria-label="Pause"
      title="Pause (P)"
      :aria-pressed="paused"
      @click="togglePause(table)"
    >
      <Pause />
    </button>
    <ToolMenu
      v-memo="[table, game.sheet]"
      :table="table"
      :game="game"
      @tool="emit('tool', $event)"
    />
    <button
      v-if="table.box.drawer"
      class="button"
      title="Test drawer"
      :aria-pressed="drawerOpen"
      @click="drawerOpen = !drawerOpen"
    >
      <FlaskConical /><span class="words">Test drawer</span>
    </button>
  </div>
</template>

<style scoped>
.toolbar {
  container-type: inline-size;
  gap: 0.45rem;
  height: 2.6rem;
  font-size: 0.95rem;
  contain: layout size;
}

.next {
  flex: 1;
  gap: 0.45rem;
}

@container (width < 56rem) {
  .words {
    position: absolute;
    clip-path: inset(50%);
  }
}
</style>
