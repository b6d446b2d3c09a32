import { expect, test } from 'vitest';
import { Tray } from '../../../vision/watch/tray.ts';
import { playGame } from '../../video/scenes.ts';
import { Script } from '../../video/script.ts';
import { FilmedBox } from './filmed-box.ts';
import { misreadTiles } from './watched-game.ts';

test('brown fingers that pause over blank brown tiles shut none', async () => {
  const script = new Script({ box: 'walnut', seed: 26 });
  const film = new FilmedBox(script, { fps: 15 });
  const setUp = await film.setUp();
  script.knock('box').wait(200);
  playGame(script, { players: 6, illegalFlips: 0.1, incidents: 1 });

  // In these seconds of the game a thrower's fingers lie along the 6 and the 7, twice.
  film.frames(101_500, () => false).next();
  film.start(setUp);
  const sights = [];
  for (const { picture, atMs } of film.frames(108_500)) {
    sights.push({ ...(await film.watcher.see(picture, atMs)), atMs });
  }
  expect(sights.at(-1).roll.number).toBe(2);
  expect(misreadTiles(script, sights)).toEqual([]);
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
