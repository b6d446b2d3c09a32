<script setup lang="ts">
// The outline of the box over the picture, with a handle on each corner while it can be changed.
import { useTemplateRef } from 'vue';
import type { Area, Corners, Point } from '../../../vision/picture.ts';

const { area, corners } = defineProps<{ area: Area; corners: Corners; editable: boolean }>();
const emit = defineEmits<{ move: [corners: Corners] }>();

const NAMES = ['First', 'Second', 'Third', 'Fourth'];
const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
/** Parts of the picture's width. */
const STEP = { plain: 0.005, withShift: 0.04 };

const layer = useTemplateRef('layer');

function move(index: number, { x, y }: Point): void {
  const within = (value: number, size: number): number => Math.min(Math.max(value, 0), size - 1);
  const moved = { x: within(x, area.width), y: within(y, area.height) };
  const at = (one: 0 | 1 | 2 | 3): Point => (one === index ? moved : corners[one]);
  emit('move', [at(0), at(1), at(2), at(3)]);
}

function grab({ currentTarget, pointerId }: PointerEvent): void {
  (currentTarget as Element).setPointerCapture(pointerId);
}

function drag(index: number, { currentTarget, pointerId, clientX, clientY }: PointerEvent): void {
  const box = layer.value?.getBoundingClientRect();
  if (!box || !(currentTarget as Element).hasPointerCapture(pointerId)) return;
  const scale = area.width / box.width;
  move(index, { x: (clientX - box.left) * scale, y: (clientY - box.top) * scale });
}

function nudge(index: number, { x, y }: Point, event: KeyboardEvent): void {
  const arrow = ARROWS[event.key];
  if (!arrow) return;
  event.preventDefault();
  const step = area.width * (event.shiftKey ? STEP.withShift : STEP.plain);
  move(index, { x: x + arrow.x * step, y: y + arrow.y * step });
}

function outline(): string {
  return `M${corners.map(({ x, y }) => `${x} ${y}`).join('L')}Z`;
}
</script>

<template>
  <div ref="layer" class="layer">
    <svg :viewBox="`0 0 ${area.width} ${area.height}`" aria-hidden="true">
      <path class="outside" :d="`M0 0H${area.width}V${area.height}H0Z${outline()}`" />
      <path class="edge" :d="outline()" />
    </svg>
    <template v-if="editable">
      <button
        v-for="(corner, index) in corners"
        :key="index"
        type="button"
        :aria-label="`${NAMES[index]} corner`"
        aria-description="The arrow keys move it, and faster with Shift"
        :style="{
          left: `${(corner.x / area.width) * 100}%`,
          top: `${(corner.y / area.height) * 100}%`,
        }"
        @pointerdown="grab"
        @pointermove="drag(index, $event)"
        @keydown="nudge(index, corner, $event)"
      />
    </template>
  </div>
</template>

<style scoped>
.layer,
svg {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}

.outside {
  fill: #030a0780;
  fill-rule: evenodd;
}

.edge {
  fill: none;
  stroke: var(--brass-light);
  stroke-width: 2;
  stroke-linejoin: round;
  vector-effect: non-scaling-stroke;
}

button {
  position: absolute;
  width: 2.3rem;
  height: 2.3rem;
  padding: 0;
  border: 0.22rem solid var(--brass-light);
  border-radius: 50%;
  background: radial-gradient(circle, var(--brass-light) 0.14rem, #dfb96526 0.2rem);
  box-shadow: 0 0.1rem 0.5rem #000c;
  cursor: grab;
  touch-action: none;
  translate: -50% -50%;

  &:active {
    cursor: grabbing;
  }
}
</style>
