<script setup lang="ts">
import { computed } from 'vue';
import { RouterLink, useRoute, useRouter, type LocationQueryRaw } from 'vue-router';
import { call } from '../../app/bridge.ts';
import EmptyState from '../EmptyState.vue';
import GroupPicker from '../GroupPicker.vue';
import { useRecords } from '../use-records.ts';
import { PERIODS } from '../words.ts';
import HonoursTable from './HonoursTable.vue';

const route = useRoute();
const router = useRouter();
// The choice is kept in the address, so that going back from a player's page finds it again.
const period = computed(() => PERIODS.find(({ period }) => period === route.query.period)?.period);
const group = computed(() => Number(route.query.group) || undefined);
const allRules = computed(() => route.query.allRules === 'true');
const { data: board } = useRecords(() =>
  call('records.leaderboard', {
    period: period.value,
    group: group.value,
    allRules: allRules.value,
  }),
);
const title = computed(() => (board.value?.allRules ? 'All rules' : board.value?.group?.title));

function choose(change: LocationQueryRaw): void {
  void router.replace({ query: { ...route.query, ...change } });
}
</script>

<template>
  <div v-if="board?.group" class="split">
    <div class="card stack scrolls">
      <GroupPicker
        :groups="board.groups"
        :group="board.group"
        offers-all
        :all-rules="board.allRules"
        @pick="(id, all) => choose({ group: id, allRules: String(all) })"
      />
    </div>
    <div class="frame">
      <div class="panel stack">
        <header class="row">
          <div class="grow">
            <p class="eyebrow">
              {{ board.group.real ? 'Real games' : 'On-screen and practice games' }}
            </p>
            <h1 class="clip" :title="title">{{ title }}</h1>
          </div>
          <fieldset class="row" aria-label="Period">
            <label v-for="choice in PERIODS" :key="choice.period" class="choice">
              <input
                type="radio"
                name="period"
                :checked="choice.period === board.period"
                @change="choose({ period: choice.period })"
              />{{ choice.name }}
            </label>
          </fieldset>
        </header>
        <HonoursTable
          v-if="board.rows.length > 0"
          :rows="board.rows"
          :group="board.allRules ? null : board.group"
        />
        <EmptyState v-else title="Nobody is on this board yet">
          <template v-if="board.group.real"
            >Games need names to count here: Player 1 and Player 2 are left out. Type your names and
            finish</template
          >
          <template v-else>Finish</template>
          a game{{ board.allRules ? '' : ' by these rules' }} to head it, or look at a longer
          stretch.
          <template #actions>
            <RouterLink class="button primary" to="/">Play a game</RouterLink>
          </template>
        </EmptyState>
      </div>
    </div>
  </div>
  <div v-else-if="board" class="card stack">
    <h1 class="unseen">Leaderboard</h1>
    <EmptyState title="The board is waiting for its first name">
      Games need names to count here. Type who is playing, and finish a game on any box or on
      screen.
      <template #actions>
        <RouterLink class="button primary" to="/">Play a game</RouterLink>
      </template>
    </EmptyState>
  </div>
</template>

<style scoped>
.frame {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  padding: 0.95rem;
  border-radius: var(--radius-large);
  background:
    var(--grain-across) 0 0 / 56rem auto,
    var(--walnut-sheen);
  box-shadow: inset 0 0.1rem 0.08rem #ffd9a066;
}

.panel {
  padding: 1rem 1.3rem 0.5rem;
  border: 1px solid var(--rule-strong);
  border-radius: var(--radius);
  background: var(--slate);
}

h1 {
  color: var(--brass-light);
  font-size: 2rem;
  line-height: 1.25;
}

fieldset {
  gap: 0.4rem;
  font-weight: 550;
}
</style>
