<script setup lang="ts">
import { ClipboardList, Pencil, X } from '@lucide/vue';
import { computed, nextTick, shallowRef, useTemplateRef, watch } from 'vue';
import type { DrawView, EntrantView } from '../../../electron/api/tournament-view.ts';
import { showNotice } from '../../app/notices.ts';
import { useRowsInSight } from '../../app/use-rows-in-sight.ts';
import IconButton from '../../components/IconButton.vue';
import { useDesk } from '../desk/desk.ts';
import { nameFits } from '../search.ts';
import { useEntrantActs } from './entrant-acts.ts';
import EntrantDialog from './EntrantDialog.vue';
import EntrantForm from './EntrantForm.vue';
import ImportDialog from './ImportDialog.vue';

const { draw } = defineProps<{ draw: DrawView }>();
const { act } = useDesk();
const acts = useEntrantActs(() => draw.board !== null);

const LONG_LIST = 12;

const form = useTemplateRef('form');
const list = useTemplateRef('list');
const sought = shallowRef('');
const editing = shallowRef<EntrantView | null>(null);
/** The text that the dialog for lists opens with. */
const importing = shallowRef<string | null>(null);

const started = computed(() => draw.phase !== 'entries');
/** A best-score board takes each name with a go. */
const takesNames = computed(() => draw.phase !== 'finished' && !draw.board);
const expected = computed(() => draw.entrants.filter(({ status }) => status === 'expected'));
const searchable = computed(() => draw.entrants.length > LONG_LIST || expected.value.length > 0);
watch(searchable, () => (sought.value = ''));
const shown = computed(() => draw.entrants.filter(({ label }) => nameFits(label, sought.value)));
const { from, to } = useRowsInSight(list, () => shown.value.length);
watch(sought, () => list.value?.scrollTo(0, 0));

async function showNewest(): Promise<void> {
  sought.value = '';
  await nextTick();
  list.value?.scrollTo(0, list.value.scrollHeight);
}

function checkIn(entrants: readonly EntrantView[], present: boolean): Promise<void> {
  return act({ type: 'check-in', entrants: entrants.map(({ id }) => id), present });
}

function remove(entrant: EntrantView): Promise<void> {
  const place = shown.value.findIndex(({ id }) => id === entrant.id);
  return acts.remove(entrant, async () => {
    showNotice(`${entrant.label} has been removed.`);
    await nextTick();
    if (document.activeElement?.matches('button, input, a')) return;
    const neighbour = list.value?.children[place - from.value] ?? list.value?.lastElementChild;
    if (neighbour) neighbour.querySelector('button')?.focus();
    else form.value?.focus();
  });
}
</script>

<template>
  <section class="card stack" aria-labelledby="entrants-heading">
    <div class="row">
      <h2 id="entrants-heading" class="grow">
        Who is playing?
        <span v-if="draw.entrants.length" class="dim">{{ draw.entrants.length }}</span>
      </h2>
      <button v-if="takesNames" class="button small" @click="importing = ''">
        <ClipboardList />Paste or import a list
      </button>
    </div>
    <EntrantForm
      v-if="takesNames"
      ref="form"
      :pairs="draw.settings.pairs"
      :late="started"
      @entered="showNewest"
      @list-pasted="importing = $event"
    />
    <div v-if="searchable" class="row small">
      <input
        v-model="sought"
        class="field grow"
        aria-label="Find a name"
        placeholder="Find a name"
      />
      <button
        v-if="draw.settings.checkIn && expected.length > 0 && !started"
        class="button"
        @click="checkIn(expected, true)"
      >
        Check in the other {{ expected.length }}
      </button>
    </div>
    <ul
      v-if="shown.length > 0"
      ref="list"
      class="grow"
      :class="{ pairs: draw.settings.pairs }"
      tabindex="0"
      :style="{ '--rows-above': from, '--rows-below': shown.length - to }"
      aria-label="Entrants"
    >
      <li
        v-for="(entrant, index) in shown.slice(from, to)"
        :key="entrant.id"
        class="row"
        tabindex="-1"
        :aria-posinset="from + index + 1"
        :aria-setsize="shown.length"
      >
        <span class="name whole-name" :class="entrant.status">{{ entrant.label }}</span>
        <span v-if="entrant.seed" class="badge">Seed {{ entrant.seed }}</span>
        <span v-if="entrant.namesake" class="badge" title="Add an initial to tell them apart">
          Same name
        </span>
        <span v-if="draw.settings.pairs && !entrant.partner" class="badge problem">No partner</span>
        <span v-if="entrant.status === 'withdrawn'" class="badge">Withdrawn</span>
        <span v-if="entrant.status === 'disqualified'" class="badge problem">Disqualified</span>
        <span class="grow" />
        <button
          v-if="entrant.status === 'disqualified'"
          class="button"
          :aria-label="`Reinstate ${entrant.label}`"
          @click="acts.reinstate(entrant)"
        >
          Reinstate
        </button>
        <button
          v-else-if="entrant.status === 'withdrawn'"
          class="button"
          :aria-label="`Bring back ${entrant.label}`"
          @click="acts.reinstate(entrant)"
        >
          Bring back
        </button>
        <button
          v-else-if="draw.settings.checkIn && !entrant.drawn"
          class="button"
          :aria-label="`Here: ${entrant.label}`"
          :aria-pressed="entrant.status === 'present'"
          @click="checkIn([entrant], entrant.status !== 'present')"
        >
          {{ entrant.status === 'present' ? '✓ Here' : 'Here?' }}
        </button>
        <button
          v-else-if="draw.phase === 'playing'"
          class="button quiet"
          :aria-label="`Withdraw ${entrant.label}`"
          @click="acts.withdraw(entrant)"
        >
          Withdraw
        </button>
        <button
          v-if="entrant.drawn && entrant.status !== 'disqualified'"
          class="button quiet"
          :aria-label="`Disqualify ${entrant.label}`"
          @click="acts.disqualify(entrant)"
        >
          Disqualify
        </button>
        <IconButton :label="`Edit ${entrant.label}`" :icon="Pencil" @click="editing = entrant" />
        <IconButton
          v-if="!entrant.hasPlayed"
          :label="`Remove ${entrant.label}`"
          :icon="X"
          @click="remove(entrant)"
        />
        <span v-else class="no-button" />
      </li>
    </ul>
    <p v-else-if="draw.entrants.length > 0" class="empty dim grow">
      Nobody of that name has entered.
    </p>
    <p v-else class="empty dim grow">
      {{
        draw.board
          ? 'Everyone who has a go is listed here.'
          : 'Type the names one by one, or paste the whole sign-up sheet.'
      }}
    </p>
    <EntrantDialog
      v-if="editing"
      :entrant="editing"
      :entrants="draw.entrants"
      :pairs="draw.settings.pairs"
      :on-board="draw.board !== null"
      @close="editing = null"
    />
    <ImportDialog
      v-if="importing !== null"
      :pasted="importing"
      :pairs="draw.settings.pairs"
      @close="importing = null"
    />
  </section>
</template>

<style scoped>
h2 .dim {
  margin-left: 0.3rem;
  font-weight: 400;
}

ul {
  --row: 2.5rem;

  margin: 0 -0.3rem;
  padding: 0 0.3rem;
  overflow: auto;
  overflow-anchor: none;

  &::before,
  &::after {
    display: block;
    content: '';
  }

  &::before {
    height: calc(var(--rows-above) * var(--row));
  }

  &::after {
    height: calc(var(--rows-below) * var(--row));
  }
}

li {
  gap: 0.4rem;
  height: var(--row);
  padding-right: 0.3rem;
  border-bottom: 1px solid var(--rule);
  overflow: clip;

  & .button {
    min-height: 1.9rem;
    font-size: 0.88rem;
  }
}

.name {
  max-height: 100%;
  font: 500 1.12rem/1.08 var(--serif);
}

/* Room for three lines. */
.pairs {
  --row: 3.4rem;

  & .name {
    font-size: 1rem;
  }
}

.withdrawn,
.disqualified {
  color: var(--cream-dim);
}

.disqualified {
  text-decoration: line-through;
}

/* Keeps the buttons of every row in line. */
.no-button {
  flex: none;
  width: 2.6em;
  font-size: 0.88rem;
}

.empty {
  display: grid;
  place-items: center;
  font: italic 1.1rem var(--serif);
}
</style>
