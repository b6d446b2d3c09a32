<script setup lang="ts">
// One table, live. Its sizes are in em, so that it serves a desk, a TV and a phone.
import { MonitorPlay } from '@lucide/vue';
import { computed } from 'vue';
import type { SheetRow, SheetView } from '../../../electron/api/table-view.ts';
import type { DrawTable, MatchView, WatchedTable } from '../../../electron/api/tournament-view.ts';
import { formatScore } from '../../components/format.ts';
import { resultWords } from '../words.ts';
import EntrantName from './EntrantName.vue';
import { isPlayedOnScreen, sensesNothing } from './table-box.ts';
import TileStrip from './TileStrip.vue';

const { table, live, last } = defineProps<{
  table: DrawTable;
  live: WatchedTable | undefined;
  /** The match that was finished here last. */
  last: MatchView | undefined;
}>();

const MAX_NAMES = 4;

const begun = computed(() => table.match?.status === 'playing');
/** An ordinary box shows nothing until the scorer taps its play in. */
const board = computed(() =>
  table.match && (begun.value || !sensesNothing(live)) ? live?.board : null,
);

/** Pairs who play head to head are shown as pairs, with their totals. */
function sidesIn({ rows, teams }: SheetView): Pick<SheetRow, 'name' | 'total' | 'isUp'>[] {
  if (teams.length === 0) return [...rows];
  return teams.map(({ total }, team) => {
    const members = rows.filter((row) => row.team === team);
    const name = members.map((member) => member.name).join(' & ');
    const scored = members.some((member) => member.total !== null);
    return { name, total: scored ? total : null, isUp: members.some(({ isUp }) => isUp) };
  });
}

/** In a large heat, those around whoever is up. */
const players = computed(() => {
  const all =
    (live?.game && sidesIn(live.game.sheet)) ??
    table.match?.toThrow.map(({ name }) => ({ name, total: null, isUp: false })) ??
    [];
  const up = all.findIndex(({ isUp }) => isUp);
  const from = Math.max(0, Math.min(up - 1, all.length - MAX_NAMES));
  return all.slice(from, from + MAX_NAMES);
});

const caption = computed(() => {
  const { match } = table;
  if (!match) return '';
  return match.bestOf > 1 ? `${match.round}, game ${match.games.length + 1}` : match.round;
});

/** A long name is cut short, and not the words after it. */
const prompt = computed(() => {
  const { text = '', subject } = board.value?.prompt ?? {};
  return subject ?? { before: text, name: '', after: '' };
});
/** Otherwise the prompt may take its line. */
const showsLast = computed(() => last !== undefined && !begun.value);

const idleWords = computed(() => {
  if (!table.open) return 'Closed';
  return table.boxDown ? 'Waiting for the box' : 'Free';
});

const ALARMS = ['warning', 'missed', 'doubt', 'offline'];
</script>

<template>
  <article
    class="table-card"
    :class="{ alarm: board && ALARMS.includes(board.prompt.kind), over: live?.game?.result }"
    :aria-label="table.name"
  >
    <header>
      <h3 class="clip">{{ table.name }}</h3>
      <span class="round dim clip">{{ caption }}</span>
      <span v-if="isPlayedOnScreen(live)" class="badge" title="Played on screen">
        <MonitorPlay /><span class="kind">On screen</span>
      </span>
      <slot name="corner" />
    </header>
    <template v-if="table.match">
      <ul class="players" :class="{ many: players.length > 2 }">
        <li
          v-for="({ name, total, isUp }, seat) in players"
          :key="seat"
          :class="{ up: isUp && board }"
        >
          <EntrantName class="grow" :name="name" />
          <span>{{ formatScore(total) }}</span>
        </li>
      </ul>
      <template v-if="board">
        <TileStrip :tiles="board.tiles" :dice="board.dice" />
        <div class="lines" :class="{ two: !showsLast }">
          <p class="prompt" :title="board.prompt.text">
            {{ prompt.before }}<span class="subject clip">{{ prompt.name }}</span
            >{{ prompt.after }}
          </p>
        </div>
      </template>
      <p v-else class="empty dim">{{ players[0]?.name }} throws first</p>
    </template>
    <p v-else class="empty dim">{{ idleWords }}</p>
    <p v-if="showsLast || !board" class="last dim clip">
      <slot v-if="last && showsLast" name="last" :words="resultWords(last)">
        Last: {{ resultWords(last) }}
      </slot>
    </p>
    <slot />
  </article>
</template>

<style scoped>
.table-card {
  display: flex;
  flex-direction: column;
  gap: 0.3em;
  min-width: 0;
  padding: 0.5em 0.75em;
  border: 1px solid var(--rule);
  border-radius: 0.8em;
  background: var(--slate);
  contain: layout paint;
  container-type: inline-size;
}

header {
  display: flex;
  align-items: center;
  gap: 0.6em;
}

h3 {
  flex: none;
  max-width: 60%;
  color: var(--brass);
  font-size: 1.12em;
  line-height: 1.3;
}

.round {
  flex: 1;
  font-size: 0.82em;
  text-align: right;
}

.badge {
  font-size: 0.7em;
}

@container (width < 17em) {
  .badge {
    padding: 0;
    border: 0;
    font-size: 1em;
  }

  .kind {
    display: none;
  }
}

.players {
  display: grid;
  grid-template: 1.55em 1.55em / minmax(0, 1fr);
  font: 600 1.15em var(--serif);

  &.many {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    column-gap: 0.3em;
  }

  & li {
    display: flex;
    align-items: center;
    gap: 0.4em;
    padding: 0 0.4em;
    border-radius: 0.3em;
  }

  & .up {
    background: var(--brass-sheen) var(--brass);
    color: var(--ink);
  }
}

.lines {
  --lines: 1;

  flex: none;
  height: 1.45em;

  /*
   * As high as one line with the last result under it, which a dense card lacks. A card that
   * changed its height would have all the others drawn again.
   */
  .table-card:not(.dense) &.two {
    --lines: 2;

    height: 2.94em;
  }
}

.prompt {
  display: -webkit-box;
  padding: 0 0.4em;
  overflow: hidden;
  border-radius: 0.3em;
  font-weight: 550;
  line-height: 1.45;
  text-align: center;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: var(--lines);
}

.subject {
  display: inline-block;
  max-width: calc(30% + var(--lines) * 20%);
  vertical-align: bottom;
}

.over .prompt {
  background: var(--good);
  color: var(--ink);
}

.alarm {
  --fix: #ff6a52;

  border-color: var(--warn);

  & .prompt {
    background: var(--warn);
    color: white;
  }
}

.empty {
  display: grid;
  flex: 1;
  place-items: center;
  min-height: 4.4em;
  font: italic 1.1em var(--serif);
  overflow-wrap: anywhere;
  text-align: center;
}

.last {
  flex: none;
  min-height: 1.45em;
  font-size: 0.82em;
  text-align: center;
}
</style>
