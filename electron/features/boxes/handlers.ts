import type { boxCalls } from '../../api/box-calls.ts';
import { HOME_TABLE } from '../../api/table-view.ts';
import { Refusal } from '../../core/game/refusal.ts';
import type { WorkerPool } from '../../workers/pool.ts';
import { writeChosenFile } from '../common/chosen-file.ts';
import type { Handlers } from '../common/handlers.ts';
import type { Shell } from '../common/shell.ts';
import { today } from '../common/today.ts';
import type { Topics } from '../common/topics.ts';
import type { Players } from '../players/players.ts';
import type { Tables } from '../tables/tables.ts';
import type { Boxes } from './boxes.ts';
import type { Diagnostics } from './diagnostics.ts';
import type { Guide } from './guide/guide.ts';
import type { Monitor } from './monitor.ts';

const CAPTURE_FILE = { name: 'Shutbox capture', extensions: ['jsonl'] };

interface BoxHandlerNeeds {
  readonly boxes: Boxes;
  readonly tables: Tables;
  readonly topics: Topics;
  readonly players: Players;
  readonly pool: WorkerPool;
  readonly shell: Shell;
  readonly closing: AbortSignal;
}

export function boxHandlers(needs: BoxHandlerNeeds): Handlers<typeof boxCalls> {
  const { boxes, tables, topics, players, pool, shell, closing } = needs;
  const guides = new Map<string, Guide>();
  const watched = new Map<string, Diagnostics>();
  const monitorAt = (table: string): Monitor => boxes.monitor(tables.get(table));
  const loadGuide = (): Promise<typeof import('./guide/guide.ts')> => import('./guide/guide.ts');
  closing.addEventListener('abort', () => {
    for (const screen of [...guides.values(), ...watched.values()]) screen.stop();
  });

  return {
    'boxes.ports': ({ table }) => boxes.ports(tables.get(table)),
    'boxes.choose': ({ table, path }) => boxes.choose(tables.get(table), path),
    'boxes.letGo': ({ table }) => boxes.letGo(tables.get(table)),
    'boxes.reclaim': ({ table }) => (table === HOME_TABLE ? boxes.reclaim() : undefined),
    'boxes.connect': ({ box }) => boxes.chooseKnown(box),
    'boxes.rename': ({ box, name }) => boxes.rename(box, name),
    'boxes.forget': ({ box }) => boxes.forget(box),

    async 'guide.open'({ table: id }) {
      const { Guide } = await loadGuide();
      const table = tables.get(id);
      // A finished game would go on noting the rolls that calibration makes.
      if (id === HOME_TABLE && !table.playing) table.clear();
      if (!guides.has(id)) guides.set(id, new Guide(table, boxes, topics));
    },

    'guide.act'({ table, action }) {
      const guide = guides.get(table);
      if (!guide) throw new Refusal('Set-up has been closed. Start it again under Boxes.');
      guide.act(action);
    },

    async 'guide.close'({ table }) {
      // Wait for any 'guide.open' that is still loading the module.
      await loadGuide();
      guides.get(table)?.stop();
      guides.delete(table);
    },

    async 'diagnostics.watch'({ table }) {
      const { Diagnostics } = await import('./diagnostics.ts');
      const forget = (): boolean => watched.delete(table);
      const diagnostics = watched.get(table) ?? new Diagnostics(monitorAt(table), topics, forget);
      watched.set(table, diagnostics);
      diagnostics.keepWatching();
    },

    'diagnostics.clearFaces': ({ table }) => monitorAt(table).clearFaces(),

    async 'capture.save'({ table }) {
      const { entries } = monitorAt(table).capture;
      return writeChosenFile(shell, `shutbox-capture-${today()}`, CAPTURE_FILE, async (path) => {
        const { writeCapture } = await import('./captures/capture-file.ts');
        await writeCapture(path, entries, players.nameOf);
      });
    },

    async 'capture.replay'() {
      const path = await shell.chooseFileToOpen(CAPTURE_FILE);
      const { runReplay } = await import('./captures/run-replay.ts');
      return path === null ? null : runReplay(pool, path);
    },
  };
}
