import { expect, test } from 'vitest';
import { sourceOf, upright } from '../../vision/upright.ts';

/** A box of 400 by 300 with two tiles along its top and a die below them, seen turned by that much. */
function seenTurned(degrees: number) {
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((degrees * Math.PI) / 180));
  const at = (x, y) => ({ x: 640 + x * cos - y * sin, y: 360 + x * sin + y * cos });
  const block = (x, y, w, h) => [at(x, y), at(x + w, y), at(x + w, y + h), at(x, y + h)];
  const [a, b, c, d] = block(-200, -150, 400, 300);
  const tilePlaces = [block(-180, -140, 40, 60), block(140, -140, 40, 60)];
  return { corners: [c, d, a, b], tilePlaces, tiles: null, dice: [{ ...at(0, 80), face: 3 }] };
}

test.each([0, 35, 90, 180, -120])(
  'a box turned by %i degrees is shown level, with its tiles on top',
  (degrees) => {
    const given = seenTurned(degrees);
    const view = upright(given);
    const { area, seen } = view;
    const [first, last] = seen.tilePlaces.map(([corner]) => corner);
    expect([last.x - first.x, last.y - first.y]).toEqual([expect.closeTo(320), expect.closeTo(0)]);
    expect(seen.dice[0].x).toBeCloseTo(area.x + area.width / 2);
    expect(seen.dice[0].y).toBeCloseTo(area.y + area.height / 2 + 80);
    const source = sourceOf(view);
    for (const { x, y } of given.corners) {
      expect(Math.min(x - source.x, source.x + source.width - x)).toBeGreaterThan(0);
      expect(Math.min(y - source.y, source.y + source.height - y)).toBeGreaterThan(0);
    }
  },
);

test('a tray with no tiles is turned as little as levels it', () => {
  expect(upright({ ...seenTurned(170), tilePlaces: [] }).angle).toBeCloseTo(Math.PI / 18);
});
