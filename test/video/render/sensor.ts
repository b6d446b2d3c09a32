import type { Picture } from '../../../vision/picture.ts';
import { Chance } from '../chance.ts';
import { clamp } from '../space.ts';
import { HEADROOM } from './tracer.ts';

const NOISE_LENGTH = 1 << 16;
const NOISE_LIMIT = 2.5;
const OPAQUE = 0xff << 24;

/** Each colour's byte after the exposure, in its place in a pixel. The sign bit says that noise could overflow it. */
export function toneCurves(brightness: number, warmth: number, noise: number): Int32Array {
  const margin = Math.ceil(noise * NOISE_LIMIT);
  return Int32Array.from({ length: 768 }, (_, at) => {
    const colour = at >> 8;
    const exposed =
      ((at & 255) / 255) *
      HEADROOM *
      Math.sqrt(brightness) *
      (1 + warmth * [0.045, 0, -0.08][colour]!);
    const plain = clamp(exposed);
    // Webcams add contrast.
    const byte = Math.round(255 * (plain + 0.12 * plain * (1 - plain) * (2 * plain - 1)));
    return (byte << (8 * colour)) | (byte < margin || byte > 255 - margin ? 1 << 31 : 0);
  });
}

const noiseTables = new Map<number, { packed: Int32Array; parts: Int8Array }>();

/** Mostly in brightness, and smeared along the row, as it is after a camera's own filters. */
function noiseOf(strength: number) {
  const known = noiseTables.get(strength);
  if (known) return known;
  const chance = new Chance(11);
  const [packed, parts] = [new Int32Array(NOISE_LENGTH), new Int8Array(NOISE_LENGTH * 3)];
  let [grey, red, blue] = [0, 0, 0];
  for (let at = 0; at < NOISE_LENGTH; at++) {
    grey = 0.4 * grey + 1.1 * (chance.about(1) + chance.about(1));
    red = 0.8 * red + chance.about(0.5);
    blue = 0.8 * blue + chance.about(0.6);
    for (const [colour, value] of [grey + red, grey, grey + blue].entries()) {
      parts[at * 3 + colour] = Math.round(clamp(value, -NOISE_LIMIT, NOISE_LIMIT) * strength);
      packed[at]! += parts[at * 3 + colour]! << (8 * colour);
    }
  }
  noiseTables.set(strength, { packed, parts });
  return { packed, parts };
}

const byte = (value: number) => (value < 0 ? 0 : value > 255 ? 255 : value);

export function addNoise(
  clean: Int32Array,
  stride: number,
  { width, height, data }: Picture,
  strength: number,
  seed: number,
): void {
  const { packed, parts } = noiseOf(strength);
  const pixels = new Int32Array(data.buffer, data.byteOffset, width * height);
  for (let y = 0; y < height; y++) {
    let hash = Math.imul(seed ^ Math.imul(y + 1, 0x9e3779b1), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35);
    const start = (hash >>> 8) % (NOISE_LENGTH - width);
    const row = pixels.subarray(y * width, (y + 1) * width);
    addToRow(clean.subarray(y * stride), packed.subarray(start), parts.subarray(start * 3), row);
  }
}

/** Four pixels at a time where none can overflow, since much of a video's time goes here. */
function addToRow(clean: Int32Array, packed: Int32Array, parts: Int8Array, row: Int32Array): void {
  const width = row.length;
  for (let x = 0; x < width;) {
    for (; x + 3 < width; x += 4) {
      const a = clean[x]!,
        b = clean[x + 1]!,
        c = clean[x + 2]!,
        d = clean[x + 3]!;
      if ((a | b | c | d) < 0) break;
      row[x] = (a + packed[x]!) | OPAQUE;
      row[x + 1] = (b + packed[x + 1]!) | OPAQUE;
      row[x + 2] = (c + packed[x + 2]!) | OPAQUE;
      row[x + 3] = (d + packed[x + 3]!) | OPAQUE;
    }
    for (const end = Math.min(width, x + 4); x < end; x++) {
      const pixel = clean[x]!;
      row[x] =
        byte((pixel & 255) + parts[x * 3]!) |
        (byte(((pixel >> 8) & 255) + parts[x * 3 + 1]!) << 8) |
        (byte(((pixel >> 16) & 255) + parts[x * 3 + 2]!) << 16) |
        OPAQUE;
    }
  }
}
