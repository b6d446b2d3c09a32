<script setup lang="ts">
// Shows what a command would undo, before it does.
import { computed } from 'vue';
import { counted } from '../../components/locale.ts';
import ModalDialog from '../../components/ModalDialog.vue';
import { resultWords, whoPlays } from '../words.ts';
import { useDesk, type Question } from './desk.ts';

const { question } = defineProps<{ question: Question }>();
const { agree } = useDesk();

const LOSSES = {
  result: 'Its result is wiped',
  'later-games': 'It is over sooner, so its later games are wiped',
  game: 'Its game in progress is dropped',
  call: 'It leaves its table',
};

const changes = computed(() => {
  const { match, nowThrough, noLongerThrough, annulled, championBefore, championAfter } =
    question.consequences;
  const lines = [];
  if (match?.sides.some(({ result }) => result === 'won')) {
    lines.push(`Match ${match.number} will stand as: ${resultWords(match)}.`);
  }
  if (nowThrough.length > 0) lines.push(`Now through: ${nowThrough.join(', ')}.`);
  if (noLongerThrough.length > 0) lines.push(`No longer through: ${noLongerThrough.join(', ')}.`);
  if (championBefore !== championAfter) {
    if (championBefore) lines.push(`${championBefore} is no longer the champion.`);
    if (championAfter) lines.push(`${championAfter} becomes the champion.`);
  }
  if (question.command.type === 'correct') lines.push('Records will show the corrected scores.');
  if (annulled > 0) {
    lines.push(
      `${counted(annulled, 'game')} will no longer count in Records. Any that was played at a table stays in the history, marked Annulled.`,
    );
  }
  return lines;
});
</script>

<template>
  <ModalDialog :title="question.title" :confirm="question.confirm" danger :action="agree">
    <p v-if="question.warning" class="dim">{{ question.warning }}</p>
    <p v-for="line in changes" :key="line">{{ line }}</p>
    <template v-if="question.consequences.undone.length > 0">
      <h3 class="eyebrow">This undoes</h3>
      <ul tabindex="0" aria-label="Matches undone">
        <li v-for="{ match, loses } in question.consequences.undone" :key="`${match.id} ${loses}`">
          <strong>{{ whoPlays(match) }}</strong>
          <p class="dim small">Match {{ match.number }}, {{ match.round }}. {{ LOSSES[loses] }}.</p>
        </li>
      </ul>
    </template>
  </ModalDialog>
</template>

<style scoped>
p,
strong {
  overflow-wrap: anywhere;
}

ul {
  max-height: 15rem;
  overflow: auto;
}

li {
  margin-bottom: 0.5rem;
  padding-left: 0.8rem;
  border-left: 0.2rem solid var(--warn);
}
</style>
