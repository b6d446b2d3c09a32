<script setup lang="ts">
// The way from a game to its invitation.
import { Smartphone } from '@lucide/vue';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import { hosting, useInvitation } from './use-hosting.ts';

const invitation = useInvitation();

const words = computed(() => {
  const guests = invitation.value?.members.filter(({ kind }) => kind === 'phone') ?? [];
  const asking = guests.filter(({ wantsRematch }) => wantsRematch).length;
  if (hosting.value?.claims.length) return 'Phones: someone new has joined';
  if (asking > 0) return `Phones: ${asking} of ${guests.length} for a rematch`;
  return `Phones: ${guests.filter(({ connected }) => connected).length} of ${guests.length} here`;
});
</script>

<template>
  <RouterLink class="button quiet" to="/invite"><Smartphone />{{ words }}</RouterLink>
</template>
