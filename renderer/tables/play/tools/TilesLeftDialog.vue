<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import type { TableView } from '../../../../electron/api/table-view.ts';
import { tileOf } from '../../../app/use-keys.ts';
import ModalDialog from '../../../components/ModalDialog.vue';
import WoodenBox from '../../../components/WoodenBox.vue';
import { command } from '../table-actions.ts';

const { table } = defineProps<{ table: TableView; name: string | undefined }>();

const { tileCount = 0, open = [] } = table.board?.tiles ?? {};
// A turn that was followed on the screen goes on from there. Otherwise few are left, so those are tapped.
const left = shallowRef(open.length < tileCount ? open : []);

const tiles = computed(() => ({
  tileCount,
  open: left.value,
  chosen: [],
  raise: [],
  shut: [],
  byHand: [],
}));
const words = new Intl.ListFormat('en-GB');

function toggle(tile: number): void {
  const others = left.value.filter((one) => one !== tile);
  left.value = left.value.includes(tile) ? others : [...others, tile].sort((a, b) => a - b);
}

function done(): Promise<void> {
  return command(table, { type: 'tiles-left', tiles: left.value });
}

function takeKey(event: KeyboardEvent): void {
  const tile = tileOf(event);
  if (tile && tile <= tileCount && !event.repeat) toggle(tile);
}
</script>

<template>
  <ModalDialog
    :title="`Which tiles does ${name} have left?`"
    wide
    confirm="Done"
    focus-confirm
    :action="done"
    @keydown="takeKey"
  >
    <WoodenBox class="box" :tiles="tiles" flippable @flip="toggle">
      <p class="left" aria-live="polite">
        <template v-if="left.length > 0">Left: {{ words.format(left.map(String)) }}</template>
        <template v-else>
          Tap the tiles that still stand
          <span>With none, Done scores a shut box.</span>
        </template>
      </p>
    </WoodenBox>
  </ModalDialog>
</template>

<style scoped>
.box {
  height: 22rem;
}

.left {
  place-self: center;
  font: 600 2.6em var(--serif);
  text-align: center;

  & span {
    display: block;
    font: 0.5em var(--sans);
  }
}
</style>
