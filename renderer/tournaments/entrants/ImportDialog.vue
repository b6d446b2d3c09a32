<script setup lang="ts">
import { FolderOpen } from '@lucide/vue';
import { refDebounced } from '@vueuse/core';
import { computed, shallowRef, watch } from 'vue';
import type { ListedEntrant, Roster } from '../../../electron/api/tournament-view.ts';
import { call, UserFacingError } from '../../app/bridge.ts';
import { useQuery } from '../../app/use-query.ts';
import ModalDialog from '../../components/ModalDialog.vue';
import { useDesk } from '../desk/desk.ts';
import { counted } from '../../components/locale.ts';

const { pasted, pairs } = defineProps<{ pasted: string; pairs: boolean }>();
const { enter } = useDesk();

const NAMES_SHOWN = 40;
const ROWS_SHOWN = 3;

const text = shallowRef(pasted);
const settled = refDebounced(text, 150);
/** An object, so that choosing the same file again reads it again. */
const file = shallowRef<{ name: string } | null>(null);
/** From 1, in the order that they were chosen. None leaves it to the reader. */
const columns = shallowRef<number[]>([]);
watch([text, file], () => (columns.value = []));

function read(typed: string): Promise<Roster> {
  const source = file.value ? {} : { text: typed };
  return call('roster.read', { ...source, columns: columns.value, pairs });
}

const { data: roster, problem: unreadable } = useQuery(
  async () => (file.value || settled.value.trim() ? read(settled.value) : null),
  { showsProblem: true },
);
const problem = computed(() => unreadable.value || roster.value?.question);
const used = computed(() => roster.value?.preview.columns.name.map((index) => index + 1) ?? []);

async function chooseFile(): Promise<void> {
  const name = await call('roster.chooseFile');
  if (name) file.value = { name };
}

/** The first click replaces the reader's own choice, and later ones add to it. */
function toggle(column: number): void {
  const others = columns.value.filter((other) => other !== column);
  columns.value = others.length < columns.value.length ? others : [...others, column];
}

async function add(): Promise<void> {
  // The preview may be a keystroke behind.
  const { entrants, question } = await read(text.value);
  if (question) throw new UserFacingError('Choose the column with the names first.');
  if (!(await enter(entrants))) throw new UserFacingError('Nobody has been added.');
}

function labelOf({ name, partner, seed }: ListedEntrant): string {
  const alone = pairs ? ' (no partner)' : '';
  return `${name}${partner ? ` & ${partner}` : alone}${seed ? ` (seed ${seed})` : ''}`;
}
</script>

<template>
  <ModalDialog
    title="Add a list of entrants"
    wide
    :confirm="roster?.entrants.length ? `Add ${counted(roster.entrants.length, 'entrant')}` : 'Add'"
    :action="add"
  >
    <textarea
      v-if="!file"
      v-model="text"
      class="field"
      rows="4"
      aria-label="List of names"
      placeholder="Paste or type names, one to a line. Cells from a spreadsheet work too."
    />
    <div class="row">
      <button type="button" class="button" @click="chooseFile">
        <FolderOpen />Choose a CSV or text file…
      </button>
      <span v-if="file" class="clip">{{ file.name }}</span>
    </div>
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    <div v-if="roster && roster.preview.width > 1" class="sheet">
      <table class="data-table small">
        <caption class="dim">
          Choose the column with the names. Choose two to join a first and a last name.
        </caption>
        <thead>
          <tr>
            <th v-for="column in roster.preview.width" :key="column">
              <button
                type="button"
                class="button"
                :aria-pressed="used.includes(column)"
                @click="toggle(column)"
              >
                {{ roster.preview.header?.[column - 1]?.slice(0, 30) || `Column ${column}` }}
              </button>
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(cells, row) in roster.preview.rows.slice(0, ROWS_SHOWN)" :key="row">
            <td
              v-for="column in roster.preview.width"
              :key="column"
              class="clip"
              :class="{ dim: !used.includes(column) }"
            >
              {{ cells[column - 1] }}
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <div v-if="roster?.entrants.length" class="found" role="group" aria-label="Preview">
      <ul class="names" tabindex="0" aria-label="Entrants found">
        <li
          v-for="(entrant, index) in roster.entrants.slice(0, NAMES_SHOWN)"
          :key="index"
          class="badge"
        >
          {{ labelOf(entrant) }}
        </li>
        <li v-if="roster.entrants.length > NAMES_SHOWN" class="dim small">
          and {{ roster.entrants.length - NAMES_SHOWN }} more
        </li>
      </ul>
      <ul v-if="roster.notes.length > 0" class="notes small" tabindex="0" aria-label="Notes">
        <li v-for="note in roster.notes" :key="note">{{ note }}</li>
      </ul>
    </div>
  </ModalDialog>
</template>

<style scoped>
textarea {
  padding: 0.6rem 0.75rem;
  resize: none;
}

.sheet {
  overflow: auto;

  & caption {
    text-align: left;
  }

  & td {
    max-width: 14rem;
    padding-block: 0.2em;
  }
}

.found {
  display: flex;
  gap: 1rem;

  & > ul {
    flex: 1;
    min-width: 0;
    max-height: 10.5rem;
    overflow: auto;
  }
}

.notes {
  color: var(--brass-light);
  overflow-wrap: anywhere;

  & li + li {
    margin-top: 0.3rem;
  }
}

.names {
  display: flex;
  flex-wrap: wrap;
  align-content: start;
  gap: 0.3rem;

  & .badge {
    max-width: 100%;
    font-size: 0.88rem;
    white-space: normal;
  }
}
</style>
