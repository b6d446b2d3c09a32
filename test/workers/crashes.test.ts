// The app's own threads, crashed under it.
import { expect, test, vi } from 'vitest';
import { STANDARD } from '../../electron/core/game/rules.ts';
import { tempDir } from '../database/stores.ts';
import { openVenue } from '../support/open-venue.ts';
import { LOOPBACK, Organiser } from '../support/tournament-night.ts';
import { crash, watchWorkers } from './workers.ts';

const ADDRESS = LOOPBACK.SHUTBOX_PHONE_ADDRESS;
vi.stubEnv('SHUTBOX_PHONE_ADDRESS', ADDRESS);

const GAME = { table: 'home', box: { kind: 'plain' }, rules: STANDARD, seats: [{ name: 'Ann' }] };
const LOGGED = [{ stack: expect.stringMatching(/has stopped.*\nTypeError.*\n +at /) }];

async function openNight() {
  const { venue, call, faults } = await openVenue();
  const view = (topic) => venue.views.snapshot()[topic];
  const workers = watchWorkers();
  const night = new Organiser(call, view);
  await night.create({ kind: 'single-elimination' }, ['Ann', 'Bob', 'Cy', 'Dot'], 1);
  await night.act({ type: 'start' });
  return { venue, view, faults, night, workers };
}

test.each([
  ['reader', 'players.suggest', () => ({ prefix: 'A' })],
  ['replay thread', 'records.replay', (game) => ({ game })],
  ['copyist', 'tournaments.season', () => ({ ids: [] })],
  ['solver', 'lesson.steps', () => undefined],
])('a crash of the %s is logged, and the next request is answered', async (_, name, inputFor) => {
  const { venue, call, faults } = await openVenue();
  await call('table.start', GAME);
  const input = inputFor(venue.table('home').live.header.id);
  const workers = watchWorkers();
  const answer = await call(name, input);
  await crash(workers.at(-1));
  expect(await call(name, input)).toEqual(answer);
  expect(faults).toMatchObject(LOGGED);
});

test('a tournament outlives its clerk, even between storing a result and showing it', async () => {
  const { venue, faults, night, workers } = await openNight();
  await crash(workers.at(-1));
  expect(await night.ask('tournament.match', { match: 0 })).toMatchObject({ id: 0 });

  const { store } = venue.storage;
  const { appendLog } = store;
  vi.spyOn(store, 'appendLog').mockImplementationOnce(async (...args) => {
    await appendLog(...args);
    await crash(workers.at(-1));
  });
  await night.typeResults(3);
  expect((await night.draw()).phase).toBe('finished');
  expect(faults).toMatchObject([...LOGGED, ...LOGGED]);
});

test("a missing page for phones is logged, and is not the database's fault", async () => {
  const { venue, faults, night } = await openNight();
  venue.shell.phonePage = `${tempDir()}/missing`;
  await expect(night.ask('phones.start', { address: ADDRESS })).rejects.toThrow(
    /^Something went wrong: ENOENT/,
  );
  expect(faults).toMatchObject([{ code: 'ENOENT' }]);
});

test('a server for phones that has crashed shows as off', async () => {
  const { view, faults, night, workers } = await openNight();
  await night.ask('phones.start', { address: ADDRESS });
  await crash(workers.at(-1));
  await night.typeResults(1);
  await expect.poll(() => view(`phones:${night.id}`)).toBeUndefined();
  expect(faults).toMatchObject(LOGGED);
});
