<script setup lang="ts">
// For a screen that nobody touches: it turns its own pages.
import { useIntervalFn } from '@vueuse/core';
import { computed, shallowRef, watch } from 'vue';
import { call } from '../../app/bridge.ts';
import { useKeys } from '../../app/use-keys.ts';
import { views } from '../../app/views.ts';
import QrCode from '../../components/QrCode.vue';
import { useLink } from '../../network/use-link.ts';
import { useLiveDraw } from '../use-draw.ts';
import { stageWords, whoPlays } from '../words.ts';
import { sceneAt, tablesBeside } from './scenes.ts';
import TvScene from './TvScene.vue';
import TvTable from './TvTable.vue';

const { id } = defineProps<{ id: string }>();

const SCENE_MS = 10_000;
const UP_NEXT = 3;

const { draw, gone } = useLiveDraw(() => id);
const link = useLink(() => views[`phones:${id}`]?.token);
const turn = shallowRef(0);
const { resume } = useIntervalFn(() => turn.value++, SCENE_MS);
const scene = computed(() => draw.value && sceneAt(draw.value, turn.value));
const beside = computed(() => (draw.value ? tablesBeside(draw.value) : []));

// The champion is shown at once, and for a whole turn.
watch(
  () => draw.value?.phase,
  () => turnTo(0),
);

function turnTo(next: number): void {
  turn.value = next;
  resume();
}

useKeys(({ key }) => {
  if (key !== 'ArrowRight') return false;
  turnTo(turn.value + 1);
  return true;
});
</script>

<template>
  <main v-if="draw" class="tv" @dblclick="call('window.fillScreen')">
    <div class="stage">
      <header class="row">
        <h1 class="clip">{{ draw.settings.name }}</h1>
        <p class="dim">{{ stageWords(draw) }}</p>
      </header>
      <TvScene v-if="scene" class="scene" :draw="draw" :scene="scene" />
      <p v-else class="scene waiting dim">
        {{
          draw.phase === 'entries' ? 'Give your name at the desk to play.' : 'Play goes on shortly.'
        }}
      </p>
      <footer class="row">
        <section v-if="draw.upNext.length > 0" class="next grow" aria-labelledby="next-heading">
          <h2 id="next-heading" class="eyebrow">
            {{ draw.paused ? 'After the break' : 'Up next' }}
          </h2>
          <ol>
            <li v-for="match in draw.upNext.slice(0, UP_NEXT)" :key="match.id" class="clip">
              {{ whoPlays(match) }}
            </li>
          </ol>
        </section>
        <template v-if="link">
          <p class="follow dim">Follow on<br />your phone</p>
          <QrCode class="code" :url="link" />
        </template>
      </footer>
    </div>
    <section v-if="beside.length > 0" class="beside" :data-count="beside.length">
      <h2 class="unseen">Tables</h2>
      <TvTable v-for="table in beside" :key="table.id" :draw="draw" :table="table" />
    </section>
  </main>
  <main v-else class="tv">
    <h1 v-if="gone" class="waiting grow">The tournament has been put away.</h1>
    <h1 v-else class="unseen">Opening the tournament</h1>
  </main>
</template>

<style scoped>
.tv {
  display: flex;
  gap: 1.6rem;
  padding: 1.1rem 1.8rem;
  overflow: hidden;
  cursor: none;
}

.stage {
  display: grid;
  flex: 1;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: 0.6rem;
  min-width: 0;
}

header {
  align-items: baseline;
  justify-content: space-between;
  gap: 2rem;
  border-bottom: 1px solid var(--rule-strong);

  & p {
    flex: none;
    font: 500 1.6rem var(--serif);
  }
}

h1 {
  color: var(--brass-light);
  font-size: 2.3rem;
  line-height: 1.35;
}

.waiting {
  display: grid;
  place-items: center;
  font: italic 2.4rem var(--serif);
}

footer {
  justify-content: end;
  gap: 1rem;
}

.next {
  padding: 0.6rem 1rem;
  border: 1px solid var(--rule);
  border-radius: var(--radius-large);
  background: var(--slate);

  & h2 {
    font-size: 1rem;
  }

  & ol {
    display: flex;
    flex-wrap: wrap;
    gap: 0 2rem;
    max-height: 2.6em;
    overflow: hidden;
    font: 500 1.6rem/1.3 var(--serif);
  }

  & li:first-child {
    color: var(--brass-light);
  }
}

.follow {
  font-size: 1.1rem;
  text-align: right;
}

.code {
  width: 6.4rem;
}

.beside {
  display: grid;
  flex: none;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  gap: 0.7rem;
  width: 26rem;
  font-size: 1.42rem;

  &[data-count='3'] {
    width: 23rem;
    font-size: 1.12rem;
  }
}
</style>
