<script setup lang="ts">
// The box itself: a rack of tiles over a baize tray. It fills the space that it is given.
import { computed } from 'vue';
import type { TilesView } from '../../electron/api/table-view.ts';
import BoxTile from './BoxTile.vue';

const {
  tiles,
  lit = [],
  narrow,
} = defineProps<{
  tiles: TilesView;
  /** The tiles to fix are a warning. */
  urgent?: boolean;
  /** Any tile can be clicked; otherwise only those that are set by hand. */
  flippable?: boolean;
  /** Dimmed, while nothing on it counts. */
  asleep?: boolean;
  lit?: readonly number[];
  /** Engraved on the brass plate. */
  plate?: string;
  /** The tiles stand on two rods, so that a thumb can hit one on a phone. */
  narrow?: boolean;
}>();
const emit = defineEmits<{ flip: [tile: number] }>();

const tileCount = computed(() => tiles.tileCount);
const racks = computed(() => {
  const all = Array.from({ length: tileCount.value }, (_, index) => index + 1);
  const half = Math.ceil(all.length / 2);
  return narrow ? [all.slice(0, half), all.slice(half)] : [all];
});

function fixFor(tile: number): 'raise' | 'shut' | null {
  if (tiles.raise.includes(tile)) return 'raise';
  return tiles.shut.includes(tile) ? 'shut' : null;
}

function flip(tile: number): void {
  emit('flip', tile);
}

/** No two tiles are cut from the same piece of grain. */
const GRAIN = Array.from({ length: 13 }, (_, tile) => `--grain-shift: ${tile * -1.37}em`);
</script>

<template>
  <div class="box">
    <div
      class="frame"
      :class="{ narrow }"
      :style="narrow ? { '--across': racks[0]?.length } : undefined"
    >
      <div
        v-for="(rack, index) in racks"
        :key="index"
        class="rack"
        :class="{ asleep }"
        role="group"
        :aria-label="narrow ? `Tiles ${rack[0]} to ${rack.at(-1)}` : 'Tiles'"
        :data-tiles="rack.length"
      >
        <BoxTile
          v-for="tile in rack"
          :key="tile"
          :style="GRAIN[tile]"
          :tile="tile"
          :open="tiles.open.includes(tile)"
          :chosen="tiles.chosen.includes(tile)"
          :fix="fixFor(tile)"
          :urgent="urgent && fixFor(tile) !== null"
          :lit="lit.includes(tile)"
          :by-hand="tiles.byHand.includes(tile)"
          :unclear="tiles.unclear?.includes(tile)"
          :flippable="flippable || tiles.byHand.includes(tile)"
          @flip="flip"
        />
      </div>
      <div class="tray"><slot /></div>
      <span v-if="plate" class="plate">{{ plate }}</span>
    </div>
  </div>
</template>

<style scoped>
.box {
  container-type: size;
  min-height: 0;
}

/* One em is a sixtieth of the width, or a thirtieth of the height if that is less. */
.frame {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 0.75em;
  height: 100cqh;
  padding: 1.35em 1.45em 1.6em;
  border-radius: 1.1em;
  background:
    var(--grain-across) 0 0 / 56em auto,
    var(--grain-across) 9em 3em / 41em auto,
    var(--walnut-sheen);
  box-shadow:
    inset 0 0.1em 0.08em #ffd9a066,
    inset 0 -0.28em 0.2em #0008,
    0 1.1em 2.2em #000a;
  font-size: min(100cqw / 60, 100cqh / 30);

  /* A line of brass, inlaid all the way round. */
  &::before {
    position: absolute;
    inset: 0.62em 0.68em 0.78em;
    border: max(1px, 0.07em) solid #dfb96573;
    border-radius: 0.7em;
    content: '';
    pointer-events: none;
  }
}

.rack {
  --below-hinge: 43%;
  --shut-angle: -134deg;

  position: relative;
  display: grid;
  flex: none;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  gap: 0.55em;
  height: 14.6em;
  padding: 0.45em 0.9em 0.35em;
  border-radius: 0.45em;
  background:
    var(--grain-across) 0 0 / 50em auto,
    linear-gradient(#160a04, var(--walnut-dark) 55%, #1d0e06 58%, #38200f);
  box-shadow:
    inset 0 0.35em 0.8em #000,
    0 0.07em #ffd9a040;

  &[data-tiles='10'] > * {
    font-size: 0.92em;
  }

  &[data-tiles='12'] > * {
    font-size: 0.8em;
  }

  /* The rod that the tiles hinge on. */
  &::after {
    position: absolute;
    inset: calc(100% - var(--below-hinge) - 0.3em) 0 auto;
    height: 0.55em;
    background: linear-gradient(var(--brass-dark), #fff0c4 35%, var(--brass) 55%, #5c3f14);
    box-shadow: 0 0.15em 0.25em #000a;
    content: '';
    pointer-events: none;
  }
}

.tray {
  position: relative;
  display: grid;
  flex: 1;
  min-height: 0;
  border-radius: 0.45em;
  background:
    var(--baize-nap),
    radial-gradient(ellipse 70% 120% at 50% 45%, var(--baize-lit), var(--baize)) var(--baize);
  box-shadow:
    inset 0 0.45em 1em #000b,
    inset 0 0 0.3em #000a,
    0 0.07em #ffd9a040;
}

.plate {
  position: absolute;
  bottom: 0.3em;
  left: 50%;
  max-width: 60%;
  padding: 0.12em 1.6em;
  overflow: hidden;
  border-radius: 0.25em;
  background: var(--brass-sheen) var(--brass);
  box-shadow: 0 0.1em 0.2em #0009;
  color: var(--ink);
  font: 650 0.8em/1.45 var(--serif);
  letter-spacing: 0.16em;
  text-overflow: ellipsis;
  text-transform: uppercase;
  white-space: nowrap;
  translate: -50%;
}

/* One em is a fortieth of the width, or of the height if that is less. */
.narrow {
  --least-text: var(--fine-print);

  font-size: min(100cqw / 40, 100cqh / 38);

  & .rack {
    --below-hinge: 38%;
    --shut-angle: -125deg;
    --shut-numeral: 0.7 1.05;

    flex: 1 1 0;
    grid-auto-columns: calc((100% + 0.55em) / var(--across) - 0.55em);
    grid-auto-rows: minmax(0, 1fr);
    justify-content: center;
    min-height: 0;
    max-height: 16em;
    padding-inline: 0.6em;
  }

  & .tray {
    flex: 0.9 1 0;
    font-size: clamp(1em, 100cqh / 37, 1.5em);
  }
}

.asleep {
  filter: saturate(0.3) brightness(0.6);
}
</style>
