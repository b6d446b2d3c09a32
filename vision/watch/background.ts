// Tells things from light: which cells have moved, and which differ from what lay there before.
import { clamp } from '../numbers.ts';
import type { Picture, Point } from '../picture.ts';
import { countMarked, type Cells } from './cells.ts';

/** A change of hue by this share of a cell's brightness is a thing. Shadows are tinted by less. */
const HUE_CHANGE = 0.06;
/** A shadow or a lamp seldom changes brightness by more than this factor, or `SUDDEN` in a frame. */
const LIGHTING = 2.1;
const SUDDEN = 1.3;
/** A spot that is this much lighter or darker than all round it is a thing, whatever its hue. */
const SPOT = 1.16;
/** A hand on wood may differ by no more than this in hue or brightness, but then so does a shadow. */
const FAINT = { hue: 0.02, light: 1.1 };
/** The background follows slow changes of light in about this long. */
const ADAPT_MS = 1000;
/** What has not stirred for this long is no hand. */
const LONGEST_REST_MS = 8000;
const GAIN_SAMPLES = 300;

export class Background {
  /** The latest picture, with changes of exposure and white balance taken out. */
  colours: Float32Array;
  readonly moved: Uint8Array;
  readonly changed: Uint8Array;
  /** Those that have changed at all, if only by a shadow. */
  readonly veiled: Uint8Array;
  readonly movedAt: Float64Array;
  /** When each last moved, or was last as the background has it. */
  readonly steadySince: Float64Array;
  /** When the background of each was last replaced. */
  readonly replacedAt: Float64Array;
  /** Cells of the background that may be a hand that has stopped. */
  readonly doubtful: Uint8Array;
  readonly #cells: Cells;
  readonly #spotReach: number;
  #previous: Float32Array;
  readonly #usual: Float32Array;
  /** What each cell was before something was left on it, so that its going is not a new thing. */
  readonly #under: Float32Array;
  readonly #light: Float32Array;
  readonly #scratch = new Float32Array(GAIN_SAMPLES);
  readonly #metered = new Int32Array(GAIN_SAMPLES);
  #noise = 0;
  #atMs: number | null = null;

  /** `dieSide` is in cells. */
  constructor(cells: Cells, dieSide: number) {
    const { count } = cells;
    this.#cells = cells;
    this.#spotReach = Math.ceil(dieSide * 1.3);
    this.colours = new Float32Array(count * 3);
    this.#previous = new Float32Array(count * 3);
    this.#usual = new Float32Array(count * 3);
    this.#under = new Float32Array(count * 3);
    this.#light = new Float32Array(count);
    this.moved = new Uint8Array(count);
    this.changed = new Uint8Array(count);
    this.veiled = new Uint8Array(count);
    this.steadySince = new Float64Array(count);
    this.replacedAt = new Float64Array(count).fill(-Infinity);
    this.doubtful = new Uint8Array(count);
    this.movedAt = new Float64Array(count).fill(-Infinity);
  }

  /** The exposure is judged from the `metered` cells. A shadow that stays for `restMs` fades. */
  see(picture: Picture, atMs: number, metered: readonly number[], restMs: number): void {
    [this.colours, this.#previous] = [this.#previous, this.colours];
    this.#cells.sample(picture, this.colours);
    if (this.#atMs === null) {
      for (const layer of [this.#previous, this.#usual, this.#under]) layer.set(this.colours);
    }
    this.#levelExposure(metered);
    this.#compare(atMs, clamp((atMs - (this.#atMs ?? atMs)) / ADAPT_MS, 0, 0.2), restMs);
    this.#markSpots();
    this.#atMs = atMs;
  }

  /** Takes a cell as it is now for background. */
  absorb(cell: number, isDoubtful: boolean): void {
    for (let at = cell * 3; at < cell * 3 + 3; at++) {
      if (!this.doubtful[cell]) this.#under[at] = this.#usual[at] ?? 0;
      this.#usual[at] = this.colours[at] ?? 0;
    }
    this.doubtful[cell] = Number(isDoubtful);
    this.replacedAt[cell] = this.#atMs ?? 0;
  }

  /** Whether something has come to lie on a cell since then, and is still there. */
  isCoveredSince(cell: number, sinceMs: number): boolean {
    if ((this.movedAt[cell] ?? 0) < sinceMs) return false;
    if (this.changed[cell]) return true;
    const most = HUE_CHANGE * brightness(this.colours, cell * 3) + this.#slack;
    const isOther = changeOf(this.colours, this.#under, cell * 3, SUDDEN) > most;
    return isOther && (this.replacedAt[cell] ?? 0) >= sinceMs;
  }

  /** After a knock: the `kept` cells take the background of where they were, and the rest begin afresh. */
  carry(kept: readonly number[], placeBefore: (place: Point) => Point): void {
    const sources = kept.map((cell) => this.#cells.at(placeBefore(this.#cells.placeOf(cell))));
    for (const layer of [this.#usual, this.#under]) {
      const before = layer.slice();
      layer.set(this.colours);
      kept.forEach((cell, index) => {
        const from = (sources[index] ?? -1) * 3;
        for (let channel = 0; channel < 3 && from >= 0; channel++) {
          layer[cell * 3 + channel] = before[from + channel] ?? 0;
        }
      });
    }
    this.doubtful.fill(0);
  }

  get #slack(): number {
    return 6 + 5 * this.#noise;
  }

  #levelExposure(metered: readonly number[]): void {
    const { colours } = this;
    // A hand can cover half of the box, so what has changed is passed over, if enough is left.
    const plain = metered.length - countMarked(metered, this.changed);
    const usable = plain > metered.length / 4 ? plain : metered.length;
    let seen = 0;
    for (const cell of metered) {
      if (usable === plain && this.changed[cell]) continue;
      const from = Math.floor((seen++ * GAIN_SAMPLES) / usable);
      this.#metered[from] = cell;
    }
    const median = (measure: (at: number) => number): number => {
      for (let index = 0; index < GAIN_SAMPLES; index++) {
        this.#scratch[index] = measure(3 * (this.#metered[index] ?? 0));
      }
      return this.#scratch.sort()[GAIN_SAMPLES / 2] ?? 0;
    };
    for (let channel = 0; channel < 3; channel++) {
      const gain = median(
        (at) => ((this.#usual[at + channel] ?? 0) + 1) / ((colours[at + channel] ?? 0) + 1),
      );
      for (let at = channel; at < colours.length; at += 3) colours[at] = (colours[at] ?? 0) * gain;
    }
    const noise = median((at) => Math.abs((colours[at + 1] ?? 0) - (this.#previous[at + 1] ?? 0)));
    // Cameras repeat frames, so the estimate rises quickly and falls slowly.
    this.#noise += (Math.min(noise, 8) - this.#noise) * (noise > this.#noise ? 0.5 : 0.05);
  }

  #compare(atMs: number, adapt: number, restMs: number): void {
    const { colours, moved, changed, veiled, doubtful, movedAt, steadySince } = this;
    const [usual, under, previous, light] = [this.#usual, this.#under, this.#previous, this.#light];
    const slack = this.#slack;
    for (let cell = 0, at = 0; cell < moved.length; cell++, at += 3) {
      const total = brightness(colours, at);
      const most = HUE_CHANGE * total + slack;
      const hasMoved = changeOf(colours, previous, at, SUDDEN) > most;
      moved[cell] = hasMoved ? 1 : 0;
      if (hasMoved) movedAt[cell] = atMs;
      if (doubtful[cell] && atMs - (movedAt[cell] ?? 0) > LONGEST_REST_MS) doubtful[cell] = 0;

      let isVeiled = changeOf(colours, usual, at, FAINT.light) > FAINT.hue * total + slack;
      let hasChanged = isVeiled && changeOf(colours, usual, at, LIGHTING) > most;
      if (hasChanged && changeOf(colours, under, at, SUDDEN) <= most) {
        for (let part = at; part < at + 3; part++) usual[part] = under[part] ?? 0;
        doubtful[cell] = 0;
        this.replacedAt[cell] = atMs;
        hasChanged = isVeiled = false;
      }
      changed[cell] = hasChanged ? 1 : 0;
      veiled[cell] = isVeiled ? 1 : 0;
      light[cell] = isVeiled ? (total + 3 * slack) / (brightness(usual, at) + 3 * slack) : 1;
      if (hasMoved || !isVeiled) steadySince[cell] = atMs;
      if (hasChanged || (isVeiled && atMs - (steadySince[cell] ?? 0) < restMs)) continue;
      for (let part = at; part < at + 3; part++) {
        usual[part] = (usual[part] ?? 0) + adapt * ((colours[part] ?? 0) - (usual[part] ?? 0));
      }
    }
  }

  /** Finds a wooden die on a wooden tray, or a white one on grey, which a shadow's edge never mimics. */
  #markSpots(): void {
    const light = this.#light;
    const far = this.#spotReach;
    const line = this.#cells.width * far;
    const ring = [-far, far, -line, line, -line - far, -line + far, line - far, line + far];
    for (let cell = line + far; cell < light.length - line - far; cell++) {
      const here = light[cell] ?? 1;
      if (here < SPOT && here * SPOT > 1) continue;
      let unlike = 0;
      for (const step of ring) {
        const ratio = here / (light[cell + step] ?? 1);
        if (here > 1 ? ratio > SPOT : ratio * SPOT < 1) unlike++;
      }
      if (unlike >= ring.length - 1) this.changed[cell] = 1;
    }
  }
}

function brightness(colours: Float32Array, at: number): number {
  return (colours[at] ?? 0) + (colours[at + 1] ?? 0) + (colours[at + 2] ?? 0);
}

/** How far a colour is from the one before in more or less light, up to `factor`. */
function changeOf(now: Float32Array, before: Float32Array, at: number, factor: number): number {
  const red = before[at] ?? 0;
  const green = before[at + 1] ?? 0;
  const blue = before[at + 2] ?? 0;
  const light = Math.min(
    factor,
    Math.max(1 / factor, brightness(now, at) / (red + green + blue + 1)),
  );
  return (
    Math.abs((now[at] ?? 0) - light * red) +
    Math.abs((now[at + 1] ?? 0) - light * green) +
    Math.abs((now[at + 2] ?? 0) - light * blue)
  );
}
