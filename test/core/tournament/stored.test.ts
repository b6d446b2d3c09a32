// The files in logs/ stand for tournaments on users' disks. Add to them, and never change one.
import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { viewOf } from '../../../electron/core/tournament/views/view.ts';
import { Ledger } from '../../../electron/features/tournaments/engine.ts';
import { placesIn } from './night.ts';

vi.mock('../../../electron/core/tournament/views/view.ts', { spy: true });

const PLACES = {
  'single-elimination': '1 P3, 2 P5, 3 P1, 4 P2, 5 P4',
  'double-elimination': '1 P1, 2 P3, 3 P4, 4 P2',
  'round-robin': '1 P1, 2 P4, 3 P3, 4 P2',
  swiss: '1 P1, 2 P5, 3 P4, 4 P3, 5 P2',
  groups: '1 P6, 2 P1, 3 P4, 3 P3, 5 P5, 5 P2',
  heats: '1 P1, 2 P3, 3 P4, 4 P5, 5 P6, 6 P2',
  leaderboard: '1 P1, 2 P4, 3 P3, 4 P2',
};

function logOf(kind) {
  return readFileSync(new URL(`logs/${kind}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n');
}

function withSettings(log, change) {
  const [configured] = JSON.parse(log[0]);
  change(configured.settings);
  return log.with(0, JSON.stringify([configured]));
}

test.each(Object.entries(PLACES))('a stored %s opens to the same places', (kind, places) => {
  const ledger = new Ledger(logOf(kind));
  expect(placesIn(viewOf(ledger.tournament)).join(', ')).toBe(places);

  // Any command works the finish out afresh, and must come to the same one.
  const pause = { type: 'pause', paused: true };
  expect(JSON.parse(ledger.propose(pause))).toEqual([{ type: 'paused', paused: true }]);
});

test('settings that were stored before an option existed take its default', () => {
  const log = logOf('swiss');
  const { settings } = new Ledger(log).tournament;
  const older = new Ledger(
    withSettings(log, (stored) => {
      delete stored.checkIn;
      delete stored.format.bestOf;
      delete stored.rules.ties;
    }),
  );
  expect(older.tournament.settings).toEqual(settings);
  older.propose({ type: 'configure', settings: { ...settings, name: 'Renamed' } });
  expect(JSON.parse(older.commit().parts).settings.name).toBe('Renamed');
});

test('a setting from a newer Shutbox is not passed over', () => {
  const log = withSettings(logOf('swiss'), (stored) => (stored.handicaps = true));
  expect(() => new Ledger(log)).toThrow('saved by a newer Shutbox');
});

test('a command whose view cannot be built gives nothing to store', () => {
  const ledger = new Ledger(logOf('swiss'));
  vi.mocked(viewOf).mockImplementationOnce(() => {
    throw new Error('No view');
  });
  expect(() => ledger.propose({ type: 'pause', paused: true })).toThrow('No view');
  expect(() => ledger.commit()).toThrow('No command has been proposed');
});
