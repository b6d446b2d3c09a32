<script setup lang="ts">
// A game from phones that is still taking players.
import { computed } from 'vue';
import type { InvitationView } from '../../electron/api/invitation-view.ts';
import QrCode from '../components/QrCode.vue';
import { useLink } from '../network/use-link.ts';
import RankedNames from './RankedNames.vue';
import TvHeading from './TvHeading.vue';

const { invitation, token } = defineProps<{ invitation: InvitationView; token: string }>();

const link = useLink(() => token);
const rows = computed(() =>
  invitation.members.map(({ name }, seat) => ({ place: String(seat + 1), name, figure: '' })),
);
</script>

<template>
  <div class="lobby">
    <TvHeading title="Who is playing">{{ invitation.rules.title }}</TvHeading>
    <div class="row">
      <figure v-if="link">
        <QrCode :url="link" />
        <figcaption>Scan to join</figcaption>
      </figure>
      <RankedNames v-if="rows.length > 0" class="grow" label="Players" :rows="rows" />
      <p v-else class="grow dim">Nobody has joined yet</p>
    </div>
  </div>
</template>

<style scoped>
.lobby {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 0.6em;
  height: 100%;
}

.lobby > div {
  align-items: stretch;
  gap: 2em;
}

figure {
  align-self: center;
  width: 24em;
}

figcaption,
p {
  align-self: center;
  font: 600 2.4em/1.3 var(--serif);
  text-align: center;
}
</style>
