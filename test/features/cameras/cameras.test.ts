import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { STANDARD } from '../../../electron/core/game/rules.ts';
import { LINGER_MS } from '../../../electron/features/cameras/cameras.ts';
import { atHome, HOME } from '../../support/at-home.ts';
import { FOUR, KNOCKOUT, openTournaments } from '../tournaments/open-tournaments.ts';
import { PretendPage } from './pretend-page.ts';
import { DEVICE, setUpOf } from './pretend-set-up.ts';

test('a camera is in use during set-up and a game, and for a minute after', async () => {
  const { app, call, start, play } = await atHome();
  const { cameras } = app;
  expect(cameras.inUse).toBe(false);
  await call('cameras.openSetUp', { camera: null });
  expect(cameras.inUse).toBe(true);
  const page = await PretendPage.setUp(call);
  await call('cameras.closeSetUp');
  await call('table.connect', { ...HOME, box: page.box });
  expect(cameras.inUse).toBe(false);

  await start(['Ann'], { box: page.box });
  expect(cameras.inUse).toBe(true);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  await play(12);
  await vi.advanceTimersByTimeAsync(LINGER_MS - 1);
  expect(cameras.inUse).toBe(true);
  await vi.advanceTimersByTimeAsync(1);
  expect(cameras.inUse).toBe(false);
});

test('the throws of a new set-up are no rolls in the game that is waiting', async () => {
  const { call, start, says, view } = await atHome();
  const page = await PretendPage.setUp(call);
  await start(['Ann'], { box: page.box });
  await page.start();
  await call('cameras.openSetUp', { camera: null, device: 'another' });
  expect(view('cameras').wanted).toHaveLength(1);
  await call('cameras.openSetUp', { camera: null, device: DEVICE.id });
  expect(view('cameras').wanted).toEqual([]);
  await call('cameras.openSetUp', { camera: page.id });
  await says('The camera is being set up');
  expect(view('cameras').wanted).toEqual([]);
  await page.roll('6 6');
  await PretendPage.setUp(call, { camera: page.id });
  await call('cameras.closeSetUp');
  await page.start();
  await says('Ann to roll');
  expect(view('cameras').known).toHaveLength(1);
});

test('what cannot work is refused, with the reason', async () => {
  const { call, start, view } = await atHome();
  const page = await PretendPage.setUp(call);
  await expect(PretendPage.setUp(call, { name: 'the SNUG' })).rejects.toThrow('Another camera is');
  const made = { camera: null, name: 'Bar', device: DEVICE, beside: null };
  await expect(call('cameras.save', { ...made, setUp: setUpOf(0) })).rejects.toThrow('either');
  await expect(call('cameras.save', { ...made, setUp: {} })).rejects.toThrow('was refused');
  await expect(
    start(['Ann'], { box: page.box, rules: { ...STANDARD, tiles: 12 } }),
  ).rejects.toThrow('The snug has 9 tiles, and these rules need 12');
  await start(['Ann'], { box: page.box });
  await expect(call('cameras.forget', { camera: page.id })).rejects.toThrow('Finish it first');
  expect(view('cameras').known).toHaveLength(1);
});

test('a game whose camera has been forgotten says so, and goes on by hand', async () => {
  const { call, start, says, restart, view } = await atHome();
  const page = await PretendPage.setUp(call);
  const game = await start(['Ann'], { box: page.box });
  await page.start();
  await page.roll('4 4');
  await call('table.clear', HOME);
  await call('cameras.forget', { camera: page.id });
  await restart();
  expect(view('cameras').known).toEqual([]);
  await call('table.resume', { ...HOME, game });
  await says('That camera has been forgotten');
  await call('table.connect', { ...HOME, box: { kind: 'plain' } });
  await says('Make 8');
});

describe('beside a wired box', () => {
  async function playing() {
    const home = await atHome();
    const box = await home.plugIn({ features: ['button'] });
    const page = await PretendPage.setUp(home.call, { beside: box.identity.id });
    await home.start(['Ann', 'Bob'], { box: { kind: 'port', path: box.path } });
    await expect.poll(() => home.view('cameras').wanted).toHaveLength(1);
    await page.start();
    await home.says('Ann to roll');
    return { ...home, box, page };
  }

  test('it gives the dice, judged by the switches as they stood when the dice stopped', async () => {
    const { box, page, says, shown } = await playing();
    await expect.poll(() => shown().board.asksForDice).toBe(false);
    await page.see({ tray: 'moving' });
    await sleep(100);
    const stopped = performance.now();
    box.flip(5);
    await expect.poll(() => shown().board.tiles.open).not.toContain(5);
    await page.roll('4 4', performance.now() - stopped + 50);
    await says('Make 8: 3 more');
    box.flipAll(3, 9);
    await says('Raise the 9: 5 + 3 + 9 is more than 8');
  });

  test('while it fails the dice are typed, and the switches are still refereed', async () => {
    const { box, page, says, shown, roll } = await playing();
    await page.fail('unplugged');
    await expect.poll(() => shown().board.asksForDice).toBe(true);
    await roll(6, 3);
    box.flip(9);
    await says('Ann to roll');
    await page.start();
    await page.roll('1 2');
    await says('Make 3');
  });

  test('rolls that wait behind a doubtful one are judged by the switches of their time', async () => {
    const { box, page, says, shown, call } = await playing();
    const play = async (dice, ...tiles) => {
      await page.roll(dice);
      box.flipAll(...tiles);
      await expect.poll(() => shown().board.tiles.open).not.toContain(tiles.at(-1));
    };
    await play('6 3?', 9);
    await play('4 4', 8);
    await play('5 2', 4);
    await call('camera.answer', {
      camera: page.id,
      doubt: shown().box.camera.doubt.id,
      dice: [6, 3],
    });
    await says('Make 7: 3 more');
  });

  test('forgetting it leaves the game on the wired box', async () => {
    const { call, page, shown, view } = await playing();
    await call('cameras.forget', { camera: page.id });
    await expect.poll(() => shown().board.asksForDice).toBe(true);
    expect([shown().box.camera, view('cameras').wanted]).toEqual([undefined, []]);
  });
});

test('a tournament’s table keeps its camera over a restart, and phones learn nothing of it', async () => {
  const { call, view, organiser, says, restart, watchOnPhone } = await openTournaments();
  const page = await PretendPage.setUp(call);
  const [table, other] = await organiser.create(KNOCKOUT, FOUR, 2);
  await call('table.connect', { ...HOME, box: page.box });
  await call('table.connect', { table, box: page.box });
  expect(view('table:home').box.kind).toBe('none');
  await expect(call('table.connect', { table: other, box: page.box })).rejects.toThrow('in use at');
  await page.start();
  await organiser.act({ type: 'start' });
  await says(table, /to roll/);
  const phone = await watchOnPhone();
  await page.roll('4 4');
  await expect.poll(() => phone.heard).toContain('Make 8');
  expect(phone.heard).not.toMatch(new RegExp(`${page.id}|${DEVICE.label}|snug`));

  page.fallSilent();
  await restart();
  await expect.poll(() => view('cameras').wanted).toHaveLength(1);
  await page.start();
  await says(table, 'Make 8');
});

test('a camera scores one go after another on a best-score board', async () => {
  const { call, organiser, says, draw } = await openTournaments();
  const page = await PretendPage.setUp(call);
  const [table] = await organiser.create({ kind: 'best-score' }, [], 1);
  await call('table.connect', { table, box: page.box });
  await page.start();
  await organiser.act({ type: 'start' });
  for (const [dice, tile] of [
    ['6 3', 9],
    ['4 4', 8],
  ]) {
    await organiser.act({ type: 'add-go', name: 'Dave' });
    await says(table, /to roll/);
    await page.roll(dice);
    await page.flip(tile);
    await page.roll('1 1');
    await page.flip(2);
    await page.roll('1 1');
    await says(table, new RegExp(`${45 - tile - 2}`));
    await page.flip(tile, 2);
    await expect.poll(() => draw().board.waiting).toBe(0);
  }
  expect(draw().standings[0].rows).toMatchObject([{ name: 'Dave', values: [34, 2] }]);
});

test('one device watches one table, however many set-ups it has', async () => {
  const { call, view, organiser } = await openTournaments();
  const first = await PretendPage.setUp(call);
  const second = await PretendPage.setUp(call, { name: 'The bar' });
  const [table, other] = await organiser.create(KNOCKOUT, FOUR, 2);
  await call('table.connect', { table, box: first.box });
  const connect = () => call('table.connect', { table: other, box: second.box });
  await expect(connect()).rejects.toThrow('in use at Table 1');

  const again = { camera: second.id, name: 'The bar', setUp: setUpOf(9), beside: null };
  await call('cameras.save', { ...again, device: { ...DEVICE, id: 'usb-2' } });
  await connect();
  await expect.poll(() => view('cameras').wanted).toHaveLength(2);
  await call('cameras.save', { ...again, device: DEVICE });
  await expect.poll(() => view('cameras').wanted).toHaveLength(1);
  const troubles = [table, other].map((id) => view(`table:${id}`).box.camera.trouble?.text);
  expect(troubles).toContain('Another table has this camera');
});
