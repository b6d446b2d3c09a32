import { powerMonitor, powerSaveBlocker } from 'electron';
import type { App } from '../app/app.ts';

/** Nobody touches the laptop during a game, or while phones use it, so it must be kept from dozing off. */
export function managePower({ tables, boxes, lock, topics }: App): void {
  const keepLit = blocker('prevent-display-sleep');
  const review = (): void => keepLit(tables.all.some((table) => table.playing || table.unattended));
  tables.on('change', review);
  // Walk-up arms the lock as it starts, and disarms it as it stops.
  lock.on('change', review);
  review();

  const keepAwake = blocker('prevent-app-suspension');
  const send = (): void => keepAwake(Boolean(topics.view('network')?.url));
  topics.subscribe({ role: 'display', send }, ['network']);

  powerMonitor.on('resume', () => boxes.reopenPorts());
}

function blocker(type: Parameters<typeof powerSaveBlocker.start>[0]): (wanted: boolean) => void {
  let id: number | null = null;
  return (wanted) => {
    if (wanted) id ??= powerSaveBlocker.start(type);
    if (wanted || id === null) return;
    powerSaveBlocker.stop(id);
    id = null;
  };
}
