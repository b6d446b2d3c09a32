<script setup lang="ts" generic="Item">
// As many whole lines as there is room for, and how many more there are. No name is cut or shrunk.
import { useResizeObserver } from '@vueuse/core';
import { computed, onUpdated, shallowRef, useTemplateRef } from 'vue';

/** More than any screen has room for. */
const MOST = 16;
/** So few have room to be larger, even on two lines each. */
const FEW = 4;

const { items } = defineProps<{ items: readonly Item[]; countsRest?: boolean }>();
defineSlots<{ default(line: { item: Item; index: number }): unknown }>();

const room = useTemplateRef('room');
const list = useTemplateRef('list');
const more = useTemplateRef('more');
const fitting = shallowRef(MOST);
const rest = computed(() => Math.max(items.length - fitting.value, 0));

function measure(): void {
  if (!room.value || !list.value) return;
  const { bottom } = room.value.getBoundingClientRect();
  const ends = [...list.value.children].map((line) => line.getBoundingClientRect().bottom);
  const above = (limit: number): number => ends.filter((end) => end <= limit + 0.5).length;
  const allFit = above(bottom) === items.length;
  fitting.value = allFit ? MOST : above(bottom - (more.value?.offsetHeight ?? 0));
}

useResizeObserver([room, list], measure);
onUpdated(measure);
</script>

<template>
  <div ref="room" class="room" :class="{ few: items.length <= FEW }">
    <ol ref="list">
      <li
        v-for="(item, index) in items.slice(0, MOST)"
        :key="index"
        :class="{ hidden: index >= fitting }"
      >
        <slot :item="item" :index="index" />
      </li>
    </ol>
    <p v-if="countsRest" ref="more" class="more dim" :class="{ hidden: rest === 0 }">
      and {{ rest }} more
    </p>
  </div>
</template>

<style scoped>
.room {
  position: relative;
  flex: 1 1 0;
  min-height: 0;
  overflow: clip;
}

.few {
  --name-size: var(--few-size, 2.1rem);
}

.hidden {
  visibility: hidden;
}

.more {
  position: absolute;
  inset: auto 0 0;
  font: 500 1.45rem/1.5 var(--serif);
  text-align: center;
}
</style>
