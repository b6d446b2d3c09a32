<script setup lang="ts">
import { Plus, TriangleAlert } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { MAX_TABLES, type DrawView } from '../../../electron/api/tournament-view.ts';
import { call } from '../../app/bridge.ts';
import { useDesk } from '../desk/desk.ts';
import { lastPlayedAt } from '../show/last-played.ts';
import { tableName } from '../words.ts';
import DeskTable from './DeskTable.vue';
import QueuePanel from './QueuePanel.vue';
import TableDialog from './TableDialog.vue';
import type { Troubles } from './troubles.ts';

const { draw } = defineProps<{ draw: DrawView; troubles: Troubles }>();

const desk = useDesk();
const editing = shallowRef<string | null>(null);

/** The largest cards with which all the tables are in sight. */
const size = computed(() => {
  const { length } = draw.tables;
  if (length <= 4) return 'few';
  if (length <= 6) return 'some';
  if (length <= 15) return 'many';
  return length <= 24 ? 'dense' : 'densest';
});

function goTo(table: string): void {
  document.getElementById(table)?.focus({ focusVisible: true });
}
</script>

<template>
  <div class="overview">
    <section class="all-tables stack" aria-labelledby="tables-heading">
      <h2 id="tables-heading" class="unseen">Tables</h2>
      <div class="troubles" role="alert">
        <button v-for="[table, trouble] in troubles" :key="table" class="row" @click="goTo(table)">
          <TriangleAlert />
          <span
            ><strong>{{ tableName(draw, table) }}:</strong> {{ trouble }}</span
          >
        </button>
      </div>
      <div class="tables" :class="[size, { squeezed: troubles.size > 0 }]">
        <DeskTable
          v-for="table in draw.tables"
          :key="table.id"
          :table="table"
          :last="lastPlayedAt(draw, table.id)"
          :troubled="troubles.has(table.id)"
          :dense="size === 'dense' || size === 'densest'"
          @edit="editing = $event"
        />
      </div>
    </section>
    <QueuePanel :draw="draw">
      <button
        v-if="draw.tables.length < MAX_TABLES"
        class="button"
        data-repeats="add-table"
        @click="call('tournament.addTable', { id: desk.id() })"
      >
        <Plus />Add a table
      </button>
    </QueuePanel>
    <TableDialog v-if="editing" :id="editing" :draw="draw" @close="editing = null" />
  </div>
</template>

<style scoped>
.overview {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 19rem;
  gap: 1.1rem;
  height: 100%;
}

.all-tables {
  gap: 0;
}

.troubles {
  flex: none;
  max-height: 7.5rem;
  overflow: auto;

  & button {
    width: 100%;
    margin-bottom: 0.5rem;
    padding: 0.35rem 0.8rem;
    border: 0;
    border-radius: var(--radius);
    outline-offset: -0.2rem;
    background: var(--warn);
    color: white;
    text-align: left;
    cursor: pointer;
  }
}

.tables {
  display: grid;
  grid-auto-rows: max-content;
  grid-template-columns: repeat(auto-fill, minmax(18em, 1fr));
  gap: 0.8em;
  overflow: auto;

  &.few {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    font-size: 1.14rem;
  }

  &.few.squeezed {
    font-size: 1rem;
  }

  &.dense,
  &.densest {
    grid-template-columns: repeat(auto-fill, minmax(12.4em, 1fr));
    gap: 0.4em;
    font-size: 0.78rem;
  }

  &.densest {
    font-size: 0.66rem;
  }

  &.many {
    grid-template-columns: repeat(auto-fill, minmax(15.5em, 1fr));
    font-size: 0.72rem;
  }
}
</style>
