<script setup lang="ts">
import { Bot, Plus } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import { COMPUTERS } from '../../electron/api/computers.ts';
import {
  MAX_GUESTS,
  MAX_SEATS,
  type ClaimView,
  type InvitationView,
} from '../../electron/api/invitation-view.ts';
import type { ComputerLevel } from '../../electron/api/practice-view.ts';
import { call } from '../app/bridge.ts';
import ActionMenu from '../components/ActionMenu.vue';
import ClaimQuestion from '../components/ClaimQuestion.vue';
import type { MenuItem } from '../components/menu.ts';
import NameField from '../components/NameField.vue';
import MemberRow from './MemberRow.vue';

const { invitation, claims } = defineProps<{
  invitation: InvitationView;
  claims: readonly ClaimView[];
}>();

const COMPUTER_ITEMS = Object.entries(COMPUTERS).map(([level, { name, plays }]): MenuItem => [
  `${name}: ${plays}`,
  () => call('invitation.addComputer', { level: level as ComputerLevel }),
]);

const name = shallowRef('');
const id = shallowRef<number>();
const claimOf = computed(() => new Map(claims.map(({ member, regulars }) => [member, regulars])));

async function addPerson(): Promise<void> {
  if (!name.value.trim()) return;
  await call('invitation.addPerson', { name: name.value, id: id.value });
  [name.value, id.value] = ['', undefined];
}
</script>

<template>
  <section class="card stack" aria-labelledby="members-heading">
    <h2 id="members-heading">Who is playing?</h2>
    <p v-if="invitation.members.length === 0" class="grow dim">
      Nobody yet. Up to {{ MAX_GUESTS }} people can join from their phones, and each shows here.
    </p>
    <ol v-else class="members grow">
      <li v-for="(member, index) in invitation.members" :key="member.id">
        <MemberRow :invitation="invitation" :member="member" :index="index" />
        <ClaimQuestion
          v-if="claimOf.has(member.id)"
          class="claim"
          :name="member.name"
          :regulars="claimOf.get(member.id) ?? []"
          @settle="call('invitation.settleClaim', { member: member.id, player: $event })"
        />
      </li>
    </ol>
    <div v-if="invitation.members.length < MAX_SEATS" class="more row">
      <NameField
        v-model="name"
        v-model:id="id"
        aria-label="Name of someone who plays here"
        placeholder="Someone playing here"
        :taken="invitation.members.map((member) => ({ name: member.name }))"
        @keyup.enter="addPerson"
      />
      <button class="button" :disabled="!name.trim()" @click="addPerson"><Plus />Add</button>
      <ActionMenu :groups="[COMPUTER_ITEMS]" side="top"><Bot />Computer</ActionMenu>
    </div>
  </section>
</template>

<style scoped>
.members {
  display: grid;
  align-content: start;
  margin: -0.3rem;
  padding: 0.3rem;
  overflow: auto;
}

li {
  padding: 0.42rem 0;
  border-bottom: 1px solid var(--rule);
}

.claim {
  margin: 0 0 0.4rem 1.7rem;
}

.more {
  gap: 0.4rem;
  font-size: 0.95rem;
}
</style>
