<script setup lang="ts">
// A player's name, with suggestions from those who have played before.
import {
  AutocompleteAnchor,
  AutocompleteContent,
  AutocompleteInput,
  AutocompleteItem,
  AutocompleteRoot,
} from 'reka-ui';
import { computed, shallowRef } from 'vue';
import type { PlayerListing } from '../../electron/api/player-calls.ts';
import type { Person } from '../../electron/api/schemas.ts';
import { call } from '../app/bridge.ts';
import { useQuery } from '../app/use-query.ts';
import { formatMoment } from './format.ts';
import { isSameName } from './same-name.ts';

defineOptions({ inheritAttrs: false });
const name = defineModel<string>({ required: true });
/** Set when a suggestion is picked, and dropped when the name is typed over. */
const id = defineModel<number | undefined>('id');
const { taken = [] } = defineProps<{
  /** Those who are in the list already, and are not suggested. */
  taken?: readonly Person[];
}>();

const MOST_SUGGESTED = 6;

const wanted = shallowRef(false);
const { data: known } = useQuery(async () =>
  wanted.value && name.value.trim() ? call('players.suggest', { prefix: name.value }) : [],
);
const suggestions = computed(() => (known.value ?? []).filter(isOnOffer).slice(0, MOST_SUGGESTED));

function hasNamesake(player: PlayerListing): boolean {
  return (known.value ?? []).some((other) => other !== player && isSameName(other, player));
}

function isOnOffer(player: PlayerListing): boolean {
  if (taken.some((other) => other.id === player.id)) return false;
  // A name that is typed out in full needs no suggestion, unless it could mean two people.
  const typed = [name.value, ...taken.flatMap((other) => (other.id ? [] : other.name))];
  return hasNamesake(player) || !typed.includes(player.name);
}

/** Numbered as in a game that they share, since two who always play together have the same figures. */
function label(player: PlayerListing): string {
  const earlier = known.value?.filter((other) => other.id < player.id && isSameName(other, player));
  return earlier?.length ? `${player.name} (${earlier.length + 1})` : player.name;
}

function describe({ games, lastSeenAt }: PlayerListing): string {
  const played = `${games.toLocaleString()} ${games === 1 ? 'game' : 'games'}`;
  return lastSeenAt === null ? played : `${played}, last played ${formatMoment(lastSeenAt)}`;
}

function type(text: string): void {
  id.value = undefined;
  name.value = text;
}

function pick(player: PlayerListing): void {
  name.value = player.name;
  id.value = player.id;
  wanted.value = false;
}

const choosing = shallowRef(false);

/** The widget picks its first suggestion unasked. Here Enter means what was typed, until ↓ is pressed. */
function beforeWidget(event: KeyboardEvent): void {
  if (choosing.value && wanted.value) return;
  if (event.key === 'Enter') {
    event.stopPropagation();
    wanted.value = false;
  } else if (event.key === 'ArrowDown' && wanted.value) {
    event.stopPropagation();
    choosing.value = true;
  }
}
</script>

<template>
  <div
    class="name-field"
    :class="{ choosing }"
    @keydown.capture="beforeWidget"
    @input="choosing = false"
  >
    <AutocompleteRoot
      :model-value="name"
      ignore-filter
      :open="wanted && suggestions.length > 0"
      @update:model-value="type"
      @update:open="wanted = $event"
    >
      <AutocompleteAnchor>
        <AutocompleteInput class="field" maxlength="60" v-bind="$attrs" @blur="wanted = false" />
      </AutocompleteAnchor>
      <AutocompleteContent
        class="menu"
        position="popper"
        align="start"
        aria-label="Players who have played before"
        :side-offset="4"
        @mousedown.prevent
      >
        <AutocompleteItem
          v-for="player in suggestions"
          :key="player.id"
          :value="player.id"
          @select.prevent="pick(player)"
        >
          {{ label(player) }}
          <span v-if="hasNamesake(player)" class="about small">{{ describe(player) }}</span>
        </AutocompleteItem>
      </AutocompleteContent>
    </AutocompleteRoot>
  </div>
</template>

<style scoped>
.name-field {
  flex: 1;
  min-width: 0;

  & :deep(.field) {
    width: 100%;
  }

  &:not(.choosing) :deep([data-highlighted]:not(:hover)) {
    background: none;
    color: inherit;
  }
}

.about {
  opacity: 0.85;
}
</style>
