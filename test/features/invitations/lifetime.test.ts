// What an invitation leaves behind, and what a later start makes of it.
import { expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../../../electron/api/network-limits.ts';
import { Refusal } from '../../../electron/core/game/refusal.ts';
import { reading } from '../../../electron/database/connection.ts';
import { dataFolder } from '../../../electron/database/data-folder.ts';
import { TABLE_NAMES } from '../../../electron/database/tables.ts';
import { expectSound } from '../../database/soundness.ts';
import { historyIds, play as storeGame } from '../../database/stores.ts';
import { shutboxToEnd } from '../../support/cli.ts';
import { HOME, Party, SCORES_34, SCORES_43 } from './party.ts';

function limit(lower) {
  const usual = { ...LIMITS };
  Object.assign(LIMITS, lower);
  onTestFinished(() => void Object.assign(LIMITS, usual));
}

function later(ms) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + ms, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
}

async function playOut(party) {
  await party.start();
  await party.play(party.guests[0], ...SCORES_34);
  for (const guest of party.guests.slice(1)) await party.play(guest, ...SCORES_43);
}

test('a server’s data stops growing, and the window’s own games stay', async () => {
  limit({ keptGames: 3 });
  const party = await Party.served();
  const { dataDir, app, faults } = party.shutbox;
  const own = await storeGame(app.storage.database, { Ann: 1, Cy: 2 });
  const sizes = [];
  for (let evening = 0; evening < 4; evening++) {
    await party.join('Bob');
    await playOut(party);
    await party.guests[0].act('backToLobby');
    await playOut(party);
    await party.host('invitation.close');
    await party.create('standard', 'Ann');
    sizes.push(
      reading(dataFolder(dataDir).database, (db) =>
        TABLE_NAMES.map((table) => `${table} ${db.value(`SELECT count(*) FROM ${table}`)}`),
      ),
    );
  }
  expect(sizes[3]).toEqual(sizes[1]);
  const kept = await historyIds(app.storage.database);
  expect([kept.length, kept.includes(own.id), faults]).toEqual([4, true, []]);
  expectSound(dataDir);
});

test('on a server no game goes on for ever, and a deserted one gives up its place', async () => {
  limit({ playsPerGame: 5, games: 2 });
  const party = await Party.served();
  const [ann] = party.guests;
  const [bob] = await party.join('Bob');
  await party.start();
  for (let skips = 0; skips < 4; skips++) await ann.act('skip');
  const handOver = { member: bob.member, computer: true };
  await expect(ann.act('skip')).rejects.toThrow('limit of 5 plays');
  await expect(ann.act('roll', { count: 2 })).rejects.toThrow('limit of 5 plays');
  await expect(ann.call('invitation.standIn', handOver)).rejects.toThrow('limit of 5 plays');
  await ann.act('backToLobby');

  const create = () => party.visit({ name: 'Zed', preset: 'standard' });
  const { token } = (await create()).reply;
  expect((await create()).message).toMatch('is full');
  later(LIMITS.desertedMs);
  await (await party.shutbox.app.invitations.open()).tidy();
  expect(await Promise.all([create(), create()])).toMatchObject([{ ok: true }, { ok: false }]);
  expect([party.shutbox.app.passes.find(token), ann.why]).toEqual([undefined, undefined]);
});

test('a rematch does not wait for somebody who has gone', async () => {
  const party = await Party.served();
  const [ann] = party.guests;
  const [bob] = await party.join('Bob');
  await playOut(party);
  await bob.act('rematch');
  ann.disconnect();
  // A phone that has voted offers no button, so the vote is taken back.
  expect(bob.view.members.filter(({ wantsRematch }) => wantsRematch)).toEqual([]);
  await bob.act('rematch');
  expect(bob.view.stage).toBe('playing');
});

test('next week’s start has neither the network on nor the old game on the table', async () => {
  const party = await Party.atHome();
  const { shutbox } = party;
  await shutbox.listen();
  await party.join('Ann', 'Bob');
  await playOut(party);
  later(7 * LIMITS.gameIdleMs);
  await shutbox.open();
  await party.invite();
  // This takes its turn behind any coming back.
  await expect(shutbox.call('network.turnOn', { address: '192.0.2.1' })).rejects.toThrow('left');
  expect([shutbox.view('network').url, shutbox.home.game]).toEqual([null, null]);
});

test('guests keep their seats if their game cannot be resumed at once', async () => {
  const party = await Party.atHome();
  const { shutbox } = party;
  const [ann] = await party.join('Ann', 'Bob');
  await party.start();
  await party.play(ann, '3+4');
  const { game } = shutbox.view('hosting:home');
  await shutbox.open();
  vi.spyOn(shutbox.app.boxes, 'connectFor').mockRejectedValueOnce(new Refusal('It is in use.'));
  await ann.connect();
  expect(ann.view.stage).toBe('aside');
  await shutbox.call('table.resume', { ...HOME, game });
  await ann.act('move', { tiles: [7] });
});

test('the terminal does not take up a game that would wait for phones', async () => {
  const party = await Party.atHome();
  await party.join('Ann', 'Bob');
  await party.start();
  await party.shutbox.close();
  const args = ['--resume', '--port', party.shutbox.scratch.file('tty')];
  const { code, err } = await shutboxToEnd(['score', ...args, '--data-dir', party.shutbox.dataDir]);
  expect([code, err]).toEqual([2, [expect.stringMatching('players on phones')]]);
});
