import { expect, test } from 'vitest';
import { tilesOf } from '../../../electron/core/game/tiles.ts';
import type { BoxName } from '../../video/boxes.ts';
import { playGame } from '../../video/scenes.ts';
import { Script } from '../../video/script.ts';
import { openReader } from '../dice/open-reader.ts';
import { FilmedBox } from './filmed-box.ts';
import { rollsIn } from './small-table.ts';
import { misreadTiles } from './watched-game.ts';

/** Some seconds of a game of the camera's soak. */
async function watchPart(box: BoxName, seed: number, fromMs: number, toMs: number) {
  const script = new Script({ box, seed });
  const film = new FilmedBox(script, { fps: 15, readDice: await openReader() });
  const setUp = await film.setUp();
  if (seed % 2 === 0) script.knock('box').wait(200);
  playGame(script, { players: 6, illegalFlips: 0.1, incidents: 1 });
  film.frames(fromMs, () => false).next();
  film.start(setUp);
  const sights = [];
  for (const { picture, atMs } of film.frames(toMs)) {
    sights.push({ ...(await film.watcher.see(picture, atMs)), atMs });
  }
  return { script, sights };
}

test('brown fingers that pause over blank brown tiles shut none', async () => {
  const { script, sights } = await watchPart('walnut', 26, 101_500, 108_500);
  expect(rollsIn(sights)).toEqual(['3+6', '4+4']);
  expect(misreadTiles(script, sights)).toEqual([]);
});

test('a hand that passes over a shut tile, and is once very like a raised one, raises none', async () => {
  const { script, sights } = await watchPart('oak', 23024, 54_600, 57_400);
  expect(misreadTiles(script, sights)).toEqual([]);
});

test('a die that a pale hand takes from a pale tray, and throws back near its place, is asked about', async () => {
  const { sights } = await watchPart('painted', 7028, 97_500, 101_800);
  expect(rollsIn(sights)).toEqual(['3?+6?']);
});

test('a hand that rests on a raised tile, and is rather like a shut one, shuts none', async () => {
  const { script, sights } = await watchPart('sliding', 24022, 105_000, 111_300);
  expect(misreadTiles(script, sights)).toEqual([]);
});

test.each([
  { next: 'shadows pass', fromMs: 53_000, toMs: 63_400, open: [4, 7, 8, 9] },
  { next: 'it is soon raised', fromMs: 71_000, toMs: 82_300, open: [3, 5, 6, 8] },
])(
  'a shut tile that another lamp makes rather like a raised one costs no roll when $next',
  async ({ fromMs, toMs, open }) => {
    const { sights } = await watchPart('pine', 24015, fromMs, toMs);
    expect(sights.at(-1)!.roll).toMatchObject({ open: tilesOf(open) });
  },
);

test('of two dice that fly and land touching, one that is found only once is asked about', async () => {
  const { sights } = await watchPart('sliding', 31002, 151_000, 156_000);
  expect(rollsIn(sights)).toEqual(['4+6?']);
});
