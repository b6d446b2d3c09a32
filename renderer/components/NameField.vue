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
import { formatMoment, LOCALE } from './format.ts';
import { isSameName } from './same-name.ts';

defineOptions({ inheritAttrs: false });
const name = defineModel<string>({ required: true });
/** Set when a suggestion is picked, and dropped when the name is typed over. */
const id = defineModel<number | undefined>('id');
/** Set when "Somebody new" is picked, and dropped in the same way. */
const isNew = defineModel<boolean | undefined>('isNew', { default: undefined });
const { taken = [], offersNew } = defineProps<{
  offersNew?: boolean;
  /** Those who are in the list already, and are not suggested. */
  taken?: readonly Person[];
}>();

const MOST_SUGGESTED = 6;

const wanted = shallowRef(false);
const { data: known } = useQuery(async () =>
  wanted.value && name.value.trim() ? call('players.suggest', { prefix: name.value }) : [],
);
const suggestions = computed(() => (known.value ?? []).filter(isOnOffer).slice(0, MOST_SUGGESTED));
/** The name that a second person could be given, when the one that is typed is a known player's. */
const nameToShare = computed(() => {
  const owner = known.value?.find((player) => isSameName(player, { name: name.value }));
  return offersNew && owner ? (owner.plainName ?? owner.name) : null;
});

/** On its own that offer goes above, where a click that is meant for the next field cannot take it. */
const placement = computed(() =>
  suggestions.value.length > 0
    ? ({ side: 'bottom', align: 'start' } as const)
    : ({ side: 'top', align: 'end' } as const),
);

function hasNamesake({ name, plainName }: PlayerListing): boolean {
  const numbered = known.value?.some((other) =>
    isSameName({ name }, { name: other.plainName ?? '' }),
  );
  return plainName !== undefined || numbered === true;
}

function isOnOffer(player: PlayerListing): boolean {
  if (taken.some((other) => other.id === player.id)) return false;
  // A name that is typed out in full needs no suggestion, unless it could mean two people.
  const typed = [name.value, ...taken.flatMap((other) => (other.id ? [] : other.name))];
  return hasNamesake(player) || !typed.includes(player.name);
}

function describe({ games, lastSeenAt }: PlayerListing): string {
  const played = `${games.toLocaleString(LOCALE)} ${games === 1 ? 'game' : 'games'}`;
  return lastSeenAt === null ? played : `${played}, last played ${formatMoment(lastSeenAt)}`;
}

function type(text: string): void {
  id.value = isNew.value = undefined;
  name.value = text;
}

/** Without an id, it is somebody new. */
function pick(player: Person): void {
  name.value = player.name;
  id.value = player.id;
  isNew.value = player.id === undefined || undefined;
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
      :open="wanted && (suggestions.length > 0 || nameToShare !== null)"
      @update:model-value="type"
      @update:open="wanted = $event"
    >
      <AutocompleteAnchor>
        <AutocompleteInput class="field" maxlength="60" v-bind="$attrs" @blur="wanted = false" />
        <span v-if="isNew" class="new badge">Somebody new</span>
      </AutocompleteAnchor>
      <AutocompleteContent
        class="menu"
        position="popper"
        v-bind="placement"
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
          {{ player.name }}
          <span v-if="hasNamesake(player)" class="about small">{{ describe(player) }}</span>
        </AutocompleteItem>
        <AutocompleteItem
          v-if="nameToShare"
          class="small"
          value="new"
          @select.prevent="pick({ name: nameToShare })"
        >
          Somebody new called {{ nameToShare }}
        </AutocompleteItem>
      </AutocompleteContent>
    </AutocompleteRoot>
  </div>
</template>

<style scoped>
.name-field {
  position: relative;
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

.new {
  position: absolute;
  top: 50%;
  right: 0.6rem;
  translate: 0 -50%;
  pointer-events: none;
}

.about {
  opacity: 0.85;
}
</style>
