// The pictures come from the test videos' renderer, which the networks were not trained on.
import { beforeAll, expect, test } from 'vitest';
import type { ReadDice } from '../../../vision/dice/found-die.ts';
import { cornersOf, mapCorners } from '../../../vision/geometry.ts';
import { BOXES, type BoxName } from '../../video/boxes.ts';
import { Script } from '../../video/script.ts';
import { openReader } from './open-reader.ts';

let readDice: ReadDice;
beforeAll(async () => {
  readDice = await openReader();
});

const leftToRight = <T extends { x: number }>(dice: T[]) => dice.toSorted((a, b) => a.x - b.x);

function thrown(box: BoxName, dice: [number, number], seed: number) {
  const script = new Script({ box, seed }).throw(dice, { landing: 'touching' }).wait(100);
  const video = script.film();
  return { picture: video.pictureAt(script.nowMs), truth: leftToRight(video.diceAt(script.nowMs)) };
}

test.each(Object.keys(BOXES).map((box, index) => [box as BoxName, index + 1] as const))(
  'touching dice in the %s box are read with no set-up, and nothing else is taken for a die',
  async (box, face) => {
    const { picture, truth } = thrown(box, [face, face + 1], face);
    const dice = leftToRight(await readDice(picture));

    expect(dice).toMatchObject(truth.map((die) => ({ face: die.face, sure: true })));
    dice.forEach(({ x, y, size }, index) => {
      const die = truth[index];
      expect(Math.hypot(x - die.x, y - die.y)).toBeLessThan(die.size * 0.15);
      expect(Math.abs(Math.log(size / die.size))).toBeLessThan(0.2);
    });
  },
);

test('a search finds only the dice in its area, and gives their places in the whole picture', async () => {
  const { picture, truth } = thrown('pine', [3, 4], 7);
  const [{ x, y, size }] = truth;
  const area = { x: x - 3 * size, y: y - 3 * size, width: 6 * size, height: 6 * size };

  expect(leftToRight(await readDice(picture, { area: cornersOf(area), size }))).toMatchObject(
    truth.map((die) => ({ face: die.face, x: expect.closeTo(die.x, -1) })),
  );
  const beside = cornersOf({ ...area, x: area.x + 6 * size });
  expect(await readDice(picture, { area: beside, size })).toEqual([]);
});

test('a slanting area is searched along its slant, and not to the corners of its bounds', async () => {
  const { picture, truth } = thrown('pine', [3, 4], 7);
  const [{ x, y, size }] = truth;
  const strip = (offset: number) =>
    mapCorners(cornersOf({ x: -12, y: offset - 2, width: 24, height: 4 }), (corner) => ({
      x: x + (corner.x - corner.y) * size * Math.SQRT1_2,
      y: y + (corner.x + corner.y) * size * Math.SQRT1_2,
    }));

  expect(leftToRight(await readDice(picture, { area: strip(0), size }))).toMatchObject(
    truth.map((die) => ({ face: die.face, x: expect.closeTo(die.x, -1) })),
  );
  expect(await readDice(picture, { area: strip(5), size })).toEqual([]);
});

test('a die that the edge of the picture cuts through is never sure', async () => {
  const { picture, truth } = thrown('walnut', [5, 6], 2);
  for (const { y, size } of truth) {
    for (const past of [-0.15, 0, 0.15]) {
      const height = Math.round(y + past * size);
      const dice = await readDice({ ...picture, height }, { size });
      expect(dice.filter((die) => die.sure && die.y > height - size * 0.3)).toEqual([]);
    }
  }
});

test.each([1, 3, 40])('a blank picture of %i pixels each way has no dice', async (side) => {
  const data = new Uint8Array(side * side * 4).fill(200);
  expect(await readDice({ width: side, height: side, data })).toEqual([]);
});
