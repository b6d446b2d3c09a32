<script setup lang="ts">
// A box in miniature, flat, so that thirty of them cost little to draw.
import type { DiceView, TilesView } from '../../../electron/api/table-view.ts';
import DieFace from '../../components/DieFace.vue';

defineProps<{ tiles: TilesView; dice: DiceView }>();
</script>

<template>
  <div
    class="strip"
    role="img"
    :aria-label="`Open tiles: ${tiles.open.join(', ') || 'none'}. Dice: ${dice.faces.join(' and ') || 'none'}`"
  >
    <span class="rack">
      <span
        v-for="tile in tiles.tileCount"
        :key="tile"
        class="tile"
        :class="{
          open: tiles.open.includes(tile),
          wrong: tiles.raise.includes(tile) || tiles.shut.includes(tile),
        }"
        :data-numeral="tile"
      />
    </span>
    <span class="tray" :class="dice.state">
      <DieFace v-for="(face, index) in dice.faces" :key="index" :face="face" />
    </span>
  </div>
</template>

<style scoped>
.strip {
  display: flex;
  gap: 0.3em;
  height: 3.1em;
  padding: 0.3em;
  border-radius: 0.45em;
  background: var(--walnut-sheen);
  box-shadow: inset 0 0.06em #ffd9a066;
  contain: strict;
}

.rack {
  display: grid;
  flex: 1;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 0.13em;
  padding: 0.16em 0.16em 0;
  border-radius: 0.22em;
  background: linear-gradient(#160a04 76%, var(--brass) 76% 81%, var(--walnut-dark) 81%);
}

.tile {
  display: grid;
  place-items: center;
  align-self: end;
  height: 20%;
  border-radius: 0 0 0.2em 0.2em;
  background: #8b5a2b;
  color: var(--ink);
  font: 650 1.05em/1 var(--serif);
  letter-spacing: -0.06em;

  &.open {
    align-self: start;
    height: 74%;
    border-radius: 0.28em 0.28em 0 0;
    background: linear-gradient(var(--maple-light), var(--maple) 80%, var(--maple-dark));

    &::before {
      content: attr(data-numeral);
    }
  }

  &.wrong {
    outline: 0.1em solid var(--fix, var(--brass-light));
  }
}

.tray {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.16em;
  width: 2.55em;
  border-radius: 0.15em;
  background: radial-gradient(var(--baize-lit), var(--baize));
  font-size: 1.45em;

  &.void > * {
    opacity: 0.45;
  }
}
</style>
