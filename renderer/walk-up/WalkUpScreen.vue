<script setup lang="ts">
// The board, with the three things that can be done at the computer: join, claim, and the landlord's door.
import { Lock, Settings } from '@lucide/vue';
import { computed, shallowRef, watch } from 'vue';
import { call } from '../app/bridge.ts';
import { isLetter, useKeys } from '../app/use-keys.ts';
import { useView, views } from '../app/views.ts';
import IconButton from '../components/IconButton.vue';
import ComposedLetter from './ComposedLetter.vue';
import LandlordDialog from './LandlordDialog.vue';
import NameDialog from './NameDialog.vue';
import PinDialog from './PinDialog.vue';
import WalkUpBoard from './WalkUpBoard.vue';

type Dialog =
  | { readonly kind: 'join'; readonly typed?: string }
  | { readonly kind: 'claim'; readonly game: string; readonly score: number }
  | { readonly kind: 'pin' | 'landlord' };

const night = useView('walk-up');
const dialog = shallowRef<Dialog | null>(null);

function claim(): void {
  const offer = night.value?.claim;
  if (offer) dialog.value = { kind: 'claim', ...offer };
}

function claimOf(game: string): (name: string) => Promise<void> {
  return (name) => call('walkUp.claim', { game, name });
}

/** Whoever starts typing after a guest's go may mean that, and not the queue. */
const claimInstead = computed(() => {
  const offer = night.value?.claim;
  return offer ? { label: `That ${offer.score} was mine`, action: claimOf(offer.game) } : undefined;
});

useKeys((event) => {
  if (event.repeat) return false;
  if (event.key === 'Enter') dialog.value = { kind: 'join' };
  else if (event.key === ' ') claim();
  else if (isLetter(event)) dialog.value = { kind: 'join', typed: event.key };
  else return false;
  return true;
});

function close(kind: Dialog['kind']): void {
  if (dialog.value?.kind !== kind) return;
  dialog.value = null;
  // The next Enter is somebody joining, and must not press the button that opened this.
  setTimeout(() => dialog.value ?? (document.activeElement as HTMLElement | null)?.blur());
  if (kind === 'landlord' || kind === 'pin') void call('lock.close');
}

watch(
  () => views.lock.locked,
  (locked) => locked && close('landlord'),
);
// Whoever comes back to this screen has finished with the others.
void call('lock.close');
</script>

<template>
  <main class="walk-up">
    <ComposedLetter @typed="dialog = { kind: 'join', typed: $event }" />
    <WalkUpBoard>
      <template #join>
        <button class="button" @click="dialog = { kind: 'join' }">
          Type a name <kbd>Enter</kbd>
        </button>
      </template>
      <template #claim>
        <button class="button primary" @click="claim">Claim it <kbd>Space</kbd></button>
      </template>
    </WalkUpBoard>
    <IconButton
      class="door"
      label="Landlord"
      :icon="views.lock.locked ? Lock : Settings"
      @click="dialog = { kind: views.lock.locked ? 'pin' : 'landlord' }"
    />

    <NameDialog
      v-if="dialog?.kind === 'join'"
      title="Join the queue"
      confirm="Join"
      :typed="dialog.typed"
      :other="claimInstead"
      :action="(name) => call('walkUp.add', { name })"
      @close="close('join')"
    />
    <NameDialog
      v-else-if="dialog?.kind === 'claim'"
      :title="`Who scored ${dialog.score}?`"
      confirm="Claim it"
      :action="claimOf(dialog.game)"
      @close="close('claim')"
    />
    <PinDialog
      v-else-if="dialog?.kind === 'pin'"
      @opened="dialog = { kind: 'landlord' }"
      @close="close('pin')"
    />
    <LandlordDialog
      v-else-if="dialog?.kind === 'landlord' && night"
      :night="night"
      @close="close('landlord')"
    />
  </main>
</template>

<style scoped>
.walk-up {
  position: relative;
}

.door {
  position: absolute;
  right: 1.5rem;
  bottom: 1.3rem;
  font-size: 0.9rem;
}
</style>
