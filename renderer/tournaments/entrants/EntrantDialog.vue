<script setup lang="ts">
import { reactive, shallowRef } from 'vue';
import type { PlayerName } from '../../../electron/api/player-calls.ts';
import type { Person } from '../../../electron/api/schemas.ts';
import type { EntrantView } from '../../../electron/api/tournament-view.ts';
import { call } from '../../app/bridge.ts';
import ModalDialog from '../../components/ModalDialog.vue';
import NameField from '../../components/NameField.vue';
import { isSameName } from '../../components/same-name.ts';
import { renamePlayer } from '../../records/players/rename-player.ts';
import { useDesk } from '../desk/desk.ts';
import { isNamesake, isRename } from './name-change.ts';

const { entrant, entrants, onBoard } = defineProps<{
  entrant: EntrantView;
  entrants: readonly EntrantView[];
  pairs: boolean;
  onBoard: boolean;
}>();
const { id, act } = useDesk();

const player = reactive<Person>({ name: entrant.name });
const partner = reactive<Person>({ name: entrant.partner ?? '' });
const seed = shallowRef<number | ''>(entrant.seed ?? '');

/** The one of this entrant's people whom a field still means, or who has moved to it. */
function ownPerson(field: Person, member: number): PlayerName | undefined {
  const { people } = entrant;
  if (field.id !== undefined) return people.find((one) => one.id === field.id);
  const inOrder = member === 0 ? people : people.toReversed();
  return (
    inOrder.find((one) => [one.name, one.plainName].includes(field.name)) ??
    people.find((one, index) => index !== member && isSameName(one, field))
  );
}

async function save(): Promise<void> {
  const fields = [player, partner].map((field) => ({ ...field, name: field.name.trim() }));
  const owners = fields.map(ownPerson);
  const others = entrants.flatMap((one) => (one.id === entrant.id ? [] : one.people));
  const renames: (() => Promise<unknown>)[] = [];
  const names: string[] = [];
  let repeats: 'add' | undefined;

  for (const [member, field] of fields.entries()) {
    const [person, owner] = [entrant.people[member], owners[member]];
    const isDoubled = owner !== undefined && owner !== person && owners[1 - member] === owner;
    if (!field.name || (owner && !isDoubled)) {
      names.push(owner?.name ?? '');
      continue;
    }
    const isRecased =
      person &&
      field.id === undefined &&
      isSameName({ name: person.plainName ?? person.name }, field);
    const isEntered = isDoubled || (!isRecased && others.some((one) => isSameName(one, field)));
    if (isEntered && !(await isNamesake(field.name, onBoard))) {
      return act({ type: 'edit-entrant', entrant: entrant.id, name: field.name, repeats: 'same' });
    }
    // Someone who has moved to the other field is not the one who is being renamed.
    if (person && !owners.includes(person) && (await isRename(id(), entrant, person, field))) {
      // To the tournament another name is another person, so it is sent the old one.
      names.push(person.name);
      renames.push(() =>
        isEntered
          ? call('players.rename', { player: person.id, name: field.name, keepApart: true })
          : renamePlayer(person, field.name),
      );
    } else {
      names.push(field.name);
      if (isEntered) repeats = 'add';
    }
  }

  const [name = '', second = ''] = names;
  const details = { name, partner: second, seed: seed.value || null, repeats };
  const samePeople = names.every((one, member) => one === (entrant.people[member]?.name ?? ''));
  if (!samePeople || details.seed !== entrant.seed) {
    await act({ type: 'edit-entrant', entrant: entrant.id, ...details });
  }
  for (const rename of renames) await rename();
}
</script>

<template>
  <ModalDialog :title="entrant.label" confirm="Save" :action="save">
    <label
      >Name <NameField v-model="player.name" v-model:id="player.id" aria-label="Name" required
    /></label>
    <label v-if="pairs || entrant.partner">
      Partner <NameField v-model="partner.name" v-model:id="partner.id" aria-label="Partner" />
    </label>
    <label v-if="!entrant.drawn">
      Seed
      <input v-model="seed" class="field" type="number" min="1" max="999999" placeholder="None" />
    </label>
    <p v-if="entrant.hasPlayed" class="dim">
      Correct the spelling, or type who really played. The draw, the TV, phones and Records all
      follow.
    </p>
  </ModalDialog>
</template>

<style scoped>
label {
  display: grid;
  grid-template-columns: 5rem 1fr;
  align-items: center;
}
</style>
