// A dice reader that is told the answer by the stage, so that a test of watching is one of watching alone.
import type { FoundDie, ReadDice } from '../../../vision/dice/found-die.ts';
import { contains } from '../../../vision/geometry.ts';
import { project } from '../../video/camera.ts';
import { faceUp } from '../../video/dice.ts';
import { limbsOf } from '../../video/hand.ts';
import type { Script } from '../../video/script.ts';
import { add, clamp, cross, dot, minus, mix, scale, unit, UP } from '../../video/space.ts';

export class TrueReader {
  /** The time of the picture that is being read. */
  atMs = 0;
  reads = 0;
  /** Changes what it says, to stand for a reader that errs. */
  distort = (die: FoundDie): FoundDie | [] => die;
  readonly #script: Script;

  constructor(script: Script) {
    this.#script = script;
  }

  readonly read: ReadDice = async (picture, { area, confirm } = {}) => {
    if (confirm) return [...confirm];
    this.reads++;
    const { camera, dice, hand } = this.#script.stage.momentAt(this.atMs);
    const edge = this.#script.box.dice.size;
    const seen = (place) => project(camera, picture, place);
    const widthAt = (place, mm) => seen(add(place, camera.axes[0], mm)).x - seen(place).x;
    const isHidden = ({ x, y }) =>
      (hand ? limbsOf(hand) : []).some(({ from, to, fromRadius, toRadius }) => {
        const [a, b] = [seen(from), seen(to)];
        if (Math.min(a.depth, b.depth) <= 0) return false;
        const [dx, dy] = [b.x - a.x, b.y - a.y];
        const share = clamp(((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy));
        const radius = mix(widthAt(from, fromRadius), widthAt(to, toRadius), share);
        return Math.hypot(x - a.x - share * dx, y - a.y - share * dy) < radius;
      });

    return dice.flatMap((die) => {
      if (!die) return [];
      const up = die.axes
        .map((axis) => scale(axis, Math.sign(dot(axis, UP))))
        .reduce((a, b) => (dot(b, UP) > dot(a, UP) ? b : a));
      const top = add(die.centre, up, edge / 2);
      const { x, y } = seen(top);
      if ((area && !contains(area, { x, y })) || isHidden({ x, y })) return [];
      const sight = unit(minus(top, camera.place));
      const across = unit(add(camera.axes[0], sight, -dot(camera.axes[0], sight)));
      const normal = cross(sight, across);
      const down = scale(normal, Math.sign(seen(add(top, normal)).y - y));
      const lean = { x: dot(up, across), y: dot(up, down) };
      return this.distort({ x, y, face: faceUp(die), sure: true, size: widthAt(top, edge), lean });
    });
  };
}
