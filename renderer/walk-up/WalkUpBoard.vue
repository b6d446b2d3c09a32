<script setup lang="ts">
// All that the room sees of walk-up, in the window or on the TV. Nothing on it moves while it is idle.
import { computed } from 'vue';
import { HOME_TABLE } from '../../electron/api/table-view.ts';
import { useView } from '../app/views.ts';
import BrassShower from '../components/BrassShower.vue';
import QrCode from '../components/QrCode.vue';
import { useLink } from '../network/use-link.ts';
import BigPrompt from './BigPrompt.vue';
import BoxOnShow from './BoxOnShow.vue';
import NewsLine from './NewsLine.vue';
import NowPlaying from './NowPlaying.vue';
import TonightsBest from './TonightsBest.vue';
import WhoIsNext from './WhoIsNext.vue';

const night = useView('walk-up');
const box = useView('walk-up-box');
const table = useView(`table:${HOME_TABLE}`);
const link = useLink(() => night.value?.link);

const game = computed(() => table.value?.game);
const isShut = computed(() => game.value?.result && table.value?.board?.tiles.open.length === 0);
</script>

<template>
  <div v-if="night && box && table" class="board" :class="{ playing: game }">
    <BigPrompt class="top" :table="table" :box="box" />
    <TonightsBest v-if="!game" class="best" :best="night.best" />
    <BoxOnShow class="wood" :table="table" :box="box" :how-to-play="night.howToPlay" />
    <div class="foot">
      <NewsLine :night="night" :box="box" :in-game="Boolean(game)"
        ><slot name="claim"
          >Claim it {{ link ? 'on your phone' : 'at the computer' }}.</slot
        ></NewsLine
      >
    </div>
    <div class="side">
      <NowPlaying v-if="game" :sheet="game.sheet" :is-over="game.result !== null" />
      <WhoIsNext class="next" :night="night" />
      <section class="panel join" aria-label="Join the queue">
        <QrCode v-if="link" :url="link" label="QR code for joining the queue" />
        <div class="stack">
          <h2>{{ link ? 'Scan to join' : 'Join the queue' }}</h2>
          <slot name="join">
            <p class="dim">{{ link ? 'Or type' : 'Type' }} your name at the computer.</p>
          </slot>
        </div>
      </section>
    </div>
    <BrassShower v-if="isShut" />
  </div>
</template>

<style scoped>
.board {
  position: relative;
  display: grid;
  grid-template:
    'top top side' 9rem
    'best wood side' minmax(0, 1fr)
    'foot foot side' 3.6rem
    / 26rem minmax(0, 1fr) 25.5rem;
  gap: 0.7rem 1.2rem;
  height: 100%;
  padding: 1.2rem 1.4rem;

  & :deep(.panel) {
    display: flex;
    flex-direction: column;
    padding: 0.9rem 0.7rem 0.7rem;
    border: 1px solid var(--rule);
    border-radius: var(--radius-large);
    background: var(--slate);

    & > h2 {
      display: flex;
      align-items: center;
      gap: 0.6rem;
      margin: 0 0.6rem 0.6rem;
      padding-bottom: 0.6rem;
      border-bottom: 1px solid var(--rule-strong);
      color: var(--brass);
      font-size: 1.75rem;
    }
  }

  & :deep(.empty) {
    margin: auto 1.5rem;
    color: var(--cream-dim);
    font: 450 1.5rem/1.3 var(--serif);
    text-align: center;
  }

  & :slotted(.button) {
    padding: 0 0.8em;
    font: 550 1.1rem var(--sans);
  }
}

.top {
  grid-area: top;
}

.best {
  grid-area: best;
}

.wood {
  grid-area: wood;

  .playing > & {
    grid-column: best / wood;
  }
}

.foot {
  display: grid;
  grid-area: foot;
  contain: strict;
}

.side {
  display: flex;
  flex-direction: column;
  grid-area: side;
  gap: 0.9rem;
  contain: strict;
}

.next {
  flex: 1;
  min-height: 0;

  .playing & {
    --few-size: 1.55rem;
  }
}

.board .join.panel {
  flex-direction: row;
  align-items: center;
  gap: 1rem;
  padding: 0.9rem;

  & .stack {
    flex: 1;
    align-items: center;
    font-size: 1.2rem;
    text-align: center;
  }

  & h2 {
    font-size: 1.75rem;
  }

  & > svg {
    width: 9.5rem;
  }
}
</style>
