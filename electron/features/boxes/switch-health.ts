import type { TileString } from '../../../firmware-protocol/tile-string.ts';

/** No hand shuts a tile and raises it again as fast as this. */
const FLICKER_MS = 60;
const FLICKERS_WORTH_A_HINT = 3;
/** A switch that has been steady for this long has been mended. */
const FORGIVEN_MS = 5 * 60_000;
/** More than a turn's worth of moves: every tile is raised once a turn, and moves at most twice. */
const MOVES_PAST_A_SHUT_TILE = 50;
/** Some fifteen turns, in which every tile is all but sure to be shut. */
const MOVES_PAST_AN_OPEN_TILE = 200;

interface Switch {
  open: boolean;
  moves: number;
  /** It has been shut with no game on, as when someone tries each tile. */
  tried: boolean;
  movedAt: number;
  /** How many moves the whole box had made when this one last moved. */
  movedAfter: number;
  flickers: number;
  flickeredAt: number;
}

/** Watches a box's tiles for a switch that chatters or has stuck. */
export class SwitchHealth {
  #switches: Switch[] = [];
  #moves = 0;

  take(tiles: TileString, now: number, gameIsOn: boolean): void {
    if (tiles.length !== this.#switches.length) this.#startWith(tiles);
    for (const [index, one] of this.#switches.entries()) {
      if (one.open === (tiles[index] === '1')) continue;
      if (now - one.movedAt < FLICKER_MS) this.flicker(index + 1, now);
      else this.#moves++;
      one.open = !one.open;
      if (!one.open && !gameIsOn) one.tried = true;
      one.moves++;
      one.movedAt = now;
      one.movedAfter = this.#moves;
    }
  }

  /** The switch has changed and changed back, faster than its tile could. */
  flicker(tile: number, now: number): void {
    const one = this.#switches[tile - 1];
    if (!one) return;
    one.flickers = now - one.flickeredAt < FORGIVEN_MS ? one.flickers + 1 : 1;
    one.flickeredAt = now;
  }

  hints(now: number): string[] {
    const untried = this.#switches.filter(({ tried }) => !tried);
    return this.#switches.flatMap((one, index) => {
      const tile = `Tile ${index + 1}`;
      if (one.flickers >= FLICKERS_WORTH_A_HINT && now - one.flickeredAt < FORGIVEN_MS) {
        return `${tile} chatters. Bend its lever so that the tile presses it fully, and check its wires and pull-up.`;
      }
      const limit = one.open ? MOVES_PAST_AN_OPEN_TILE : MOVES_PAST_A_SHUT_TILE;
      const leftBehind = this.#moves - one.movedAfter >= limit;
      const aloneUnmoved = this.#moves > 0 && untried.length === 1 && one.moves === 0;
      if (!leftBehind && !aloneUnmoved) return [];
      return `${tile} has stayed ${one.open ? 'open' : 'shut'} while the others moved. Flip it: if the picture does not follow, its switch is stuck or a wire is off.`;
    });
  }

  #startWith(tiles: TileString): void {
    this.#moves = 0;
    this.#switches = Array.from(tiles, (tile) => ({
      open: tile === '1',
      moves: 0,
      tried: false,
      movedAt: -Infinity,
      movedAfter: 0,
      flickers: 0,
      flickeredAt: -Infinity,
    }));
  }
}
