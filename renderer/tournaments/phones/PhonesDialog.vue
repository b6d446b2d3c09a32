<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import type { DrawView } from '../../../electron/api/tournament-view.ts';
import { call } from '../../app/bridge.ts';
import { useView, views } from '../../app/views.ts';
import { counted } from '../../components/locale.ts';
import ModalDialog from '../../components/ModalDialog.vue';
import PhoneLink from '../../network/PhoneLink.vue';
import TableCodes from './TableCodes.vue';

const { id, draw } = defineProps<{ id: string; draw: DrawView }>();

const network = useView('network');
const links = computed(() => views[`phones:${id}`]);
const desk = computed(() => views[`phone-desk:${id}`]);
const isOpen = computed(() => Boolean(links.value && network.value?.url));
const showsCodes = shallowRef(false);
const isClosing = shallowRef(false);

const open = (): Promise<void> => call('phones.open', { id });

// Turning the network on from here is meant for this tournament.
watch(
  () => network.value?.url,
  (url, before) => (url && before === null ? open() : undefined),
);

function allowSignUp({ target }: Event): Promise<void> {
  return call('phones.allowSignUp', { id, allowed: (target as HTMLInputElement).checked });
}

async function close(): Promise<void> {
  await call('phones.close', { id });
  isClosing.value = false;
}
</script>

<template>
  <ModalDialog :title="showsCodes ? 'The tables’ codes' : 'Phones'" :wide="isOpen">
    <TableCodes v-if="isOpen && showsCodes" :id="id" @back="showsCodes = false" />
    <div v-else :class="isOpen ? 'halves' : 'stack'">
      <button v-if="network?.url && !links" type="button" class="button primary" @click="open">
        Open this tournament to phones
      </button>
      <PhoneLink :token="links?.token">
        Players scan a code and find their name. Their phone then says when and where they play, and
        can enter the scores of an ordinary box. No internet is needed.
      </PhoneLink>
      <div v-if="isOpen && desk" class="stack">
        <p>
          Players scan this code and find their name. The TV shows it too.
          <strong>{{ counted(desk.named, 'phone has', 'phones have') }} a name.</strong>
        </p>
        <template v-if="draw.phase !== 'finished'">
          <h3>Scores from phones</h3>
          <p class="dim">
            Put each ordinary box’s own code on its table. One player enters the scores, and another
            confirms them.
          </p>
          <button type="button" class="button" @click="showsCodes = true">
            Show or print the tables’ codes
          </button>
          <h3>Signing up</h3>
          <label class="row">
            <input type="checkbox" :checked="desk.signUpIsOpen" @change="allowSignUp" />
            Let people sign up by phone
          </label>
          <p class="dim">You are asked about a regular’s name, and about a latecomer.</p>
        </template>
        <div v-if="isClosing" class="foot stack" role="alert">
          <p>Every phone loses its name, and the printed codes stop working.</p>
          <div class="row">
            <button type="button" class="button danger" @click="close">Close it to phones</button>
            <button type="button" class="button" @click="isClosing = false">Keep it open</button>
          </div>
        </div>
        <div v-else class="foot row">
          <button type="button" class="button small" @click="call('phones.renew', { id })">
            Replace the link
          </button>
          <button type="button" class="button small" @click="isClosing = true">
            Close to phones…
          </button>
        </div>
      </div>
    </div>
  </ModalDialog>
</template>

<style scoped>
.halves {
  display: grid;
  grid-template-columns: 20rem minmax(0, 1fr);
  gap: 2rem;
}

h3 {
  margin: 0.4rem 0 -0.4rem;
  color: var(--brass-light);
}

.foot {
  margin-top: auto;
  padding-top: 0.8rem;
  border-top: 1px solid var(--rule);
}
</style>
