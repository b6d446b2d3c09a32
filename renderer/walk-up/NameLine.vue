<script setup lang="ts">
// One line of a list that is read from across the room.
defineProps<{
  name: string;
  /** On a small tile, before the name. */
  mark?: number | string;
  lit?: boolean;
}>();
</script>

<template>
  <div class="line" :class="{ lit }">
    <span v-if="mark !== undefined" class="small-tile">{{ mark }}</span>
    <span class="name grow">{{ name }}</span>
    <strong v-if="$slots.default"><slot /></strong>
  </div>
</template>

<style scoped>
.line {
  display: flex;
  align-items: center;
  gap: 0.7rem;
  min-height: 1.84em;
  padding: 0.2rem 0.6rem;
  border-radius: var(--radius);
  font: 550 var(--name-size, 1.55rem) / 1.12 var(--serif);
  font-variant-numeric: lining-nums tabular-nums;
}

.name {
  overflow-wrap: anywhere;
}

.small-tile {
  font-size: 0.74em;
}

strong {
  display: flex;
  align-items: center;
  gap: 0.2em;
  color: var(--brass-light);
  font-size: 1.22em;
  font-weight: 650;
}

.lit {
  background: var(--brass-sheen) var(--brass);
  color: var(--ink);
  font-weight: 650;

  & strong {
    color: inherit;
  }

  & .small-tile {
    background: var(--walnut-dark);
    box-shadow: none;
    color: var(--brass-light);
  }
}
</style>
