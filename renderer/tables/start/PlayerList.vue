<script setup lang="ts">
import { ArrowUp, Bot, Plus, Shuffle, X } from '@lucide/vue';
import { nextTick, useTemplateRef } from 'vue';
import { COMPUTERS } from '../../../electron/api/computers.ts';
import { isLetter } from '../../app/use-keys.ts';
import IconButton from '../../components/IconButton.vue';
import NameField from '../../components/NameField.vue';
import { newSeat, placeholderName, type DraftSeat } from './seats.ts';

defineProps<{ teams: boolean; offersNew?: boolean }>();
const seats = defineModel<DraftSeat[]>({ required: true });

const MAX_SEATS = 64;

const list = useTemplateRef('list');
const addButton = useTemplateRef('addButton');

async function focusSeat(index: number): Promise<void> {
  await nextTick();
  list.value?.querySelectorAll<HTMLElement>('.field')[index]?.focus();
}

/** A new seat at every Enter would leave an empty one at the end, for a player who is not there. */
function goOnFrom(index: number): void {
  if (index + 1 < seats.value.length) void focusSeat(index + 1);
  // The Enter that pressed the button is released in the new, empty seat.
  else if (seats.value[index]?.name) addButton.value?.focus();
}

/** The letter then lands in the new seat. */
function addIfTyping(event: KeyboardEvent): void {
  if (isLetter(event)) void add(newSeat());
}

async function add(seat: DraftSeat): Promise<void> {
  if (seats.value.length < MAX_SEATS) seats.value = [...seats.value, seat];
  await nextTick();
  await focusSeat(seats.value.length - 1);
}

async function remove(index: number): Promise<void> {
  const left = seats.value.toSpliced(index, 1);
  seats.value = left;
  await nextTick();
  await focusSeat(Math.min(index, left.length - 1));
}

function moveUp(index: number): void {
  seats.value = seats.value.toSpliced(
    index - 1,
    2,
    ...seats.value.slice(index - 1, index + 1).reverse(),
  );
}

function shuffle(): void {
  const drawn = seats.value.map((seat) => ({ seat, lot: Math.random() }));
  seats.value = drawn.sort((a, b) => a.lot - b.lot).map(({ seat }) => seat);
}

/** A pasted list fills a seat for each name. */
function paste(event: ClipboardEvent, index: number): void {
  const names = (event.clipboardData?.getData('text') ?? '')
    .split(/[\n\t,;]/)
    .filter((name) => name.trim());
  if (names.length < 2) return;
  event.preventDefault();
  const pasted = names.map((name) => newSeat({ name: name.trim() }));
  const later = seats.value
    .slice(index + 1)
    .filter(({ name, computer }) => computer ?? name.trim());
  seats.value = [...seats.value.slice(0, index), ...pasted.slice(0, MAX_SEATS + 1), ...later];
}
</script>

<template>
  <section class="card stack" aria-labelledby="players-heading">
    <h2 id="players-heading">Who is playing?</h2>
    <ol ref="list" class="seats">
      <li v-for="(seat, index) in seats" :key="seat.key" class="row">
        <span class="order" :class="{ team: teams }" aria-hidden="true">
          {{ teams ? (index % 2 ? '○' : '◆') : index + 1 }}
        </span>
        <select
          v-if="seat.computer"
          v-model="seat.computer"
          class="field grow"
          :aria-label="`Level of computer player ${index + 1}`"
        >
          <option v-for="({ name, plays }, level) in COMPUTERS" :key="level" :value="level">
            {{ name }}: {{ plays }}
          </option>
        </select>
        <NameField
          v-else
          v-model="seat.name"
          v-model:id="seat.id"
          v-model:is-new="seat.isNew"
          :offers-new="offersNew"
          :aria-label="`Name of player ${index + 1}`"
          :placeholder="placeholderName(index)"
          :taken="seats"
          @keyup.enter="goOnFrom(index)"
          @paste="paste($event, index)"
        />
        <IconButton
          :label="`Move player ${index + 1} up`"
          :icon="ArrowUp"
          :disabled="index === 0"
          @click="moveUp(index)"
        />
        <IconButton
          :label="`Remove player ${index + 1}`"
          :icon="X"
          :disabled="seats.length === 1"
          @click="remove(index)"
        />
      </li>
    </ol>
    <div class="more row">
      <button
        ref="addButton"
        class="button"
        :disabled="seats.length >= MAX_SEATS"
        data-repeats="add-player"
        @keydown="addIfTyping"
        @click="add(newSeat())"
      >
        <Plus />Add a player
      </button>
      <button
        class="button"
        aria-label="Add a computer"
        data-repeats="add-computer"
        :disabled="seats.length >= MAX_SEATS"
        @click="add(newSeat({ computer: 'highest-first' }))"
      >
        <Bot />Computer
      </button>
      <IconButton
        label="Shuffle"
        :icon="Shuffle"
        data-repeats="shuffle"
        :disabled="seats.length < 2"
        @click="shuffle"
      />
    </div>
    <slot />
  </section>
</template>

<style scoped>
.seats {
  display: grid;
  gap: 0.5rem;
  overflow: auto;
}

li {
  gap: 0;
  min-width: 0;

  & .button {
    width: 2rem;
  }
}

select {
  color: var(--brass-light);
}

.more {
  flex-wrap: wrap;
  gap: 0.4rem;
  font-size: 0.95rem;
}

.order {
  flex: none;
  width: 1.7rem;
  color: var(--brass);
  font: 600 1.15rem var(--serif);
}

.team {
  font: 0.95rem var(--sans);
}
</style>
