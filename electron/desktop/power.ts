import { powerMonitor, powerSaveBlocker } from 'electron';
import type { Venue } from '../app/app.ts';

/** Nobody touches the laptop during a game, so it must be kept from dozing off. */
export function managePower(venue: Venue): void {
  let blocker: number | null = null;
  const review = (): void => {
    const playing = venue.tables.some((table) => table.playing);
    if (playing) blocker ??= powerSaveBlocker.start('prevent-display-sleep');
    if (playing || blocker === null) return;
    powerSaveBlocker.stop(blocker);
    blocker = null;
  };
  venue.views.subscribe(({ patch }) => {
    if (!patch || 'game' in patch) review();
  });
  review();
  powerMonitor.on('resume', () => venue.emit('wake'));
}
