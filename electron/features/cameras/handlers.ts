import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { cameraCalls } from '../../api/camera-calls.ts';
import { saveAs } from '../../database/save-as.ts';
import { writeWhole } from '../../database/whole-file.ts';
import { readChosenFile, writeChosenFile } from '../common/chosen-file.ts';
import type { Handlers } from '../common/handlers.ts';
import type { Shell } from '../common/shell.ts';
import { today } from '../common/today.ts';
import type { Cameras } from './cameras.ts';

const RECORDING_FILE = { name: 'Shutbox recording', extensions: ['shutbox-recording'] };

export function cameraHandlers(cameras: Cameras, shell: Shell): Handlers<typeof cameraCalls> {
  return {
    // A report can still be on its way when its camera has left the table.
    'camera.see': ({ camera, run, sighting }) => cameras.feed(camera)?.see(run, sighting) ?? null,
    'camera.fail': ({ camera, trouble }) => cameras.feed(camera)?.fail(trouble),
    'camera.answer': ({ camera, doubt, dice }) => cameras.feed(camera)?.answer(doubt, dice),

    'cameras.openSetUp': (setUp) => cameras.openSetUp(setUp),
    'cameras.closeSetUp': () => cameras.closeSetUp(),
    'cameras.save': ({ camera, ...made }) => cameras.save(camera, made),
    'cameras.rename': ({ camera, name }) => cameras.rename(camera, name),
    'cameras.forget': ({ camera }) => cameras.forget(camera),

    'recording.save': ({ file }) =>
      writeChosenFile(shell, `camera-${today()}`, RECORDING_FILE, (path) =>
        saveAs(path, () => writeWhole(path, (draft) => writeFile(draft, file))),
      ),
    async 'recording.open'() {
      const path = await shell.chooseFileToOpen(RECORDING_FILE);
      if (path === null) return null;
      const { MAX_RECORDING_BYTES } = await import('../../../vision/recording/recording.ts');
      const file = new Uint8Array(await readChosenFile(path, MAX_RECORDING_BYTES));
      return { name: basename(path), file };
    },
  };
}
