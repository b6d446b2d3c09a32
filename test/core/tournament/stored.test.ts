// The files in logs/ stand for tournaments on users' disks, in format 1. Never change one.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseLog } from '../../../electron/core/tournament/events.ts';
import { act, openTournament } from '../../../electron/core/tournament/tournament.ts';
import { viewOf } from '../../../electron/core/tournament/views/view.ts';
import { convertEvent } from '../../../electron/database/format-1/tournament-log.ts';
import { placesIn } from './night.ts';

const PLACES = {
  'single-elimination': '1 P3, 2 P5, 3 P1, 4 P2, 5 P4',
  'double-elimination': '1 P1, 2 P3, 3 P4, 4 P2',
  'round-robin': '1 P1, 2 P4, 3 P3, 4 P2',
  swiss: '1 P1, 2 P5, 3 P4, 4 P3, 5 P2',
  groups: '1 P6, 2 P1, 3 P4, 3 P3, 5 P5, 5 P2',
  heats: '1 P1, 2 P3, 3 P4, 4 P5, 5 P6, 6 P2',
  leaderboard: '1 P1, 2 P4, 3 P3, 4 P2',
};

/** Each entrant becomes the player with the same id. */
function openStored(kind, changeSettings = () => {}) {
  const text = readFileSync(new URL(`logs/${kind}.jsonl`, import.meta.url), 'utf8');
  const entries = text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  changeSettings(entries[0][0].settings);
  const entrants = entries
    .flat()
    .flatMap((event) => (event.type === 'entrant' ? event.entrant : []));
  const people = new Map(entrants.map(({ id, name }) => [id, { id, name }]));
  const log = entries.map((events) =>
    JSON.stringify(events.map((event) => convertEvent(kind, event, (id) => [id]))),
  );
  return openTournament(parseLog(log), people);
}

test.each(Object.entries(PLACES))('a stored %s opens to the same places', (kind, places) => {
  const tournament = openStored(kind);
  expect(placesIn(viewOf(tournament)).join(', ')).toBe(places);

  // Any command works the finish out afresh, and must come to the same one.
  const pause = { type: 'pause', paused: true };
  const { events, rulings } = act(tournament, pause, () => 0);
  expect([events, rulings]).toEqual([[{ type: 'paused', paused: true }], []]);
});

test('settings that were stored before an option existed take its default', () => {
  const { settings } = openStored('swiss');
  const older = openStored('swiss', (stored) => {
    delete stored.checkIn;
    delete stored.format.bestOf;
    delete stored.rules.ties;
  });
  expect(older.settings).toEqual(settings);
  const rename = { type: 'configure', settings: { ...settings, name: 'Renamed' } };
  expect(act(older, rename, () => 0).tournament.settings.name).toBe('Renamed');
});

test('a setting from a newer Shutbox is not passed over', () => {
  expect(() => openStored('swiss', (stored) => (stored.handicaps = true))).toThrow(
    'saved by a newer Shutbox',
  );
});
