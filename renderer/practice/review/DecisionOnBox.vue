<script setup lang="ts">
import { computed } from 'vue';
import type { DecisionView, ReviewView } from '../../../electron/api/practice-view.ts';
import PositionBox from '../puzzle/PositionBox.vue';
import { betterTiles, feedbackOn } from '../puzzle/verdict.ts';
import RankingTable from '../RankingTable.vue';

const { review, decision } = defineProps<{ review: ReviewView; decision: DecisionView }>();

const played = computed(() =>
  decision.played === null ? undefined : decision.puzzle.options[decision.played],
);
const heading = computed(() => {
  const { puzzle, grade, cost } = decision;
  if (!played.value) return `A wrong flip ended the turn, and cost ${cost}`;
  const verdict = feedbackOn(puzzle, decision.played);
  return grade === 'best' ? verdict : `${verdict} by ${cost}`;
});
const whose = computed(() => {
  const name = review.players[decision.player]?.name ?? '';
  return review.rounds > 1 ? `Round ${decision.round} · ${name}` : name;
});
</script>

<template>
  <section class="decision stack" aria-labelledby="decision-heading">
    <PositionBox
      class="position"
      :tile-count="decision.puzzle.tileCount"
      :open="decision.puzzle.open"
      :dice="decision.puzzle.dice"
      :down="played?.tiles"
      :lit="betterTiles(decision.puzzle, decision.played)"
    >
      <p class="rolled">{{ played?.label }}</p>
    </PositionBox>
    <div class="card stack">
      <p class="whose eyebrow clip">{{ whose }}</p>
      <h2 id="decision-heading" aria-live="polite">
        {{ heading }}
      </h2>
      <RankingTable
        :goal="decision.puzzle.goal"
        :options="decision.puzzle.options"
        :played="decision.played"
      />
      <p v-if="decision.puzzle.caveat !== review.caveat" class="dim small">
        {{ decision.puzzle.caveat }}
      </p>
    </div>
  </section>
</template>

<style scoped>
.decision {
  gap: 1.1rem;
  min-height: 0;
}

.position {
  flex: none;
  height: 17rem;
}

.rolled {
  place-self: center;
  font: 500 1.6rem var(--serif);
}

.card {
  flex: 1;
  gap: 0.5rem;
  min-height: 0;
}

.whose {
  flex: none;
  margin-bottom: -0.3rem;
}

h2 {
  font-variant-numeric: lining-nums;
}
</style>
