// Stands in for the main window: it tells the real app what a camera sees.
import { onTestFinished } from 'vitest';
import { fullBox, tilesOf } from '../../../electron/core/game/tiles.ts';
import { DEVICE, setUpOf } from './pretend-set-up.ts';

export class PretendPage {
  id: string;
  open = fullBox(9);
  unknown = 0;
  #call;
  #tileCount: number;
  #run = 0;
  #roll = null;
  #state = { tray: 'still', badThrow: null, trouble: null };
  #heartbeat: NodeJS.Timeout;

  constructor(call, id: string, tileCount: number) {
    this.#call = call;
    this.id = id;
    this.#tileCount = tileCount;
    onTestFinished(() => this.fallSilent());
  }

  static async setUp(call, { name = 'The snug', beside = null, camera = null } = {}) {
    const tileCount = beside ? 0 : 9;
    const setUp = setUpOf(tileCount);
    const id = await call('cameras.save', { camera, name, device: DEVICE, setUp, beside });
    return new PretendPage(call, id, tileCount);
  }

  get box() {
    return { kind: 'camera', camera: this.id };
  }

  /** As after a reload, or a camera's return. */
  start() {
    this.#run++;
    this.#roll = null;
    this.fallSilent();
    this.#heartbeat = setInterval(() => this.see().catch(() => {}), 200);
    return this.see();
  }

  fallSilent() {
    clearInterval(this.#heartbeat);
  }

  fail(trouble: string) {
    this.fallSilent();
    return this.#call('camera.fail', { camera: this.id, trouble });
  }

  see(change = {}) {
    Object.assign(this.#state, change);
    const { open, unknown } = this;
    const tiles = this.#tileCount > 0 ? { count: this.#tileCount, open, unknown } : null;
    const sighting = { ...this.#state, tiles, roll: this.#roll };
    return this.#call('camera.see', { camera: this.id, run: `run ${this.#run}`, sighting });
  }

  /** "3 5?" is a sure 3 and a doubtful 5. Resolves to the name of its picture. */
  async roll(faces: string, agoMs = 0) {
    await this.see({ tray: 'moving', badThrow: null });
    const dice = faces.split(' ').map((one) => ({ face: parseInt(one), sure: !one.endsWith('?') }));
    const open = this.#tileCount > 0 ? this.open : 0;
    this.#roll = { number: (this.#roll?.number ?? 0) + 1, dice, open, agoMs };
    return this.see({ tray: 'still' });
  }

  async flip(...tiles: number[]) {
    for (const tile of tiles) {
      this.open ^= tilesOf([tile]);
      await this.see();
    }
  }

  cover(...tiles: number[]) {
    this.unknown = tilesOf(tiles);
    return this.see();
  }
}
