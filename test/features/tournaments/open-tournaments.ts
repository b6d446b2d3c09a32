// Tournaments in a venue with a real store, the clerk's thread and boxes on ptys.
import { expect, onTestFinished } from 'vitest';
import { tempDir } from '../../database/stores.ts';
import { openVenue } from '../../support/open-venue.ts';
import { PtyBox } from '../../support/pty-box.ts';
import { Organiser } from '../../support/tournament-night.ts';

export async function openHall(expectedFaults = []) {
  const { venue, call, faults } = await openVenue();
  onTestFinished(() => expect(faults).toMatchObject(expectedFaults));
  const view = (topic) => venue.views.snapshot()[topic];
  const night = new Organiser(call, view);
  const draw = () => view(`draw:${night.id}`);
  const prompt = (table) => view(`table:${table}`)?.board?.prompt.text;
  return {
    venue,
    call,
    view,
    night,
    draw,
    desk: () => view(`desk:${night.id}`),
    says: (table, text) => expect.poll(() => prompt(table)).toMatch(text),
    score: (table, score) =>
      call('table.command', { table, command: { type: 'play', play: { type: 'score', score } } }),

    /** Forgets all that is not in the store, as a new start would. */
    async reopen(meanwhile = () => {}) {
      const tables = venue.tables.slice(1);
      venue.emit('closing');
      await expect.poll(() => venue.tables.length).toBe(1);
      await Promise.all(tables.map((table) => table.close()));
      await meanwhile();
      venue.emit('loaded');
      await expect.poll(() => view(`desk:${night.id}`)).toBeDefined();
    },
  };
}

export async function plugIn(id: string, path = `${tempDir()}/tty`, identity = {}) {
  const box = await new PtyBox(path, { id, ...identity }).plug();
  onTestFinished(() => box.stop());
  return box;
}
