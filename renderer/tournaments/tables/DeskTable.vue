<script setup lang="ts">
// A table on the overview, with what the organiser can do about it.
import { computed, shallowRef } from 'vue';
import { RouterLink, useRouter } from 'vue-router';
import type { DrawTable, MatchView } from '../../../electron/api/tournament-view.ts';
import { call } from '../../app/bridge.ts';
import { views } from '../../app/views.ts';
import ActionMenu from '../../components/ActionMenu.vue';
import { useDesk } from '../desk/desk.ts';
import { only, type MenuItem } from '../../components/menu.ts';
import ClaimDialog from '../phones/ClaimDialog.vue';
import { sensesNothing } from '../show/table-box.ts';
import TableCard from '../show/TableCard.vue';

const { table, troubled } = defineProps<{
  table: DrawTable;
  last: MatchView | undefined;
  troubled: boolean;
  /** With room for no button but that of a table whose scores are typed. */
  dense: boolean;
}>();
const emit = defineEmits<{ edit: [table: string] }>();

const router = useRouter();
const { id, act, propose, pick } = useDesk();
const live = computed(() => views[`table:${table.id}`]);
const screen = computed(() => `/table/${table.id}`);
const typed = computed(() => sensesNothing(live.value) && !begun.value);
const begun = computed(() => table.match?.status === 'playing');
/** A game comes a moment after its match, so the want of one is not enough. */
const lacksBox = computed(() => live.value?.game === null && (troubled || !table.open));
const claimed = computed(() =>
  views[`phone-desk:${id()}`]?.games.find(({ match }) => match === table.match?.id),
);
/** The position whose scores are being looked at. */
const checking = shallowRef<string | null>(null);

async function startAfresh(): Promise<void> {
  if (!table.match) return;
  const title = `Start the game at ${table.name} afresh?`;
  const warning = 'All that has been played in this game is dropped.';
  await propose(
    { type: 'restart-game', match: table.match.id },
    { title, confirm: 'Start afresh', warning },
  );
}

const menu = computed((): MenuItem[][] => {
  const { match, open } = table;
  const turn = open ? 'close-table' : 'open-table';
  return [
    match
      ? [
          ...only(Boolean(live.value?.game), ['Open table', () => router.push(screen.value)]),
          ['Scores, move or no-show…', () => pick(match)],
          ...only(begun.value, ['Start the game afresh…', startAfresh]),
          ['Take the match off', () => act({ type: 'take-off', match: match.id })],
        ]
      : [],
    [
      ['Name and box…', () => emit('edit', table.id)],
      [open ? 'Close the table' : 'Open the table', () => act({ type: turn, table: table.id })],
    ],
  ];
});
</script>

<template>
  <TableCard
    :id="table.id"
    :class="{ troubled, dense }"
    :table="table"
    :live="live"
    :last="last"
    tabindex="-1"
  >
    <template #corner>
      <ActionMenu :groups="menu" :label="`More about ${table.name}`" />
    </template>
    <template #last="{ words }">
      <button v-if="last" class="link whole-name" @click="pick(last)">Last: {{ words }}</button>
    </template>
    <div v-if="table.match && (typed || !dense)" class="actions row">
      <button
        v-if="live?.game?.result"
        class="button primary"
        @click="call('tournament.takeResult', { id: id(), table: table.id })"
      >
        Enter it now
      </button>
      <button v-else-if="claimed" class="button primary" @click="checking = claimed.position">
        Check the scores
      </button>
      <button v-else class="button" :class="{ primary: typed }" @click="pick(table.match)">
        {{ table.match.totals === 'none' ? 'Enter the winner' : 'Type the scores' }}
      </button>
      <template v-if="!dense">
        <button v-if="lacksBox" class="button" @click="emit('edit', table.id)">Choose a box</button>
        <RouterLink v-else-if="live" class="button" :to="screen" :inert="!live.game">
          Open table
        </RouterLink>
      </template>
    </div>
    <ClaimDialog
      v-if="claimed && checking === claimed.position"
      :game="claimed"
      @close="checking = null"
    />
  </TableCard>
</template>

<style scoped>
.table-card.troubled {
  border-color: var(--warn-light);
}

.table-card:focus-visible {
  outline: 0.16rem solid var(--cream);
  outline-offset: -0.16rem;
}

.table-card.dense {
  gap: 0.15em;
  padding: 0 0.4em 0.2em;

  & :deep(.players) {
    font-size: 1em;
  }

  /* A warning is whole in the list above, and the name in the prompt is whole in the card. */
  & :deep(.prompt) {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  & :deep(.strip) {
    font-size: 0.8em;
  }

  & :deep(:is(.round, .last, .empty)) {
    display: none;
  }

  & :deep(h3) {
    flex: 1;
    max-width: none;
  }
}

.link {
  max-width: 100%;
  padding: 0;
  border: 0;
  outline-offset: -1px;
  background: none;
  text-decoration: underline var(--rule-strong);
  vertical-align: top;
  cursor: pointer;
}

.actions {
  gap: 0.4em;
  padding-bottom: 0.2em;

  & .button {
    flex: 1;
    min-height: 2.3em;
    padding: 0 0.4em;
    font-size: 0.92em;
  }
}
</style>
