<script setup lang="ts">
import { shallowRef } from 'vue';
import type { PlayerName } from '../../../electron/api/player-calls.ts';
import type { EntrantView } from '../../../electron/api/tournament-view.ts';
import ModalDialog from '../../components/ModalDialog.vue';
import { renamePlayer } from '../../records/players/rename-player.ts';
import { useDesk } from '../desk/desk.ts';
import { isRename } from './name-change.ts';

const { entrant } = defineProps<{ entrant: EntrantView; pairs: boolean }>();
const { id, act } = useDesk();

const name = shallowRef(entrant.name);
const partner = shallowRef(entrant.partner ?? '');
const seed = shallowRef<number | ''>(entrant.seed ?? '');

async function save(): Promise<void> {
  const names = [name.value.trim(), partner.value.trim()];
  const renames: [PlayerName, string][] = [];
  for (const [index, person] of entrant.people.entries()) {
    const typed = names[index] ?? '';
    if (!(await isRename(id(), entrant, person, typed))) continue;
    renames.push([person, typed]);
    // To the tournament another name is another person, so it is sent the old one.
    names[index] = person.name;
  }
  const [first = '', second = ''] = names;
  const details = { name: first, partner: second, seed: seed.value || null };
  if (
    first !== entrant.name ||
    second !== (entrant.partner ?? '') ||
    details.seed !== entrant.seed
  ) {
    await act({ type: 'edit-entrant', entrant: entrant.id, ...details });
  }
  for (const [person, typed] of renames) await renamePlayer(person, typed);
}
</script>

<template>
  <ModalDialog :title="entrant.label" confirm="Save" :action="save">
    <label>Name <input v-model="name" class="field" maxlength="60" required /></label>
    <label v-if="pairs || entrant.partner">
      Partner <input v-model="partner" class="field" maxlength="60" />
    </label>
    <label v-if="!entrant.drawn">
      Seed
      <input v-model="seed" class="field" type="number" min="1" max="999999" placeholder="None" />
    </label>
    <p v-if="entrant.hasPlayed" class="dim">
      A corrected name shows everywhere: in the draw, on the TV and phones, and in all their games
      in Records. They have played, so nobody else can take this place.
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
