// The inner loop of the renderer. It works on bare numbers, since it runs millions of times.
import type { Size } from '../../../vision/geometry.ts';
import { focalLength, type Camera } from '../camera.ts';
import type { Light } from '../moment.ts';
import { minus, toOwn } from '../space.ts';
import { Spot } from './paints.ts';
import type { Solid } from './solids.ts';

/** How far from a solid the room's light is dimmed by it. */
export const DIMMING_REACH = 13;
/** A traced colour of 255 is this many times white, so that a lower exposure finds detail. */
export const HEADROOM = 1.25;

const [CENTRE, HALF, EYE, LAMP, ACROSS, DOWN, AHEAD] = [9, 12, 15, 18, 21, 24, 27];

/** A solid, with the camera and the lamp worked out in its own axes. */
export interface Target {
  readonly solid: Solid;
  readonly numbers: Float64Array;
}

export function targetOf(solid: Solid, camera: Camera, { lamp }: Light): Target {
  const { axes, centre, half } = solid;
  const numbers = Float64Array.of(
    ...axes.flat(),
    ...centre,
    ...half,
    ...toOwn(axes, minus(camera.place, centre)),
    ...toOwn(axes, lamp).map((part) => 1 / (part || 1e-9)),
    ...camera.axes.flatMap((axis) => toOwn(axes, axis)),
  );
  return { solid, numbers };
}

const spot = new Spot();

export class Tracer {
  /** Where the next ray goes, in pixels. */
  x = 0.5;
  y = 0.5;
  readonly #view: Float64Array;

  constructor(size: Size, camera: Camera, { lamp, glare }: Light) {
    this.#view = Float64Array.of(
      ...camera.place,
      ...lamp,
      size.width / 2,
      size.height / 2,
      1 / focalLength(size),
      glare,
    );
  }

  /** Red, green and blue bytes, and a fourth for the share of the light that is the lamp's. */
  trace(seen: readonly Target[], near: readonly Target[]): number {
    const view = this.#view;
    const u = (this.x - view[6]!) * view[8]!;
    const v = (this.y - view[7]!) * view[8]!;
    let hit: Target | undefined;
    let depth = 1e9;
    for (let index = 0; index < seen.length; index++) {
      const target = seen[index]!;
      const n = target.numbers;
      const dx = n[ACROSS]! * u + n[DOWN]! * v + n[AHEAD]!;
      const dy = n[ACROSS + 1]! * u + n[DOWN + 1]! * v + n[AHEAD + 1]!;
      const dz = n[ACROSS + 2]! * u + n[DOWN + 2]! * v + n[AHEAD + 2]!;
      const ex = n[EYE]!,
        ey = n[EYE + 1]!,
        ez = n[EYE + 2]!;
      const ix = 1 / (dx + 1e-12),
        iy = 1 / (dy + 1e-12),
        iz = 1 / (dz + 1e-12);
      const wx = n[HALF]! * Math.abs(ix),
        wy = n[HALF + 1]! * Math.abs(iy),
        wz = n[HALF + 2]! * Math.abs(iz);
      let enter = -ez * iz - wz;
      let leave = -ez * iz + wz;
      let face = 2;
      if (-ex * ix - wx > enter) {
        enter = -ex * ix - wx;
        face = 0;
      }
      if (-ey * iy - wy > enter) {
        enter = -ey * iy - wy;
        face = 1;
      }
      if (-ex * ix + wx < leave) leave = -ex * ix + wx;
      if (-ey * iy + wy < leave) leave = -ey * iy + wy;
      if (enter > leave || enter > depth || enter < 0) continue;
      const { ball } = target.solid;
      if (ball > 0) {
        const a = dx * dx + dy * dy + dz * dz;
        const b = ex * dx + ey * dy + ez * dz;
        const square = b * b - a * (ex * ex + ey * ey + ez * ez - ball * ball);
        if (square < 0) continue;
        const root = Math.sqrt(square);
        if ((-b - root) / a > enter) {
          enter = (-b - root) / a;
          face = -1;
        }
        if (enter > leave || enter > (root - b) / a || enter > depth) continue;
      }
      hit = target;
      depth = enter;
      spot.face = face;
      spot.x = ex + dx * enter;
      spot.y = ey + dy * enter;
      spot.z = ez + dz * enter;
    }
    return hit ? this.#shade(hit, near) : 0;
  }

  #shade(hit: Target, near: readonly Target[]): number {
    const view = this.#view;
    const { solid, numbers: n } = hit;
    const { x, y, z } = spot;
    if (spot.face < 0) {
      spot.nx = x;
      spot.ny = y;
      spot.nz = z;
    } else {
      const { bevel } = solid;
      const ox = Math.abs(x) - n[HALF]! + bevel,
        oy = Math.abs(y) - n[HALF + 1]! + bevel,
        oz = Math.abs(z) - n[HALF + 2]! + bevel;
      spot.nx = ox > 0 ? (x > 0 ? ox : -ox) / bevel : 0;
      spot.ny = oy > 0 ? (y > 0 ? oy : -oy) / bevel : 0;
      spot.nz = oz > 0 ? (z > 0 ? oz : -oz) / bevel : 0;
    }
    solid.paint(spot);
    const norm = 1 / Math.sqrt(spot.nx * spot.nx + spot.ny * spot.ny + spot.nz * spot.nz);
    const nx = (n[0]! * spot.nx + n[3]! * spot.ny + n[6]! * spot.nz) * norm;
    const ny = (n[1]! * spot.nx + n[4]! * spot.ny + n[7]! * spot.nz) * norm;
    const nz = (n[2]! * spot.nx + n[5]! * spot.ny + n[8]! * spot.nz) * norm;
    const px = n[CENTRE]! + n[0]! * x + n[3]! * y + n[6]! * z;
    const py = n[CENTRE + 1]! + n[1]! * x + n[4]! * y + n[7]! * z;
    const pz = n[CENTRE + 2]! + n[2]! * x + n[5]! * y + n[8]! * z;

    const facing = nx * view[3]! + ny * view[4]! + nz * view[5]!;
    let lit = facing > 0 ? 1 : 0;
    let room = 0.3 + 0.12 * nz;
    for (let index = 0; index < near.length; index++) {
      const other = near[index]!;
      if (other === hit) continue;
      const m = other.numbers;
      const rx = px - m[CENTRE]!,
        ry = py - m[CENTRE + 1]!,
        rz = pz - m[CENTRE + 2]!;
      const qx = m[0]! * rx + m[1]! * ry + m[2]! * rz;
      const qy = m[3]! * rx + m[4]! * ry + m[5]! * rz;
      const qz = m[6]! * rx + m[7]! * ry + m[8]! * rz;
      const hx = m[HALF]!,
        hy = m[HALF + 1]!,
        hz = m[HALF + 2]!;
      const gx = Math.abs(qx) - hx,
        gy = Math.abs(qy) - hy,
        gz = Math.abs(qz) - hz;
      const gap = (gx > 0 ? gx * gx : 0) + (gy > 0 ? gy * gy : 0) + (gz > 0 ? gz * gz : 0);
      if (gap < DIMMING_REACH * DIMMING_REACH) {
        // Only the part of the other solid that stands above this surface hides the room.
        const above =
          hx * Math.abs(m[0]! * nx + m[1]! * ny + m[2]! * nz) +
          hy * Math.abs(m[3]! * nx + m[4]! * ny + m[5]! * nz) +
          hz * Math.abs(m[6]! * nx + m[7]! * ny + m[8]! * nz) -
          (rx * nx + ry * ny + rz * nz);
        const close = 1 - Math.sqrt(gap) / DIMMING_REACH;
        if (above > 0) room *= 1 - 0.5 * close * close * (above < 12 ? above / 12 : 1);
      }
      if (lit === 0) continue;
      const ix = m[LAMP]!,
        iy = m[LAMP + 1]!,
        iz = m[LAMP + 2]!;
      const wx = hx * Math.abs(ix),
        wy = hy * Math.abs(iy),
        wz = hz * Math.abs(iz);
      let leave = wx - qx * ix;
      if (wy - qy * iy < leave) leave = wy - qy * iy;
      if (wz - qz * iz < leave) leave = wz - qz * iz;
      if (leave < 0.05) continue;
      let enter = -wx - qx * ix;
      if (-wy - qy * iy > enter) enter = -wy - qy * iy;
      if (-wz - qz * iz > enter) enter = -wz - qz * iz;
      const { ball } = other.solid;
      if (ball > 0) {
        const along = -(rx * view[3]! + ry * view[4]! + rz * view[5]!);
        const miss = Math.sqrt(Math.abs(rx * rx + ry * ry + rz * rz - along * along));
        enter = Math.max(enter, leave - 2.5 * (ball * 0.93 - miss));
      }
      // The less of a solid that the ray passes through, and the further off, the softer its shadow.
      const clear = 0.5 - (leave - enter) / (0.42 * leave + 0.5);
      if (clear < 1) lit *= clear > 0 ? clear * clear * (3 - 2 * clear) : 0;
    }

    const offX = px - 260 * view[3]!,
      offY = py - 260 * view[4]!;
    const pool = 1 / (1 + (offX * offX + offY * offY) * 2.4e-6);
    const lamp = 0.66 * lit * facing * pool;
    let shine = 0;
    if (solid.gloss > 0 && lit > 0) {
      const ex = view[0]! - px,
        ey = view[1]! - py,
        ez = view[2]! - pz;
      const far = 1 / Math.sqrt(ex * ex + ey * ey + ez * ez);
      const mx = ex * far + view[3]!,
        my = ey * far + view[4]!,
        mz = ez * far + view[5]!;
      const off = 1 - (mx * nx + my * ny + mz * nz) / Math.sqrt(mx * mx + my * my + mz * mz);
      const spread = 1 + off * (40 + 500 * solid.gloss);
      shine = (solid.gloss * lit) / (spread * spread);
    }
    if (view[9]! > 0) shine += (3 * view[9]!) / (1 + ((px * px + py * py) / 3000) ** 2);

    const light = room + lamp;
    // A little of the light is scattered in the lens, so nothing is quite black or quite pure.
    const haze = shine + 0.004 + 0.025 * light * (spot.red + spot.green + spot.blue);
    const red = Math.sqrt(spot.red * light + haze) * (255 / HEADROOM);
    const green = Math.sqrt(spot.green * light + haze) * (255 / HEADROOM);
    const blue = Math.sqrt(spot.blue * light + haze) * (255 / HEADROOM);
    return (
      (red < 255 ? red : 255) |
      ((green < 255 ? green : 255) << 8) |
      ((blue < 255 ? blue : 255) << 16) |
      (((63 * lamp) / light) << 24)
    );
  }
}
