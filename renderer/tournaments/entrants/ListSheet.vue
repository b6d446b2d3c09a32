<script setup lang="ts">
// The list as it was written, with what becomes of each row. Everything in it can be marked.
import { computed, shallowRef } from 'vue';
import type { RosterMarks } from '../../../electron/api/tournament-calls.ts';
import type { ReadRow, RosterPage } from '../../../electron/api/tournament-view.ts';
import ScrollingTable from '../../components/ScrollingTable.vue';
import { markColumn, markRows, markStranger, type ColumnUse } from './list-marks.ts';

const { roster } = defineProps<{ roster: RosterPage }>();
const marks = defineModel<RosterMarks>({ required: true });

const USES: Record<ColumnUse, string> = { name: 'Name', partner: 'Partner', seed: 'Seed' };
const HEADER_ROWS = 30;

const use = shallowRef<ColumnUse>('name');
const isWide = computed(() => roster.headings.length > 1);

function useOf(column: number): string {
  const found = (Object.keys(USES) as ColumnUse[]).find((one) =>
    roster.columns[one].includes(column),
  );
  if (!found) return '';
  const columns = roster.columns[found];
  return columns.length > 1 ? `${USES[found]} ${columns.indexOf(column) + 1}` : USES[found];
}

function isTicked({ fate }: ReadRow): boolean {
  return fate.kind === 'added' || fate.kind === 'unread';
}

function outcomeOf({ fate }: ReadRow): string {
  switch (fate.kind) {
    case 'header':
      return 'The header';
    case 'unread':
      return '';
    case 'left-out':
      return `Left out as ${fate.reason}`;
    case 'doubt':
      return `In doubt: it ${fate.reason}`;
    case 'entered-already':
      return 'Entered already';
    case 'added': {
      const { name, partner, seed } = fate.entrant;
      return `${name}${partner ? ` & ${partner}` : ''}${seed ? ` (seed ${seed})` : ''}`;
    }
  }
}

/** Whether the row is taken for a known player. Null where there is no such player. */
function isTakenForKnown({ fate }: ReadRow): boolean | null {
  if (fate.kind !== 'added') return null;
  return fate.entrant.isNew ? false : fate.isKnown || null;
}

function tick(row: ReadRow): void {
  // A second place for a name that is entered already is another person's.
  marks.value =
    row.fate.kind === 'entered-already'
      ? markStranger(marks.value, row.number, true)
      : markRows(marks.value, [row.number], !isTicked(row));
}

function markHeader({ number, fate }: ReadRow): void {
  marks.value = { ...marks.value, header: fate.kind === 'header' ? 0 : number };
}
</script>

<template>
  <p class="row small dim">
    <span class="grow"
      >Untick a row to leave it out. Click a row’s number if it is the header.</span
    >
    <label v-if="isWide" class="row">
      Click a column to use it for the
      <select v-model="use" class="field">
        <option v-for="(label, key) in USES" :key="key" :value="key">{{ label }}</option>
      </select>
    </label>
  </p>
  <ScrollingTable class="sheet small" label="The list">
    <thead>
      <tr>
        <th class="verdict">Who is added</th>
        <th v-for="(heading, column) in roster.headings" :key="column">
          <button
            type="button"
            class="button"
            data-repeats="column"
            :disabled="!isWide"
            :aria-pressed="useOf(column) !== ''"
            :title="heading"
            @click="marks = markColumn(marks, roster.columns, use, column)"
          >
            <span class="clip">{{ heading || `Column ${column + 1}` }}</span>
            <span v-if="isWide && useOf(column)" class="use">{{ useOf(column) }}</span>
          </button>
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(row, index) in roster.rows" :key="row.number" :class="row.fate.kind">
        <th class="verdict" scope="row">
          <div class="row">
            <button
              v-if="index < HEADER_ROWS"
              type="button"
              class="button place"
              :aria-label="`Row ${row.number} is the header`"
              :aria-pressed="row.fate.kind === 'header'"
              @click="markHeader(row)"
            >
              {{ row.number }}
            </button>
            <span v-else class="place">{{ row.number }}</span>
            <input
              type="checkbox"
              data-repeats="row"
              :aria-label="`Add row ${row.number}`"
              :checked="isTicked(row)"
              :indeterminate="row.fate.kind === 'doubt'"
              :disabled="row.fate.kind === 'header' || row.fate.kind === 'unread'"
              @click.prevent="tick(row)"
            />
            <span class="outcome grow">
              {{ outcomeOf(row) }}
              <template v-if="row.fate.kind === 'added'">
                <small v-for="remark in row.fate.remarks" :key="remark">It {{ remark }}.</small>
              </template>
            </span>
            <button
              v-if="isTakenForKnown(row) !== null"
              type="button"
              class="button"
              :title="`Change row ${row.number} to ${isTakenForKnown(row) ? 'somebody new' : 'the known player'}`"
              @click="marks = markStranger(marks, row.number, isTakenForKnown(row) === true)"
            >
              {{ isTakenForKnown(row) ? 'Known player' : 'Somebody new' }}
            </button>
          </div>
        </th>
        <td
          v-for="(_, column) in roster.headings"
          :key="column"
          class="clip"
          :class="{ used: useOf(column) }"
        >
          {{ row.cells[column] }}
        </td>
      </tr>
    </tbody>
  </ScrollingTable>
</template>

<style scoped>
.sheet {
  flex: 1 1 auto;
  min-height: 8rem;
  border: 1px solid var(--rule);
  border-radius: var(--radius);
  scroll-padding: 2.6rem 0 0 24rem;

  & :is(th, td) {
    padding: 0.2em 0.6em;
  }

  & thead th {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--slate-raised);
  }

  & thead .verdict {
    z-index: 2;
  }

  & .button {
    min-height: 1.7rem;
    padding: 0 0.5rem;
    font-size: 0.82rem;
    letter-spacing: normal;
    text-transform: none;
  }
}

thead .clip,
td {
  max-width: 13rem;
}

td {
  color: var(--cream-dim);

  &.used {
    background: var(--slate-hover);
  }
}

.verdict {
  position: sticky;
  left: 0;
  width: 24rem;
  min-width: 24rem;
  background: var(--slate);
  box-shadow: inset -1px 0 var(--rule-strong);
  color: var(--cream-dim);
}

.place {
  flex: none;
  min-width: 2.2rem;
  text-align: center;
}

.use {
  font-weight: 400;

  &::before {
    content: '→ ';
  }
}

.outcome {
  overflow-wrap: anywhere;

  & small {
    display: block;
    color: var(--brass-light);
    font-weight: 400;
  }
}

.added :is(.outcome, .used),
.header td {
  color: var(--cream);
  font-weight: 600;
}

.left-out td {
  text-decoration: line-through;
}

.doubt .outcome {
  color: var(--warn-light);
}

select {
  min-height: 1.9rem;
  padding-block: 0;
}
</style>
