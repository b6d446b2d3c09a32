<script setup lang="ts">
import { Printer, Smartphone } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { useRouter } from 'vue-router';
import type { ExportSheet, PrintSheet } from '../../../electron/api/tournament-calls.ts';
import type { DrawView } from '../../../electron/api/tournament-view.ts';
import { call } from '../../app/bridge.ts';
import { onwardFromHere } from '../../app/router.ts';
import { views } from '../../app/views.ts';
import { tellSaved } from '../../app/tell-saved.ts';
import ActionMenu from '../../components/ActionMenu.vue';
import { useLink } from '../../network/use-link.ts';
import TvButton from '../../tv/TvButton.vue';
import { useBoardActs } from '../board/board-acts.ts';
import { useDesk } from './desk.ts';
import { only, type MenuItem } from '../../components/menu.ts';
import PhonesDialog from '../phones/PhonesDialog.vue';

const { id, draw } = defineProps<{ id: string; draw: DrawView }>();

const router = useRouter();
const desk = useDesk();
const { propose } = desk;
const { reopen } = useBoardActs(desk);
const link = useLink(() => views[`phones:${id}`]?.token);
const showsPhones = shallowRef(false);

const pdf = (label: string, sheet: PrintSheet): MenuItem => [
  `${label} as PDF…`,
  () => tellSaved(call('tournament.print', { id, sheet })),
];
const data = (label: string, sheet: ExportSheet): MenuItem => [
  `${label} as ${sheet === 'everything' ? 'JSON' : 'CSV'}…`,
  () => tellSaved(call('tournament.export', { id, sheet })),
];

const papers = computed(() => {
  const drawn = draw.phase !== 'entries';
  const ranked = draw.standings.length > 0;
  const finished = draw.phase === 'finished';
  return [
    [
      ...only(drawn, pdf('Draw', 'draw'), pdf('Schedule', 'schedule')),
      ...only(ranked || finished || draw.season !== null, pdf('Standings', 'standings')),
    ],
    [
      data('Entrants', 'entrants'),
      ...only(drawn, data('Matches', 'matches')),
      ...only(ranked, data('Standings', 'standings')),
      ...only(finished, data('Final places', 'places')),
      data('Everything', 'everything'),
    ],
  ];
});

function undoStart(): Promise<void> {
  const warning = 'The draw is thrown away, and the entrants and tables are kept.';
  return propose({ type: 'undo-start' }, { title: 'Undo the start?', confirm: 'Undo', warning });
}

async function putAway(): Promise<void> {
  const goOn = onwardFromHere();
  await call('tournament.putAway', { id });
  await goOn('/tournaments');
}

function changeWords({ board, league }: DrawView): string {
  if (board) return 'Change the name or price';
  return league ? 'Change the name or points' : 'Rename';
}

const more = computed((): MenuItem[][] => [
  [
    [
      draw.phase === 'entries' ? 'Change the format or rules' : changeWords(draw),
      () => router.push(`/tournaments/${id}/settings`),
    ],
    ...only(draw.season !== null, [
      'Season table',
      () => router.push(`/tournaments/seasons/${draw.season?.id}`),
    ]),
    ...only(draw.board?.closed === true, ['Reopen the board', reopen]),
    ...only(draw.phase === 'playing', ['Undo the start…', undoStart]),
  ],
  [['Put away, and free its boxes', putAway]],
]);
</script>

<template>
  <div class="row">
    <TvButton :tournament="id" />
    <button class="button" @click="showsPhones = true">
      <Smartphone />Phones<span v-if="link" class="badge">On</span>
    </button>
    <ActionMenu :groups="papers"><Printer />Print and export</ActionMenu>
    <ActionMenu :groups="more" label="More about this tournament" />
    <PhonesDialog v-if="showsPhones" :id="id" :draw="draw" @close="showsPhones = false" />
  </div>
</template>
