<script setup lang="ts">
// Stands in for the tables of a tournament that is only being looked at.
import { Play } from '@lucide/vue';
import type { Night } from '../../../electron/api/tournament-view.ts';
import { call } from '../../app/bridge.ts';
import { formatNight } from '../../components/locale.ts';
import { useDesk } from './desk.ts';

defineProps<{ night?: Night | null }>();
const { id } = useDesk();
</script>

<template>
  <section class="carry-on card stack" aria-labelledby="put-away-heading">
    <h2 id="put-away-heading">
      {{ night ? `This is for ${formatNight(night)}` : 'This tournament is put away' }}
    </h2>
    <p class="dim">
      Carry on to set out its tables and connect their boxes, just as you left them.
    </p>
    <button class="button large primary" @click="call('tournament.carryOn', { id: id() })">
      <Play />Carry on
    </button>
  </section>
</template>

<style scoped>
.carry-on {
  align-items: center;
  justify-content: center;
  height: 100%;
  text-align: center;
}
</style>
