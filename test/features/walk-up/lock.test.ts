import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { calls } from '../../../electron/api/contract.ts';
import { LEFT_ALONE_MS } from '../../../electron/api/walk-up-view.ts';
import { STANDARD } from '../../../electron/core/game/rules.ts';
import { LOCKED } from '../../../electron/features/lock/guard.ts';
import { Lock } from '../../../electron/features/lock/lock.ts';
import { PretendPage } from '../cameras/pretend-page.ts';
import { atPub, walkingUp } from './walking-up.ts';

async function locked() {
  const pub = await walkingUp();
  await expect(pub.call('lock.setPin', { pin: '12a4' })).rejects.toThrow('4 to 12 digits');
  await pub.call('lock.setPin', { pin: '90210473' });
  await pub.call('lock.close');
  return { ...pub, file: join(pub.shutbox.dataDir, 'pin.json') };
}

test('a locked window can make only these requests, also after a restart with no database', async () => {
  const { shutbox, file, view, call, faults } = await locked();
  expect(readFileSync(file, 'utf8')).not.toContain('90210473');
  const open = async () => {
    const passed = [];
    for (const name of Object.keys(calls)) {
      if ((await shutbox.dispatch(name)).message !== LOCKED) passed.push(name);
    }
    return passed.sort();
  };
  const allowed = [
    'camera.fail',
    'camera.see',
    'cameras.closeSetUp',
    'guide.close',
    'lock.close',
    'lock.open',
    'study.leave',
    'topics.unsubscribe',
    'walkUp.add',
    'walkUp.claim',
    'window.logFault',
  ];
  expect(await open()).toEqual(allowed);
  await call('topics.subscribe', { topics: ['walk-up', 'table:home'] });
  await expect(call('topics.subscribe', { topics: ['walk-up', 'desk:cup'] })).rejects.toThrow(
    LOCKED,
  );

  await shutbox.close();
  writeFileSync(
    join(shutbox.dataDir, 'shutbox.db'),
    'Not a database, but longer than a header. '.repeat(9),
  );
  rmSync(join(shutbox.dataDir, 'backups'), { recursive: true, force: true });
  await shutbox.open();
  expect(view('storage').trouble).not.toBeNull();
  expect(await open()).toEqual(allowed);
  faults.length = 0;
});

test('guessing is slow, however the guesses are sent, and a restart does not help', async () => {
  const { shutbox, call, restart, pass, view } = await locked();
  const guesses = ['0000', '1111', '2222', '3333', '4444', '5555', '90210473'];
  const answers = await Promise.all(guesses.map((pin) => shutbox.dispatch('lock.open', { pin })));
  expect(answers.map(({ message }) => message)).toEqual([
    ...Array(5).fill('That is not the PIN.'),
    ...Array(2).fill('Too many wrong tries. Wait 30 seconds.'),
  ]);
  await restart();
  await expect(call('lock.open', { pin: '90210473' })).rejects.toThrow('Wait 30 seconds');
  pass(30_000);
  await call('lock.open', { pin: '90210473' });
  await call('walkUp.stop');
  await restart();
  expect(view('lock')).toEqual({ hasPin: true, locked: false });
});

test('it locks itself again, a spoilt file opens nothing, and deleting the file is the way back in', async () => {
  const { shutbox, file, call, restart, view } = await locked();
  const lock = new Lock(shutbox.app);
  await lock.open('90210473');
  vi.useRealTimers().useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  lock.stayOpen();
  vi.advanceTimersByTime(LEFT_ALONE_MS - 1);
  expect(lock.locked).toBe(false);
  vi.advanceTimersByTime(1);
  expect(lock.locked).toBe(true);
  vi.useRealTimers();

  writeFileSync(file, '{');
  await restart();
  await expect(call('lock.open', { pin: '' })).rejects.toThrow('That is not the PIN.');
  rmSync(file);
  await call('lock.open', { pin: '' });
  expect(view('lock')).toEqual({ hasPin: false, locked: false });
});

test('closing it while a PIN is being set or tried leaves it closed', async () => {
  const { call, view } = await walkingUp();
  for (const request of ['lock.setPin', 'lock.open']) {
    await Promise.all([call(request, { pin: '2580' }), call('lock.close')]);
    expect(view('lock')).toEqual({ hasPin: true, locked: true });
  }
});

test('the night gets its camera back from a set-up that the lock has shut', async () => {
  const { call, view } = await atPub();
  const page = await PretendPage.setUp(call);
  await call('walkUp.start', { box: page.box, rules: STANDARD });
  await call('lock.setPin', { pin: '2580' });
  await call('cameras.openSetUp', { camera: page.id });
  expect(view('cameras').wanted).toEqual([]);
  await call('lock.close');
  await call('cameras.closeSetUp');
  expect(view('cameras').wanted).toHaveLength(1);
});
