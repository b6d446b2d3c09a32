<script setup lang="ts">
// A phone asks to be entered, or for a name that another phone holds.
import { Smartphone } from '@lucide/vue';
import { computed, shallowRef } from 'vue';
import type { PhoneRequest } from '../../../electron/api/entrant-view.ts';
import { call } from '../../app/bridge.ts';
import ClaimQuestion from '../../components/ClaimQuestion.vue';
import { useDesk } from '../desk/desk.ts';

const { request } = defineProps<{ request: PhoneRequest }>();

const { id } = useDesk();
const people = computed(() => (request.kind === 'sign-up' ? request.people : []));
/** Who each name has turned out to be. Both of a pair may have a regular's name. */
const settled = shallowRef(new Map<string, number | null>());
const doubtful = computed(() =>
  people.value.find(({ name, regulars }) => regulars.length > 0 && !settled.value.has(name)),
);

async function answer(agreed: boolean): Promise<void> {
  const { phone, name } = request;
  const regulars = people.value.map((one) => settled.value.get(one.name) ?? null);
  try {
    await call('phones.answer', { id: id(), phone, name, agreed, regulars });
  } finally {
    settled.value = new Map();
  }
}

async function settle(name: string, player: number | null): Promise<void> {
  settled.value = new Map(settled.value).set(name, player);
  if (!doubtful.value) await answer(true);
}
</script>

<template>
  <div class="row">
    <Smartphone />
    <span v-if="request.kind === 'sign-up'" class="grow"
      >{{ request.name }} would like to enter.</span
    >
    <span v-else class="grow">
      A phone asks to score as {{ request.name }}, in place of the one that does.
    </span>
    <ClaimQuestion v-if="doubtful" v-bind="doubtful" @settle="settle(doubtful.name, $event)" />
    <button v-else class="button small primary" @click="answer(true)">
      {{ request.kind === 'sign-up' ? 'Enter them' : 'Allow it' }}
    </button>
    <button class="refuse button small" @click="answer(false)">Refuse</button>
  </div>
</template>

<style scoped>
.refuse {
  align-self: end;
}
</style>
