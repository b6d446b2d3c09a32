<script setup lang="ts">
// The whole score sheet, who is here, and the host's tools.
import { DoorOpen, Link, Square } from '@lucide/vue';
import { call } from '../../app/bridge.ts';
import { choose } from '../../components/choose.ts';
import ModalDialog from '../../components/ModalDialog.vue';
import ScoreBoard from '../../tables/play/ScoreBoard.vue';
import ClockPicker from './ClockPicker.vue';
import MemberList from './MemberList.vue';
import type { ScreenProps } from './screen-props.ts';
import ShareLink from './ShareLink.vue';

const { view } = defineProps<ScreenProps>();
const emit = defineEmits<{ close: [] }>();

async function ifSure(label: string, text: string, act: () => Promise<void>): Promise<void> {
  const choices = [{ value: true, label, detail: '' }];
  if (await choose({ title: `${label}?`, text, choices, noDefault: true })) await act();
}

function newLink(): Promise<void> {
  const text = 'The old link stops working. Those who have joined keep their seats.';
  return ifSure('Make a new link', text, () => call('invitation.newLink'));
}

function abandon(): Promise<void> {
  return ifSure(
    'Abandon this game',
    'Nobody wins it. Everyone keeps their seat for the next.',
    () => call('invitation.backToLobby', { position: view.position }),
  );
}

function close(): Promise<void> {
  return ifSure('Close for everyone', 'The link and every seat stop working.', () =>
    call('invitation.close'),
  );
}

function leave(): Promise<void> {
  return ifSure('Leave', 'You give up your seat, and the others play on.', () =>
    call('invitation.leave'),
  );
}
</script>

<template>
  <ModalDialog title="This game" reading @close="emit('close')">
    <ScoreBoard v-if="view.stage === 'playing' && view.sheet" class="sheet" :sheet="view.sheet" />
    <template v-if="view.stage !== 'lobby'">
      <h3 class="eyebrow">Who is here</h3>
      <MemberList :view="view" :me="me" :host="host" />
      <template v-if="host">
        <ClockPicker :seconds="view.clockSeconds" />
        <h3 class="eyebrow">Invite someone</h3>
        <ShareLink :token="host.link" />
      </template>
    </template>
    <div v-if="host" class="acts stack">
      <button type="button" class="button" @click="newLink"><Link />Make a new link</button>
      <button v-if="view.stage === 'playing'" type="button" class="button" @click="abandon">
        <Square />Abandon this game
      </button>
      <button type="button" class="button" @click="close"><DoorOpen />Close for everyone</button>
    </div>
    <button v-else-if="me" type="button" class="button" @click="leave"><DoorOpen />Leave</button>
    <p v-else class="dim">You are watching.</p>
  </ModalDialog>
</template>

<style scoped>
.board.sheet {
  --size: 1.15rem;

  padding: 0;
  border: 0;
}

h3 {
  margin-bottom: -0.5rem;
}

.acts {
  gap: 0.5rem;
}
</style>
