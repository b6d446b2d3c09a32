<script setup lang="ts">
// Sets up a new tournament or, given an id, changes one.
import { computed, shallowRef, watch } from 'vue';
import { RouterLink, useRoute, useRouter } from 'vue-router';
import type { ChosenRules } from '../../../electron/api/rules-calls.ts';
import type { SettingsInput } from '../../../electron/api/tournament-calls.ts';
import {
  MAX_ENTRANTS,
  MAX_TABLES,
  type Format,
  type Settings,
} from '../../../electron/api/tournament-view.ts';
import { call } from '../../app/bridge.ts';
import { onwardFromHere } from '../../app/router.ts';
import { useTopics, views } from '../../app/views.ts';
import RulesEditor from '../../rules/RulesEditor.vue';
import RulesPicker from '../../tables/start/RulesPicker.vue';
import { useOpenedTournament } from '../use-draw.ts';
import { FORMATS } from '../words.ts';
import EstimateLine from './EstimateLine.vue';
import FormatOptions from './FormatOptions.vue';
import { DRAWS, numbers, YES_OR_NO } from './options.ts';
import OptionRow from './OptionRow.vue';

const { id } = defineProps<{ id?: string }>();

const route = useRoute();
const router = useRouter();
useOpenedTournament(() => id);
useTopics(() => (id ? [`draw:${id}`] : []));
const draw = computed(() => views[`draw:${id ?? ''}`]);
const settings = shallowRef<Settings | null>(null);
const field = shallowRef<number | ''>(16);
const tables = shallowRef(2);
const started = computed(() => Boolean(draw.value && draw.value.phase !== 'entries'));
const back = computed(() => (id ? `/tournaments/${id}` : '/tournaments'));

watch(
  draw,
  async (open) => {
    if (open) {
      settings.value ??= open.settings;
      field.value = Math.max(2, open.entrants.length);
      tables.value = Math.max(1, open.tables.length);
    } else if (!id && !settings.value) {
      const name = `${new Date().toLocaleDateString('en', { weekday: 'long' })} tournament`;
      const format = { kind: 'single-elimination' } as const;
      settings.value = await call('tournaments.fillIn', { name, format, rulesId: 'standard' });
    }
  },
  { immediate: true },
);

function set(change: Partial<Settings>): void {
  settings.value &&= { ...settings.value, ...change };
}

function rulesOf({ rulesId, rulesName, rules }: Settings): ChosenRules {
  return { id: rulesId, name: rulesName, rules };
}

function setRules({ id: rulesId, name: rulesName, rules }: ChosenRules): void {
  set({ rulesId, rulesName, rules });
}

async function setFormat(format: object): Promise<void> {
  const input = { name: '', format } as SettingsInput;
  set({ format: (await call('tournaments.fillIn', input)).format });
}

let saving: Promise<void> | null = null;

/** A double click, or Enter held down, makes one tournament. */
function save(): Promise<void> {
  return (saving ??= store().finally(() => (saving = null)));
}

async function store(): Promise<void> {
  if (!settings.value) return;
  const goOn = onwardFromHere();
  if (id) {
    await call('tournament.act', { id, command: { type: 'configure', settings: settings.value } });
    await goOn(back.value);
  } else {
    const made = await call('tournaments.create', {
      settings: settings.value,
      tables: tables.value,
    });
    await goOn(`/tournaments/${made}`);
  }
}

const KINDS = Object.keys(FORMATS) as Format['kind'][];
const drawOptions = Object.entries(DRAWS) as [Settings['draw'], string][];
</script>

<template>
  <RulesEditor
    v-if="settings && route.query.editing === 'rules'"
    :model-value="rulesOf(settings)"
    @update:model-value="setRules"
    @close="router.back()"
  />
  <main v-else class="settings">
    <div class="head row">
      <h1>{{ id ? 'The tournament' : 'A new tournament' }}</h1>
      <input
        v-if="settings"
        :value="settings.name"
        class="name field grow"
        aria-label="Name of the tournament"
        maxlength="60"
        @input="set({ name: ($event.target as HTMLInputElement).value })"
        @keydown.enter="save"
      />
    </div>
    <p v-if="started" class="dim">The draw has been made, so only the name can change.</p>
    <div v-else-if="settings" class="cards">
      <section class="card stack" aria-labelledby="format-heading">
        <h2 id="format-heading">In which format?</h2>
        <label v-for="kind in KINDS" :key="kind" class="format choice">
          <input
            type="radio"
            name="format"
            :checked="kind === settings.format.kind"
            @change="setFormat({ kind })"
          />
          <strong>{{ FORMATS[kind].name }}</strong>
          <span class="dim small">{{ FORMATS[kind].gist }}</span>
        </label>
      </section>
      <section class="card stack" aria-labelledby="details-heading">
        <h2 id="details-heading">How exactly?</h2>
        <FormatOptions :format="settings.format" @change="setFormat" />
        <hr />
        <OptionRow
          :model-value="settings.draw"
          label="The draw is"
          :options="drawOptions"
          @update:model-value="set({ draw: $event })"
        />
        <OptionRow
          :model-value="settings.pairs"
          label="Play in pairs"
          :options="YES_OR_NO"
          @update:model-value="set({ pairs: $event })"
        />
        <OptionRow
          :model-value="settings.checkIn"
          label="Check in at the door"
          :options="YES_OR_NO"
          @update:model-value="set({ checkIn: $event })"
        />
      </section>
      <RulesPicker
        :editor-at="{ query: { editing: 'rules' } }"
        :model-value="rulesOf(settings)"
        @update:model-value="setRules"
      />
    </div>
    <div v-if="settings" class="foot row">
      <template v-if="!started">
        <label class="row">
          Entrants
          <input v-model="field" class="field" type="number" min="2" :max="MAX_ENTRANTS" />
        </label>
        <label class="row">
          Boxes
          <select v-model="tables" class="field" :disabled="Boolean(id)">
            <option v-for="[count] in numbers(1, MAX_TABLES)" :key="count" :value="count">
              {{ count }}
            </option>
          </select>
        </label>
        <EstimateLine
          class="grow"
          :settings="{ ...settings, name: 'Estimate' }"
          :field="Math.round(field || 0)"
          :tables="tables"
        />
      </template>
      <RouterLink class="button large" :to="back">Cancel</RouterLink>
      <button class="button large primary" @click="save">
        {{ id ? 'Save' : 'On to the names' }}
      </button>
    </div>
  </main>
</template>

<style scoped>
.settings {
  display: flex;
  flex-direction: column;
  gap: 0.9rem;
  padding: 0.3rem var(--gutter) 1rem;
}

.head,
.foot {
  gap: 1.2rem;
}

h1 {
  font-size: 1.8rem;
}

.name {
  min-height: 2.1em;
  color: var(--brass-light);
  font: 600 1.3rem var(--serif);
}

.cards {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 0.8fr) minmax(0, 1fr) minmax(0, 1.1fr);
  gap: 1.1rem;
  min-height: 0;

  & > .card {
    gap: 0.36rem;
    overflow: auto;
  }

  & :deep(h2) {
    margin-bottom: 0.3rem;
  }
}

.format {
  display: grid;
  padding: 0.42rem 0.8rem;

  & strong {
    font: 600 1.1rem/1.25 var(--serif);
  }
}

hr {
  width: 100%;
  margin: 0.3rem 0;
  border: 0;
  border-top: 1px solid var(--rule);
}

.foot .field {
  width: 5rem;
}
</style>
