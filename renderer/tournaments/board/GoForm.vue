<script setup lang="ts">
// One line for whoever takes the money: a name, a score if they have thrown, and Enter.
import { Plus } from '@lucide/vue';
import { computed, onMounted, shallowRef, useTemplateRef } from 'vue';
import type { DrawView } from '../../../electron/api/tournament-view.ts';
import { formatScore } from '../../components/format.ts';
import { counted } from '../../components/locale.ts';
import NameField from '../../components/NameField.vue';
import { useDesk } from '../desk/desk.ts';
import WaitingEntries from '../desk/WaitingEntries.vue';

const { draw } = defineProps<{ draw: DrawView }>();
const { act, pick, holdRefused } = useDesk();

const form = useTemplateRef('form');
const name = shallowRef('');
const player = shallowRef<number>();
const isNew = shallowRef<boolean>();
const score = shallowRef<number | ''>('');

const latest = computed(() => {
  const go = draw.board?.latest;
  const side = go?.sides[0];
  const row = draw.standings[0]?.rows.find(({ entrant }) => entrant === side?.entrant);
  if (!go || !side || !row) return null;
  const [best = null, goes] = row.values;
  if (side.score === null) {
    return { go, words: `${side.name} ${side.result ? 'missed' : 'is down for'} a go.` };
  }
  const standing =
    goes === 1 ? '' : ` Best of ${counted(goes ?? 0, 'go', 'goes')}: ${formatScore(best)}.`;
  return { go, words: `${side.name} scored ${formatScore(side.score)}.${standing}` };
});

function focusName(): void {
  form.value?.querySelector('input')?.focus();
}
onMounted(() => {
  // The arrow keys may only be passing through this tab.
  if (!document.activeElement?.matches('[role="tab"]:focus-visible')) focusName();
});

/** The fields are emptied at once, so that a quick typist's next go is not lost. */
async function add(): Promise<void> {
  const go = { name: name.value, player: player.value, isNew: isNew.value };
  const typed = score.value;
  name.value = score.value = '';
  player.value = isNew.value = undefined;
  focusName();
  try {
    await act({ type: 'add-go', ...go, score: typed === '' ? null : typed });
  } catch (error) {
    if (!(await holdRefused(`No go was added for ${go.name}`, error))) return;
    [name.value, player.value, isNew.value, score.value] = [go.name, go.player, go.isNew, typed];
  }
}
</script>

<template>
  <div class="stack">
    <form ref="form" class="row" aria-label="Add a go" @submit.prevent="add">
      <NameField
        v-model="name"
        v-model:id="player"
        v-model:is-new="isNew"
        offers-new
        aria-label="Name"
        placeholder="Who is having a go?"
        required
      />
      <input
        v-model="score"
        class="score field"
        type="number"
        min="0"
        max="999999999999999"
        aria-label="Score"
        placeholder="Score"
      />
      <button class="button primary"><Plus />Add a go</button>
    </form>
    <WaitingEntries @answered="focusName" />
    <p v-if="latest" class="line row" role="status">
      {{ latest.words }}
      <button class="button small" @click="pick(latest.go)">Change or cancel…</button>
    </p>
    <p v-else class="line row dim">
      Type the score if they have thrown. Without one, they are called to a box.
    </p>
  </div>
</template>

<style scoped>
.stack {
  gap: 0.5rem;
}

form {
  font-size: 1.25rem;
}

.score {
  width: 7em;
}

.line {
  min-height: 2.3rem;
  overflow-wrap: anywhere;
}
</style>
