<script setup lang="ts">
// The link to one guest's seat. It goes as soon as a phone has the seat again.
import { computed, watch } from 'vue';
import type { InvitationView } from '../../../electron/api/invitation-view.ts';
import ModalDialog from '../../components/ModalDialog.vue';
import { seatOnOffer } from './host-acts.ts';
import ShareLink from './ShareLink.vue';

const { view } = defineProps<{ view: InvitationView }>();

const absentee = computed(() =>
  view.members.find(({ id, connected }) => id === seatOnOffer.value?.member && !connected),
);

watch(absentee, (member) => {
  if (!member) seatOnOffer.value = null;
});
</script>

<template>
  <ModalDialog
    v-if="seatOnOffer && absentee"
    :title="`${absentee.name}’s seat`"
    reading
    @close="seatOnOffer = null"
  >
    <p class="dim">Whoever opens this link plays as them, so give it to nobody else.</p>
    <ShareLink :token="seatOnOffer.token" label="Link to their seat" with-code />
  </ModalDialog>
</template>
