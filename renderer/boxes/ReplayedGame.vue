<script setup lang="ts">
import { computed, useTemplateRef, watchPostEffect } from 'vue';
import type { ReplayedGame } from '../../electron/api/box-views.ts';
import { beforeNumber } from '../../electron/api/right-to-left.ts';
import { formatScore } from '../components/format.ts';
import TrayDice from '../components/TrayDice.vue';
import WoodenBox from '../components/WoodenBox.vue';
import ReplayControls from '../components/ReplayControls.vue';
import { usePlayback } from '../components/use-playback.ts';
import { formatSecond } from '../components/locale.ts';

const { game } = defineProps<{ game: ReplayedGame }>();

const list = useTemplateRef('list');
const playback = usePlayback(() => game.marks);
const at = playback.step;
const step = computed(() => game.steps[at.value]);

/** The steps worth a line: those at which something counted, or the referee objected. */
const moments = computed(() =>
  game.steps.flatMap(({ at: time, happened, prompt }, index) => {
    const warns = prompt.kind === 'warning' || prompt.kind === 'missed';
    const text = [...happened, ...(warns ? [prompt.text] : [])].join('. ');
    return text ? { index, time, text, warns } : [];
  }),
);
const current = computed(() => moments.value.findLast(({ index }) => index <= at.value)?.index);

watchPostEffect(() => {
  if (current.value === undefined) return;
  list.value?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
});
</script>

<template>
  <div class="game">
    <div v-if="step" class="stack">
      <h2 class="said" :class="{ warning: step.prompt.kind === 'warning' }" aria-live="polite">
        <span class="clip">{{ step.prompt.text }}</span>
      </h2>
      <WoodenBox
        class="grow"
        :tiles="step.tiles"
        :urgent="step.prompt.kind === 'warning'"
        plate="Replay"
      >
        <TrayDice :dice="step.dice" />
      </WoodenBox>
      <ReplayControls :replay="game.marks" :playback="playback" />
      <p class="cause dim clip">{{ formatSecond(step.at) }} · {{ step.cause }}</p>
    </div>
    <p v-else class="card dim">The box said nothing while this game was on. Choose another game.</p>

    <section class="card stack" aria-labelledby="ruled-heading">
      <h2 id="ruled-heading" class="eyebrow">What the referee ruled</h2>
      <p v-if="game.joinedLate" class="dim small">
        The capture joins this game part of the way through.
      </p>
      <ol ref="list" class="grow">
        <li v-for="{ index, time, text, warns } in moments" :key="index">
          <button
            :class="{ problem: warns }"
            :aria-current="index === current ? 'step' : undefined"
            :tabindex="index === (current ?? moments[0]?.index) ? 0 : -1"
            @click="playback.goTo(index)"
          >
            <span class="dim">{{ formatSecond(time) }}</span>{{ text }}
          </button>
        </li>
      </ol>
      <p v-if="game.difference" class="problem" role="alert">{{ game.difference }}</p>
      <p v-else class="totals small" tabindex="0">
        <strong>At the end:</strong>
        {{
          game.sheet.rows
            .map(({ name, total }) => `${beforeNumber(name)} ${formatScore(total)}`)
            .join(', ')
        }}
      </p>
    </section>
  </div>
</template>

<style scoped>
.game {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 24rem;
  gap: 1.5rem;
  min-height: 0;

  & > .stack {
    gap: 0.5rem;
  }
}

.said {
  display: flex;
  justify-content: center;
  padding: 0.4rem 1rem;
  border-radius: var(--radius);
  font-size: 2rem;
  line-height: 1.3;

  &.warning {
    background: var(--warn);
    color: white;
  }
}

.cause {
  font: 0.85rem monospace;
  text-align: center;
  user-select: text;
}

ol {
  margin: 0 -0.5rem;
  overflow: auto;
}

li button {
  display: flex;
  gap: 0.7rem;
  width: 100%;
  padding: 0.25rem 0.5rem;
  border: 0;
  border-radius: 0.35rem;
  background: none;
  outline-offset: -0.16rem;
  font-size: 0.9rem;
  font-variant-numeric: tabular-nums;
  text-align: left;
  overflow-wrap: anywhere;
  cursor: pointer;

  & > span {
    flex: none;
  }

  &:hover,
  &[aria-current] {
    background: var(--slate-raised);
  }
}

.totals {
  flex: none;
  max-height: 5rem;
  padding-top: 0.5rem;
  overflow: auto;
  border-top: 1px solid var(--rule);
}
</style>
