<script setup lang="ts">
// A league's calendar, beside its table.
import { CalendarClock, Moon, Play } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import type { DrawView, LeagueView } from '../../../electron/api/tournament-view.ts';
import { counted } from '../../components/locale.ts';
import { useDesk } from '../desk/desk.ts';
import MatchGrid from '../show/MatchGrid.vue';
import StandingsTable from '../show/StandingsTable.vue';
import { nightWords } from '../words.ts';
import MoveWeekDialog from './MoveWeekDialog.vue';

const { draw, league } = defineProps<{ draw: DrawView; league: LeagueView }>();
const { act, pick, propose } = useDesk();

const movingWeek = shallowRef(false);
const tonight = computed(() => league.fixtures.find(({ night }) => night === league.today));
const headline = computed(() => {
  const [next] = league.fixtures;
  if (!next) return 'No match has a date';
  if (!tonight.value) return `The next matches are on ${nightWords(next.night, league)}`;
  return `${counted(next.total, 'match', 'matches')} to play tonight`;
});
const lists = computed(() => [
  ...(league.missed.total > 0 ? [{ ...league.missed, title: 'Waiting for a date' }] : []),
  ...league.fixtures.map((one) => ({ ...one, title: nightWords(one.night, league) })),
]);

function endNight(): Promise<void> {
  const warning =
    'The boxes are freed. Matches that are left wait for a new date, and a game in progress is kept.';
  return propose({ type: 'end-night' }, { title: 'End the night?', confirm: 'End it', warning });
}
</script>

<template>
  <div class="fixtures">
    <section class="head card row" aria-labelledby="next-heading">
      <div class="grow">
        <h2 id="next-heading">{{ headline }}</h2>
        <p class="dim">Choose a match to postpone it, play it tonight or type its scores.</p>
      </div>
      <button class="button" @click="movingWeek = true"><CalendarClock />Move a week…</button>
      <button v-if="league.playing" class="button" @click="endNight"><Moon />End the night…</button>
      <button
        v-else-if="tonight"
        class="button large primary"
        @click="act({ type: 'start-night' })"
      >
        <Play />Start tonight’s matches
      </button>
    </section>
    <div class="nights stack">
      <section v-for="{ title, total, matches } in lists" :key="title" :aria-label="title">
        <h3 class="eyebrow">{{ title }}</h3>
        <MatchGrid :matches="matches" :pick="pick" />
        <p v-if="total > matches.length" class="dim small">
          The other {{ total - matches.length }} are under Matches.
        </p>
      </section>
    </div>
    <section class="table card" tabindex="0" aria-label="League table">
      <StandingsTable
        v-for="group in draw.standings"
        :key="group.group"
        :group="group"
        :columns="draw.columns"
        brief
      />
    </section>
    <MoveWeekDialog v-if="movingWeek" :draw="draw" :league="league" @close="movingWeek = false" />
  </div>
</template>

<style scoped>
.fixtures {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 26rem;
  gap: 1.1rem;
  height: 100%;
}

.head {
  grid-column: 1 / -1;
}

.nights {
  padding: 0.3rem;
  overflow: auto;
  font-size: 1.1rem;
}

h3 {
  margin-bottom: 0.3rem;
}

.table {
  padding: 0.8rem;
  overflow: auto;
}
</style>
