<script setup lang="ts">
import { computed } from 'vue';
import type { ReviewView } from '../../../electron/api/practice-view.ts';
import { useRowsDrawn } from '../../app/use-rows-drawn.ts';
import { counted } from '../../components/locale.ts';

const { review } = defineProps<{ review: ReviewView }>();

const MOST_IN_SIGHT = 10;

const drawn = useRowsDrawn(() => review.players.length, MOST_IN_SIGHT);
const rows = computed(() =>
  review.players.slice(0, drawn.value).map(({ name, account }, player) => {
    const grades = review.decisions.filter((one) => one.player === player).map((one) => one.grade);
    const best = grades.filter((grade) => grade === 'best').length;
    const blunders = grades.filter((grade) => grade === 'blunder').length;
    const worst = blunders > 0 ? `, ${counted(blunders, 'blunder')}` : '';
    const record = grades.length > 0 ? `${best} of ${grades.length} best${worst}` : 'No choices';
    return { name, account, record };
  }),
);
</script>

<template>
  <section class="card stack" aria-labelledby="luck-heading">
    <h2 id="luck-heading" class="eyebrow">Luck and skill</h2>
    <div class="accounts" tabindex="0" role="group" aria-label="Each player’s account">
      <table class="data-table small">
        <thead>
          <tr>
            <td />
            <th v-for="{ name } in review.parts" :key="name" scope="col" class="number">
              {{ name }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ name, account, record } in rows" :key="name">
            <th scope="row">
              <strong class="whole-name" :title="name">{{ name }}</strong>
              <span class="key dim">{{ record }}</span>
            </th>
            <td v-for="(figure, part) in account" :key="part" class="number">{{ figure }}</td>
          </tr>
        </tbody>
      </table>
    </div>
    <p class="key dim">
      <template v-for="{ name, meaning } in review.parts" :key="name">
        <b>{{ name }}</b> is {{ meaning }}.
      </template>
    </p>
  </section>
</template>

<style scoped>
.card {
  gap: 0.4rem;
  min-height: 0;
}

.accounts {
  overflow: auto;
}

.data-table {
  & :is(th, td) {
    padding: 0.35em 0.3em;
  }

  & thead th {
    font-size: 0.7rem;
  }
}

strong {
  display: block;
  font: 600 1.05rem var(--serif);
}

.key {
  display: block;
  font-size: 0.75rem;
  line-height: 1.3;
}
</style>
