// Learns the tiles from the times that the box was left alone while they were raised and shut.
import type { LearnedTile } from './camera-set-up.ts';
import type { Shot } from './squared-pair.ts';
import { findRow, type RowHitch } from './tile-row.ts';

/** Someone who is slow to raise the tiles is given this many pauses. */
const MOST_KEPT = 3;

export class RowLearner {
  /** Why there is no row yet. */
  hitch: RowHitch | null = null;
  /** From tile 1, in the picture of `shut`. */
  tiles: readonly LearnedTile[] = [];
  shots: { readonly raised: Shot; readonly shut: Shot } | null = null;
  #earlier: Shot[] = [];
  #latest: Shot | null = null;
  #count: number | null = null;
  #isSwapped = false;

  /** The tiles are said to be raised. Begins afresh, but for what the user has said of the box. */
  begin(raised: Shot | null): void {
    this.#earlier = raised ? [raised] : [];
    [this.#latest, this.shots, this.hitch, this.tiles] = [null, null, null, []];
  }

  /** The box has been disturbed and is still again. */
  add(shot: Shot): void {
    const [first, ...rest] = [...this.#earlier, ...(this.#latest ? [this.#latest] : [])];
    if (first) this.#earlier = [first, ...rest.slice(1 - MOST_KEPT)];
    this.#latest = shot;
    this.#learn(shot, this.#earlier);
  }

  setCount(count: number): void {
    this.#count = count;
    const { shots } = this;
    [this.shots, this.tiles] = [null, []];
    if (shots) this.#learn(shots.shut, [shots.raised]);
    else if (this.#latest) this.#learn(this.#latest, this.#earlier);
  }

  swapEnds(): void {
    this.#isSwapped = !this.#isSwapped;
    this.tiles = this.tiles.toReversed();
  }

  /**
   * Nine tiles of ten make a row as well, so a longer one replaces it. So does a later picture of the
   * same row, since a hand may have been resting on the first.
   */
  #learn(shut: Shot, earlier: readonly Shot[]): void {
    const known = this.shots?.raised;
    this.hitch = null;
    for (const raised of new Set([...(known ? [known] : []), ...earlier.toReversed()])) {
      const finding = findRow(raised, shut, this.#count);
      if (finding.kind === 'hitch' && !known) this.hitch = finding.hitch;
      if (finding.kind !== 'row') continue;
      if (finding.tiles.length < this.tiles.length + (raised === known ? 0 : 1)) continue;
      this.#keep(raised, shut, finding.tiles);
      return;
    }
  }

  #keep(raised: Shot, shut: Shot, tiles: readonly LearnedTile[]): void {
    [this.shots, this.hitch] = [{ raised, shut }, null];
    this.tiles = this.#isSwapped ? tiles.toReversed() : tiles;
  }
}
