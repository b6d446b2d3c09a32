<script setup lang="ts">
import { computed } from 'vue';
import type { ColumnView, StandingsView } from '../../../electron/api/tournament-view.ts';
import { numberFormat } from '../../components/locale.ts';
import EntrantName from './EntrantName.vue';

const { columns, brief } = defineProps<{
  group: StandingsView;
  columns: readonly ColumnView[];
  /** Without the tie-breaks, for a narrow or a distant screen. */
  brief?: boolean;
}>();

const shown = computed(() => (brief ? columns.slice(0, 1) : columns));
const hasMatches = computed(() => columns[0]?.key === 'points');
const formatFigure = numberFormat({ maximumFractionDigits: 2, useGrouping: false });
</script>

<template>
  <table class="data-table standings" :class="{ brief }">
    <caption>
      {{
        group.name
      }}
      <span v-if="group.through > 0" class="dim">{{
        group.through === 1 ? 'the winner goes through' : `top ${group.through} go through`
      }}</span>
      <p v-if="group.tie" class="tie">{{ group.tie }}</p>
    </caption>
    <thead>
      <tr>
        <th class="place"><span class="unseen">Place</span></th>
        <th class="name">Name</th>
        <th v-if="hasMatches" class="number">Played</th>
        <th v-if="hasMatches && !brief" class="number" title="Won, drawn and lost">W–D–L</th>
        <th v-if="group.hasByes" class="number" title="Rounds sat out, worth a point each">Byes</th>
        <th
          v-for="{ key, name, meaning } in shown"
          :key="key"
          class="number"
          :class="key"
          :title="meaning"
        >
          {{ name }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr
        v-for="row in group.rows"
        :key="row.entrant"
        v-memo="[row, shown]"
        :class="{ through: row.qualified, disqualified: row.disqualified }"
      >
        <td class="place">{{ row.values[0] === null ? '–' : row.place }}</td>
        <th scope="row">
          <span class="who">
            <EntrantName :name="row.name" />
            <span v-if="row.playOff" class="note dim">{{ row.playOff }}</span>
            <span v-if="row.disqualified" class="note dim">disqualified</span>
            <span v-else-if="row.withdrawn" class="note dim">withdrawn</span>
          </span>
          <span v-if="row.qualified" class="unseen">through</span>
        </th>
        <td v-if="hasMatches" class="number">{{ row.played }}</td>
        <td v-if="hasMatches && !brief" class="number">
          {{ row.won }}–{{ row.drawn }}–{{ row.lost }}
        </td>
        <td v-if="group.hasByes" class="number">{{ row.byes }}</td>
        <td
          v-for="(value, index) in row.values.slice(0, shown.length)"
          :key="index"
          class="number"
          :class="{ main: index === 0 }"
        >
          {{ value === null ? '–' : formatFigure(value) }}
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.standings {
  table-layout: fixed;

  & :is(th, td) {
    position: relative;
    padding: 0.26em 0.45em;
  }

  & thead th {
    font-size: 0.66em;
    vertical-align: bottom;
    white-space: normal;
  }

  & thead .number {
    width: 6.4em;
  }

  & thead :is(.buchholz, .sonneborn-berger, .game-difference) {
    width: 8.4em;
  }

  &.brief thead .number {
    width: 5.8em;
  }

  & thead .place {
    width: 4.3em;
  }

  & td.place,
  & .main {
    color: var(--brass-light);
    font-family: var(--serif);
    font-weight: 600;
  }

  & .through th {
    color: var(--brass-light);
    font-weight: 650;
  }
}

caption {
  padding: 0 0.35em 0.2em;
  font: 600 1.2em var(--serif);
  text-align: left;

  & span {
    margin-left: 0.5em;
    font: 0.62em var(--sans);
  }
}

.tie {
  color: var(--brass-light);
  font: 550 0.62em/1.3 var(--sans);
  overflow-wrap: anywhere;
}

/* Where both do not fit, the note goes under the name. */
.who {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  column-gap: 0.4em;
}

.note {
  font-size: 0.7em;
  font-weight: 400;
}

.disqualified .who > :first-child {
  color: var(--cream-dim);
  text-decoration: line-through;
}
</style>
