<script setup lang="ts">
import { useIntervalFn, usePreferredReducedMotion } from '@vueuse/core';
import { computed, shallowRef, watchEffect } from 'vue';
import type { DiceView } from '../../electron/api/table-view.ts';
import DieFace from './DieFace.vue';

const { dice, count = 2 } = defineProps<{
  dice: DiceView;
  /** How many are in the air while they roll. */
  count?: number;
}>();

const blur = shallowRef(0);
const motion = usePreferredReducedMotion();
const tumbling = useIntervalFn(() => blur.value++, 90, { immediate: false });
watchEffect(() => {
  if (dice.state === 'rolling' && motion.value !== 'reduce') tumbling.resume();
  else tumbling.pause();
});

const faces = computed(() => {
  if (dice.state === 'cocked') return [5];
  if (dice.state !== 'rolling') return dice.faces;
  return [1 + ((blur.value * 5) % 6), 1 + ((blur.value + 3) % 6)].slice(0, count);
});

const label = computed(
  () =>
    ({
      none: 'No dice',
      rolling: 'Dice rolling',
      cocked: 'A cocked die',
      counted: `Dice: ${dice.faces.join(' and ')}`,
      void: `Dice not counted: ${dice.faces.join(' and ')}`,
    })[dice.state],
);

/** Dice never lie square, and a given roll always lies the same way. */
function tilt(face: number, index: number): string {
  return `rotate: ${((face * 37 + index * 19) % 31) - 15}deg`;
}
</script>

<template>
  <span class="dice" :class="dice.state" role="img" :aria-label="label">
    <DieFace v-for="(face, index) in faces" :key="index" :face="face" :style="tilt(face, index)" />
    <span v-if="dice.state === 'void' || dice.state === 'cocked'" class="stamp">
      {{ dice.state === 'void' ? 'Not counted' : 'Cocked' }}
    </span>
  </span>
</template>

<style scoped>
.dice {
  position: relative;
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.38em;
  font-size: 6.4em;
}

.die:nth-child(2) {
  translate: 0 0.07em;
}

.rolling .die {
  animation: tumble 450ms ease-out infinite;

  &:nth-child(2) {
    animation-direction: reverse;
  }
}

.void .die {
  opacity: 0.45;
}

.cocked .die {
  transform: rotate(48deg) skew(-12deg, -8deg) scale(0.85);
}

.stamp {
  position: absolute;
  padding: 0.15em 0.7em;
  border: 0.08em solid white;
  border-radius: 0.25em;
  background: var(--warn);
  color: white;
  font: 700 max(var(--least-text, 0px), 0.23em) var(--sans);
  letter-spacing: 0.08em;
  text-transform: uppercase;
  white-space: nowrap;
  rotate: -6deg;
}

@keyframes tumble {
  from {
    transform: translate(-0.25em, 0.05em) rotate(-90deg);
  }

  50% {
    transform: translate(0.05em, -0.12em) rotate(40deg) scale(1.06);
  }

  to {
    transform: translate(-0.25em, 0.05em) rotate(270deg);
  }
}
</style>
