import { computed, watch } from 'vue';
import { useRoute } from 'vue-router';
import { HOME_TABLE, type Cue } from '../../../electron/api/table-view.ts';
import { onCues, views } from '../../app/views.ts';
import { hush, speak } from './caller.ts';
import { playEffect, type Effect } from './synth.ts';

/** Sounds the table that is on screen. The home table is heard from the other screens too. */
export function useTableSounds(): void {
  const route = useRoute();
  const topic = computed(() => {
    if (route.meta.secondWindow) return undefined;
    return `table:${route.path.startsWith('/table/') ? String(route.params.id) : HOME_TABLE}` as const;
  });

  onCues((from, cues) => {
    if (from === topic.value) afterPicture(() => cues.forEach(hear));
  });

  // A wooden box makes its own noises.
  watch(
    () => {
      const table = topic.value && views[topic.value];
      return table?.box.onScreen ? table.board : null;
    },
    (now, was) => {
      if (!now || !was) return;
      if (String(now.tiles.open) !== String(was.tiles.open)) afterPicture(() => play('clack'));
      if (now.dice.state === 'rolling' && was.dice.state !== 'rolling')
        afterPicture(() => play('rattle'));
    },
  );
}

/** Building a sound takes longer than showing a verdict, so it waits its turn. */
function afterPicture(work: () => void): void {
  setTimeout(work);
}

function play(effect: Effect): void {
  if (views.settings.sound) playEffect(effect);
}

function hear(cue: Cue): void {
  if (cue.sound) play(cue.sound);
  if (!views.settings.caller) return;
  if (cue.hush) hush();
  if (cue.speech) speak(cue.speech);
}
