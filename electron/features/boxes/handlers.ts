import type { boxCalls } from '../../api/box-calls.ts';
import type { Handlers } from '../../api/call.ts';
import { HOME_TABLE } from '../../api/table-view.ts';
import { Refusal } from '../../core/game/refusal.ts';
import type { Diagnostics } from './diagnostics.ts';
import type { Guide } from './guide/guide.ts';
import { Keeper } from './boxes.ts';
import type { Monitor } from './monitor.ts';
import { today } from '../common/today.ts';
import type { Venue } from '../../app/app.ts';

const CAPTURE_FILE = { name: 'Shutbox capture', extensions: ['jsonl'] };

export function boxHandlers(venue: Venue): Handlers<typeof boxCalls> {
  const keeper = new Keeper(venue);
  const guides = new Map<string, Guide>();
  const watched = new Map<string, Diagnostics>();
  const monitorAt = (table: string): Monitor => keeper.monitor(venue.table(table));
  const loadGuide = (): Promise<typeof import('./guide/guide.ts')> => import('./guide/guide.ts');
  venue.on('closing', () => {
    for (const screen of [...guides.values(), ...watched.values()]) screen.stop();
  });

  return {
    'boxes.ports': ({ table }) => keeper.ports(venue.table(table)),
    'boxes.choose': ({ table, path }) => keeper.choose(venue.table(table), path),
    'boxes.letGo': ({ table }) => keeper.letGo(venue.table(table)),
    'boxes.reclaim': ({ table }) => (table === HOME_TABLE ? keeper.home.reclaim() : undefined),
    'boxes.connect': ({ box }) => keeper.connect(box),
    'boxes.rename': ({ box, name }) => keeper.rename(box, name),
    'boxes.forget': ({ box }) => keeper.forget(box),

    async 'guide.open'({ table: id }) {
      const { Guide } = await loadGuide();
      const table = venue.table(id);
      // A finished game would go on noting the rolls that calibration makes.
      if (id === HOME_TABLE && !table.playing) table.clear();
      if (!guides.has(id)) guides.set(id, new Guide(table, keeper, venue.views));
    },

    'guide.act'({ table, action }) {
      const guide = guides.get(table);
      if (!guide) throw new Refusal('Set-up has been closed. Start it again under Boxes.');
      guide.act(action);
    },

    async 'guide.close'({ table }) {
      // It must not overtake an opening that is still loading.
      await loadGuide();
      guides.get(table)?.stop();
      guides.delete(table);
    },

    async 'diagnostics.watch'({ table }) {
      const { Diagnostics } = await import('./diagnostics.ts');
      const forget = (): boolean => watched.delete(table);
      const diagnostics =
        watched.get(table) ?? new Diagnostics(monitorAt(table), venue.views, forget);
      watched.set(table, diagnostics);
      diagnostics.keepWatching();
    },

    'diagnostics.clearFaces': ({ table }) => monitorAt(table).clearFaces(),

    async 'capture.save'({ table }) {
      const { entries } = monitorAt(table).capture;
      const path = await venue.shell.chooseFileToSave(
        `shutbox-capture-${today()}.jsonl`,
        CAPTURE_FILE,
      );
      const { writeCapture } = await import('./captures/capture-file.ts');
      if (path) await writeCapture(path, entries);
      return path;
    },

    async 'capture.replay'() {
      const path = await venue.shell.chooseFileToOpen(CAPTURE_FILE);
      const { runReplay } = await import('./captures/run-replay.ts');
      return path === null ? null : runReplay(path);
    },
  };
}
