import { computed } from 'vue';
import { HOME_TABLE } from '../../electron/api/table-view.ts';
import { views } from '../app/views.ts';

/** Those that a game at the home table can be played by, the one used last first. */
export const freeCameras = computed(() =>
  views.cameras.known.filter(
    ({ beside, table }) => beside === null && (table ?? HOME_TABLE) === HOME_TABLE,
  ),
);
