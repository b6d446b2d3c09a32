import { describe, expect, test } from 'vitest';
import { fullBox, tilesOf } from '../../../electron/core/game/tiles.ts';
import { add } from '../../video/space.ts';
import { Track } from '../../video/track.ts';
import { rollsIn, watchedTable } from './small-table.ts';

const LOW_TILES = fullBox(6);

// A hand shows up well on the first one's cloth, and hardly at all on the second one's bare wood.
describe.each(['pine', 'painted'] as const)('on the %s box', (box) => {
  test('dice left lying, covered or nudged are no roll, and the same numbers thrown are', async () => {
    const film = await watchedTable(box);
    film.script.hover(5, 300).nudge(0, 10).nudge(1, 25).wait(400);
    const before = await film.watch();
    expect(rollsIn(before)).toEqual([]);
    expect(before.at(-1)).toMatchObject({ tray: 'still', dice: { length: 2 } });

    film.script.throw([5, 2]).wait(400).throw([5, 2], { isQuick: true }).wait(900);
    expect(rollsIn(await film.watch())).toEqual(['2+5', '2+5']);
  });

  test('a die that is left in the tray is no part of a roll of one', async () => {
    const film = await watchedTable(box);
    film.script.layTiles(LOW_TILES).throw([5], { spare: 'left' }).wait(500);
    film.script.throw([2], { spare: 'taken' }).wait(500);
    expect(rollsIn(await film.watch())).toEqual(['5', '2']);
  });
});

test.each([15, 30])('at %i pictures a second, a roll comes within 300 ms', async (fps) => {
  const film = await watchedTable('pine', { fps });
  film.script.throw([6, 1]).wait(500);
  const sights = await film.watch();
  const { thrownMs, stoppedMs, uncoveredMs } = film.script.rolls[0]!;
  const { atMs, roll } = sights.find((sight) => sight.roll)!;
  expect(atMs - uncoveredMs).toBeLessThan(300);
  expect(Math.abs(roll!.stoppedAtMs - stoppedMs)).toBeLessThan(150);
  const meanwhile = sights.filter((sight) => sight.atMs > thrownMs && sight.atMs < atMs);
  expect(new Set(meanwhile.map(({ tray }) => tray))).toEqual(new Set(['moving']));
});

test('two dice dropped one after the other are one roll', async () => {
  const film = await watchedTable('pine');
  const { script } = film;
  script.throw([4]);
  const first = script.stage.dice[0].last!;
  const second = { ...first, centre: add(first.centre, [first.centre[0] > 0 ? -45 : 45, 0, 0]) };
  script.stage.dice[1].set(script.nowMs + 500, second);
  script.wait(1200);
  expect(rollsIn(await film.watch())).toEqual(['4+4']);
});

test.each([
  ['cocked', 'cocked'],
  ['out', 'out-of-tray'],
] as const)(
  'a die that lands %s makes no roll, and the next throw does',
  async (landing, badThrow) => {
    const film = await watchedTable('pine');
    film.script.layTiles(LOW_TILES).throw([3, 4], { landing }).wait(700);
    expect((await film.watch()).at(-1)).toMatchObject({ tray: 'cocked', badThrow, roll: null });

    film.script.throw([1, 2]).wait(500);
    const sights = await film.watch();
    expect(rollsIn(sights)).toEqual(['1+2']);
    expect(sights.at(-1)).toMatchObject({ tray: 'still', badThrow: null });
  },
);

test('three dice make no roll', async () => {
  const film = await watchedTable('pine');
  const { dice } = film.script.stage;
  const spare = dice[0].last!;
  film.script.layDice([1, 6]);
  (dice as unknown as Track<unknown>[]).push(new Track(spare));
  film.script.throw([3, 4]).wait(600);
  expect((await film.watch()).at(-1)).toMatchObject({ badThrow: 'too-many', roll: null });
});

test('a die is not sure unless the reader is, picture after picture', async () => {
  const film = await watchedTable('pine');
  film.trueReader.distort = (die) => (die.face === 3 ? { ...die, sure: false } : die);
  film.script.throw([3, 6]).wait(800);
  expect(rollsIn(await film.watch())).toEqual(['3?+6']);

  film.trueReader.distort = (die) =>
    die.face === 4 ? { ...die, face: 4 + (film.trueReader.reads % 2) } : die;
  film.script.throw([4, 1]).wait(800);
  expect(rollsIn(await film.watch()).at(-1)).toMatch(/^1\+[45]\?$/);
});

test('a die that may or may not be cocked is not sure', async () => {
  const film = await watchedTable('pine');
  film.trueReader.distort = (die) =>
    die.face === 3 ? { ...die, lean: { ...die.lean, x: die.lean.x + 0.27 } } : die;
  film.script.throw([3, 6]).wait(800);
  expect(rollsIn(await film.watch())).toEqual(['3?+6']);
});

test('a roll is given the tiles as they stood, although the next move has begun', async () => {
  const film = await watchedTable('pine');
  film.script.throw([3, 4]).wait(400).flip([7], { stay: true });
  // A lone die waits for a second, and by then the player has played it.
  film.script.throw([2], { isQuick: true }).wait(200).flip([2]).wait(600);
  const { roll, tiles } = (await film.watch()).at(-1)!;
  expect(roll).toMatchObject({ number: 2, open: fullBox(9) & ~tilesOf([7]) });
  expect(tiles!.open).toBe(fullBox(9) & ~tilesOf([7, 2]));
});

test('a still box gives the same sight again and again, and the reader rests', async () => {
  const film = await watchedTable('pine');
  film.script.wait(600);
  await film.watch();
  const { reads } = film.trueReader;
  film.script.wait(2500);
  const sights = new Set();
  for (const { picture, atMs } of film.frames()) sights.add(await film.watcher.see(picture, atMs));
  expect([...sights]).toMatchObject([{ busy: false, tray: 'still' }]);
  expect(film.trueReader.reads).toBe(reads);
});
