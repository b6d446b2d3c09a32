import { expect, test } from 'vitest';
import { HOME, PLAIN, Pub } from './pub.ts';
import { UNO } from './usb.ts';

async function withFreshBox() {
  const pub = await new Pub().open();
  const box = await pub.plugBox('tty0', UNO, { id: 'NEW1', setUp: 'fresh', features: [] });
  return { pub, box };
}

test('no game starts on a box that is not set up', async () => {
  const { pub, box } = await withFreshBox();
  await pub.choose(box);
  await expect(pub.start()).rejects.toThrow('This box is not set up yet');
  expect(pub.home.game).toBeNull();
});

test('a game that meets such a box waits while it is set up, and then goes on', async () => {
  const { pub, box } = await withFreshBox();
  await pub.start(PLAIN);
  await pub.call('boxes.choose', { ...HOME, path: box.path });
  await pub.shows('table:home', {
    board: { prompt: { kind: 'offline', detail: expect.stringContaining('not set up yet') } },
  });

  await pub.call('guide.open', HOME);
  async function next(step) {
    await pub.shows('guide:home', { step, next: { ready: true } });
    await pub.call('guide.act', { ...HOME, action: { type: 'next' } });
  }
  await next('port');
  await pub.call('guide.act', { ...HOME, action: { type: 'name', name: 'Snug' } });
  await next('name');
  await next('raise');
  const { eventCount } = pub.home.game;
  box.flipAll(1, 2, 3, 4, 5, 6, 7, 8, 9);
  await next('tiles');
  await next('parts');
  expect(pub.home.game.eventCount).toBe(eventCount);
  box.raiseAll();
  await next('save');
  await pub.shows('table:home', { box: { label: 'Snug', phase: 'connected' } });
  await pub.says('Ann to roll');
});
