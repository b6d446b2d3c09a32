<script setup lang="ts">
import type { Feature, GuideView } from '../../electron/api/box-views.ts';

const { guide } = defineProps<{ guide: GuideView }>();
const emit = defineEmits<{ change: [part: Feature, fitted: boolean] }>();

const PARTS: readonly { part: Feature; name: string; hint: string }[] = [
  {
    part: 'dice',
    name: 'Dice tray',
    hint: 'Unticked, every roll must be typed.',
  },
  { part: 'button', name: 'Button', hint: 'Press it, and this ticks itself.' },
  { part: 'lamp', name: 'Lamp and buzzer', hint: 'The lamp should glow amber now.' },
];
</script>

<template>
  <fieldset class="stack" aria-label="Parts that are fitted">
    <label v-for="{ part, name, hint } in PARTS" :key="part" class="part row">
      <input
        type="checkbox"
        :checked="guide.parts.includes(part)"
        @change="emit('change', part, !guide.parts.includes(part))"
      />
      <span>
        <strong>{{ name }}</strong>
        <span class="dim small">{{
          part === 'button' && guide.buttonSeen ? 'It works.' : hint
        }}</span>
      </span>
    </label>
  </fieldset>
</template>

<style scoped>
.part {
  gap: 0.9rem;
  padding: 0.55rem 0.9rem;
  border: 1px solid var(--rule);
  border-radius: var(--radius);
  cursor: pointer;

  &:has(:checked) {
    border-color: var(--brass);
    background: var(--slate-raised);
  }
}

input {
  width: 1.2rem;
  height: 1.2rem;
}

strong {
  display: block;
  font: 600 1.12rem/1.3 var(--serif);
}
</style>
