import { expect, test } from 'vitest';
import { Tray } from '../../../vision/watch/tray.ts';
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
  script.knock('box').wait(200);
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

test('a die that a pale hand takes from a pale tray, and throws back near its place, is asked about', async () => {
  const { sights } = await watchPart('painted', 7028, 97_500, 101_800);
  expect(rollsIn(sights)).toEqual(['3?+6?']);
});

test('a die that seems to face the camera, as one behind a wall does, is doubtful but not cocked', () => {
  const corners = [
    { x: 400, y: 200 },
    { x: 880, y: 200 },
    { x: 880, y: 520 },
    { x: 400, y: 520 },
  ] as const;
  const tray = new Tray({ width: 1280, height: 720 }, corners, [], {
    dieSize: 32,
    leanOffset: { x: -0.45, y: 0 },
  });
  const leaning = (x: number) => ({
    x: 640,
    y: 360,
    face: 2,
    sure: true,
    size: 32,
    lean: { x, y: 0 },
  });

  expect([-0.45, 0, 0.3].map((x) => tray.isFlat(leaning(x)))).toEqual([true, false, false]);
  expect([-0.45, 0, 0.3].map((x) => tray.faultOf([leaning(x)], 0))).toEqual([null, null, 'cocked']);
});
