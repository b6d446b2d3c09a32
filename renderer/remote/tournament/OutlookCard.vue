<script setup lang="ts">
import { BellRing, CircleCheck, Clock, Coffee, Flag, Hourglass, Medal, Trophy } from '@lucide/vue';
import type { Component } from 'vue';
import type { Outlook } from '../../../electron/api/entrant-view.ts';
import BrassShower from '../../components/BrassShower.vue';
import { formatNight } from '../../components/locale.ts';

defineProps<{ outlook: Outlook }>();

const ICONS: Record<Outlook['kind'], Component> = {
  entered: CircleCheck,
  called: BellRing,
  queued: Clock,
  waiting: Hourglass,
  bye: Coffee,
  won: Trophy,
  placed: Medal,
  out: Flag,
};
</script>

<template>
  <div class="frame">
    <BrassShower v-if="outlook.kind === 'won'" />
    <div class="outlook" :class="outlook.kind" role="status">
      <component :is="ICONS[outlook.kind]" />
      <h1>{{ outlook.headline }} {{ outlook.night && formatNight(outlook.night) }}</h1>
      <p v-for="line in outlook.details" :key="line">{{ line }}</p>
    </div>
  </div>
</template>

<style scoped>
.frame {
  position: relative;
  padding: 0.55rem;
  overflow: hidden;
  border-radius: var(--radius-large);
  background:
    var(--grain-across) 0 0 / 40em auto,
    var(--walnut-sheen);
  box-shadow:
    inset 0 0.1em 0.08em #ffd9a066,
    0 0.4em 0.9em #0008;
}

.outlook {
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 0.4rem;
  padding: 1.1rem 0.8rem 1.2rem;
  border-radius: 0.55rem;
  background: var(--baize);
  box-shadow: inset 0 0.15em 0.6em #000a;
  font-size: 1.08rem;
  line-height: 1.3;
  text-align: center;
  text-wrap: balance;

  & .lucide {
    color: var(--brass-light);
    font-size: 2rem;
    stroke-width: 1.5;
  }

  &:is(.called, .won) {
    background: var(--brass-sheen) var(--brass);
    box-shadow: 0 0.06em 0.2em #0009;
    color: var(--ink);
    font-weight: 550;

    & .lucide {
      color: inherit;
    }
  }

  &.out {
    background: var(--slate);
  }
}

h1 {
  margin-bottom: 0.2rem;
}
</style>
