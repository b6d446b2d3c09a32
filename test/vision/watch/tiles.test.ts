import { expect, test } from 'vitest';
import { fullBox, NO_TILES, tileBit, tilesOf } from '../../../electron/core/game/tiles.ts';
import { shiftBetween } from '../../../vision/geometry.ts';
import { PEOPLE } from '../../video/hand.ts';
import { playGame } from '../../video/scenes.ts';
import type { FilmedBox, TimedSight } from './filmed-box.ts';
import { rollsIn, setUpOf, smallTable, watchedTable } from './small-table.ts';
import { judgeSights } from './watched-game.ts';

// Its tiles, its floor and some hands are all the same brown, and a shut tile is blank.
const BOX = 'walnut';
const SOME = fullBox(12) & ~tilesOf([2, 3, 7, 12]);
const ALL_SEEN = { count: 12, open: SOME, unknown: NO_TILES };

async function partlyShut(): Promise<FilmedBox> {
  const film = await watchedTable(BOX);
  film.script.layTiles(SOME).wait(600);
  await film.watch();
  return film;
}

function expectNothingChanged(sights: TimedSight[]): void {
  expect(new Set(sights.map(({ tiles }) => tiles!.open))).toEqual(new Set([SOME]));
  expect(rollsIn(sights)).toEqual([]);
  expect(sights.at(-1)).toMatchObject({ tiles: ALL_SEEN, trouble: null, tray: 'still' });
}

test('a hand that hovers or rests on the tiles makes them unknown, and flips none', async () => {
  const film = await partlyShut();
  for (const [index, person] of PEOPLE.slice(0, 4).entries()) {
    film.script.person = person;
    film.script.hover(4 + index, index === 0 ? 2000 : 400, { isResting: index % 2 === 0 });
  }
  film.script.wait(1500);
  const sights = await film.watch();
  expectNothingChanged(sights);
  expect(sights.filter(({ tiles }) => tiles!.unknown & tileBit(4)).length).toBeGreaterThan(20);
});

test('a flip is seen within 70 ms of being uncovered', async () => {
  const film = await watchedTable(BOX, { fps: 30 });
  film.script.flip([4]).flip([11]).flip([4]);
  const sights = await film.watch();
  for (const { open, startedMs, uncoveredMs } of film.script.flips) {
    const seen = sights.find(({ tiles, atMs }) => atMs > startedMs && tiles!.open === open);
    expect(seen!.atMs - uncoveredMs).toBeLessThan(70);
  }
});

test('a shadow, a fading light and another lamp change nothing', async () => {
  const film = await partlyShut();
  const { script } = film;
  script.passShadow(1000).wait(1000).changeLight({ level: 0.4, warmth: 0.8 }, 800).wait(1000);
  script.changeLight({ level: 1.2, warmth: -0.3, lamp: script.anyLamp() }).wait(1800);
  expectNothingChanged(await film.watch());
});

test.each(['box', 'camera'] as const)('a knock to the %s is followed', async (what) => {
  const film = await partlyShut();
  const { script, video } = film;
  // By a whole tile along the row, where each tile has the look of its neighbour.
  script.knock(what, { x: 24, y: 3, turn: 3 }).wait(1000);
  const sights = await film.watch();
  expectNothingChanged(sights);
  const misplaced = shiftBetween(sights[0]!.corners, sights.at(-1)!.corners);
  expect(misplaced).toBeCloseTo(
    shiftBetween(video.cornersAt(0), video.cornersAt(script.nowMs)),
    -1,
  );

  script.throw([1, 4]).wait(400).flip([5]);
  expect((await film.watch()).at(-1)).toMatchObject({
    roll: { number: 1, open: SOME },
    tiles: { open: SOME & ~tileBit(5) },
  });
});

test('on another night the box is found further off, turned, and in a larger picture', async () => {
  const film = smallTable({ box: BOX, view: { roll: 17, fill: 0.8 } }, { width: 800, height: 450 });
  film.start(await setUpOf(BOX));
  film.script.layTiles(SOME).wait(1000);
  expect((await film.watch()).at(-1)).toMatchObject({ tiles: ALL_SEEN, trouble: null, roll: null });
});

test.each([
  ['another box', { box: 'sliding' }],
  ['the box the other way round', { box: BOX, view: { roll: 183, side: 90 } }],
] as const)('%s is trouble, and is not read', async (_, options) => {
  const film = smallTable(options);
  film.start(await setUpOf(BOX));
  film.script.wait(2600).throw([1, 2]).wait(500);
  const sights = await film.watch();
  expect(sights.at(-1)).toMatchObject({ trouble: 'lost', roll: null });
  expect(new Set(sights.map(({ tiles }) => tiles!.unknown))).toEqual(new Set([fullBox(12)]));
});

test('darkness is trouble, and what lies there when the light is back is no roll', async () => {
  const film = await partlyShut();
  film.script.changeLight({ level: 0.01 }).wait(2200).layDice([6, 6]).wait(200);
  const inTheDark = await film.watch();
  expect(inTheDark.at(-1)).toMatchObject({ trouble: 'dark', tiles: { unknown: fullBox(12) } });
  film.script.changeLight({ level: 1 }).wait(3000);
  expectNothingChanged([...inTheDark, ...(await film.watch())]);
});

test('the referee scores a turn rightly, and warns only of its illegal flips', async () => {
  const film = await watchedTable(BOX);
  const truth = playGame(film.script, { players: 1, illegalFlips: 0.5, incidents: 1 });
  const { faults, rolls, illegalFlips } = judgeSights(film.script, truth, await film.watch());
  expect(faults).toEqual([]);
  expect(Math.min(rolls, illegalFlips)).toBeGreaterThan(0);
});
