<script setup lang="ts">
import { Braces, FolderOpen, Save, Sheet } from '@lucide/vue';
import { useIntervalFn } from '@vueuse/core';
import { shallowRef, watch } from 'vue';
import type { FileFormat } from '../../../electron/api/records-calls.ts';
import { call } from '../../app/bridge.ts';
import { tellSaved } from '../../app/tell-saved.ts';
import { useQuery } from '../../app/use-query.ts';
import { views } from '../../app/views.ts';
import { formatMoment } from '../../components/format.ts';
import RestoreDialog from './RestoreDialog.vue';

const FILES = [
  {
    format: 'backup',
    icon: Save,
    name: 'Save a backup',
    use: 'Everything in one file, to keep on another disk or to move to another computer.',
  },
  {
    format: 'csv',
    icon: Sheet,
    name: 'Export to CSV',
    use: 'For a spreadsheet: a row for each player of each game.',
  },
  {
    format: 'json',
    icon: Braces,
    name: 'Export to JSON',
    use: 'For other programs: every game, roll by roll.',
  },
] as const;

const { data: backups, reload } = useQuery(() => call('records.backups'));
watch(() => views.storage.backupFailure, reload);
// No view tells of a backup that succeeds.
useIntervalFn(reload, 5000);
const saving = shallowRef<FileFormat | null>(null);
const restoring = shallowRef<{ path: string; name: string } | null>(null);

async function save(format: FileFormat): Promise<void> {
  if (saving.value) return;
  saving.value = format;
  try {
    await tellSaved(call('records.save', { format }));
  } finally {
    saving.value = null;
  }
}

async function chooseFile(): Promise<void> {
  const path = await call('records.chooseBackup');
  if (path) restoring.value = { path, name: path };
}
</script>

<template>
  <div class="data">
    <section class="card stack scrolls" aria-labelledby="save-heading">
      <h1 id="save-heading">Your data</h1>
      <div v-for="{ format, icon, name, use } in FILES" :key="format" class="file row">
        <button class="button" :class="{ primary: format === 'backup' }" @click="save(format)">
          <component :is="icon" />{{ saving === format ? 'Saving…' : name }}
        </button>
        <p class="dim">{{ use }}</p>
      </div>
      <h2 class="eyebrow">Where it is kept</h2>
      <p class="dim">Every roll is saved as it happens, in this folder:</p>
      <p class="path">{{ views.storage.folder }}</p>
    </section>
    <section class="card stack" aria-labelledby="restore-heading">
      <div class="row">
        <h2 id="restore-heading" class="grow">Go back to a backup</h2>
        <button class="button" @click="chooseFile"><FolderOpen />Restore from a file</button>
      </div>
      <p class="dim">
        Shutbox backs itself up every half hour of play. Those backups share a disk with your data,
        so now and then save one elsewhere.
      </p>
      <h3 class="eyebrow">Automatic backups</h3>
      <p v-if="views.storage.backupFailure" class="problem" role="alert">
        The latest automatic backup failed. {{ views.storage.backupFailure }} Shutbox tries again
        every minute.
      </p>
      <ul v-if="backups?.length" class="scrolls">
        <li v-for="{ path, takenAt } in backups" :key="path" class="row">
          <strong class="grow" :title="path">{{ formatMoment(takenAt) }}</strong>
          <button
            class="button small"
            :aria-label="`Restore the backup of ${formatMoment(takenAt)}`"
            @click="restoring = { path, name: `the backup of ${formatMoment(takenAt)}` }"
          >
            Restore
          </button>
        </li>
      </ul>
      <p v-else-if="backups && !views.storage.backupFailure" class="dim">
        None yet. The first is made once Shutbox has been open for a minute.
      </p>
    </section>
    <RestoreDialog v-if="restoring" v-bind="restoring" @close="restoring = null" />
  </div>
</template>

<style scoped>
.data {
  display: grid;
  grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
  gap: 1.1rem;
}

h1,
#restore-heading {
  font-size: 1.7rem;
  line-height: 2.6rem;
}

.eyebrow {
  margin-top: 0.8rem;
}

.file {
  gap: 1.1rem;
  min-height: 3.4rem;

  & .button {
    width: 12rem;
  }
}

.path {
  padding: 0.6rem 0.8rem;
  border-radius: var(--radius);
  background: var(--slate-raised);
  overflow-wrap: anywhere;
  user-select: all;
}

li {
  padding: 0.4rem 0.4rem 0.4rem 0;
  border-top: 1px solid var(--rule);
}

strong {
  font: 550 1.15rem var(--serif);
}
</style>
