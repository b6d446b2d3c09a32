<script setup lang="ts">
import { LogOut, RefreshCw } from '@lucide/vue';
import { shallowRef, watchEffect } from 'vue';
import { useRouter } from 'vue-router';
import { call } from '../app/bridge.ts';
import { showError } from '../app/notices.ts';
import ModalDialog from '../components/ModalDialog.vue';
import PhoneLink from '../network/PhoneLink.vue';
import GameChoices from './GameChoices.vue';
import MemberList from './MemberList.vue';
import StartChoices from './StartChoices.vue';
import { hosting, useInvitation } from './use-hosting.ts';

const router = useRouter();
const invitation = useInvitation();
const asking = shallowRef<'new-link' | 'close' | null>(null);

const resumed = shallowRef(false);
call('invitation.resume').then(() => (resumed.value = true), showError);
watchEffect(() => {
  if (resumed.value && !hosting.value) void router.replace('/');
});
</script>

<template>
  <main v-if="hosting && invitation" class="invite">
    <h1 class="unseen">Play from phones</h1>
    <section class="card stack" aria-labelledby="join-heading">
      <h2 id="join-heading">Scan to join</h2>
      <PhoneLink class="grow" :token="hosting.link">
        Friends on the same Wi-Fi scan a code, type their name and play on their own phones. They
        need no app, no account and no internet.
      </PhoneLink>
      <div class="foot row small">
        <button class="button quiet" @click="asking = 'new-link'"><RefreshCw />New link</button>
        <button class="button quiet" @click="asking = 'close'"><LogOut />End the invitation</button>
      </div>
    </section>
    <MemberList :invitation="invitation" :claims="hosting.claims" />
    <div class="game">
      <GameChoices :invitation="invitation" />
      <StartChoices :invitation="invitation" :game="hosting.game" />
    </div>

    <ModalDialog
      v-if="asking === 'new-link'"
      title="Make a new link?"
      confirm="New link"
      :action="() => call('invitation.newLink')"
      @close="asking = null"
    >
      <p class="dim">The old code and link stop working. Those who have joined keep their seats.</p>
    </ModalDialog>
    <ModalDialog
      v-if="asking === 'close'"
      title="End the invitation?"
      confirm="End it"
      danger
      :action="() => call('invitation.close')"
      @close="asking = null"
    >
      <p class="dim">
        Every phone loses its seat. A game that is not over can be finished on this computer.
      </p>
    </ModalDialog>
  </main>
</template>

<style scoped>
.invite {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 0.9fr) minmax(0, 1.2fr) minmax(0, 1fr);
  gap: 1.1rem;
  padding: 0.8rem var(--gutter) 1.6rem;
  --code-size: 19rem;
}

.card {
  gap: 0.6rem;
  overflow: auto;
}

.foot {
  justify-content: center;
  gap: 0;
}

.game {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 1.1rem;

  & > :deep(.card) {
    gap: 0.6rem;
    overflow: auto;
  }
}
</style>
