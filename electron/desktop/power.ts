import { powerMonitor, powerSaveBlocker } from 'electron';
import type { App } from '../app/app.ts';

/** Nobody touches the laptop during a game, so it must be kept from dozing off. */
export function managePower({ tables, boxes, lock }: App): void {
  let blocker: number | null = null;
  const review = (): void => {
    const playing = tables.all.some((table) => table.playing || table.unattended);
    if (playing) blocker ??= powerSaveBlocker.start('prevent-display-sleep');
    if (playing || blocker === null) return;
    powerSaveBlocker.stop(blocker);
    blocker = null;
  };
  tables.on('change', review);
  // Walk-up arms the lock as it starts, and disarms it as it stops.
  lock.on('change', review);
  review();
  powerMonitor.on('resume', () => boxes.reopenPorts());
}
